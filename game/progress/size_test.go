package progress

import (
	"encoding/base64"
	"maps"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"wishdir/game/store"
	"wishdir/levels"
)

// characters returns the room that a browser would need.
func characters(s store.Memory) (total int) {
	for name, data := range s {
		total += len("wishdir/"+name+"base64:") + base64.StdEncoding.EncodedLen(len(data))
	}
	return total
}

// Size is in proportion, so a tenth of the attempts stands for them all.
func TestAHundredThousandAttemptsFitInABrowser(t *testing.T) {
	for _, c := range []struct {
		perDay    int
		randomIDs bool
		most      int
	}{{10, false, 3_200_000}, {1, false, 3_400_000}, {1, true, 4_400_000}} {
		size := 10 * characters(packed(t, madeUpEntries(10_000, c.perDay, c.randomIDs)))
		t.Logf("%+v: %d characters", c, size)
		if size > c.most {
			t.Errorf("%+v: too large", c)
		}
	}
}

// A browser has room for 5.2 million characters, and settings and replays need some.
func TestTheyFitWithTheirTechniqueToo(t *testing.T) {
	entries, random := madeUpEntries(10_000, 10, false), rand.New(rand.NewPCG(3, 4))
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

func BenchmarkLargeBook(b *testing.B) {
	entries := madeUpEntries(100_000, 10, false)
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
			book.Records(e.Level, e.Identity)
		}
	})
	run("Export", func(book *Book) { exported(b, book) })
	next.When = entries[0].When
	run("NoteWithTheClockSetBack", func(book *Book) { note(book, 0) })
}
