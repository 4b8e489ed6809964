package store

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
)

// In this file, nil data stands for a file that is not there. An empty file is not nil.

// ErrChanged says that a file does not hold what its writer last saw.
var ErrChanged = errors.New("it has been changed meanwhile")

// A Failure is a fault of the store itself, such as a full disk. The same change may succeed later.
type Failure struct{ Cause error }

func (f *Failure) Error() string { return f.Cause.Error() }
func (f *Failure) Unwrap() error { return f.Cause }

// A Saver holds changes until it has stored them. After an error for which [MayPass] is true it still holds them, and
// the next Save tries again.
type Saver interface{ Save() error }

// MayPass reports whether the change that ended in err is worth another try.
func MayPass(err error) bool {
	_, failed := errors.AsType[*Failure](err)
	return failed && !errors.Is(err, ErrBlocked) && !errors.Is(err, fs.ErrInvalid)
}

// Gravest returns the first of faults that may pass, so that the save is tried again, or else the first that is not nil.
func Gravest(faults ...error) error {
	if i := slices.IndexFunc(faults, MayPass); i >= 0 {
		return faults[i]
	}
	return cmp.Or(faults...)
}

// Peek returns what s holds under name, or nil if there is nothing.
func Peek(s Store, name string) ([]byte, error) {
	data, err := s.Read(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, &Failure{err}
	case data == nil:
		return []byte{}, nil
	}
	return data, nil
}

// Same reports whether a and b are the same contents, or both no file.
func Same(a, b []byte) bool { return (a == nil) == (b == nil) && bytes.Equal(a, b) }

// Replace is the one way to change a store. It makes name hold data in place of old, and fails with [ErrChanged] if
// the file holds neither. It succeeds only once data has been read back, so a caller may then remove what data
// supersedes. A call that failed is safe to repeat.
func Replace(s Store, name string, old, data []byte) error {
	unlock, err := s.Lock()
	if err != nil {
		return &Failure{err}
	}
	defer unlock()
	if now, err := Peek(s, name); err != nil || Same(now, data) {
		return err
	} else if !Same(now, old) {
		return fmt.Errorf("%s: %w", s.Locate(name), ErrChanged)
	}
	putErr := put(s, name, data)
	now, readErr := Peek(s, name)
	if readErr == nil && !Same(now, data) {
		putErr = cmp.Or(putErr, fmt.Errorf("%s was not written whole", s.Locate(name)))
		if !Same(now, old) {
			putErr = errors.Join(putErr, put(s, name, old))
		}
	}
	if putErr != nil {
		return &Failure{putErr}
	}
	return readErr
}

func put(s Store, name string, data []byte) error {
	if data == nil {
		return s.Remove(name)
	}
	return s.Write(name, data)
}

// Update makes name hold what change makes of its present contents. If another window gets there first, it calls
// change again with what that has left. change may use the store.
func Update(s Store, name string, change func(old []byte) ([]byte, error)) error {
	for {
		old, err := Peek(s, name)
		if err != nil {
			return err
		}
		data, err := change(old)
		if err != nil || Same(data, old) {
			return err
		}
		if err := Replace(s, name, old, data); !errors.Is(err, ErrChanged) {
			return err
		}
	}
}

// Set makes name hold data, whatever it holds now. It is for files whose earlier contents are of no value.
func Set(s Store, name string, data []byte) error {
	return Update(s, name, func([]byte) ([]byte, error) { return data, nil })
}

// Discard removes name, a file that is never changed once it is written, so that there is nothing to read first.
func Discard(s Store, name string) error {
	if err := s.Remove(name); err != nil {
		return &Failure{err}
	}
	return nil
}

// KeepCopy stores data under the first of the names nameOf(1), nameOf(2), … that is free or holds it already, and
// returns that name.
func KeepCopy(s Store, data []byte, nameOf func(n int) string) (string, error) {
	for n := 1; ; n++ {
		if err := Replace(s, nameOf(n), nil, data); !errors.Is(err, ErrChanged) {
			return nameOf(n), err
		}
	}
}

// SetAside moves data, which name holds and which cannot be read, out of the way, and returns its new name. It
// destroys nothing that was set aside before, or that has been written to name since.
func SetAside(s Store, name string, data []byte) (string, error) {
	data = append([]byte{}, data...)
	aside, err := KeepCopy(s, data, func(n int) string {
		if n == 1 {
			return name + ".damaged"
		}
		return fmt.Sprintf("%s.%d.damaged", name, n)
	})
	if err == nil {
		err = Replace(s, name, data, nil)
	}
	if errors.Is(err, ErrChanged) {
		return aside, nil
	}
	return aside, err
}
