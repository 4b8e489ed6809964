package career

import (
	"wishdir/game"
	"wishdir/game/judge"
	"wishdir/game/line"
	"wishdir/game/progress"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/movement/slow"
)

// Rivals are the runs that an attempt is measured against. Either may be nil, and
// neither may be moved.
type Rivals struct {
	Best, Expert *game.Attempt
}

type expertKey struct {
	level *levels.File
	rules movement.Rules
}

// Expert returns the expert's run at level under rules, which must not be moved and need not have
// finished. It returns nil if level has no route, its map is missing, or monitor stops the work.
// Any goroutine may call it.
func (c *Career) Expert(level *levels.File, rules movement.Rules, monitor slow.Monitor) *game.Attempt {
	const mostCached = 8
	key := expertKey{level, rules}
	c.mutex.Lock()
	expert := c.experts[key]
	c.mutex.Unlock()
	if expert != nil || len(level.Route) == 0 {
		return expert
	}
	loaded, err := c.Catalog.Load(level, monitor.Part(0, 0))
	if err != nil {
		return nil
	}
	expert = line.Expert(loaded, rules, monitor)
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if len(c.experts) == mostCached {
		clear(c.experts)
	}
	c.experts[key] = expert
	return expert
}

// Best returns the run that set the book's best at level in ruleset. It returns nil if that is not
// stored, as after an import, or if monitor stops the work. Any goroutine may call it.
func (c *Career) Best(level *levels.File, ruleset movement.Ruleset, monitor slow.Monitor) *game.Attempt {
	best := c.unsavedBest(level, ruleset)
	if best == nil {
		best = c.shelvedBest(level, ruleset, monitor)
	}
	if entry := c.Standing(level, ruleset).Best; best == nil || entry != nil && game.ScoreOf(level).Better(*entry.Score, best.Score()) {
		return nil
	}
	return best
}

// shelvedBest returns the best of the stored bests that were set on level in ruleset, under any name, or nil.
func (c *Career) shelvedBest(level *levels.File, ruleset movement.Ruleset, monitor slow.Monitor) (best *game.Attempt) {
	for _, run := range c.Shelf.BestsOn(level, ruleset) {
		loaded, err := c.Catalog.Load(level, monitor.Part(0, 0))
		if err != nil {
			return nil
		}
		// The list of replays says why, if it fails.
		if played, err := game.PlayBack(run, loaded, monitor); err == nil && (best == nil || outdoes(played, best)) {
			best = played
		}
	}
	return best
}

type versionOfLevel struct {
	key      string
	identity uint64
}

// bestIsOfOtherVersion reports whether the first best under level's key and fingerprint was set on
// another version of it. That run is the only evidence of which version the results of the first
// release, which have no identity, belong to.
func (c *Career) bestIsOfOtherVersion(level *levels.File, ruleset movement.Ruleset) bool {
	key := versionOfLevel{progress.Key(level, ruleset), level.IdentityIn(ruleset)}
	c.mutex.Lock()
	has, known := c.otherVersions[key]
	c.mutex.Unlock()
	if known {
		return has
	}
	run, err := c.Shelf.Read(bestName(key.key, level.Fingerprint()))
	has = err == nil && !game.IsOn(run, level)
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.otherVersions[key] = has
	return has
}

// outdoes reports whether a has a better score than other, or the same one sooner.
func outdoes(a *game.Attempt, other *game.Attempt) bool {
	mine, theirs := a.Result(), other.Result()
	tied := mine.Scored && theirs.Scored && mine.Score == theirs.Score && a.Outcome() == judge.Finished
	return mine.Beats(a.Level.File, theirs) || tied && (other.Outcome() != judge.Finished || a.ClockSeconds() < other.ClockSeconds())
}

// beatsExpert reports whether a outdoes expert under the same rules. It is false if expert is nil
// or has no result.
func beatsExpert(a *game.Attempt, expert *game.Attempt) bool {
	return expert != nil && expert.Result().Scored && *expert.Rules() == *a.Rules() && outdoes(a, expert)
}
