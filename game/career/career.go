// Package career keeps all that a player has done: their results, their bests and every stored run.
package career

import (
	"slices"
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
	Lines   *Lines

	// viewer is the player's own career, if this is one that they are only looking at. It knows their levels' earlier versions.
	viewer *Career
	parked string // the file in which [Career.Park] has stored an attempt

	mutex         sync.Mutex // guards the rest, and is never held over slow work
	experts       map[expertKey]*game.Attempt
	otherVersions map[versionOfLevel]bool
	unsaved       []*unsavedRun
	edits         []*shelfEdit
}

// Open reads the player's results from s. The career works even with an error.
func Open(catalog *levels.Catalog, s store.Store) (*Career, error) {
	book, err := progress.Open(s)
	return &Career{Catalog: catalog, Book: book, Shelf: Shelf{Store: s}, Lines: openLines(s), experts: map[expertKey]*game.Attempt{}, otherVersions: map[versionOfLevel]bool{}}, err
}

// Syllabus lists the drills of catalog that may be put before the player. An elective course is among them only in the
// rulesets in which they have tried it, or are at the drill playing, which may be nil.
func (c *Career) Syllabus(catalog *levels.Catalog, playing *levels.File) []*levels.File {
	type courseIn struct {
		id      string
		ruleset movement.Ruleset
	}
	drills, taken := catalog.Drills(), map[courseIn]bool{}
	for _, level := range drills {
		if course, _ := catalog.CourseOf(level); !course.Elective || level == playing || c.Latest(level) != nil {
			taken[courseIn{course.ID, level.Ruleset}] = true
		}
	}
	return slices.DeleteFunc(drills, func(level *levels.File) bool { return !taken[courseIn{level.Drill.Course, level.Ruleset}] })
}

// Suggest returns the drill to play next: the first without a medal that follows after, or failing
// that the first with the least. It returns nil when all are gold. after may be nil.
func (c *Career) Suggest(after *levels.File) *levels.File {
	drills, start := c.Syllabus(c.Catalog, after), 0
	for i, level := range drills {
		if level == after {
			start = i + 1
		}
	}
	var weakest *levels.File
	least := levels.Gold
	for i := range drills {
		level := drills[(start+i)%len(drills)]
		// A course in several rulesets is followed in one at a time.
		otherRuleset := after != nil && after.Drill != nil && level.Drill.Course == after.Drill.Course && level.Ruleset != after.Ruleset
		if medal := c.Standing(level, level.Ruleset).Medal; medal < least && !otherRuleset && level != after {
			weakest, least = level, medal
		}
	}
	return weakest
}

// LastPlayed returns the built-in drill that was played last, or nil.
func (c *Career) LastPlayed() (last *levels.File) {
	var latest *progress.Entry
	for _, level := range c.Catalog.Drills() {
		if e := c.Latest(level); e != nil && (latest == nil || !e.When.Before(latest.When)) {
			last, latest = level, e
		}
	}
	return last
}

// Latest returns the last attempt at any version of drill, or nil.
func (c *Career) Latest(drill *levels.File) *progress.Entry {
	return c.Book.Records(drill.ID, drill.IdentityIn(drill.Ruleset)).Latest()
}
