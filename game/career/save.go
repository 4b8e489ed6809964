package career

import (
	"fmt"
	"slices"

	"wishdir/game"
	"wishdir/game/replay"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/movement"
)

// An unsavedRun waits for [Career.Save].
type unsavedRun struct {
	run *replay.Run
	// best is nil unless it has yet to be stored as a best, and recent says that it has yet to be among the latest.
	best   *game.Attempt
	recent bool
}

// A shelfEdit is something that the player has asked to be done to a stored run.
type shelfEdit struct {
	runID string
	apply func(Shelf) error
}

// Edit has [Career.Save] call apply, which pins, names, keeps or deletes the run with runID. It takes the place of
// any earlier edit of that run that is still waiting.
func (c *Career) Edit(runID string, apply func(Shelf) error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.edits = append(slices.DeleteFunc(c.edits, func(e *shelfEdit) bool { return e.runID == runID }), &shelfEdit{runID, apply})
}

// Save implements [store.Saver], for the results, the runs and the edits. It may run on another goroutine, one call at a time.
func (c *Career) Save() error {
	// The edits come first, since a deletion makes room.
	editErr, bookErr, runErr := c.saveEdits(), c.Book.Flush(), c.saveRuns()
	if runErr != nil {
		runErr = fmt.Errorf("the replay is not saved: %w", runErr)
	}
	return store.Gravest(bookErr, editErr, runErr)
}

func (c *Career) saveEdits() (fault error) {
	c.mutex.Lock()
	edits := slices.Clone(c.edits)
	c.mutex.Unlock()
	for _, edit := range edits {
		err := edit.apply(c.Shelf)
		if fault = store.Gravest(fault, err); !store.MayPass(err) {
			c.mutex.Lock()
			c.edits = slices.DeleteFunc(c.edits, func(e *shelfEdit) bool { return e == edit })
			c.mutex.Unlock()
		}
	}
	return fault
}

func (c *Career) saveRuns() (fault error) {
	c.mutex.Lock()
	waiting := slices.Clone(c.unsaved)
	c.mutex.Unlock()
	for i, u := range waiting {
		var bestErr, recentErr error
		if u.best != nil {
			bestErr = c.shelveBest(u)
		}
		// One with a shelfful of later attempts behind it would be let go at once.
		if u.recent && len(waiting)-i <= KeptAttempts {
			recentErr = c.Shelf.AddRecent(u.run)
		}
		fault = store.Gravest(fault, bestErr, recentErr)
		c.mutex.Lock()
		// A best that can never be stored is still the ghost until the game ends.
		if u.recent = store.MayPass(recentErr); bestErr == nil {
			u.best = nil
		}
		c.mutex.Unlock()
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.unsaved = slices.DeleteFunc(c.unsaved, func(u *unsavedRun) bool { return u.best == nil && !u.recent })
	return fault
}

// shelveBest stores u as its level's best, unless another window has stored a better run.
func (c *Career) shelveBest(u *unsavedRun) error {
	level := u.best.Level
	err := c.Shelf.SetBest(level.File, u.run, func(old *replay.Run) bool {
		played, err := game.PlayBack(old, level, nil)
		return err == nil && outdoes(played, u.best)
	})
	c.mutex.Lock()
	defer c.mutex.Unlock()
	clear(c.otherVersions) // another version may share this run's key and fingerprint
	return err
}

func (c *Career) unsavedBest(level *levels.File, ruleset movement.Ruleset) *game.Attempt {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for _, u := range slices.Backward(c.unsaved) {
		if a := u.best; a != nil && a.Level.IdentityIn(ruleset) == level.IdentityIn(ruleset) && (level.FixedRuleset || a.Rules().Ruleset() == ruleset) {
			return a
		}
	}
	return nil
}
