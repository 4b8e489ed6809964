package progress

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
)

// mostFiles is how many small files may pile up before they are merged.
const mostFiles = 16

// ErrUntidy says that results were saved, but that their files are piling up.
var ErrUntidy = errors.New("progress is saved, but its files cannot be merged")

// tidy takes one step, which writes at most one pack of under twice the full
// size. A full pack is never written again.
func (f *files) tidy() error {
	// While files cannot be removed, merging would only make copies.
	if err := f.discard(); err != nil {
		return err
	}
	var small, large []*file
	for _, info := range f.seen {
		switch {
		case info.keep:
		case info.large:
			large = append(large, info)
		case info.count < f.packSize:
			small = append(small, info)
		}
	}
	switch {
	case len(small) > mostFiles:
		return f.replace(f.nextMerge(small))
	case len(large) > 0:
		return f.packSome(slices.MinFunc(large, byAge))
	}
	return nil
}

func byAge(x, y *file) int {
	return cmp.Or(x.latest.Compare(y.latest), strings.Compare(x.name, y.name))
}

// nextMerge returns the oldest of small, up to a full pack.
func (f *files) nextMerge(small []*file) []*file {
	slices.SortFunc(small, byAge)
	n := 0
	for count := 0; n < min(len(small), 2*mostFiles) && count < f.packSize; n++ {
		count += small[n].count
	}
	return small[:n]
}

// replace writes the entries of sources as one pack, and removes sources.
func (f *files) replace(sources []*file) error {
	var entries []*Entry
	var names []string
	for _, source := range sources {
		data, err := f.store.Read(source.name)
		if errors.Is(err, fs.ErrNotExist) {
			delete(f.seen, source.name) // another window has merged it
			continue
		}
		var c contents
		if err == nil {
			c, err = decode(source.name, data)
		}
		if err != nil || c.partial {
			// It must not hold up later merges. A refresh looks at it again.
			source.keep, source.retry = true, true
			return fmt.Errorf("%s cannot be read again: %w", f.store.Locate(source.name), cmp.Or(err, errDamaged))
		}
		entries, names = append(entries, c.entries...), append(names, source.name)
	}
	slices.SortFunc(entries, inOrder)
	entries = slices.CompactFunc(entries, func(x, y *Entry) bool { return x.ID == y.ID })

	if len(entries) > 0 {
		if _, err := f.write(entries, 0); err != nil {
			return err
		}
	}
	return f.discard(names...)
}

// packSome packs the next part of the file large, and removes it after the last.
func (f *files) packSome(large *file) error {
	if part := large.unpacked[:min(len(large.unpacked), f.packSize)]; len(part) > 0 {
		if _, err := f.write(part, 0); err != nil {
			return err
		}
		large.unpacked = large.unpacked[len(part):]
	}
	if len(large.unpacked) > 0 {
		return nil
	}
	return f.discard(large.name)
}
