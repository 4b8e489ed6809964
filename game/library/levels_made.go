package library

import (
	"bytes"
	"fmt"
	"strconv"

	"wishdir/game/intake"
	"wishdir/game/store"
	"wishdir/levels"
)

// Make adds a level that was made in the game, as a file in the player's folder. Its ID is
// numbered if it is taken, so no other level or file gives way to it.
func (o *Levels) Make(made levels.MapLevel) (level *levels.File, save func() error, err error) {
	nameOf := func(id string) string { return LevelsFolder + "/" + id + ".toml" }
	isTaken := func(id string) bool {
		_, err := o.Catalog.Find(id)
		return err == nil || o.files[nameOf(id)] != nil
	}
	for stem, n := made.ID, 2; isTaken(made.ID); n++ {
		made.ID = stem + "-" + strconv.Itoa(n)
	}
	name, text := nameOf(made.ID), []byte(made.Text())
	file := ParseLevel(intake.File{Source: o.storedSource(name), Kind: intake.Level, Data: text}, nil)
	if file.fault != nil {
		return nil, nil, file.fault
	}
	file.stored, o.files[name] = true, file
	o.edits++
	saveNumbers := o.catalogue()
	return file.Levels[0], func() error {
		if old, err := o.Store.Read(name); err == nil && !bytes.Equal(old, text) {
			return fmt.Errorf("the level is not kept: %s holds another", o.Store.Locate(name))
		}
		if err := store.WriteNew(o.Store, name, text); err != nil {
			return fmt.Errorf("the level is not kept: %w", err)
		}
		return saveNumbers()
	}, nil
}
