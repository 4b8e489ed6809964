// Package storetest has a store that fills up and fails, for tests.
package storetest

import (
	"errors"
	"math/rand/v2"

	"wishdir/game/store"
)

// A Faulty is a store for one goroutine. With only its Memory set, it never fails.
type Faulty struct {
	store.Memory
	// Room, unless it is 0, is the most bytes that it holds, names included.
	Room int
	// Random, unless it is nil, makes about one call in OneIn fail: before its work, after it, or by silently doing none.
	Random *rand.Rand
	OneIn  int
	// Meanwhile, unless it is nil, is called as often, before a call that is made with no lock held. It plays another window.
	Meanwhile func()

	locked bool
}

// ErrInjected is the fault of a call that was chosen to fail.
var ErrInjected = errors.New("an injected fault")

// Used returns the room that is taken.
func (s *Faulty) Used() (bytes int) {
	for name, data := range s.Memory {
		bytes += len(name) + len(data)
	}
	return bytes
}

// Fill leaves no room for anything more.
func (s *Faulty) Fill() { s.Room = max(s.Used(), 1) }

func (s *Faulty) sometimes() bool { return s.Random != nil && s.Random.IntN(s.OneIn) == 0 }

func (s *Faulty) begin() error {
	if s.Meanwhile != nil && !s.locked && s.sometimes() {
		s.Meanwhile()
	}
	if s.sometimes() {
		return ErrInjected
	}
	return nil
}

// Lock implements [store.Store].
func (s *Faulty) Lock() (unlock func(), err error) {
	if err := s.begin(); err != nil {
		return nil, err
	}
	s.locked = true
	return func() { s.locked = false }, nil
}

// Read implements [store.Store].
func (s *Faulty) Read(name string) ([]byte, error) {
	if err := s.begin(); err != nil {
		return nil, err
	}
	return s.Memory.Read(name)
}

// List implements [store.Store].
func (s *Faulty) List(folder string) ([]string, error) {
	if err := s.begin(); err != nil {
		return nil, err
	}
	return s.Memory.List(folder)
}

// Write implements [store.Store].
func (s *Faulty) Write(name string, data []byte) error {
	growth := len(name) + len(data)
	if old, exists := s.Memory[name]; exists {
		growth = len(data) - len(old)
	}
	if s.Room > 0 && growth > 0 && s.Used()+growth > s.Room {
		return store.ErrFull
	}
	return s.change(func() error { return s.Memory.Write(name, data) })
}

// Remove implements [store.Store].
func (s *Faulty) Remove(name string) error {
	return s.change(func() error { return s.Memory.Remove(name) })
}

func (s *Faulty) change(do func() error) error {
	switch err := s.begin(); {
	case err != nil || s.sometimes():
		return err
	case s.sometimes():
		return errors.Join(do(), ErrInjected)
	}
	return do()
}
