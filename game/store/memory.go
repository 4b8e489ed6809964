package store

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"sync"
)

// Memory is a Store that forgets everything when the program ends.
type Memory map[string][]byte

// memoryLock guards every Memory, as a map has no room for a lock of its own.
var memoryLock sync.Mutex

// Read implements [Store].
func (m Memory) Read(name string) ([]byte, error) {
	if err := checkName(name); err != nil {
		return nil, err
	}
	memoryLock.Lock()
	defer memoryLock.Unlock()
	data, ok := m[name]
	if !ok {
		return nil, fmt.Errorf("%s: %w", name, fs.ErrNotExist)
	}
	return data, nil
}

// Write implements [Store].
func (m Memory) Write(name string, data []byte) error {
	if err := checkName(name); err != nil {
		return err
	}
	memoryLock.Lock()
	defer memoryLock.Unlock()
	m[name] = slices.Clone(data)
	return nil
}

// Remove implements [Store].
func (m Memory) Remove(name string) error {
	if err := checkName(name); err != nil {
		return err
	}
	memoryLock.Lock()
	defer memoryLock.Unlock()
	delete(m, name)
	return nil
}

// List implements [Store].
func (m Memory) List(folder string) ([]string, error) {
	if err := checkName(folder); err != nil {
		return nil, err
	}
	memoryLock.Lock()
	defer memoryLock.Unlock()
	return inside(folder, slices.Collect(maps.Keys(m))), nil
}

// Locate implements [Store].
func (m Memory) Locate(name string) string { return name }

// Lock implements [Store]. No other window can reach a Memory.
func (m Memory) Lock() (unlock func(), err error) { return func() {}, nil }
