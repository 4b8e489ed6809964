package progress

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"path"

	"wishdir/game/store"
)

// movedMark stands in the place of a pack that has been moved. To a release that cannot follow it, it is a pack of a
// later format, and so is left alone.
var movedMark = []byte(packMagic + "\x03\x00moved")

// leastMoved is the size of the smallest pack worth moving. Smaller ones hold the latest attempts, and are soon merged.
const leastMoved = 1 << 10

// WithOverflow returns near with more room: whenever a write finds it full, the older packs move to far, from where
// they are read as before.
func WithOverflow(near store.Store, far store.LargeFiles) store.Store { return overflow{near, far} }

type overflow struct {
	store.Store
	far store.LargeFiles
}

func isPack(name string) bool { return path.Dir(name) == folder && path.Ext(name) == packExtension }

func (o overflow) isMoved(name string) bool {
	if !isPack(name) {
		return false
	}
	data, _ := o.Store.Read(name) // what cannot be read is no mark
	return bytes.Equal(data, movedMark)
}

func (o overflow) Read(name string) ([]byte, error) {
	data, err := o.Store.Read(name)
	if !isPack(name) || !bytes.Equal(data, movedMark) {
		return data, err
	}
	data, err = o.readFar(name)
	if errors.Is(err, fs.ErrNotExist) && o.isMoved(name) {
		return []byte{}, nil // the browser has lost it, and it is reported as any damaged pack is
	}
	return data, err
}

func (o overflow) readFar(name string) ([]byte, error) {
	file, err := o.far.Open(path.Base(name))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(file)
}

func (o overflow) Write(name string, data []byte) error {
	err := o.Store.Write(name, data)
	if errors.Is(err, store.ErrFull) && o.makeRoom() {
		err = o.Store.Write(name, data)
	}
	if errors.Is(err, store.ErrFull) && isPack(name) && o.move(name, data) == nil {
		return nil
	}
	return err
}

// makeRoom moves all the packs worth moving, so that the saves of a page that is being closed, which cannot wait for
// far, find room for a long while. It reports whether it has moved any.
func (o overflow) makeRoom() (moved bool) {
	names, _ := o.Store.List(folder) // with no list, the store stays full, which the caller reports
	for _, name := range names {
		if !isPack(name) {
			continue
		}
		if data, err := o.Store.Read(name); err != nil || len(data) < leastMoved {
			continue
		} else if o.move(name, data) != nil {
			break
		}
		moved = true
	}
	return moved
}

// move puts data, the pack called name, in far, and leaves the mark once it has been read back from there.
func (o overflow) move(name string, data []byte) error {
	if err := o.far.Write(path.Base(name), data); err != nil {
		return err
	}
	stored, err := o.readFar(name)
	if err == nil && !bytes.Equal(stored, data) {
		err = errDamaged
	}
	if err == nil {
		err = o.Store.Write(name, movedMark)
	}

	return err
}

func (o overflow) Remove(name string) error {
	moved := o.isMoved(name)
	err := o.Store.Remove(name)
	if moved && err == nil {
		_ = o.far.Remove(path.Base(name)) // a copy that no mark leads to only takes up room
	}
	return err
}
