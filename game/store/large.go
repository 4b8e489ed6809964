package store

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path"
	"strconv"
)

// LargeFiles is a place for large files, by name. Its methods may be slow, and only a job calls them.
type LargeFiles interface {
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

// LargeFilesIn returns the files of s that are in folder.
func LargeFilesIn(s Store, folder string) LargeFiles { return storedFiles{s, folder} }

// storedFiles reads a folder on disk directly, since a store reads only small files, and whole.
type storedFiles struct {
	store  Store
	folder string
}

func (f storedFiles) isOnDisk() bool {
	_, is := f.store.(Folder)
	return is
}

func (f storedFiles) List() (map[string]string, error) {
	names, err := f.store.List(f.folder)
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
		return os.Open(f.store.Locate(f.folder + "/" + name))
	}
	data, err := f.store.Read(f.folder + "/" + name)
	if err != nil {
		return nil, err
	}
	return OpenBytes(data), nil
}

func (f storedFiles) Write(name string, data []byte) error {
	return f.store.Write(f.folder+"/"+name, data) // too large to read back, and checked by its hash whenever it is loaded
}
func (f storedFiles) Remove(name string) error {
	return f.store.Remove(f.folder + "/" + name)
}
func (f storedFiles) Where() string { return f.store.Locate(f.folder) }

// OpenBytes returns data as [LargeFiles.Open] would.
func OpenBytes(data []byte) io.ReadCloser { return inMemory{bytes.NewReader(data)} }

type inMemory struct{ *bytes.Reader }

func (inMemory) Close() error { return nil }
