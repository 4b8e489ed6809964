package shell

import (
	"wishdir/game"
	"wishdir/levels"
	"wishdir/movement"
)

// A MapShelf holds the maps that the player has added. Only FindMap is slow.
type MapShelf interface {
	levels.MapSource
	// Named returns the latest of a game's maps with a name, in any letter case.
	Named(name string, quake3 bool) (hash uint64, found bool)
	// LevelOf returns the level that stands for a whole map, not yet on it, or nil.
	LevelOf(hash uint64, ruleset movement.Ruleset) *levels.Level
	// Spots are those that the player has saved on a map.
	Spots(hash uint64) []levels.Spot
	// SetSpots takes effect at once, and returns the work that saves them, for [Env.Save].
	SetSpots(hash uint64, spots []levels.Spot) (save func() error)
}

// Place calls then with a level that can be played and drawn: at once, or after a progress
// bar. If its map is missing, the player is told which is needed instead.
func (e *Env) Place(level *levels.Level, then func(*levels.Level)) {
	if !level.NeedsMap() {
		e.Prepare(level, func() { then(level) })
		return
	}
	catalog := *e.Career.Catalog
	e.Load("Opening the map", func(monitor game.Monitor) func() {
		placed, err := catalog.Place(level, func() { monitor(0.3) })
		return func() {
			if err != nil {
				e.ShowDialog(level.Title+" cannot be played", Sentence(err.Error())+".")
			} else {
				e.Place(placed, then)
			}
		}
	})
}
