package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"wishdir/levels/textfile"
)

// A Folder is a Store in a folder on disk, which is made when it is first written to.
type Folder string

// Locate implements [Store].
func (f Folder) Locate(name string) string { return filepath.Join(string(f), filepath.FromSlash(name)) }

// Read implements [Store].
func (f Folder) Read(name string) ([]byte, error) { return textfile.Read(f.Locate(name), MaxBytes) }

// Write implements [Store]: it writes a temporary file, syncs it and renames it.
func (f Folder) Write(name string, data []byte) error {
	path := f.Locate(name)
	// A config that is a link into someone's dotfiles stays one.
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	err := replace(path, data)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

func replace(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(path), ".writing-*")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name()) // gone already, unless something failed
	if _, err = file.Write(data); err == nil {
		err = file.Sync()
	}
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	if err != nil {
		return err
	}
	// A temporary file is private. Where modes mean nothing, that is no failure.
	_ = os.Chmod(file.Name(), 0o644)
	if err := os.Rename(file.Name(), path); err != nil {
		return err
	}
	// The new name must be on disk before a caller removes what it supersedes.
	// Windows cannot sync a folder, and does not need to.
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_ = folder.Sync()
		folder.Close()
	}
	return nil
}

// Remove implements [Store].
func (f Folder) Remove(name string) error {
	if err := os.Remove(f.Locate(name)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// List implements [Store]. It leaves out hidden files, and so half-written ones.
func (f Folder) List(folder string) ([]string, error) {
	entries, err := os.ReadDir(f.Locate(folder))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var names []string
	for _, entry := range entries {
		if !entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") {
			names = append(names, folder+"/"+entry.Name())
		}
	}
	return names, err
}
