package progress

import (
	"errors"
	"maps"
	"os"
	"strings"
	"testing"
	"time"

	"wishdir/game/store"
	"wishdir/levels"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, s store.Store) *Book {
	t.Helper()
	book, err := Open(s)
	must(t, err)
	return book
}

func result(minute int, score float64, medal levels.Medal) Entry {
	return Entry{When: time.Date(2026, 1, 1, 0, minute, 0, 0, time.UTC), Level: "drill", Print: 7, Score: &score, Medal: medal, Counts: true}
}

// A watchedStore calls back before every change, and fails it on an error.
type watchedStore struct {
	store.Memory
	before func() error
}

func (s *watchedStore) Write(name string, data []byte) error {
	if err := s.before(); err != nil {
		return err
	}
	return s.Memory.Write(name, data)
}

func (s *watchedStore) Remove(name string) error {
	if err := s.before(); err != nil {
		return err
	}
	return s.Memory.Remove(name)
}

func TestStanding(t *testing.T) {
	book := open(t, store.Memory{})
	assisted, oldLevel := result(1, 900, levels.Gold), result(2, 800, levels.Silver)
	assisted.Counts, oldLevel.Print = false, 6
	for _, e := range []Entry{result(0, 400, levels.Bronze), assisted, oldLevel, result(3, 350, levels.NoMedal)} {
		must(t, book.Add(e))
	}
	if s := book.Standing("drill", 7); *s.Best.Score != 400 || s.Medal != levels.Silver || s.Attempts != 4 {
		t.Errorf("got %+v", s)
	}
}

// At every moment between two changes, merges included, a fresh start finds all
// that has been saved.
func TestAKillAtAnyMomentLosesNothing(t *testing.T) {
	s, saved := &watchedStore{Memory: store.Memory{}}, 0
	s.before = func() error {
		if found := len(open(t, maps.Clone(s.Memory)).Entries()); found < saved {
			t.Fatalf("found %d results of %d", found, saved)
		}
		return nil
	}
	for book := open(t, s); saved < 3*mostFiles; saved++ {
		must(t, book.Add(result(saved, 1, levels.Bronze)))
	}
	if len(s.Memory) > mostFiles {
		t.Errorf("%d files have piled up", len(s.Memory))
	}
}

// The second window saves, and merges, in the middle of each of the first's steps.
func TestTwoWindowsLoseNothing(t *testing.T) {
	s, added := &watchedStore{Memory: store.Memory{}}, 0
	first, second := open(t, s), open(t, s.Memory)
	s.before = func() error {
		added++
		return errors.Join(second.Refresh(), second.Add(result(added, 1, levels.Bronze)))
	}
	for added < keptAttempts-2*mostFiles {
		added++
		must(t, errors.Join(first.Add(result(added, 1, levels.Bronze)), first.Refresh()))
	}
	if found := len(open(t, s.Memory).Entries()); found != added {
		t.Errorf("found %d results of %d", found, added)
	}
}

func TestAFullDiskIsReportedAndSavedLater(t *testing.T) {
	s := &watchedStore{store.Memory{}, func() error { return errors.New("no space left on device") }}
	book := open(t, s)
	if err := book.Add(result(0, 500, levels.Gold)); err == nil || !strings.Contains(err.Error(), "not saved: no space") || book.Standing("drill", 7).Medal != levels.Gold {
		t.Errorf("got %v", err)
	}
	s.before = func() error { return nil }
	must(t, book.Add(result(1, 1, levels.NoMedal)))
	if got := open(t, s).Standing("drill", 7); got.Medal != levels.Gold || got.Attempts != 2 {
		t.Errorf("got %+v", got)
	}
}

func TestUnreadableAndNewerFiles(t *testing.T) {
	const damaged, newer = `{"kind":"wishdir progress","format":1,"entr`, `{"kind":"wishdir progress","format":2,"entries":{}}`
	s := store.Memory{"progress/a.json": []byte(damaged), "progress/b.json": []byte(newer)}
	book, err := Open(s)
	if err == nil || !strings.Contains(err.Error(), "set aside as progress/a.json.damaged") || !strings.Contains(err.Error(), "b.json is left untouched") {
		t.Errorf("got %v", err)
	}
	for i := range 2 * mostFiles {
		must(t, book.Add(result(i, 1, levels.Bronze)))
	}
	if string(s["progress/a.json.damaged"]) != damaged || string(s["progress/b.json"]) != newer || s["progress/a.json"] != nil {
		t.Errorf("the store holds %q", s)
	}
}

func TestExportAndImport(t *testing.T) {
	desktop, browser := open(t, store.Memory{}), store.Memory{}
	must(t, errors.Join(desktop.Add(result(0, 500, levels.Gold)), open(t, browser).Add(result(1, 300, levels.Bronze))))
	for _, want := range []int{1, 0} {
		if added, err := open(t, browser).Import("x.json", desktop.Export()); err != nil || added != want || !IsExport(desktop.Export()) {
			t.Errorf("added %d, %v; want %d", added, err, want)
		}
	}
	if got := open(t, browser).Standing("drill", 7); got.Medal != levels.Gold || got.Attempts != 2 {
		t.Errorf("got %+v", got)
	}
	if _, err := desktop.Import("x.json", []byte(`{"kind":"wishdir progress","format":1,"entries":[null]}`)); err == nil {
		t.Error("a damaged entry was imported")
	}
}

func TestALongHistoryIsThinnedButKeepsWhatWasEarned(t *testing.T) {
	s := store.Memory{}
	book, feat := open(t, s), result(1, 400, levels.Bronze)
	feat.Bare, feat.BeatExpert = true, true
	must(t, errors.Join(book.Add(result(0, 900, levels.Gold)), book.Add(feat)))
	for i := range 10 * keptAttempts {
		must(t, book.Add(result(2+i, 100, levels.NoMedal)))
	}
	if got := open(t, s).Standing("drill", 7); *got.Best.Score != 900 || !got.Bare || !got.BeatExpert || got.Attempts > keptAttempts+2*mostFiles {
		t.Errorf("got %+v", got)
	}
}

func TestFormat1(t *testing.T) {
	data, err := os.ReadFile("testdata/format1.json")
	must(t, err)
	book := open(t, store.Memory{"progress/0.json": data})
	if got := book.Standing("bunny-hop", 12345678901234567890); *got.Best.Score != 431 || got.Medal != levels.Silver || !got.Bare || got.StepsPassed != 3 {
		t.Errorf("got %+v", got)
	}
	if string(book.Export()) != string(data) {
		t.Errorf("something was dropped: %s", book.Export())
	}
}
