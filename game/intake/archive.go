package intake

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"wishdir/game/demo"
	"wishdir/levels/archive"
	"wishdir/levels/maps"
	"wishdir/levels/textfile"
	"wishdir/movement/slow"
)

// Contents are what a file of the kind Archive holds: maps, demos or both.
type Contents struct {
	File    File
	HasMaps bool
	// Demos are their paths in the archive, as plain text, sorted.
	Demos []string
}

// Contents lists a file of the kind Archive, and refuses one that has nothing to open. Errors name the file.
func (f File) Contents(monitor slow.Monitor) (Contents, error) {
	opened, err := f.openRandom(monitor)
	if err != nil {
		return Contents{}, f.fault(err)
	}
	defer opened.Close()
	hasMaps, demos, err := listArchive(f.Name, opened)
	if err == nil && !hasMaps && len(demos) == 0 {
		err = errors.New("the archive holds no map or demo")
	}
	if err != nil {
		return Contents{}, f.fault(err)
	}
	contents := Contents{File: f, HasMaps: hasMaps}
	for _, member := range demos {
		contents.Demos = append(contents.Demos, member.Path)
	}
	return contents, nil
}

// listArchive lists opened, the archive called name. The paths of its demos are plain, sorted and distinct.
func listArchive(name string, opened *randomFile) (hasMaps bool, demos []archive.Member, err error) {
	const longestPath = 200 // letters
	listing, err := archive.List(name, opened, opened.size)
	if err != nil {
		return false, nil, err
	}
	itsMaps, err := maps.FileIn(listing)
	if err != nil {
		return false, nil, err
	}
	// A demo that will be refused is worth a word only if it is not just lying among maps, as in a game's own archive.
	isDemo := demo.HasExtension
	if hasMaps = len(itsMaps.Names()) > 0; hasMaps {
		isDemo = demo.HasReadableExtension
	}
	demos, err = listing.Pick("demos", demo.MaxBytes, isDemo)
	for i := range demos {
		demos[i].Path = textfile.Plain(textfile.Decode([]byte(demos[i].Path)), longestPath)
	}
	slices.SortStableFunc(demos, func(a, b archive.Member) int { return strings.Compare(a.Path, b.Path) })
	return hasMaps, slices.CompactFunc(demos, func(a, b archive.Member) bool { return a.Path == b.Path }), err
}

// ReadDemos unpacks, one at a time, the demos at paths, which are among c.Demos. Each is named as if
// the archive were its folder, and errors give that name.
func (c Contents) ReadDemos(paths []string, monitor slow.Monitor) iter.Seq2[File, error] {
	return func(yield func(File, error) bool) {
		opened, err := c.File.openRandom(monitor)
		var demos []archive.Member
		if err == nil {
			defer opened.Close()
			_, demos, err = listArchive(c.File.Name, opened)
		}
		if err != nil {
			yield(File{}, c.File.fault(err))
			return
		}
		for _, path := range paths {
			data, err := unpackDemo(demos, path)
			file := File{Source: Bytes(c.File.Name+"/"+path, data), Kind: Demo, Data: data}
			if err != nil {
				err = file.fault(err)
			}
			if !yield(file, err) {
				return
			}
		}
	}
}

func unpackDemo(demos []archive.Member, path string) ([]byte, error) {
	i, found := slices.BinarySearchFunc(demos, path, func(m archive.Member, path string) int { return strings.Compare(m.Path, path) })
	if !found {
		return nil, errors.New("it is no longer in the archive")
	} else if demos[i].Size > demo.MaxBytes {
		return nil, fmt.Errorf("the demo is over %d MiB", demo.MaxBytes>>20)
	}
	data, err := demos[i].Read()
	if err != nil {
		return nil, fmt.Errorf("the demo cannot be unpacked (%w)", err)
	}
	return data, nil
}
