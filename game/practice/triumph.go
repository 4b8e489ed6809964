package practice

import (
	"fmt"

	"wishdir/game"
	"wishdir/game/career"
	"wishdir/levels"
)

// A Triumph is what a run has added to a player's standing. The zero Triumph is nothing.
type Triumph struct {
	career.Achievement
	// FirstPass says that no step of the drill had been passed before.
	FirstPass bool
	// NewMedal says that the run's medal is better than any before.
	NewMedal bool
	// OldBest is the score that a new best has beaten, or nil.
	OldBest *float64
}

// TriumphOf compares run, whose recording has just given got, with player's standing before.
func TriumphOf(player *career.Career, run *game.Attempt, got career.Achievement, before career.Standing) Triumph {
	t := Triumph{Achievement: got, NewMedal: player.Earned(run) > before.Medal}
	// The best of some failures is kept, but is nothing to celebrate.
	t.NewBest = got.NewBest && Passed(run)
	t.FirstPass = before.StepsPassed == 0 && run.Result().Medal > levels.NoMedal
	if t.NewBest && before.Best != nil {
		t.OldBest = before.Best.Score
	}
	return t
}

// Badge returns the words for a new best, with its margin, or "" if run is not one.
func (t Triumph) Badge(run *game.Attempt) string {
	switch {
	case !t.NewBest:
		return ""
	case t.OldBest == nil || *t.OldBest == run.Score():
		return "NEW BEST"
	case game.ScoreOf(run.Level.File) == levels.Time:
		return "NEW BEST −" + game.FormatScoreAt(run.Level.File, *t.OldBest-run.Score())
	}
	return fmt.Sprintf("NEW BEST +%.0f", run.Score()-*t.OldBest)
}
