package coach_test

import (
	"fmt"
	"testing"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/gametest"
	"wishdir/game/judge"
	"wishdir/levels"
	"wishdir/movement"
)

// leap plays from x and y along yaw at 320 u/s, with a jump or on foot, until the player lands or falls.
// The floor that they start on ends at y = 0, and is 400 wide.
func leap(t *testing.T, ruleset movement.Ruleset, more string, x, y, yaw float64, jumps bool) *game.Attempt {
	t.Helper()
	parsed, err := levels.Parse("x.toml", []byte("[start]\nat = [0, -500]\n[[solid]]\nbox = [-200, -2000, 200, 0]\n"+more), nil)
	gametest.Must(t, err)
	level, rules := parsed[0], ruleset.Rules()
	start := level.Ready().Spawn(ruleset, levels.Spot{Feet: movement.Vec{X: x, Y: y}})
	start.Velocity = movement.Direction(yaw).Scale(320)
	a := game.NewAttempt(level.Ready(), rules, start, yaw)
	for a.Outcome() == judge.Playing && a.Judge().Falls() == 0 && (!jumps || a.Tick() == 0 || !a.State().OnGround) && a.Tick() < 1000 {
		if jumps {
			a.Step(rules.Command(0, 0, yaw, a.Tick() == 0))
		} else {
			a.Step(rules.Command(400, 0, yaw, false))
		}
	}
	return a
}

func pad(left, near, right, far, top float64) string {
	return fmt.Sprintf("[[solid]]\nbox = [%g, %g, %g, %g]\ntop = %g\nbottom = -200\n", left, near, right, far, top)
}

func TestAFallIsToldInUnits(t *testing.T) {
	// A jump at 320 u/s in QuakeWorld comes down in the tick from 211 to 216 units on, and rises under 44.
	for _, c := range []struct {
		want      string
		more      string
		x, y, yaw float64
		jumps     bool
	}{
		{"took off 90 early, 14 short", pad(-200, 151, 200, 600, 0), 0, -90, 90, true},
		{"took off at the edge, 68 short", pad(-200, 300, 200, 600, 0), 0, 5, 90, true},
		{"overshot the pad by 47", pad(-200, 100, 200, 140, 0), 0, -10, 90, true},
		{"came down 25 to the left of the pad", pad(40, 100, 200, 600, 0), 0, -10, 90, true},
		{"came down 25 to the right of the pad", pad(-200, 100, -40, 600, 0), 0, -10, 90, true},
		{"17 too low for the far side", pad(-200, 110, 200, 900, 60), 0, -10, 90, true},
		{"ran off the edge without jumping", pad(-200, 151, 200, 600, 0), 0, -90, 90, false},
		{"went off the side", pad(-200, 151, 200, 600, 0), 180, -900, 70, false},
		{"went off the side", pad(-200, 151, 400, 600, 0), 180, -300, 70, true},
		{"went over the edge", "", 0, -90, 90, true},
		{"went over the edge", "", 0, -90, 90, false},
		{"", pad(-200, 100, 200, 600, 0), 0, -10, 90, true},
	} {
		if got := coach.LatestFall(leap(t, movement.QuakeWorld, c.more, c.x, c.y, c.yaw, c.jumps)).String(); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestShortIsExactlyWhatWouldHaveLanded(t *testing.T) {
	for _, ruleset := range movement.Rulesets() {
		for _, top := range []float64{-20, 0, 30} {
			jump := func(near float64) coach.Fall {
				return coach.LatestFall(leap(t, ruleset, pad(-200, near, 200, 900, top), 0, -40, 90, true))
			}
			fall := jump(280)
			what := fmt.Sprintf("%s, to a height of %g", ruleset, top)
			gametest.Equal(t, what, fall, coach.Fall{Kind: coach.Short, Early: 40, By: fall.By})
			gametest.Equal(t, what+", with the far side that much nearer", jump(280-fall.By), coach.Fall{})
			gametest.Equal(t, what+", with it one unit further", jump(281-fall.By).By, 1)
		}
	}
}

func TestAFallToACheckpointIsToldToo(t *testing.T) {
	const gates = "[[gate]]\nbox = [-200, -100, 200, -50]\nrespawn = {at = [0, -300]}\n[[gate]]\nbox = [-200, 500, 200, 600]\n"
	a := leap(t, movement.QuakeWorld, pad(-200, 151, 200, 600, 0)+gates, 0, -90, 90, true)
	for range 100 {
		a.Step(a.Rules().Command(0, 0, 90, false))
	}
	gametest.Equal(t, "the outcome", a.Outcome(), judge.Playing)
	gametest.Equal(t, "the fall", coach.LatestFall(a), coach.Fall{Kind: coach.Short, Early: 90, By: 14})
}
