package shell

import (
	"errors"
	"slices"

	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/movement/slow"
)

// A MapShelf holds the maps that the player has added. Only FindMap is slow.
type MapShelf interface {
	levels.MapSource
	store.Saver
	// Named returns the latest map called name, in any letter case, among Quake III's if quake3 is set
	// and otherwise among Quake's.
	Named(name string, quake3 bool) (hash uint64, found bool)
	// LevelOf returns the level that stands for the whole map with hash under ruleset, or nil.
	LevelOf(hash uint64, ruleset movement.Ruleset) *levels.File
	// Races lists the levels of the KTX races and the fast caps on the map with hash.
	Races(hash uint64) []*levels.File
	// Spots returns the spots that the player has saved on the map with hash.
	Spots(hash uint64) []levels.Spot
	// SetSpots, SetRuleset and Choose take effect at once, and wait for [Env.Save].
	SetSpots(hash uint64, spots []levels.Spot)
	SetRuleset(hash uint64, ruleset movement.Ruleset)
	Choose(level *levels.File)
	// SuggestRuleset is SetRuleset for a map that has none yet, and reports whether it was one.
	SuggestRuleset(hash uint64, ruleset movement.Ruleset) bool
}

// LoadLevel calls then with the level of file, ready to be played and drawn: at once, or after a
// progress bar. If its map is missing, the player is told which is needed instead.
func (e *Env) LoadLevel(file *levels.File, then func(*levels.Level)) {
	prepare := func(level *levels.Level) { e.Prepare(level, func() { then(level) }) }
	if level := file.Ready(); level != nil {
		prepare(level)
		return
	}
	catalog := *e.Career.Catalog
	e.Load("Opening the map", func(monitor slow.Monitor) func() {
		level, err := catalog.Load(file, monitor)
		return func() {
			if err != nil {
				e.refusePlay(file.Title, err, func() { e.LoadLevel(file, then) })
			} else {
				prepare(level)
			}
		}
	})
}

// Play loads file, and opens it.
func (e *Env) Play(file *levels.File) { e.LoadLevel(file, e.Open.Play) }

// A missingMapDialog is a dialog that says which map is needed, and waits for it to be dropped.
type missingMapDialog struct {
	dialog
	hash  uint64
	retry func()
}

// refusePlay shows err as the reason that what cannot be played. If err is a missing map, adding that calls retry.
func (e *Env) refusePlay(what string, err error, retry func()) {
	notice := dialog{title: what + " cannot be played", text: Sentence(err.Error()) + "."}
	if missing, lacks := errors.AsType[*levels.MissingMap](err); lacks {
		e.Show(&missingMapDialog{notice, missing.Hash, retry})
	} else {
		e.Show(&notice)
	}
}

// ResumeWithMaps reports whether the dialog on top is waiting for a map whose hash is in added.
// If so, it closes the dialog and tries again.
func (e *Env) ResumeWithMaps(added []uint64) bool {
	if menu, isMenu := e.Screens.Top().(*Menu); isMenu {
		if wanted, waits := menu.Page.(*missingMapDialog); waits && slices.Contains(added, wanted.hash) {
			e.Screens.Pop()
			wanted.retry()
			return true
		}
	}
	return false
}
