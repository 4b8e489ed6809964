package line_test

import (
	"testing"

	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/game/judge"
	"wishdir/game/line"
	"wishdir/movement"
)

func TestFinishesTheHallInEveryRuleset(t *testing.T) {
	gametest.InEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
		level, _ := gametest.OnHall(t, ruleset, true, "")
		p := line.FromStart(level, level.Standard(ruleset), control.StandardMoves())
		result, err := line.New(p).Run(line.Budget{Fastest: 400_000}, nil)
		gametest.Must(t, err)
		if result.Fastest == nil {
			t.Fatalf("no line: %.0f from %s", result.Nearest.Away, result.Nearest.Target)
		}
		t.Log(result.Fastest.Seconds)
		gametest.Equal(t, "outcome", p.Play(result.Fastest).Outcome(), judge.Finished)
	})
}
