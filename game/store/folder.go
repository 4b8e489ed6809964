package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/gofrs/flock"

	"wishdir/levels/textfile"
)

const (
	temporaryPrefix = ".writing-"
	// abandonedAfter is an age that no write in progress reaches.
	abandonedAfter = time.Hour

	lockName = ".wishdir.lock"
)

// A Folder is a Store in a folder on disk, which is made when it is first written to.
type Folder string

// Locate implements [Store]. If it refuses name, it returns the folder.
func (f Folder) Locate(name string) string {
	if checkName(name) != nil {
		return string(f)
	}
	return filepath.Join(string(f), filepath.FromSlash(name))
}

// Read implements [Store].
func (f Folder) Read(name string) ([]byte, error) {
	if err := checkName(name); err != nil {
		return nil, err
	}
	return textfile.Read(f.Locate(name), MaxBytes)
}

// Write implements [Store]: it writes a temporary file, syncs it and renames it.
func (f Folder) Write(name string, data []byte) error {
	if err := checkName(name); err != nil {
		return err
	}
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
	if entries, err := os.ReadDir(filepath.Dir(path)); err == nil {
		clearAbandoned(filepath.Dir(path), entries)
	}
	file, err := os.CreateTemp(filepath.Dir(path), temporaryPrefix+"*")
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
	if err := retryWhileBusy(func() error { return os.Rename(file.Name(), path) }); err != nil {
		return err
	}
	// The new name must be on disk before a caller removes what it supersedes.
	return syncFolder(filepath.Dir(path))
}

// syncFolder flushes the folder at path. It reports only a failing disk: Windows and some file systems cannot sync
// a folder, and each says so in its own way.
func syncFolder(path string) error {
	folder, err := os.Open(path)
	if err == nil {
		err = folder.Sync()
		folder.Close()
	}
	if errors.Is(err, syscall.EIO) || errors.Is(err, syscall.ENOSPC) {
		return err
	}
	return nil
}

// clearAbandoned removes those of entries, the files in folder, that are temporary files of writers that were
// killed.
func clearAbandoned(folder string, entries []fs.DirEntry) {
	for _, entry := range entries {
		number, ok := strings.CutPrefix(entry.Name(), temporaryPrefix)
		if !ok || number == "" || strings.Trim(number, "0123456789") != "" || !entry.Type().IsRegular() {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > abandonedAfter {
			_ = os.Remove(filepath.Join(folder, entry.Name())) // it does no harm until the next try
		}
	}
}

// Remove implements [Store].
func (f Folder) Remove(name string) error {
	if err := checkName(name); err != nil {
		return err
	}
	err := retryWhileBusy(func() error { return os.Remove(f.Locate(name)) })
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

// List implements [Store]. It leaves out hidden files, and so half-written ones.
func (f Folder) List(folder string) ([]string, error) {
	if err := checkName(folder); err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(f.Locate(folder))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	clearAbandoned(f.Locate(folder), entries)
	var names []string
	for _, entry := range entries {
		if !entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") {
			names = append(names, folder+"/"+entry.Name())
		}
	}
	return names, err
}

// Lock implements [Store]. The system frees the lock of a window that is killed.
func (f Folder) Lock() (unlock func(), err error) {
	patience, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	lock := flock.New(f.Locate(lockName), flock.SetPermissions(0o644))
	// A folder that is full, read-only or on a share with no locks may refuse either. The change itself then
	// says what is wrong, if anything is.
	_ = os.MkdirAll(string(f), 0o755)
	if _, err := lock.TryLockContext(patience, time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return nil, fmt.Errorf("another window is holding up %s", string(f))
	}
	return func() { _ = lock.Unlock() }, nil
}
