package progress

import (
	"errors"
	"maps"
	"math"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"wishdir/game/store"
	"wishdir/levels"
)

func TestARecordSumsUpOneVersion(t *testing.T) {
	book := open(t, store.Memory{})
	assisted, oldLevel := result(1, 900, levels.Gold), result(2, 800, levels.Silver)
	assisted.Counts, oldLevel.Print = false, 6
	for _, e := range []Entry{result(0, 400, levels.Bronze), assisted, oldLevel, result(3, 350, levels.NoMedal)} {
		must(t, add(book, e))
	}
	want := summary{Best: 400, Medal: levels.Bronze, Attempts: 3, StepsPassed: 1}
	if diff := cmp.Diff(want, summaryOf(book, "drill", 7)); diff != "" {
		t.Errorf("standing (-want +got):\n%s", diff)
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
		must(t, add(book, result(saved, 1, levels.Bronze)))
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
		return errors.Join(second.Refresh(), add(second, result(added, 1, levels.Bronze)))
	}
	for added < 20*mostFiles {
		added++
		must(t, errors.Join(add(first, result(added, 1, levels.Bronze)), first.Refresh()))
	}
	if found := len(open(t, s.Memory).Entries()); found != added {
		t.Errorf("found %d results of %d", found, added)
	}
}

func TestAFullDiskIsReportedAndSavedLater(t *testing.T) {
	s := &watchedStore{store.Memory{}, func() error { return errors.New("no space left on device") }}
	book := open(t, s)
	wantError(t, add(book, result(0, 500, levels.Gold)), "not saved: no space")
	if medal := summaryOf(book, "drill", 7).Medal; medal != levels.Gold {
		t.Errorf("the unsaved result gives the medal %s, want gold", medal)
	}
	s.before = func() error { return nil }
	must(t, add(book, result(1, 1, levels.NoMedal)))
	want := summary{Best: 500, Medal: levels.Gold, Attempts: 2, StepsPassed: 1}
	if diff := cmp.Diff(want, summaryOf(open(t, s), "drill", 7)); diff != "" {
		t.Errorf("the saved standing (-want +got):\n%s", diff)
	}
}

func TestUnreadableAndNewerFiles(t *testing.T) {
	const damaged, newer = `{"kind":"wishdir progress","format":1,"entr`, `{"kind":"wishdir progress","format":2,"entries":{}}`
	s := store.Memory{"progress/a.json": []byte(damaged), "progress/b.json": []byte(newer)}
	book, err := Open(s)
	wantError(t, err, "set aside as progress/a.json.damaged")
	wantError(t, err, "b.json is left untouched")
	for i := range 2 * mostFiles {
		must(t, add(book, result(i, 1, levels.Bronze)))
	}
	maps.DeleteFunc(s, func(name string, _ []byte) bool { return strings.HasSuffix(name, packExtension) })
	if diff := cmp.Diff(store.Memory{"progress/a.json.damaged": []byte(damaged), "progress/b.json": []byte(newer)}, s); diff != "" {
		t.Errorf("the files besides packs (-want +got):\n%s", diff)
	}
}

func TestWhatCannotBeStoredCostsOnlyItself(t *testing.T) {
	s, odd := store.Memory{}, result(0, math.NaN(), levels.Gold)
	odd.When, odd.Possible, odd.Lost = odd.When.AddDate(9000, 0, 0), math.Inf(1), map[string]float64{"edge": math.NaN(), "switch": 4}
	must(t, add(open(t, s), odd))
	book := open(t, store.Memory{})
	_, err := book.Import("x.json", exported(t, open(t, s)), nil)
	must(t, err)
	want := &Entry{When: time.Unix(0, 0), Level: "drill", Print: 7, Medal: levels.Gold, Counts: true, Lost: map[string]float64{"switch": 4}}
	if diff := cmp.Diff(want, book.Entries()[0], cmpopts.IgnoreFields(Entry{}, "ID")); diff != "" {
		t.Errorf("the stored entry (-want +got):\n%s", diff)
	}
	if len(odd.Lost) != 2 {
		t.Errorf("the caller's own map was changed to %v", odd.Lost)
	}
}

