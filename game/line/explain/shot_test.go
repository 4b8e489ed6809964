package explain

import (
	"fmt"
	"testing"

	"wishdir/game"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/game/judge"
	"wishdir/movement"
)

// rocketOver backs north over a gap of 600 in ruleset, jumps at the edge, and fires delay ticks later at pitch.
func rocketOver(t *testing.T, ruleset movement.Ruleset, pitch float64, delay int) *game.Attempt {
	level := gametest.ParseLevel(t, fmt.Sprintf(`title = "Gap"
ruleset = %q
start = {at = [0, 0], yaw = -90, weapons = ["rocket"]}
solid = [{box = [-300, -100, 300, 400]}, {box = [-300, 1000, 300, 2000]}]
gate = [{box = [-300, 1000, 300, 2000], when = "landing", above = -18, below = 18}]`, ruleset))
	a := game.NewAttempt(level, level.Standard(ruleset), level.Spawn(ruleset, level.Spots[0]), -90)
	for flown := 0; a.Outcome() == judge.Playing && a.Seconds() < 6; {
		keys := control.Keys{Back: true, Pitch: pitch}
		if a.State().Origin.Y >= 360 {
			keys.Jump, keys.Fire = flown == 0, flown == delay
			flown++
		}
		a.Step(control.StandardMoves().Command(a.Rules(), keys, -90))
	}
	return a
}

func TestHowIsTrueOfARocketJump(t *testing.T) {
	for want, run := range map[string]*game.Attempt{
		"Run to 320, jump and fire together, looking 70° down and behind you.":                                              rocketOver(t, movement.VQ3, 70, 0),
		"Run to 320, jump and fire 16 ms later, looking straight down.":                                                     rocketOver(t, movement.CPM, 88, 2),
		"Run to 320, jump and fire together, looking 70° down and behind you. With no armour, firing would cost 52 health.": rocketOver(t, movement.QuakeWorld, 70, 0),
	} {
		got, err := How(run, nil)
		gametest.Must(t, err)
		gametest.Equal(t, "how", got, want)
	}
}

func TestARocketJumpLandsAtThePitchesThatItAsks(t *testing.T) {
	for _, ruleset := range []movement.Ruleset{movement.QuakeWorld, movement.VQ3} {
		asks := asksOf(t, rocketOver(t, ruleset, 70, 0))
		t.Log(asks.Facts())
		gametest.Equal(t, "the technique, leaps and rockets", []int{int(asks.Technique), len(asks.Leaps), len(asks.Rockets)}, []int{int(RocketJump), 0, 1})
		r := asks.Rockets[0]
		// The trials strafe in the air, which these runs do not, so they land from a little further out.
		gametest.Equal(t, "well within", rocketOver(t, ruleset, r.LeastPitch+10, 0).Outcome(), judge.Finished)
		gametest.Equal(t, "just beyond", rocketOver(t, ruleset, r.LeastPitch-1, 0).Outcome() == judge.Finished, false)
		late := int(r.Window/1000/new(ruleset.Rules()).TickSeconds()) + 1
		gametest.AtLeast(t, "the ticks of the trigger's window", late, 3)
		gametest.Equal(t, "too late", rocketOver(t, ruleset, 70, late).Outcome() == judge.Finished, false)
	}
}
