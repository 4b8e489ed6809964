package career

import (
	"math"

	"wishdir/game"
	"wishdir/levels"
	"wishdir/movement"
)

// Marks are the scores for bronze, silver and gold.
type Marks [3]float64

// TakesPar reports whether the medals of level come from a par, which is the time of the line that the search finds for
// everyone. That is so of a jump or a course which has no medals of its own, and is no race of a real game.
func TakesPar(level *levels.File) bool {
	return level.Drill == nil && level.Race == nil && !level.IsRetired() && (level.Kind == levels.Jump || level.Kind == levels.Gated)
}

// marksFor returns the times that earn medals where the par is seconds. Each allows a share more, for slower strafing, and a
// moment more, for setting off. Bronze leaves time to back away for a longer run-up, as an easy line may.
func marksFor(seconds float64) (marks Marks) {
	const perSecond = 20 // they are round figures
	for i, allow := range [...]struct{ factor, moment float64 }{{2, 3}, {1.4, 0.15}, {1.12, 0.05}} {
		marks[i] = math.Ceil((float64(seconds*allow.factor)+allow.moment)*perSecond) / perSecond
	}
	return marks
}

// Marks returns those of level in ruleset, and false if it has none, or none until its line has been found.
func (c *Career) Marks(level *levels.File, ruleset movement.Ruleset) (Marks, bool) {
	switch {
	case level.Drill != nil:
		return level.Drill.Marks, true
	case !TakesPar(level):
		return Marks{}, false
	case c.viewer != nil:
		return c.viewer.Marks(level, ruleset)
	}
	if seconds, known := c.Lines.Par(level, ruleset); known {
		return marksFor(seconds), true
	}
	return Marks{}, false
}

// worth returns the medal that score is worth at level in ruleset.
func (c *Career) worth(level *levels.File, ruleset movement.Ruleset, score float64) levels.Medal {
	marks, has := c.Marks(level, ruleset)
	if !has {
		return levels.NoMedal
	}
	return (&levels.Drill{Score: game.ScoreOf(level), Marks: marks}).Medal(score)
}

// MedalFor returns the medal that the run of s earns for whoever played it: none unless it counts.
func (c *Career) MedalFor(s Summary) levels.Medal {
	if !s.Result.Counts || !s.Result.Scored {
		return levels.NoMedal
	}
	return c.worth(s.Level, s.Ruleset, s.Result.Score)
}

// Earned is [Career.MedalFor] for run, which is at its end.
func (c *Career) Earned(run *game.Attempt) levels.Medal { return c.MedalFor(SummaryOf(run)) }