func TestRecordsAreFoundByKeyOrByIdentity(t *testing.T) {
	book := open(t, store.Memory{})
	for i, v := range []Version{{"drill", 7, 1}, {"drill", 7, 2}, {"copy", 7, 1}, {"other", 7, 3}, {"drill", 7, 1}} {
		e := result(-i, 600, levels.Bronze) // each is older than the last
		e.Level, e.Identity = v.Level, v.Identity
		book.Note(e)
	}
	records, entries := book.Records("drill", 1), book.Entries()
	var versions []Version
	for _, r := range records {
		versions = append(versions, r.Version)
	}
	if diff := cmp.Diff([]Version{{"drill", 7, 1}, {"drill", 7, 2}, {"copy", 7, 1}}, versions); diff != "" {
		t.Errorf("the versions (-want +got):\n%s", diff)
	}
	if diff := cmp.Diff([]*Entry{entries[0], entries[2], entries[3], entries[4]}, records.Attempts()); diff != "" {
		t.Errorf("their attempts (-want +got):\n%s", diff)
	}
	if records[0].Best != entries[0] {
		t.Errorf("a tie goes to %+v, want the older", records[0].Best)
	}
}

func TestARebuiltResultCountsOnceAndGivesWayToItsOriginal(t *testing.T) {
	lost, s := open(t, store.Memory{}), store.Memory{}
	original := result(0, 500, levels.Gold)
	original.When, original.Bare = original.When.Add(300*time.Millisecond), true
	must(t, add(lost, original))
	for _, window := range []*Book{open(t, s), open(t, s)} {
		window.NoteRebuilt(result(0, 500, levels.Gold), "run")
		must(t, window.Flush())
	}
	book, want := open(t, s), summary{Best: 500, Medal: levels.Gold, Attempts: 1, StepsPassed: 1}
	if diff := cmp.Diff(want, summaryOf(book, "drill", 7)); diff != "" {
		t.Errorf("rebuilt by two windows (-want +got):\n%s", diff)
	}
	_, err := book.Import("x.json", exported(t, lost), nil)
	must(t, err)
	want.Bare = true
	for _, book := range []*Book{book, open(t, s)} {
		if diff := cmp.Diff(want, summaryOf(book, "drill", 7)); diff != "" {
			t.Errorf("with the original imported (-want +got):\n%s", diff)
		}
	}
}

// The frame uses the book in the middle of every write. A shared lock would hang.
func TestTheFrameNeverWaitsForTheStore(t *testing.T) {
	s := &watchedStore{Memory: store.Memory{}}
	book, noted := open(t, s), 0
	s.before = func() error {
		noted++
		book.Note(result(noted, 1, levels.Bronze))
		if got := summaryOf(book, "drill", 7).Attempts; got != len(book.Entries()) {
			t.Errorf("%d attempts in %d entries", got, len(book.Entries()))
		}
		return nil
	}
	must(t, add(book, result(0, 1, levels.Bronze)))
	for range 2 * mostFiles {
		must(t, book.Flush())
	}
	s.before = func() error { return nil }
	must(t, book.Flush())
	if found := len(open(t, s).Entries()); found != noted+1 {
		t.Errorf("found %d results of %d", found, noted+1)
	}
}

func TestEntriesHoldStillWhileTheBookIsUsed(t *testing.T) {
	const rounds = 40
	s := store.Memory{}
	book, other := open(t, s), open(t, s)
	var background sync.WaitGroup
	background.Go(func() {
		for i := range rounds {
			_, err := book.Import("x.json", exported(t, book), nil)
			if err := errors.Join(err, add(other, result(i, 1, levels.Bronze)), book.Refresh(), book.Flush()); err != nil {
				t.Error(err)
			}
		}
	})
	var given, copies [][]*Entry
	for i := range rounds {
		book.Note(result(i*7%rounds, 1, levels.Bronze))
		entries := book.Entries()
		given, copies = append(given, entries), append(copies, slices.Clone(entries))
		summaryOf(book, "drill", 7)
		runtime.Gosched()
	}
	background.Wait()
	must(t, book.Flush())
	for i := range given {
		if !slices.Equal(given[i], copies[i]) || !slices.IsSortedFunc(given[i], inOrder) {
			t.Fatalf("list %d has changed, or is out of order", i)
		}
	}
	if found := len(open(t, s).Entries()); found != 2*rounds {
		t.Errorf("found %d results", found)
	}
}

func TestFormat1(t *testing.T) {
	data, err := os.ReadFile("testdata/format1.json")
	must(t, err)
	book := open(t, store.Memory{"progress/0.json": data})
	want := summary{Best: 431, Medal: levels.Silver, Bare: true, StepsPassed: 3}
	got := summaryOf(book, "bunny-hop", 12345678901234567890)
	if diff := cmp.Diff(want, got, cmpopts.IgnoreFields(summary{}, "Attempts")); diff != "" {
		t.Errorf("standing (-want +got):\n%s", diff)
	}
	if string(exported(t, book)) != string(data) {
		t.Errorf("something was dropped: %s", exported(t, book))
	}
}
