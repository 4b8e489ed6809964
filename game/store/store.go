// Package store keeps named bytes safely, on disk or in the browser.
package store

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
)

// MaxBytes is the most that a Store reads under one name.
const MaxBytes = 16 << 20

// ErrBlocked says that a browser will not let the game store anything.
var ErrBlocked = errors.New("the browser's storage is blocked")

// ErrFull says that a browser has no more room for the game.
var ErrFull = errors.New("the browser's storage is full")

// A Store keeps bytes under names such as "replays/best.wishdir". Those of this
// package are safe for concurrent use, and refuse a name that could lead out of
// them with an error that wraps fs.ErrInvalid.
//
// Lock, Write and Remove are for [Replace] and [Discard], through which the game changes what a player has stored.
type Store interface {
	// Read fails with an error that wraps fs.ErrNotExist if there is nothing.
	Read(name string) ([]byte, error)
	// Lock keeps other windows from changing the store until unlock is called.
	Lock() (unlock func(), err error)
	// Write replaces all the bytes or none, even if the program is killed.
	Write(name string, data []byte) error
	// Remove succeeds if there was nothing to remove.
	Remove(name string) error
	// List returns the full names directly inside folder, sorted.
	List(folder string) ([]string, error)
	// Locate returns where a player would look for name.
	Locate(name string) string
}

func inside(folder string, names []string) []string {
	names = slices.DeleteFunc(names, func(name string) bool {
		rest, ok := strings.CutPrefix(name, folder+"/")
		return !ok || strings.Contains(rest, "/")
	})
	slices.Sort(names)
	return names
}

// ReadOnly returns s, but refusing every change.
func ReadOnly(s Store) Store { return readOnly{s} }

type readOnly struct{ Store }

func (readOnly) Lock() (unlock func(), err error) { return nil, fs.ErrPermission }
func (readOnly) Write(string, []byte) error       { return fs.ErrPermission }
func (readOnly) Remove(string) error              { return fs.ErrPermission }
