package library

import (
	"bytes"
	"io"
	"maps"
	"path"
	"strings"

	"wishdir/game/intake"
	"wishdir/levels"
	"wishdir/movement/slow"
)

// Load reads the player's levels for the first time. [Levels.Save] then stores their IDs, and
// those that have been converted to UTF-8.
func (lib *Levels) Load() {
	numbers, _ := lib.Store.Read(numbersFile) // see parseNumbers
	lib.files, lib.numbers = map[string]*LevelFile{}, parseNumbers(numbers)
	u := &lib.unsaved
	u.edits, u.moved, u.numbers, u.savedNumbers = map[string]*levelEdit{}, map[string]string{}, maps.Clone(lib.numbers), maps.Clone(lib.numbers)
	lib.converted, u.converting = convertLevels(lib.Store)
	lib.Apply(lib.Scan()(nil))
}

// A Scan is what the player's files held when they were last read.
type Scan struct {
	edits  int
	listed map[string]bool // nil if the folder could not be read
	fresh  []*LevelFile    // those that are new or have changed
	// moved is as in [unsavedLevels].
	moved map[string]string
}

// Scan returns the work of reading the files again. Its monitor may pause it, but not stop it.
func (lib *Levels) Scan() func(slow.Monitor) Scan {
	scan, known := Scan{edits: lib.edits}, map[string]intake.File{}
	var elsewhere []intake.Source
	for name, file := range lib.files {
		known[name] = file.File
		if !file.stored && !file.Once {
			elsewhere = append(elsewhere, file.Source)
		}
	}
	read := func(source intake.Source, stored bool) {
		file, err := source.Read(intake.Level)
		old, isKnown := known[source.Name]
		if isKnown && (err != nil || bytes.Equal(file.Data, old.Data)) {
			return // an editor may replace a file in two steps
		}
		fresh := &LevelFile{File: intake.File{Source: source}, fault: err}
		if err == nil {
			fresh = ParseLevel(file, nil)
		}
		fresh.stored = stored
		scan.fresh = append(scan.fresh, fresh)
	}
	return func(monitor slow.Monitor) Scan {
		for _, source := range elsewhere {
			read(source, false)
		}
		u := &lib.unsaved
		u.mutex.Lock()
		unsaved := maps.Clone(u.edits)
		scan.moved, u.moved, u.saved = u.moved, map[string]string{}, false
		u.mutex.Unlock()
		for from, to := range scan.moved {
			known[to] = known[from]
			delete(known, from)
		}
		names, err := lib.Store.List(LevelsFolder)
		if err != nil {
			return scan // opening the progress reports a store that cannot be read
		}
		// What waits to be saved stays as this window has it.
		scan.listed = map[string]bool{}
		for name := range unsaved {
			scan.listed[name] = true
		}
		for i, name := range names {
			if _ = monitor.Report(float64(i) / float64(len(names))); isLevelName(name) && unsaved[name] == nil {
				scan.listed[name] = true
				read(lib.storedSource(name), true)
			}
		}
		return scan
	}
}

func (lib *Levels) storedSource(name string) intake.Source {
	return intake.Source{Name: name, Open: func() (io.ReadCloser, error) {
		data, err := lib.Store.Read(name)
		if c, found := lib.converted[name]; found && bytes.Equal(data, c.original) {
			data = c.text
		}
		return io.NopCloser(bytes.NewReader(data)), err
	}}
}

// A Change is what a scan has done to the catalog.
type Change struct {
	Any bool
	// Faults are those of the files that were saved with mistakes.
	Faults []error
}

// Apply brings the catalog into line with scan, unless a level has been added or removed since that
// began.
func (lib *Levels) Apply(scan Scan) Change {
	var change Change
	for from, to := range scan.moved {
		if file := lib.files[from]; file != nil {
			file.Source, lib.files[to], lib.numbers[to], change.Any = lib.storedSource(to), file, lib.numbers[from], true
			delete(lib.files, from)
			delete(lib.numbers, from)
		}
	}
	if scan.edits != lib.edits {
		lib.unsaved.mutex.Lock()
		defer lib.unsaved.mutex.Unlock()
		lib.unsaved.saved = true // so that another scan follows
		return change
	}
	for name, file := range lib.files {
		if file.stored && scan.listed != nil && !scan.listed[name] {
			delete(lib.files, name)
			change.Any = true
		}
	}
	for _, file := range scan.fresh {
		if old := lib.files[file.Name]; old != nil {
			file.Levels, file.hiddenBy = old.Levels, old.hiddenBy
			if file.fault != nil {
				file.parsed = old.parsed
			}
		}
		if file.fault != nil && !file.IsReplaced() {
			change.Faults = append(change.Faults, file.fault)
		}
		lib.files[file.Name], change.Any = file, true
	}
	if change.Any {
		lib.updateCatalog()
	}
	return change
}

// Successor returns the level that a scan has put in place of old, or nil. from is the file that
// old was from, and may be nil.
func (lib *Levels) Successor(old *levels.File, from *LevelFile) *levels.File {
	same, err := lib.Catalog.Find(old.ID)
	switch {
	case err == nil && same != old:
		return same
	case err != nil && from != nil && lib.files[from.Name] != nil && lib.files[from.Name].Levels != nil:
		return lib.files[from.Name].Levels[0] // its id has changed
	}
	return nil
}

func isLevelName(name string) bool {
	return strings.EqualFold(path.Ext(strings.TrimSuffix(name, replacedSuffix)), ".toml")
}
