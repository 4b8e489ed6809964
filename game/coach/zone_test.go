package coach_test

import (
	"math"
	"testing"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/game/judge"
)

// The zone's promise is checked against the physics: a running jump from its ends clears the
// gap, and one from well before it does not.
func TestTheTakeOffZoneIsWhereAJumpClearsTheGap(t *testing.T) {
	level := gametest.ParseLevel(t, `ruleset = "quake"
		solid = [{box = [-200, -100, 200, 800]}, {box = [-200, 940, 200, 2000]}]
		gate = [{box = [-200, 940, 200, 2000], when = "ground"}]`)
	runTo := func(y float64) *game.Session {
		s := gametest.SessionAt(level)
		for s.Attempt().State().Origin.Y < y {
			gametest.Hold(s, control.Keys{Forward: true}, 1)
		}
		return s
	}
	zone, found := new(coach.ZoneFinder).Zone(runTo(400).Attempt())
	if !found || math.Abs(zone.Gap-140) > 1 {
		t.Fatalf("got %+v", zone)
	}
	near, far := zone.Outline[0][1], zone.Outline[1][1]
	for y, want := range map[float64]judge.Outcome{near: judge.Finished, far - 5: judge.Finished, near - 60: judge.Fell} {
		s := runTo(y)
		if gametest.Hold(s, control.Keys{Forward: true, Jump: true}, 200); s.Attempt().Outcome() != want {
			t.Errorf("from %.0f, with the zone at %.0f to %.0f: %s", y, near, far, s.Attempt().Verdict())
		}
	}
}
