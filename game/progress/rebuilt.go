package progress

import (
	"slices"
	"strings"
	"time"
)

// rebuiltPrefix begins the ID of an entry that was made again from its replay, after the original was lost.
const rebuiltPrefix = "rebuilt-"

func (e *Entry) isRebuilt() bool { return strings.HasPrefix(e.ID, rebuiltPrefix) }

// Has reports whether the book has an attempt that ended in the second of when, on a level with fingerprint. That
// is all that a replay and its entry are sure to share.
func (b *Book) Has(fingerprint uint64, when time.Time) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.ContainsFunc(inSecond(b.entries, when), func(e *Entry) bool { return e.Print == fingerprint })
}

// NoteRebuilt is [Book.Note] for e, which was made from the replay with runID. Any number of windows may note it,
// and it gives way to the original if that turns up.
func (b *Book) NoteRebuilt(e Entry, runID string) {
	e.ID = rebuiltPrefix + runID
	b.note(e)
}

// inSecond returns those of sorted that were made in the second of when.
func inSecond(sorted []*Entry, when time.Time) []*Entry {
	place := func(second int64) int {
		i, _ := slices.BinarySearchFunc(sorted, time.Unix(second, 0), func(e *Entry, t time.Time) int { return e.When.Compare(t) })
		return i
	}
	return sorted[place(when.Unix()):place(when.Unix()+1)]
}

// dropSuperseded takes out each rebuilt entry whose original is in the book. The mutex is held.
func (b *Book) dropSuperseded() {
	superseded := map[*Entry]bool{}
	b.rebuilt = slices.DeleteFunc(b.rebuilt, func(e *Entry) bool {
		if slices.ContainsFunc(inSecond(b.entries, e.When), func(other *Entry) bool { return other.Print == e.Print && !other.isRebuilt() && !other.IsCredit() }) {
			superseded[e] = true
		}
		return superseded[e]
	})
	if len(superseded) > 0 {
		b.entries = slices.DeleteFunc(slices.Clone(b.entries), func(e *Entry) bool { return superseded[e] })
		b.index = newIndex()
		b.index.add(b.entries)
	}
}
