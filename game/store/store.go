// Package store keeps named bytes safely, on disk or in the browser.
package store

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
)

// MaxBytes is the most that a Store reads under one name.
const MaxBytes = 16 << 20

// ErrBlocked says that a browser will not let the game store anything.
var ErrBlocked = errors.New("the browser's storage is blocked")

// A Store keeps bytes under names such as "replays/best.wishdir".
type Store interface {
	// Read fails with an error that wraps fs.ErrNotExist if there is nothing.
	Read(name string) ([]byte, error)
	// Write replaces all the bytes or none, even if the program is killed.
	Write(name string, data []byte) error
	// Remove succeeds if there was nothing to remove.
	Remove(name string) error
	// List returns the full names directly inside a folder, sorted.
	List(folder string) ([]string, error)
	// Locate returns where a player would look for a name.
	Locate(name string) string
}

// SetAside moves what cannot be read out of the way without destroying it, and
// returns its new name.
func SetAside(s Store, name string, data []byte) (string, error) {
	aside := name + ".damaged"
	if err := s.Write(aside, data); err != nil {
		return "", err
	}
	return aside, s.Remove(name)
}

// Memory is a Store that forgets everything when the program ends.
type Memory map[string][]byte

// Read implements [Store].
func (m Memory) Read(name string) ([]byte, error) {
	data, ok := m[name]
	if !ok {
		return nil, fmt.Errorf("%s: %w", name, fs.ErrNotExist)
	}
	return data, nil
}

// Write implements [Store].
func (m Memory) Write(name string, data []byte) error {
	m[name] = slices.Clone(data)
	return nil
}

// Remove implements [Store].
func (m Memory) Remove(name string) error {
	delete(m, name)
	return nil
}

// List implements [Store].
func (m Memory) List(folder string) ([]string, error) {
	return inside(folder, slices.Collect(maps.Keys(m))), nil
}

// Locate implements [Store].
func (m Memory) Locate(name string) string { return name }

func inside(folder string, names []string) []string {
	names = slices.DeleteFunc(names, func(name string) bool {
		rest, ok := strings.CutPrefix(name, folder+"/")
		return !ok || strings.Contains(rest, "/")
	})
	slices.Sort(names)
	return names
}
