// Package store keeps named bytes safely, on disk or in the browser.
package store

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
)

// MaxBytes is the most that a Store reads under one name.
const MaxBytes = 16 << 20

// ErrBlocked says that a browser will not let the game store anything.
var ErrBlocked = errors.New("the browser's storage is blocked")

// A Store keeps bytes under names such as "replays/best.wishdir". Those of this
// package are safe for concurrent use, and refuse a name that could lead out of
// them with an error that wraps fs.ErrInvalid.
type Store interface {
	// Read fails with an error that wraps fs.ErrNotExist if there is nothing.
	Read(name string) ([]byte, error)
	// Write replaces all the bytes or none, even if the program is killed.
	Write(name string, data []byte) error
	// Remove succeeds if there was nothing to remove.
	Remove(name string) error
	// List returns the full names directly inside folder, sorted.
	List(folder string) ([]string, error)
	// Locate returns where a player would look for name.
	Locate(name string) string
}

// WriteNew writes data to s under name, which must not be in use, and reads it back. Only once it succeeds may a
// caller remove what data supersedes.
func WriteNew(s Store, name string, data []byte) error {
	writeErr := s.Write(name, data)
	stored, readErr := s.Read(name)
	if readErr == nil && !bytes.Equal(stored, data) {
		return errors.Join(cmp.Or(writeErr, fmt.Errorf("%s was not written whole", s.Locate(name))), s.Remove(name))
	}
	return cmp.Or(writeErr, readErr)
}

// SetAside moves name, whose bytes are data and cannot be read, out of the way, and returns its new name. It
// destroys neither that nor anything set aside before.
func SetAside(s Store, name string, data []byte) (string, error) {
	aside := name + ".damaged"
	for n := 2; ; n++ {
		old, err := s.Read(aside)
		if errors.Is(err, fs.ErrNotExist) {
			old, err = data, WriteNew(s, aside, data)
		}
		if err != nil {
			return "", err
		}
		if bytes.Equal(old, data) {
			return aside, s.Remove(name)
		}
		aside = fmt.Sprintf("%s.%d.damaged", name, n)
	}
}

func inside(folder string, names []string) []string {
	names = slices.DeleteFunc(names, func(name string) bool {
		rest, ok := strings.CutPrefix(name, folder+"/")
		return !ok || strings.Contains(rest, "/")
	})
	slices.Sort(names)
	return names
}
