package terrain

import (
	"testing"

	"wishdir/game/control"
	"wishdir/movement"
)

func TestTheCutKeepsUpOnStairsAndStillInAHop(t *testing.T) {
	inBothGames(t, func(t *testing.T, ruleset movement.Ruleset) {
		s := inHall(t, ruleset, -384, 700, 0, 90)
		for s.Attempt.State().Origin.Y < 1090 && s.Attempt.Tick() < 500 {
			s.step(control.Keys{Forward: true}, 90)
			if s.cut.plan.At(s.Pose.Origin).Solid {
				t.Fatalf("the player is in a wall at %v", s.Pose.Origin)
			}
		}
		s = inHall(t, ruleset, 0, 100, 0, 90)
		for tick := range 300 {
			if s.step(control.Keys{Forward: true, Jump: tick%2 == 0}, 90); s.cut.plan.Height != cutAbove(0) {
				t.Fatalf("a hop moves the cut to %g, want it at %g", s.cut.plan.Height, cutAbove(0))
			}
		}
	})
}

func TestAPadCarriesTheCutOnlyToTheLanding(t *testing.T) {
	s := inHall(t, movement.VQ3, -416, 1312, 0, 270)
	highest, highestCut := 0.0, 0.0
	for range 250 {
		s.step(control.Keys{}, 270)
		highest, highestCut = max(highest, s.standpoint.feet), max(highestCut, s.cut.plan.Height)
	}
	if highest < 200 || highestCut != cutAbove(128) {
		t.Errorf("the feet rose to %g, and the cut to %g; want at least 200, and %g", highest, highestCut, cutAbove(128))
	}
}
