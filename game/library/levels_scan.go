package library

import (
	"bytes"
	"cmp"
	"io"
	"path"
	"strings"

	"wishdir/game/intake"
	"wishdir/levels"
)

// Load reads the player's levels for the first time. The work that it returns stores their IDs, and
// those that have been converted to UTF-8. A caller that writes nothing may drop it.
func (lib *Levels) Load() (save func() error) {
	var due bool
	lib.files, lib.numbers = map[string]*LevelFile{}, readNumbers(lib.Store)
	lib.converted, due = convertLevels(lib.Store)
	saveNumbers := lib.Apply(lib.Scan()()).Save
	if !due {
		return saveNumbers
	}
	return func() error { return cmp.Or(saveConverted(lib.Store, lib.converted), saveNumbers()) }
}

// A Scan is what the player's files held when they were last read.
type Scan struct {
	edits  int
	listed map[string]bool // nil if the folder could not be read
	fresh  []*LevelFile    // those that are new or have changed
}

// Scan returns the work of reading the files again.
func (lib *Levels) Scan() func() Scan {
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
	return func() Scan {
		for _, source := range elsewhere {
			read(source, false)
		}
		names, err := lib.Store.List(LevelsFolder)
		if err != nil {
			return scan // opening the progress reports a store that cannot be read
		}
		scan.listed = map[string]bool{}
		for _, name := range names {
			if isLevelName(name) {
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
	// Save stores the IDs.
	Save func() error
}

// Apply brings the catalog into line with scan, unless a level has been added or removed since that
// began.
func (lib *Levels) Apply(scan Scan) Change {
	change := Change{Save: func() error { return nil }}
	if scan.edits != lib.edits {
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
		if file.fault != nil {
			change.Faults = append(change.Faults, file.fault)
		}
		lib.files[file.Name], change.Any = file, true
	}
	if change.Any {
		change.Save = lib.updateCatalog()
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
