package store

import (
	"fmt"
	"sync"
)

// A Slot is one file of which only the latest contents matter. It holds them until they are saved. Any goroutine
// may use it, but only one at a time may save.
type Slot struct {
	Store Store
	Name  string
	// Title names the contents in a sentence.
	Title string

	mutex   sync.Mutex
	unsaved []byte
}

// Put makes data the contents, for [Slot.Save] to store.
func (s *Slot) Put(data []byte) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.unsaved = data
}

func (s *Slot) waiting() []byte {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.unsaved
}

// Read returns the latest contents, whether or not they have been saved. It fails as [Store.Read] does.
func (s *Slot) Read() ([]byte, error) {
	if data := s.waiting(); data != nil {
		return data, nil
	}
	return s.Store.Read(s.Name)
}

// Save implements [Saver].
func (s *Slot) Save() error {
	data := s.waiting()
	if data == nil {
		return nil
	}
	if err := Set(s.Store, s.Name, data); err != nil {
		return fmt.Errorf("%s is not saved: %w", s.Title, err)
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if Same(s.unsaved, data) {
		s.unsaved = nil
	}
	return nil
}
