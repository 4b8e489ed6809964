package library

import (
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
	name, text := nameOf(made.ID), []byte(made.Text())
	file := ParseLevel(intake.File{Source: lib.storedSource(name), Kind: intake.Level, Data: text}, nil)
	if file.fault != nil {
		return nil, file.fault
	}
	file.stored = true
	lib.list(file, false)
	return file.Levels[0], nil
}
