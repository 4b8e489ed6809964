package progress

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/levels/textfile"
)

const (
	folder = "progress"
	kind   = "wishdir progress"
	format = 1
	// mostFiles is how many files may pile up before they are merged into one.
	mostFiles = 16
)

type file struct {
	Kind    string   `json:"kind"`
	Format  int      `json:"format"`
	Entries []*Entry `json:"entries"`
}

var errNewer = errors.New("it is from a newer wishdir")

// A Book is a player's progress in a store.
//
// It never changes a file. A save writes a file with a fresh name, and a merge
// removes only the files whose entries it has just written again. So neither a
// kill nor a second window at any moment can lose a result, and no lock is needed.
type Book struct {
	store   store.Store
	entries []*Entry // oldest first
	known   map[string]bool
	files   map[string]bool // those looked at, and whether their entries are in the book
	unsaved []*Entry
}

// Open reads the progress in a store. The book works even with an error, which
// says what could not be read and what was done about it.
func Open(s store.Store) (*Book, error) {
	b := &Book{store: s, known: map[string]bool{}, files: map[string]bool{}}
	return b, b.Refresh()
}

// Refresh reads what other windows have saved since.
func (b *Book) Refresh() error {
	names, err := b.store.List(folder)
	if err != nil {
		return fmt.Errorf("progress cannot be read: %w", err)
	}
	var faults []error
	for _, name := range names {
		if _, seen := b.files[name]; !seen && strings.HasSuffix(name, ".json") {
			faults = append(faults, b.read(name))
		}
	}
	return errors.Join(faults...)
}

func (b *Book) read(name string) error {
	b.files[name] = false
	data, err := b.store.Read(name)
	if errors.Is(err, fs.ErrNotExist) {
		return b.Refresh() // another window has just merged it into a new file
	} else if err != nil {
		return fmt.Errorf("some progress cannot be read: %w", err)
	}
	entries, err := parse(data)
	if errors.Is(err, errNewer) {
		return fmt.Errorf("%s is left untouched: %w", b.store.Locate(name), err)
	} else if err != nil {
		if aside, asideErr := store.SetAside(b.store, name, data); asideErr == nil {
			return fmt.Errorf("some progress was unreadable (%w), and is set aside as %s", err, b.store.Locate(aside))
		}
		return fmt.Errorf("%s is unreadable, and is left as it is: %w", b.store.Locate(name), err)
	}
	b.merge(entries)
	b.files[name] = true
	return nil
}

func parse(data []byte) ([]*Entry, error) {
	var f file
	err := json.Unmarshal([]byte(textfile.Decode(data)), &f)
	switch {
	case f.Format > format:
		return nil, errNewer
	case err != nil:
		return nil, errors.New("it is damaged or cut short")
	case f.Kind != kind || f.Format != format:
		return nil, errors.New("it is not wishdir's progress")
	}
	for i, e := range f.Entries {
		if e == nil || e.ID == "" || e.Medal > levels.Gold || e.Step < 0 || e.Step > 100 || e.Score != nil && math.Abs(*e.Score) > 1e9 {
			return nil, fmt.Errorf("entry %d is damaged", i+1)
		}
	}
	return f.Entries, nil
}

// merge returns the entries that were new.
func (b *Book) merge(entries []*Entry) (added []*Entry) {
	for _, e := range entries {
		if !b.known[e.ID] {
			b.known[e.ID], added = true, append(added, e)
		}
	}
	b.entries = append(b.entries, added...)
	slices.SortStableFunc(b.entries, func(x, y *Entry) int { return cmp.Or(x.When.Compare(y.When), cmp.Compare(x.ID, y.ID)) })
	return added
}

// Add gives an entry an ID and saves it. If that fails, the book keeps it, and
// tries again with the next.
func (b *Book) Add(e Entry) error {
	b.Note(e)
	return b.Flush()
}

// Note is [Book.Add] without the saving, which it leaves to [Book.Flush].
func (b *Book) Note(e Entry) {
	e.ID, e.When = fmt.Sprintf("%016x", rand.Uint64()), e.When.UTC().Truncate(time.Millisecond)
	b.unsaved = append(b.unsaved, b.merge([]*Entry{&e})...)
}

// Flush tries again to save what could not be saved before.
func (b *Book) Flush() error { return b.save(nil) }

func (b *Book) save(entries []*Entry) error {
	if b.unsaved = append(b.unsaved, entries...); len(b.unsaved) == 0 {
		return nil
	}
	if _, err := b.write(b.unsaved); err != nil {
		return fmt.Errorf("progress is not saved: %w", err)
	}
	b.unsaved = nil
	if len(b.files) > mostFiles {
		b.compact()
	}
	return nil
}

func (b *Book) write(entries []*Entry) (name string, err error) {
	name = fmt.Sprintf("%s/%016x.json", folder, rand.Uint64())
	if err = b.store.Write(name, marshal(entries)); err == nil {
		b.files[name] = true
	}
	return name, err
}

// compact is only tidying: if it fails, all is still there.
func (b *Book) compact() {
	kept := thinned(b.entries)
	merged, err := b.write(kept)
	if err != nil {
		return
	}
	b.entries = kept
	for name, inBook := range b.files {
		if inBook && name != merged && b.store.Remove(name) == nil {
			delete(b.files, name)
		}
	}
}

func marshal(entries []*Entry) []byte {
	// Entries hold only finite numbers and real dates, so this cannot fail.
	data, _ := json.Marshal(file{kind, format, append([]*Entry{}, entries...)})
	return append(data, '\n')
}

// Export returns all the progress as one file.
func (b *Book) Export() []byte { return marshal(b.entries) }

// IsExport reports whether data looks like a file of progress.
func IsExport(data []byte) bool {
	return strings.Contains(textfile.Decode(data[:min(len(data), 256)]), `"`+kind+`"`)
}

// Import adds the entries of an exported file, and returns how many were new.
func (b *Book) Import(name string, data []byte) (int, error) {
	entries, err := parse(data)
	if err != nil {
		return 0, fmt.Errorf("%s was not imported: %w", name, err)
	}
	added := b.merge(entries)
	return len(added), b.save(added)
}

// Entries returns every entry, oldest first. Do not change them.
func (b *Book) Entries() []*Entry { return b.entries }

// Standing sums up a level's entries. Medals stay when a level changes, but only
// a score on the version with this fingerprint is its best.
func (b *Book) Standing(level string, print uint64) Standing {
	return b.StandingAmong(level, func(e *Entry) bool { return e.Print == print })
}

// StandingAmong is [Book.Standing] for a caller who says which entries are on
// the present version of the level.
func (b *Book) StandingAmong(level string, isPresent func(*Entry) bool) (s Standing) {
	for _, e := range b.entries {
		if e.Level == level {
			s.add(e, isPresent(e))
		}
	}
	return s
}
