package progress

import (
	"errors"
	"fmt"
	"slices"

	"wishdir/game/store"
	"wishdir/movement/slow"
)

// Import adds the entries of data, the exported file called name, and returns how many were new. If one is faulty,
// they cannot all be saved, or monitor stops it, it changes nothing. But where nothing at all can be stored, they
// stay in the book, with an error. While monitor pauses it, only the methods that never wait for the store can go
// on.
func (b *Book) Import(name string, data []byte, monitor slow.Monitor) (int, error) {
	b.storing.Lock()
	defer b.storing.Unlock()
	added, err := b.newEntries(data, monitor)
	if err == nil {
		err = b.files.writeImport(added, monitor)
	}
	if err != nil && !errors.Is(err, store.ErrBlocked) {
		return 0, fmt.Errorf("%s was not imported: %w", name, err)
	}
	b.merge(added)
	if err != nil {
		return len(added), fmt.Errorf("progress is not saved: %w", err)
	}
	return len(added), nil
}

// newEntries returns the entries in data that the book lacks, in order, if it can take them all.
func (b *Book) newEntries(data []byte, monitor slow.Monitor) (added []*Entry, err error) {
	entries, err := parse(data, monitor)
	if err != nil {
		return nil, err
	}
	for i, e := range entries {
		if err := reportAt(monitor, i, len(entries)); err != nil {
			return nil, err
		}
		if fault := e.mend(); fault != nil {
			return nil, damaged(i, e, fault)
		}
	}
	// An ID that another window has saved is not the file's to take.
	if err := b.refresh(); err != nil && !errors.Is(err, store.ErrBlocked) {
		return nil, err
	}
	taken, ways := map[string]bool{}, directions{}
	for _, e := range b.Entries() {
		taken[e.ID] = true
		ways.learn(e)
	}
	for i, e := range entries {
		if err := reportAt(monitor, i, len(entries)); err != nil {
			return nil, err
		}
		if taken[e.ID] {
			continue
		}
		ways.learn(e)
		if ways.contradict(e) {
			return nil, damaged(i, e, errors.New("its lower_is_best differs from that of the level's other scores"))
		}
		taken[e.ID], added = true, append(added, e)
	}
	slices.SortFunc(added, inOrder)
	return added, nil
}

// reportAt calls monitor for every 32nd index of count entries: one alone is too little work to time.
func reportAt(monitor slow.Monitor, index, count int) error {
	if index%32 != 0 {
		return nil
	}
	return monitor.Report(float64(index) / float64(count))
}

// directions holds LowerIsBest by level and fingerprint, which settle it. An entry
// that said otherwise would become the best by being worse.
type directions map[Version]bool

func (d directions) learn(e *Entry) {
	key := Version{Level: e.Level, Print: e.Print}
	if _, known := d[key]; !known && e.beats(nil) {
		d[key] = e.LowerIsBest
	}
}

func (d directions) contradict(e *Entry) bool {
	return e.beats(nil) && d[Version{Level: e.Level, Print: e.Print}] != e.LowerIsBest
}
