package progress

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"wishdir/game/store"
	"wishdir/levels"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t testing.TB, s store.Store) *Book {
	t.Helper()
	book, err := Open(s)
	must(t, err)
	return book
}

func result(minute int, score float64, medal levels.Medal) Entry {
	return Entry{When: time.Date(2026, 1, 1, 0, minute, 0, 0, time.UTC), Level: "drill", Print: 7, Score: &score, Medal: medal, Counts: true}
}

// add notes e and saves it, as the game does after an attempt.
func add(book *Book, e Entry) error {
	book.Note(e)
	return book.Flush()
}

func exported(t testing.TB, book *Book) []byte {
	t.Helper()
	data, err := book.Export(nil)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// wantError checks that the text of err contains want.
func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v, want one with %q", err, want)
	}
}

// A summary is a record, as far as a test can state all of it.
type summary struct {
	Best                  float64
	Medal                 levels.Medal
	Bare                  bool
	Attempts, StepsPassed int
}

// summaryOf sums up book's record of level with fingerprint, and no identity.
func summaryOf(book *Book, level string, fingerprint uint64) (s summary) {
	for _, r := range book.Records(level, 0) {
		if r.Print == fingerprint {
			s = summary{*r.Best.Score, r.Medal, r.Bare, len(r.Attempts), r.StepsPassed}
		}
	}
	return s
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

// madeUpEntries returns attempts entries at ten levels, perDay at each a day, with a noisy ledger of about seven
// causes. IDs count on through a day unless randomIDs is set.
func madeUpEntries(attempts, perDay int, randomIDs bool) (entries []*Entry) {
	random := rand.New(rand.NewPCG(1, 2))
	var when time.Time
	var id uint64
	for i := range attempts {
		if i%(10*perDay) == 0 {
			when, id = time.Date(2026, 1, 1+i/(10*perDay), 6, 0, 0, 0, time.Local).UTC(), random.Uint64()
		}
		when, id = when.Add(time.Duration(5000+random.IntN(60000))*time.Millisecond), id+1
		if randomIDs {
			id = random.Uint64()
		}
		level := uint64(i / perDay % 10)
		prints := rand.NewPCG(level, 0)
		e := &Entry{
			ID: formatID(id), When: when, Level: fmt.Sprint("double-jump-", level), Print: prints.Uint64(), Identity: prints.Uint64(),
			Step: random.IntN(3), LowerIsBest: level%2 == 0, Counts: random.IntN(4) > 0, Bare: random.IntN(8) == 0,
			Possible: float64(200 + random.IntN(2000)), Lost: map[string]float64{levels.Switch.String(): float64(1 + random.IntN(300))},
		}
		if random.IntN(5) > 0 {
			e.Score, e.Medal = new(float64(400+random.IntN(400))), levels.Medal(random.IntN(4))
			if e.LowerIsBest {
				*e.Score /= 100
			}
		}
		for cause := range levels.CauseCount {
			if cause >= levels.Corner && cause <= levels.Fall { // no result holds these, which cost only time
				continue
			}
			if random.IntN(5) < 2 {
				e.Lost[cause.String()] = math.Ceil(100 * random.ExpFloat64())
			}
		}
		entries = append(entries, e)
	}
	return entries
}

// packed stores entries in full packs, as merges leave them.
func packed(t testing.TB, entries []*Entry) store.Memory {
	s := store.Memory{}
	stored := newFiles(s)
	for part := range slices.Chunk(entries, stored.packSize) {
		_, err := stored.write(part, 0)
		must(t, err)
	}
	return s
}

func fileOf(entries ...string) []byte {
	return []byte(jsonStart + strings.Join(entries, ",") + jsonEnd)
}

func jsonOf(t testing.TB, entries []*Entry) []byte {
	var texts []string
	for _, e := range entries {
		text, err := json.Marshal(e)
		must(t, err)
		texts = append(texts, string(text))
	}
	return fileOf(texts...)
}
