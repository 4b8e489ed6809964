package progress

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"testing"
	"time"

	"wishdir/game/store"
	"wishdir/levels"
)

var errInjected = errors.New("an injected fault")

// A faultyStore has a quota, fails in every way, and lets something else happen
// before any call.
type faultyStore struct {
	store.Memory
	random    *rand.Rand
	failing   bool
	quota     int
	meanwhile func()
}

func (s *faultyStore) sometimes() bool { return s.failing && s.random.IntN(40) == 0 }

func (s *faultyStore) begin() error {
	if s.sometimes() {
		s.meanwhile()
	}
	if s.sometimes() {
		return errInjected
	}
	return nil
}

func (s *faultyStore) Read(name string) ([]byte, error) {
	if err := s.begin(); err != nil {
		return nil, err
	}
	return s.Memory.Read(name)
}

func (s *faultyStore) List(folder string) ([]string, error) {
	if err := s.begin(); err != nil {
		return nil, err
	}
	return s.Memory.List(folder)
}

func (s *faultyStore) Remove(name string) error {
	if err := s.begin(); err != nil || s.sometimes() {
		return err
	}
	return s.Memory.Remove(name)
}

func (s *faultyStore) Write(name string, data []byte) error {
	switch err := s.begin(); {
	case err != nil || s.failing && characters(s.Memory)+len(data) > s.quota:
		return errInjected
	case s.sometimes():
		return nil
	case s.sometimes():
		return s.Memory.Write(name, data[:s.random.IntN(len(data))])
	case s.sometimes():
		return errors.Join(s.Memory.Write(name, data[:s.random.IntN(len(data)+1)]), errInjected)
	}
	return s.Memory.Write(name, data)
}

type window struct {
	book  *Book
	noted []*Entry // not yet said to be saved
	busy  bool
}

// A trial is two windows on one faulty store.
type trial struct {
	*testing.T
	random  *rand.Rand
	store   *faultyStore
	windows [2]window
	saved   []*Entry // all that a book has said it saved
}

func (t *trial) entry() *Entry {
	e := result(t.random.IntN(3000), float64(t.random.IntN(1000)), levels.Medal(t.random.IntN(100)/33))
	e.ID, e.Level, e.Identity, e.Step = formatID(t.random.Uint64()), fmt.Sprint(t.random.IntN(2)), t.random.Uint64N(2), t.random.IntN(6)
	e.When = e.When.Add(time.Duration(t.random.IntN(60000)) * time.Millisecond)
	e.LowerIsBest, e.Counts, e.Bare, e.BeatExpert = e.Level == "0", t.random.IntN(4) > 0, t.random.IntN(50) == 0, t.random.IntN(50) == 0
	return &e
}

func (t *trial) entries(n int) (entries []*Entry) {
	for range n {
		entries = append(entries, t.entry())
	}
	return entries
}

// restart opens a book whose packs are small enough to fill.
func (t *trial) restart(w *window) {
	w.book, _ = Open(store.Memory{})
	w.book.files.store, w.book.files.packSize, w.noted = t.store, 12, nil

	_ = w.book.Refresh() // a book must work even so
}

func (t *trial) flush(w *window) error {
	err := w.book.Flush()
	if err == nil || errors.Is(err, ErrUntidy) {
		t.saved, w.noted = append(t.saved, w.noted...), nil
	}
	return err
}

func (t *trial) act() {
	w := &t.windows[t.random.IntN(2)]
	if w.busy {
		return
	}
	w.busy = true
	defer func() { w.busy = false }()
	switch roll := t.random.IntN(100); {
	case roll < 3:
		t.restart(w)
	case roll < 10:
		_ = w.book.Refresh()
	case roll < 14:
		entries, bad := t.entries(1+t.random.IntN(30)), roll == 10
		if bad {
			entries[0].Medal = levels.Gold + 1
		}
		if _, err := w.book.Import("x.json", jsonOf(t, entries), nil); err == nil && bad {
			t.Error("a bad entry was imported")
		} else if err == nil {
			t.saved = append(t.saved, entries...)
		}
	case roll < 16:
		data, _ := w.book.Export(nil) // a file is good even with an error
		_, _ = w.book.Import("x.json", data, nil)
	default:
		w.book.Note(*t.entry())
		w.noted = append(w.noted, w.book.unsaved[len(w.book.unsaved)-1])
		if roll < 80 {
			_ = t.flush(w)
		}
	}
}

// check starts afresh from the store as it is, as after a kill.
func (t *trial) check() {
	book, _ := Open(maps.Clone(t.store.Memory)) // short writes are reported
	for _, e := range t.saved {
		if !book.known[e.ID] {
			t.Fatalf("lost %+v", e)
		}
	}
}

func TestNoMixOfFaultsLosesAResult(t *testing.T) {
	seeds := uint64(24)
	if testing.Short() {
		seeds = 6
	}
	for seed := range seeds {
		t.Run(fmt.Sprint(seed), func(test *testing.T) {
			t := &trial{T: test, random: rand.New(rand.NewPCG(seed, 0))}
			t.saved = t.entries(60)
			released := store.Memory{"progress/a.json": jsonOf(t, t.saved[:55]), "progress/b.json": jsonOf(t, t.saved[50:])}
			t.store = &faultyStore{Memory: released, random: t.random, quota: []int{1e9, 25_000, 40_000}[seed%3]}
			t.store.meanwhile = func() {
				t.act()
				if t.random.IntN(4) == 0 {
					t.check()
				}
			}
			t.restart(&t.windows[0])
			t.restart(&t.windows[1])
			t.store.failing = true
			for range 250 {
				t.act()
			}
			t.store.failing = false
			must(t, errors.Join(t.flush(&t.windows[0]), t.flush(&t.windows[1])))
			t.check()
		})
	}
}
