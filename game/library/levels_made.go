package library

import (
	"fmt"
	"strconv"

	"wishdir/game/intake"
	"wishdir/levels"
)

// Make adds made, a level that was made in the game, as a file in the player's folder. Its ID is
// numbered if it is taken, so no other level or file gives way to it.
func (lib *Levels) Make(made levels.MapLevel) (*levels.File, error) {
	nameOf := func(id string) string { return LevelsFolder + "/" + id + ".toml" }
	isTaken := func(id string) bool {
		_, err := lib.Catalog.Find(id)
		return err == nil || lib.files[nameOf(id)] != nil
	}
	for stem, n := made.ID, 2; isTaken(made.ID); n++ {
		made.ID = stem + "-" + strconv.Itoa(n)
	}
	return lib.keep(nameOf(made.ID), made.Text(), false)
}

// CanRemake reports whether [Levels.Remake] may write over level. Its file must be in the player's folder, and hold no other.
func (lib *Levels) CanRemake(level *levels.File) bool {
	file := lib.FileOf(level)
	return file != nil && file.stored && file.fault == nil && len(file.parsed) == 1 && !sharedFileName.MatchString(file.FileName())
}

// Remake puts made in the place of level, under its ID and title. The file that level was is kept as an older version.
func (lib *Levels) Remake(level *levels.File, made levels.MapLevel) (*levels.File, error) {
	if !lib.CanRemake(level) {
		return nil, fmt.Errorf("%q has been changed or removed meanwhile", level.Title)
	}
	file := lib.FileOf(level)
	made.ID, made.Title = file.parsed[0].ID, level.Title
	return lib.keep(file.Name, made.Text(), true)
}

// keep stores text as the file called name, and returns its first level. keepsOlder keeps any version that it replaces.
func (lib *Levels) keep(name, text string, keepsOlder bool) (*levels.File, error) {
	file := ParseLevel(intake.File{Source: lib.storedSource(name), Kind: intake.Level, Data: []byte(text)}, nil)
	if file.fault != nil {
		return nil, file.fault
	}
	file.stored = true
	lib.list(file, keepsOlder)
	return file.Levels[0], nil
}
