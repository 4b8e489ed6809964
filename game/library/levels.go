// Package library keeps the player's own levels, maps and saved spots, and the catalog in step with
// them, for the window and the command line alike.
package library

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"wishdir/game/intake"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/movement/slow"
)

const (
	// LevelsFolder holds the player's levels in the data folder.
	LevelsFolder = "levels"
	// replacedSuffix ends the name of a stored level that an edit has taken over from.
	replacedSuffix = ".replaced"
	removedFolder  = LevelsFolder + "/removed"
)

// Levels keeps a catalog in step with the player's level files. Its methods never
// touch the store: they return that work, for the caller to run in the background
// and in order.
type Levels struct {
	Catalog *levels.Catalog
	Store   store.Store
	// KeepsCopies stores each level that is added: a browser cannot read it again.
	KeepsCopies bool

	files map[string]*LevelFile // by name
	// converted holds the files of an earlier release that are read as UTF-8, whether or not that has been stored.
	converted map[string]conversion
	// numbers are added to the IDs of files that would share one. They are stored, so
	// that a level keeps its results when other files come and go.
	numbers map[string]int
	edits   int // how often files were added or removed by hand
}

// A LevelFile is one of the player's files.
type LevelFile struct {
	intake.File
	// Levels are in the catalog. After a fault they are the last sound version.
	Levels []*levels.File
	// Trouble says why the file is not listed as it is written, or is "".
	Trouble string

	stored bool // in the data folder, under its Name
	parsed []*levels.File
	fault  error
	// hiddenBy names an edit of this level that was opened from elsewhere.
	hiddenBy string
}

// ParseLevel reads file, which is of the kind Level.
func ParseLevel(file intake.File, monitor slow.Monitor) *LevelFile {
	parsed := &LevelFile{File: file}
	if parsed.IsReplaced() {
		parsed.fault = fmt.Errorf("%s is an older version, kept in case you want it: a newer file with the same id has taken its place", parsed.FileName())
	} else {
		parsed.parsed, parsed.fault = levels.Parse(file.Name, file.Data, monitor)
	}
	if sharedFileName.MatchString(parsed.FileName()) {
		giveSharedIDs(parsed.parsed)
	}
	return parsed
}

// IsReplaced reports whether an edit has taken over from the file, which is no mistake.
func (f *LevelFile) IsReplaced() bool { return strings.HasSuffix(f.Name, replacedSuffix) }

// FileName returns a name under which the file can be saved and opened again.
func (f *LevelFile) FileName() string {
	base := strings.TrimSuffix(path.Base(filepath.ToSlash(f.Name)), replacedSuffix)
	return strings.TrimSuffix(base, path.Ext(base)) + ".toml"
}

// Files lists the player's files by name.
func (lib *Levels) Files() (files []*LevelFile) {
	for _, name := range slices.Sorted(maps.Keys(lib.files)) {
		files = append(files, lib.files[name])
	}
	return files
}

// FileOf returns the file that level, one of the catalog's, is from, or nil.
func (lib *Levels) FileOf(level *levels.File) *LevelFile {
	for _, file := range lib.files {
		if slices.Contains(file.Levels, level) {
			return file
		}
	}
	return nil
}

// HasFaults reports whether any file has a mistake in it.
func (lib *Levels) HasFaults() bool {
	return slices.ContainsFunc(lib.Files(), func(f *LevelFile) bool { return f.fault != nil && !f.IsReplaced() })
}

// Add takes in file from anywhere, and returns its first level. An earlier file with the same name,
// or the same id written in it, gives way to it.
func (lib *Levels) Add(file *LevelFile) (level *levels.File, save func() error, err error) {
	if file.fault != nil {
		return nil, nil, file.fault
	}
	if lib.KeepsCopies {
		file.Name, file.stored = LevelsFolder+"/"+file.FileName(), true
	}
	var replaced []*LevelFile
	for _, old := range lib.Files() {
		if old.Name == file.Name || old.Levels == nil || !old.isVersionOf(file) {
			continue
		}
		lib.numbers[file.Name] = lib.numbers[old.Name]
		if lib.KeepsCopies {
			delete(lib.files, old.Name)
			aside := ParseLevel(intake.File{Source: intake.Source{Name: old.Name + replacedSuffix}, Data: old.Data}, nil)
			aside.stored, lib.files[aside.Name], replaced = true, aside, append(replaced, old)
		} else {
			old.hiddenBy = file.Name
		}
	}
	lib.files[file.Name] = file
	lib.edits++
	saveNumbers := lib.updateCatalog()
	return file.Levels[0], func() error {
		if !lib.KeepsCopies {
			return saveNumbers()
		}
		if err := store.WriteNew(lib.Store, file.Name, file.Data); err != nil {
			return fmt.Errorf("the level is not kept: %w", err)
		}
		for _, old := range replaced {
			if err := lib.move(old, old.Name+replacedSuffix); err != nil {
				return err
			}
		}
		return saveNumbers()
	}, nil
}

var idLine = regexp.MustCompile(`(?im)^\s*"?id"?\s*=`)

func (f *LevelFile) isVersionOf(other *LevelFile) bool {
	named := func(f *LevelFile) bool { return idLine.MatchString(f.parsed[0].Source) }
	return f.parsed[0].ID == other.parsed[0].ID && (named(f) || named(other) || f.FileName() == other.FileName())
}

func (lib *Levels) move(file *LevelFile, to string) error {
	if err := store.WriteNew(lib.Store, to, file.Data); err != nil {
		return err
	}
	return lib.Store.Remove(file.Name)
}

// WhereRemoved says what removing file does to it.
func (lib *Levels) WhereRemoved(file *LevelFile) string {
	switch {
	case !file.stored:
		return "The file itself stays where it is."
	case lib.KeepsCopies:
		return "It is deleted from this browser. Save it as a file first if you may want it again."
	}
	return "The file is moved to " + lib.Store.Locate(removedFolder) + "."
}

// Remove takes file's levels out of the catalog. Their results stay in the book. now goes into the
// name of a file that is moved aside.
func (lib *Levels) Remove(file *LevelFile, now time.Time) (save func() error) {
	delete(lib.files, file.Name)
	lib.edits++
	saveNumbers := lib.updateCatalog()
	return func() error {
		var err error
		if file.stored && lib.KeepsCopies {
			err = lib.Store.Remove(file.Name)
		} else if file.stored && file.Data == nil {
			err = fmt.Errorf("%s cannot be read, so it is left where it is", lib.Store.Locate(file.Name))
		} else if file.stored {
			err = lib.move(file, removedFolder+"/"+now.Format("20060102-150405-")+path.Base(file.Name))
		}
		return cmp.Or(err, saveNumbers())
	}
}
