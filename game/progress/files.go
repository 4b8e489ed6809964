package progress

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"path"
	"slices"
	"time"

	"wishdir/game/store"
	"wishdir/movement/slow"
)

const (
	folder = "progress"
	// The first release looks only at JSON, so it leaves packs alone.
	jsonExtension, packExtension = ".json", ".pack"
)

// files is the stored side of a book.
type files struct {
	store      store.Store
	seen       map[string]*file
	replaced   []string // superseded, but not yet removed
	unreported []error

	packSize int // the entries in a full pack
}

// A file is what is remembered of one that has been read or written.
type file struct {
	name   string
	count  int
	latest time.Time
	keep   bool // it is never replaced
	// large marks JSON too large to merge at once. unpacked is the part of it that
	// no pack is known to hold.
	large    bool
	unpacked []*Entry

	fault error // why it is not in the book
	retry bool  // the fault was the store's, and may pass
}

func newFiles(s store.Store) files {
	return files{store: s, seen: map[string]*file{}, packSize: 512}
}

// readNew returns the entries of the files that it has not seen before. It fails
// only if there is no list of them, and keeps other faults for report.
func (f *files) readNew() (entries []*Entry, err error) {
	var played []*Entry // from packs that no failed import can take back
	defer func() { f.markPacked(played) }()
	tried := map[string]bool{}
	// Another window may merge files as they are listed or read, so go round until
	// a list holds nothing new.
	for again := true; again; {
		names, err := f.list()
		if err != nil {
			return entries, fmt.Errorf("progress cannot be read: %w", err)
		}
		again = false
		for _, name := range names {
			if old := f.seen[name]; tried[name] || old != nil && !old.retry {
				continue
			}
			tried[name], again = true, true
			c := f.read(name)
			entries = append(entries, c.entries...)
			if path.Ext(name) == packExtension && c.past&imported == 0 {
				played = append(played, c.entries...)
			}
		}
	}
	return entries, nil
}

// list also forgets the files that are gone.
func (f *files) list() ([]string, error) {
	names, err := f.store.List(folder)
	if err != nil {
		return nil, err
	}
	maps.DeleteFunc(f.seen, func(name string, _ *file) bool {
		_, found := slices.BinarySearch(names, name)
		return !found
	})
	return slices.DeleteFunc(names, func(name string) bool {
		return path.Ext(name) != jsonExtension && path.Ext(name) != packExtension || slices.Contains(f.replaced, name)
	}), nil
}

// read returns the contents of the file called name, or nothing if it is gone or has a fault.
func (f *files) read(name string) contents {
	data, err := f.store.Read(name)
	if errors.Is(err, fs.ErrNotExist) {
		return contents{}
	} else if err != nil {
		f.markFaulty(name, fmt.Errorf("some progress cannot be read: %w", err)).retry = true
		return contents{}
	}
	c, err := decode(name, data)
	if err == nil {
		f.remember(name, c)
	} else if errors.Is(err, errNewer) {
		f.markFaulty(name, fmt.Errorf("%s is left untouched: %w", f.store.Locate(name), err))
	} else if aside, asideErr := store.SetAside(f.store, name, data); asideErr == nil {
		f.markFaulty(name, fmt.Errorf("some progress was unreadable (%w), and is set aside as %s", err, f.store.Locate(aside)))
	} else {
		f.markFaulty(name, fmt.Errorf("%s is unreadable, and is left as it is: %w", f.store.Locate(name), err))
	}
	return c
}

// decode reads data, the pack or JSON file called name. It mends the entries that the first release let in, so
// that they cost no others.
func decode(name string, data []byte) (c contents, err error) {
	if path.Ext(name) == packExtension {
		c, err = unpack(data)
	} else {
		c.entries, err = parse(data, nil)
	}
	for _, e := range c.entries {
		fault := e.mend()
		c.partial = c.partial || fault != nil
	}
	return c, err
}

func (f *files) remember(name string, c contents) {
	info := &file{name: name, count: len(c.entries), keep: c.partial}
	if len(c.entries) > 0 {
		info.latest = slices.MaxFunc(c.entries, inOrder).When
	}
	if path.Ext(name) == jsonExtension && len(c.entries) >= f.packSize {
		info.large, info.unpacked = true, slices.Clone(c.entries)
	}
	f.seen[name] = info
}

// markPacked notes that packs hold entries, so that the packing of large files goes on from where another window,
// or this one before a restart, left off.
func (f *files) markPacked(entries []*Entry) {
	var ids map[string]bool
	for _, info := range f.seen {
		if info.large && ids == nil {
			ids = make(map[string]bool, len(entries))
			for _, e := range entries {
				ids[e.ID] = true
			}
		}
		info.unpacked = slices.DeleteFunc(info.unpacked, func(e *Entry) bool { return ids[e.ID] })
	}
}

func (f *files) markFaulty(name string, fault error) *file {
	if f.seen[name] == nil {
		f.unreported = append(f.unreported, fault)
	}
	f.seen[name] = &file{name: name, keep: true, fault: fault}
	return f.seen[name]
}

// report joins err to the faults that have not been reported yet.
func (f *files) report(err error) error {
	err, f.unreported = errors.Join(append(f.unreported, err)...), nil
	return err
}

// write stores entries in a new pack with the history past, and succeeds only if they can be read back.
func (f *files) write(entries []*Entry, past history) (name string, err error) {
	name = folder + "/" + formatID(rand.Uint64()) + packExtension
	data := pack(entries, past)
	c, err := decode(name, data)
	if err != nil || c.partial || len(c.entries) != len(entries) || len(data) > store.MaxBytes {
		return "", errors.New("it would not open again")
	}
	if err := store.Replace(f.store, name, nil, data); err != nil {
		return "", err
	}
	f.remember(name, c)
	return name, nil
}

// writeImport stores all of entries or none, as a part could use up the room that the player's next results need.
// If monitor stops it, it stores none.
func (f *files) writeImport(entries []*Entry, monitor slow.Monitor) error {
	var written []string
	for part := range slices.Chunk(entries, f.packSize) {
		if err := monitor.Report(float64(len(written)*f.packSize) / float64(len(entries))); err != nil {
			return errors.Join(err, f.discard(written...))
		}
		name, err := f.write(part, imported)
		if err != nil {
			return errors.Join(err, f.discard(written...))
		}
		written = append(written, name)
	}
	return nil
}

// discard removes the files called names, and any that could not be removed before.
func (f *files) discard(names ...string) (err error) {
	for _, name := range names {
		delete(f.seen, name)
	}
	f.replaced = slices.DeleteFunc(append(f.replaced, names...), func(name string) bool {
		removeErr := store.Discard(f.store, name)
		if removeErr != nil {
			err = removeErr
		}
		return removeErr == nil
	})
	return err
}
