package progress

import (
	"encoding/base64"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"wishdir/game/store"
	"wishdir/levels"
)

// career makes up attempts at ten levels, so many at each a day, with a noisy
// ledger of about seven causes. IDs count on through a day unless all are random.
func career(attempts, perDay int, randomIDs bool) (entries []*Entry) {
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
			if random.IntN(5) < 2 {
				e.Lost[cause.String()] = math.Ceil(100 * random.ExpFloat64())
			}
		}
		entries = append(entries, e)
	}
	return entries
}

// characters returns the room that a browser would need.
func characters(s store.Memory) (total int) {
	for name, data := range s {
		total += len("wishdir/"+name+"base64:") + base64.StdEncoding.EncodedLen(len(data))
	}
	return total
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

// Size is in proportion, so a tenth of the attempts stands for them all.
func TestAHundredThousandAttemptsFitInABrowser(t *testing.T) {
	for _, c := range []struct {
		perDay    int
		randomIDs bool
		most      int
	}{{10, false, 3_200_000}, {1, false, 3_400_000}, {1, true, 4_400_000}} {
		size := 10 * characters(packed(t, career(10_000, c.perDay, c.randomIDs)))
		t.Logf("%+v: %d characters", c, size)
		if size > c.most {
			t.Errorf("%+v: too large", c)
		}
	}
}

// A browser has room for 5.2 million characters, and settings and replays need some.
func TestTheyFitWithTheirHandsToo(t *testing.T) {
	entries, random := career(10_000, 10, false), rand.New(rand.NewPCG(3, 4))
	near := func(middle, spread float64) float64 { return math.Round(middle + spread*random.NormFloat64()) }
	for _, e := range entries {
		e.Left, e.Right, e.KeyLag = new(min(near(70, 12), 100)), new(min(near(65, 12), 100)), new(near(30, 25))
		e.Jumps, e.CircleJump = 4+random.IntN(20), near(420, 20)
		e.OnTime, e.Habit, e.Worth = e.Jumps-random.IntN(4), new(levels.Cause(random.IntN(8))), math.Ceil(40*random.ExpFloat64())
	}
	size := 10 * characters(packed(t, entries))
	t.Logf("%d characters", size)
	if size > 4_400_000 {
		t.Error("too large")
	}
}

func TestALongHistoryExportsWhatMattersMost(t *testing.T) {
	if testing.Short() {
		t.Skip("it fills an export")
	}
	entries := career(60_000, 10, false)
	book, other := open(t, packed(t, entries)), open(t, store.Memory{})
	data, err := book.Export(nil)
	if err == nil || !strings.Contains(err.Error(), "left out") || len(data) > store.MaxBytes {
		t.Errorf("got %d bytes, %v", len(data), err)
	}
	added, err := other.Import("x.json", data, nil)
	must(t, err)
	t.Logf("it holds %d attempts", added)
	sameStandings(t, book, other)
	if !reflect.DeepEqual(other.Entries()[added-10_000:], entries[len(entries)-10_000:]) {
		t.Error("late attempts are missing")
	}
}

func sameStandings(t *testing.T, want, got *Book) {
	t.Helper()
	versions := map[version]bool{}
	for _, e := range want.Entries() {
		versions[e.version()] = true
	}
	for v := range versions {
		isPresent := func(e *Entry) bool { return e.version() == v }
		w, g := want.StandingAmong(v.level, isPresent), got.StandingAmong(v.level, isPresent)
		w.Attempts = g.Attempts
		if !reflect.DeepEqual(g, w) {
			t.Errorf("%v: got %+v, want %+v", v, g, w)
		}
	}
}

func TestOnlyAHistoryOverBudgetIsThinned(t *testing.T) {
	const saves = 5
	entries := career(512*(sparedPacks+2), 20, false)
	for _, over := range []bool{false, true} {
		s := packed(t, entries)
		book := open(t, s)
		if over {
			book.files.budget = 0
		}
		for i := range saves {
			must(t, add(book, result(1e6+i, 1, levels.NoMedal)))
		}
		again := open(t, s)
		sameStandings(t, book, again)
		kept := again.Entries()[:len(again.Entries())-saves]
		if len(kept) < len(entries) != over || !reflect.DeepEqual(kept[len(kept)-512*sparedPacks:], entries[1024:]) {
			t.Errorf("over budget: %v; kept %d of %d", over, len(kept), len(entries))
		}
	}
}

func TestThinningKeepsADaysRangeAndMedian(t *testing.T) {
	var entries []*Entry
	for i, score := range []float64{9, 3, 7, 1, 5, 8, 2} {
		entries = append(entries, new(result(i, score, levels.NoMedal)))
	}
	if got := thin(entries); !slices.Equal(got, []*Entry{entries[0], entries[3], entries[4]}) {
		t.Errorf("got %s", jsonOf(t, got))
	}
}

// A meteredStore counts the bytes that pass.
type meteredStore struct {
	store.Memory
	bytes int
}

func (s *meteredStore) Read(name string) ([]byte, error) {
	s.bytes += len(s.Memory[name])
	return s.Memory.Read(name)
}

func (s *meteredStore) Write(name string, data []byte) error {
	s.bytes += len(data)
	return s.Memory.Write(name, data)
}

func TestAReleasedHistoryIsPackedALittleAtATime(t *testing.T) {
	const saves = 60
	entries := career(6000, 10, true)
	s := &meteredStore{Memory: store.Memory{"progress/old.json": jsonOf(t, entries)}}
	book := open(t, s)
	for i := range saves {
		if i == 5 {
			book = open(t, s)
		}
		s.bytes = 0
		must(t, add(book, result(1e6+i, 1, levels.NoMedal)))
		if s.bytes > 64<<10 {
			t.Fatalf("save %d moved %d bytes", i, s.bytes)
		}
	}
	book = open(t, s)
	stored := 0
	for _, info := range book.files.seen {
		stored += info.count
	}
	if s.Memory["progress/old.json"] != nil || stored != len(entries)+saves || !reflect.DeepEqual(book.Entries()[:len(entries)], entries) {
		t.Errorf("%d entries are stored, in %q", stored, slices.Sorted(maps.Keys(s.Memory)))
	}
}

func BenchmarkLargeBook(b *testing.B) {
	entries := career(100_000, 10, false)
	s, next := packed(b, entries), *entries[len(entries)-1]
	note := func(book *Book, step time.Duration) {
		next.When = next.When.Add(step)
		book.Note(next)
	}
	run := func(name string, step func(*Book)) {
		b.Run(name, func(b *testing.B) {
			book := open(b, maps.Clone(s))
			for b.Loop() {
				step(book)
			}
		})
	}
	run("Open", func(*Book) { open(b, s) })
	run("Note", func(book *Book) { note(book, time.Second) })
	run("Flush", func(book *Book) { note(book, time.Second); must(b, book.Flush()) })
	run("LargestMerge", func(book *Book) {
		name, err := book.files.write(entries[:book.files.packSize], 0)
		must(b, err)
		must(b, book.files.discard(name))
	})
	run("FortyStandings", func(book *Book) {
		for _, e := range entries[:40] {
			book.Standing(e.Level, e.Print)
		}
	})
	run("Export", func(book *Book) { exported(b, book) })
	next.When = entries[0].When
	run("NoteWithTheClockSetBack", func(book *Book) { note(book, 0) })
}
