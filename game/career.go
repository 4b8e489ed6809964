package game

import (
	"fmt"
	"math"
	"time"

	"wishdir/game/bot"
	"wishdir/game/coach"
	"wishdir/game/progress"
	"wishdir/game/replay"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/movement"
)

// shortestKept is the length, in seconds, below which an abandoned attempt is
// not worth pushing another off the shelf.
const shortestKept = 1

// A Career is all that a player has done, and what they might do next.
type Career struct {
	Catalog *levels.Catalog
	Book    *progress.Book
	Shelf   replay.Shelf

	experts map[expertKey]*Attempt
}

type expertKey struct {
	level *levels.Level
	rules movement.Rules
}

// OpenCareer reads a player's store. The career works even with an error.
func OpenCareer(catalog *levels.Catalog, s store.Store) (*Career, error) {
	book, err := progress.Open(s)
	return &Career{catalog, book, replay.Shelf{Store: s}, map[expertKey]*Attempt{}}, err
}

// Key returns the name under which results at a level are kept.
func Key(level *levels.Level, ruleset movement.Ruleset) string {
	if level.FixedRuleset {
		return level.ID
	}
	return level.ID + "." + ruleset.String()
}

// Standing sums up the player's results at a level.
func (c *Career) Standing(level *levels.Level, ruleset movement.Ruleset) progress.Standing {
	return c.Book.Standing(Key(level, ruleset), level.Fingerprint())
}

// Expert returns the expert's run, which must not be moved, or nil if the level
// has no route.
func (c *Career) Expert(level *levels.Level, rules movement.Rules) *Attempt {
	const mostCached = 8
	key := expertKey{level, rules}
	if c.experts[key] == nil && len(level.Route) > 0 {
		if len(c.experts) == mostCached {
			clear(c.experts)
		}
		c.experts[key] = Demonstrate(level, rules, bot.Expert(), 0)
	}
	return c.experts[key]
}

// Best returns the player's best run at a level, or nil if there is none that plays.
func (c *Career) Best(level *levels.Level, ruleset movement.Ruleset) *Attempt {
	run, err := c.Shelf.Read(replay.BestName(Key(level, ruleset), level.Fingerprint()))
	if err != nil {
		return nil
	}
	best, _, _ := Open(run, c.Catalog) // the list of replays says why, if it fails
	return best
}

// An Achievement is what recording an attempt found.
type Achievement struct {
	NewBest, BeatExpert, Bare bool
}

// Record keeps an attempt's result and its replay. An error says what could not
// be saved, and never stops play.
func (c *Career) Record(a *Attempt, step int, bare bool, now time.Time) (Achievement, error) {
	if a.Outcome() == Playing && a.Seconds() < shortestKept {
		return Achievement{}, nil
	}
	level, result, key := a.Level, a.Result(), Key(a.Level, a.Rules().Ruleset())
	var got Achievement
	if result.Scored && result.Counts {
		best := c.Best(level, a.Rules().Ruleset())
		got.NewBest = best == nil || a.outdoes(best)
		expert := c.Expert(level, *a.Rules())
		got.BeatExpert = expert != nil && a.outdoes(expert)
		got.Bare = bare && result.Medal > levels.NoMedal
	}
	entry := entryOf(a, now)
	entry.Level, entry.Step, entry.BeatExpert, entry.Bare = key, step, got.BeatExpert, bare
	if err := c.Book.Add(entry); err != nil {
		return got, err
	}
	run := a.Recording(now)
	var err error
	if got.NewBest {
		err = c.Shelf.SetBest(key, run)
	}
	if err == nil {
		err = c.Shelf.AddRecent(run)
	}
	if err != nil {
		return got, fmt.Errorf("the replay is not saved: %w", err)
	}
	return got, nil
}

// outdoes reports whether a has the better score, or the same one sooner.
func (a *Attempt) outdoes(other *Attempt) bool {
	mine, theirs := a.Result(), other.Result()
	level := mine.Scored && theirs.Scored && mine.Score == theirs.Score && a.Outcome() == Finished
	return mine.Beats(a.Level, theirs) || level && (other.Outcome() != Finished || a.Seconds() < other.Seconds())
}

func entryOf(a *Attempt, now time.Time) progress.Entry {
	result, total := a.Result(), &a.Ledger().Total
	e := progress.Entry{
		When: now, Print: a.Level.Fingerprint(), LowerIsBest: ScoreOf(a.Level) == levels.Time,
		Medal: result.Medal, Counts: result.Counts, Possible: math.Round(total.Possible), Lost: map[string]float64{},
	}
	if result.Scored {
		e.Score = &result.Score
	}
	for cause := range levels.CauseCount {
		if loss := math.Round(total.Lines[cause]); loss > 0 && coach.Curable(cause) {
			e.Lost[cause.String()] = loss
		}
	}
	return e
}

// Suggest returns the drill to play next: the first without a medal from the
// given one on, or failing that the first with the least. It returns nil when
// all are gold. after may be nil.
func (c *Career) Suggest(after *levels.Level) *levels.Level {
	drills, start := c.Catalog.Drills(), 0
	for i, level := range drills {
		if level == after {
			start = i + 1
		}
	}
	var weakest *levels.Level
	least := levels.Gold
	for i := range drills {
		level := drills[(start+i)%len(drills)]
		// A course in two rulesets is followed in one at a time.
		twin := after != nil && after.Drill != nil && level.Drill.Course == after.Drill.Course && level.Ruleset != after.Ruleset
		if medal := c.Standing(level, level.Ruleset).Medal; medal < least && !twin && level != after {
			weakest, least = level, medal
		}
	}
	return weakest
}

// LastPlayed returns the built-in drill that was played last, or nil.
func (c *Career) LastPlayed() *levels.Level {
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
