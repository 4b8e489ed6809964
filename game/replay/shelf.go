package replay

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"wishdir/game/store"
)

const (
	// KeptAttempts is how many of the latest attempts a shelf keeps.
	KeptAttempts = 20

	recentFolder = "replays/recent"
	bestFolder   = "replays/best"
)

// A Shelf keeps each level's best run and the latest attempts in a store.
type Shelf struct{ Store store.Store }

// Read returns the run with a name from [Shelf.Recent] or [Shelf.Bests].
func (s Shelf) Read(name string) (*Run, error) {
	data, err := s.Store.Read(name)
	if err != nil {
		return nil, err
	}
	return Unmarshal(data)
}

// Recent returns the names of the latest attempts, newest first.
func (s Shelf) Recent() ([]string, error) {
	names, err := s.list(recentFolder)
	slices.Reverse(names)
	return names, err
}

// Bests returns the names of the best runs.
func (s Shelf) Bests() ([]string, error) { return s.list(bestFolder) }

func (s Shelf) list(folder string) ([]string, error) {
	names, err := s.Store.List(folder)
	return slices.DeleteFunc(names, func(name string) bool { return !strings.HasSuffix(name, Extension) }), err
}

// AddRecent keeps an attempt, and lets go of the oldest beyond [KeptAttempts].
func (s Shelf) AddRecent(run *Run) error {
	name := fmt.Sprintf("%s/%s-%04x%s", recentFolder, run.When.UTC().Format("20060102-150405.000"), rand.N(1<<16), Extension)
	if err := s.Store.Write(name, run.Marshal()); err != nil {
		return err
	}
	names, err := s.Recent()
	for _, old := range names[min(len(names), KeptAttempts):] {
		if _, readErr := s.Read(old); !isNewer(readErr) && old != name {
			err = errors.Join(err, s.Store.Remove(old))
		}
	}
	return err
}

func isNewer(err error) bool {
	_, newer := errors.AsType[*NewerError](err)
	return newer
}

// BestName returns the name of the best run under a key. Each version of a
// level has its own, so changing a level destroys no run.
func BestName(key string, print uint64) string {
	return fmt.Sprintf("%s/%s-%08x%s", bestFolder, key, uint32(print), Extension)
}

// SetBest replaces the best run under a key. One that is unreadable is set
// aside first, and one from a newer release is left in place.
func (s Shelf) SetBest(key string, run *Run) error {
	name := BestName(key, run.LevelPrint)
	if old, err := s.Store.Read(name); err == nil {
		if _, err := Unmarshal(old); isNewer(err) {
			return nil
		} else if err != nil {
			if _, err := store.SetAside(s.Store, name, old); err != nil {
				return err
			}
		}
	}
	return s.Store.Write(name, run.Marshal())
}
