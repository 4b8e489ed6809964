// Package library keeps the player's own levels, maps and saved spots, and the catalog in step with
// them, for the window and the command line alike.
package library

import (
	"fmt"
	"maps"
	"path"
	"path/filepath"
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

// Levels keeps a catalog in step with the player's level files. A change takes effect at once, and waits for
// [Levels.Save]. That and the work of a scan touch the store, and run in the background, one at a time.
type Levels struct {
	Catalog *levels.Catalog
	Store   store.Store
	// KeepsCopies stores each level that is added: a browser cannot read it again.
	KeepsCopies bool

	files  map[string]*LevelFile // by name
	fileOf map[*levels.File]*LevelFile
	// converted holds the files of an earlier release that are read as UTF-8, whether or not that has been stored.
	converted map[string]conversion
	// numbers are added to the IDs of files that would share one. They are stored, so
	// that a level keeps its results when other files come and go.
	numbers map[string]int
	edits   int // how often files were added or removed by hand

	unsaved unsavedLevels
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
		parsed.fault = fmt.Errorf("%s is an older version, kept in case you want it: a newer file has taken its place", parsed.FileName())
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
func (lib *Levels) FileOf(level *levels.File) *LevelFile { return lib.fileOf[level] }

// HasFaults reports whether any file has a mistake in it.
func (lib *Levels) HasFaults() bool {
	return slices.ContainsFunc(lib.Files(), func(f *LevelFile) bool { return f.fault != nil && !f.IsReplaced() })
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
func (lib *Levels) Remove(file *LevelFile, now time.Time) error {
	if file.stored && file.Data == nil {
		return fmt.Errorf("%s cannot be read, so it is left where it is", lib.Store.Locate(file.Name))
	}
	if file.stored {
		removal := levelEdit{seen: [][]byte{file.Data}}
		if !lib.KeepsCopies {
			removal.movesTo = removedFolder + "/" + now.Format("20060102-150405-") + path.Base(file.Name)
		}
		lib.unsaved.put(file.Name, removal)
	}
	if lib.files[file.Name] == file {
		delete(lib.files, file.Name)
	}
	lib.edits++
	lib.updateCatalog()
	return nil
}

// list puts file under its name, in place of any other, and has it saved if it is one that is stored.
func (lib *Levels) list(file *LevelFile, keepsOlder bool) {
	if file.stored {
		edit := levelEdit{data: file.Data, isNew: true}
		if old := lib.files[file.Name]; old != nil {
			edit = levelEdit{data: file.Data, seen: [][]byte{old.Data}, keepsOlder: keepsOlder}
		}
		lib.unsaved.put(file.Name, edit)
	}
	lib.files[file.Name] = file
	lib.edits++
	lib.updateCatalog()
}
