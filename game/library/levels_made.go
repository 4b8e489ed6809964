package library

import (
	"bytes"
	"fmt"
	"strconv"

	"wishdir/game/intake"
	"wishdir/game/store"
	"wishdir/levels"
)

// Make adds made, a level that was made in the game, as a file in the player's folder. Its ID is
// numbered if it is taken, so no other level or file gives way to it.
func (lib *Levels) Make(made levels.MapLevel) (level *levels.File, save func() error, err error) {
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
		return nil, nil, file.fault
	}
	save = lib.addToFolder(file)
	return file.Levels[0], save, nil
}

// addToFolder lists file, whose name is a new one in the player's folder, and returns the work
// that stores it. That fails if another file has taken the name meanwhile.
func (lib *Levels) addToFolder(file *LevelFile) (save func() error) {
	name, text := file.Name, file.Data
	file.stored, lib.files[name] = true, file
	lib.edits++
	saveNumbers := lib.updateCatalog()
	return func() error {
		if old, err := lib.Store.Read(name); err == nil && !bytes.Equal(old, text) {
			return fmt.Errorf("the level is not kept: %s holds another", lib.Store.Locate(name))
		}
		if err := store.WriteNew(lib.Store, name, text); err != nil {
			return fmt.Errorf("the level is not kept: %w", err)
		}
		return saveNumbers()
	}
}
