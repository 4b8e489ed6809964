// Package career keeps all that a player has done: their results, their bests and every stored run.
package career

import (
	"sync"

	"wishdir/game"
	"wishdir/game/progress"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/movement"
)

// A Career is all that a player has done, and what they might do next.
type Career struct {
	Catalog *levels.Catalog
	Book    *progress.Book
	Shelf   Shelf

	parked string // the file in which [Career.Park] has stored an attempt

	mutex         sync.Mutex // guards the rest, and is never held over slow work
	experts       map[expertKey]*game.Attempt
	otherVersions map[versionOfLevel]bool
	unsaved       []*unsavedRun
}

// Open reads the player's results from s. The career works even with an error.
func Open(catalog *levels.Catalog, s store.Store) (*Career, error) {
	book, err := progress.Open(s)
	return &Career{Catalog: catalog, Book: book, Shelf: Shelf{Store: s}, experts: map[expertKey]*game.Attempt{}, otherVersions: map[versionOfLevel]bool{}}, err
}

// Standing sums up the player's results at level in ruleset.
func (c *Career) Standing(level *levels.File, ruleset movement.Ruleset) progress.Standing {
	// The shelf is asked outside the book's own loop, and only if there are results with no
	// identity.
	var unsure bool
	among := func(released bool) progress.Standing {
		return c.Book.StandingAmong(progress.Key(level, ruleset), func(e *progress.Entry) bool {
			if e.Identity != 0 || e.Print != level.Fingerprint() {
				return e.Identity == level.Identity()
			}
			unsure = true
			return released
		})
	}
	standing := among(true)
	if unsure && c.bestIsOfOtherVersion(level, ruleset) {
		return among(false)
	}
	return standing
}

// Suggest returns the drill to play next: the first without a medal that follows after, or failing
// that the first with the least. It returns nil when all are gold. after may be nil.
func (c *Career) Suggest(after *levels.File) *levels.File {
	drills, start := c.Catalog.Drills(), 0
	for i, level := range drills {
		if level == after {
			start = i + 1
		}
	}
	var weakest *levels.File
	least := levels.Gold
	for i := range drills {
		level := drills[(start+i)%len(drills)]
		// A course in two rulesets is followed in one at a time.
		otherRuleset := after != nil && after.Drill != nil && level.Drill.Course == after.Drill.Course && level.Ruleset != after.Ruleset
		if medal := c.Standing(level, level.Ruleset).Medal; medal < least && !otherRuleset && level != after {
			weakest, least = level, medal
		}
	}
	return weakest
}

// LastPlayed returns the built-in drill that was played last, or nil.
func (c *Career) LastPlayed() *levels.File {
	entries := c.Book.Entries()
	for i := len(entries) - 1; i >= 0; i-- {
		for _, level := range c.Catalog.Drills() {
			if level.ID == entries[i].Level {
				return level
			}
		}
	}
	return nil
}
