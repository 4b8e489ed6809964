package mapshelf

import (
	"fmt"
	"io"
	"os"
	"path"
	"strconv"

	"wishdir/game/intake"
	"wishdir/game/store"
)

// Folder holds the maps in the data folder.
const Folder = "maps"

// Files is a place for large files, by name. Its methods may be slow, and only a job calls them.
type Files interface {
	// List returns each file's stamp, which changes whenever the file does.
	List() (stamps map[string]string, err error)
	// Open returns a reader that can seek, and read at any place.
	Open(name string) (io.ReadCloser, error)
	// Write stores all the bytes or none.
	Write(name string, data []byte) error
	// Remove succeeds if there was nothing to remove.
	Remove(name string) error
	// Where names the place, as in "they are kept in …".
	Where() string
}

// InStore returns the [Folder] of a store.
func InStore(s store.Store) Files { return storedFiles{s} }

// storedFiles reads a folder on disk directly, since a store reads only small files, and whole.
type storedFiles struct{ store store.Store }

func (f storedFiles) isOnDisk() bool {
	_, is := f.store.(store.Folder)
	return is
}

func (f storedFiles) List() (map[string]string, error) {
	names, err := f.store.List(Folder)
	stamps := map[string]string{}
	for _, name := range names {
		if !f.isOnDisk() {
			if data, err := f.store.Read(name); err == nil {
				stamps[path.Base(name)] = strconv.Itoa(len(data))
			}
		} else if info, err := os.Stat(f.store.Locate(name)); err == nil && info.Mode().IsRegular() {
			stamps[path.Base(name)] = fmt.Sprintf("%d-%d", info.Size(), info.ModTime().UnixMilli())
		}
	}
	return stamps, err
}

func (f storedFiles) Open(name string) (io.ReadCloser, error) {
	if f.isOnDisk() {
		return os.Open(f.store.Locate(Folder + "/" + name))
	}
	data, err := f.store.Read(Folder + "/" + name)
	if err != nil {
		return nil, err
	}
	return intake.Bytes(name, data).Open()
}

func (f storedFiles) Write(name string, data []byte) error {
	return f.store.Write(Folder+"/"+name, data)
}
func (f storedFiles) Remove(name string) error { return f.store.Remove(Folder + "/" + name) }
func (f storedFiles) Where() string            { return f.store.Locate(Folder) }
