package progress

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"wishdir/game/store"
)

// A Book is a player's progress in a store.
//
// It never changes a file. A save writes a file with a fresh name, and a merge
// removes only files whose replacement it has read back. So neither a kill nor a
// second window at any moment can lose a result, and windows need no lock.
//
// A Book is safe for concurrent use. Only Refresh, Flush, Import and Export wait for the store.
type Book struct {
	storing sync.Mutex // guards files, and is taken before mu
	files   files

	mu       sync.Mutex
	entries  []*Entry // oldest first; appended to or replaced, but never changed
	known    map[string]bool
	index    index
	rebuilt  []*Entry // those of entries that were made from replays
	revision int
	unsaved  []*Entry
	lastID   uint64
}

// Open reads the progress in s. The book works even with an error, which says what could not be read and what was
// done about it.
func Open(s store.Store) (*Book, error) {
	b := &Book{files: newFiles(s), known: map[string]bool{}, index: newIndex(), lastID: rand.Uint64()}
	return b, b.Refresh()
}

// Refresh reads what other windows have saved since. It reports a faulty file once.
func (b *Book) Refresh() error {
	b.storing.Lock()
	defer b.storing.Unlock()
	return b.files.report(b.refresh())
}

func (b *Book) refresh() error {
	entries, err := b.files.readNew()
	b.merge(entries)
	return err
}

// merge takes in those of entries that are new, and reuses the slice.
func (b *Book) merge(entries []*Entry) {
	slices.SortFunc(entries, inOrder)
	b.mu.Lock()
	defer b.mu.Unlock()
	b.insert(entries)
}

// insert is merge for entries that are sorted. The mutex is held.
func (b *Book) insert(sorted []*Entry) {
	added := sorted[:0]
	for _, e := range sorted {
		if b.known[e.ID] {
			continue
		}
		b.known[e.ID], added = true, append(added, e)
		if e.isRebuilt() {
			b.rebuilt = append(b.rebuilt, e)
		}
	}
	if len(added) == 0 {
		return
	}
	b.entries = interleave(b.entries, added)
	b.index.add(added)
	b.dropSuperseded()
	b.revision++
}

// Knows reports whether the book has the entry with id.
func (b *Book) Knows(id string) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.known[id]
}

// Revision returns a number that changes whenever the entries do.
func (b *Book) Revision() int {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.revision
}

// interleave joins the sorted lists old and added, and changes no element of either.
func interleave(old, added []*Entry) []*Entry {
	if len(old) == 0 || len(added) == 0 || inOrder(old[len(old)-1], added[0]) < 0 {
		return append(old, added...)
	}
	all := make([]*Entry, 0, len(old)+len(added))
	for _, e := range added {
		i, _ := slices.BinarySearchFunc(old, e, inOrder)
		all, old = append(append(all, old[:i]...), e), old[i:]
	}
	return append(all, old...)
}

// Note gives e an ID and adds it to the book, for [Book.Flush] to save.
// It drops any value that could not be read back, such as an infinite score.
func (b *Book) Note(e Entry) {
	e.ID = ""
	b.note(e)
}

func (b *Book) note(e Entry) {
	e.When, e.Lost = e.When.Truncate(time.Millisecond), maps.Clone(e.Lost)
	e.Score, e.Left, e.Right, e.KeyLag, e.Habit = clone(e.Score), clone(e.Left), clone(e.Right), clone(e.KeyLag), clone(e.Habit)
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.known[e.ID] {
		return
	}
	// IDs count on from a random start, so that they pack into almost nothing.
	for ; e.ID == "" || b.known[e.ID]; e.ID = formatID(b.lastID) {
		b.lastID++
	}
	_ = e.mend() // the rest of the attempt is worth keeping
	b.insert([]*Entry{&e})
	b.unsaved = append(b.unsaved, &e)
}

func clone[T any](value *T) *T {
	if value == nil {
		return nil
	}
	return new(*value)
}

// Flush saves what has been noted, or could not be saved before, and then tidies
// a little. Its work does not grow with the book. An error that wraps
// [ErrUntidy] means that all was saved.
func (b *Book) Flush() error {
	b.storing.Lock()
	defer b.storing.Unlock()
	b.mu.Lock()
	unsaved := slices.Clone(b.unsaved)
	b.mu.Unlock()
	if len(unsaved) == 0 {
		return nil
	}
	for entries := range slices.Chunk(unsaved, b.files.packSize) {
		_, err := b.files.write(entries, 0)
		if err != nil && b.files.tidy() == nil {
			_, err = b.files.write(entries, 0) // there may be room now
		}
		if err != nil {
			return fmt.Errorf("progress is not saved: %w", err)
		}
		b.mu.Lock()
		b.unsaved = b.unsaved[len(entries):]
		b.mu.Unlock()
	}
	if err := b.files.tidy(); err != nil {
		return fmt.Errorf("%w: %w", ErrUntidy, err)
	}
	return nil
}

// Entries returns every entry, oldest first. Do not change them; the book does
// not change what it has returned either.
func (b *Book) Entries() []*Entry {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.Clip(b.entries)
}
