package career

import (
	"slices"

	"wishdir/game"
	"wishdir/game/progress"
	"wishdir/levels"
	"wishdir/levels/edition"
	"wishdir/movement"
)

// A Standing sums up a player's results at one level.
type Standing struct {
	Best             *progress.Entry // nil if no run has counted
	Medal            levels.Medal
	BeatExpert, Bare bool
	Attempts         int
	// StepsPassed is one more than the last step played to bronze.
	StepsPassed int
}

// IsOn reports whether the results of v were played on level in ruleset. A result belongs to the level's identity,
// whatever it was called then and whoever sent it.
func (c *Career) IsOn(v progress.Version, level *levels.File, ruleset movement.Ruleset) bool {
	if v.Identity == 0 { // the first release stored only a name and a fingerprint
		return level.EditionIn(ruleset) == edition.First && v.Print == level.Fingerprint() && v.Level == progress.Key(level, ruleset) && !c.bestIsOfOtherVersion(level, ruleset)
	}
	if v.Identity != level.IdentityIn(ruleset) || level.FixedRuleset {
		return v.Identity == level.IdentityIn(ruleset)
	}
	played, named := v.Ruleset()
	return named && played == ruleset
}

// RecordsAt returns the records of all that was played on level in ruleset.
func (c *Career) RecordsAt(level *levels.File, ruleset movement.Ruleset) progress.Records {
	records := c.Book.Records(progress.Key(level, ruleset), level.IdentityIn(ruleset))
	return slices.DeleteFunc(records, func(r progress.Record) bool { return !c.IsOn(r.Version, level, ruleset) })
}

// Standing sums up the player's results at level in ruleset. What was earned under its ID stays, even if the level
// has changed since. Under another ID the marks may have been easier, so those scores are judged by level's own.
func (c *Career) Standing(level *levels.File, ruleset movement.Ruleset) (s Standing) {
	key := progress.Key(level, ruleset)
	for _, r := range c.Book.Records(key, level.IdentityIn(ruleset)) {
		named, played := r.Level == key, c.IsOn(r.Version, level, ruleset)
		if named && (played || level.Drill != nil) { // a jump that is marked anew is another jump
			s.addEarned(r)
		}
		if played {
			s.addScores(r, level, func(score float64) levels.Medal { return c.worth(level, ruleset, score) })
		}
		if named || played {
			s.Attempts, s.StepsPassed = s.Attempts+len(r.Attempts), max(s.StepsPassed, r.StepsPassed)
		}
	}
	if now := level.EditionIn(ruleset); level.Drill != nil && now > edition.First { // a change of the rules takes no medal away
		s.Medal = max(s.Medal, c.Standing(level.Under(now-1, ruleset), ruleset).Medal)
	}
	return s
}

// StandingOn sums up the player's results on subject, which may be another career's.
func (c *Career) StandingOn(subject Subject) (s Standing) {
	if subject.Level != nil {
		return c.Standing(subject.Level, subject.Ruleset)
	}
	first := subject.Records[0].Version
	for _, r := range c.Book.Records(first.Level, first.Identity) {
		if playedOf(r.Version) == playedOf(first) {
			s.addEarned(r)
			s.Attempts += len(r.Attempts)
			if r.Best != nil && r.Best.Outranks(s.Best) {
				s.Best = r.Best
			}
		}
	}
	return s
}

func (s *Standing) addEarned(r progress.Record) {
	s.Medal, s.BeatExpert, s.Bare = max(s.Medal, r.Medal), s.BeatExpert || r.BeatExpert, s.Bare || r.Bare
}

// addScores takes in the bests of r, which were played on level. worth gives the medal for a score there.
func (s *Standing) addScores(r progress.Record, level *levels.File, worth func(score float64) levels.Medal) {
	// An imported entry that had its direction wrong would be the best by being the worst.
	if r.Best == nil || r.Best.LowerIsBest != (game.ScoreOf(level) == levels.Time) {
		return
	}
	if r.Best.Outranks(s.Best) {
		s.Best = r.Best
	}
	s.Medal = max(s.Medal, worth(*r.Best.Score))
	s.Bare = s.Bare || r.BestBare != nil && worth(*r.BestBare.Score) > levels.NoMedal
}
