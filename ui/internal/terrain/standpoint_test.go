package terrain

import (
	"fmt"
	"math"
	"testing"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/control"
	"wishdir/movement"
)

func TestTheStandpointHoldsDuringAHopAndFollowsADrop(t *testing.T) {
	level := parse(t, []byte("solid = [{box = [-400, -200, 400, 1500]}, {box = [-400, 1500, 400, 3000], top = -200}]\nroute = [{to = [[0, 2800]]}]"))
	for _, ruleset := range movement.Rulesets() {
		run := game.Demonstrate(level, ruleset.Rules(), bot.Expert(), 0, nil)
		var s standpoint
		highest := 0.0
		for tick := 0; tick < run.Tick() && run.Pose(float64(tick)).Origin.Y < 2800; tick++ {
			pose, before := run.Pose(float64(tick)), s.height
			s.follow(run.Samples()[:tick+1], pose, run.Rules().TickSeconds())
			highest = max(highest, s.feet)
			if pose.Origin.Y < 1500 && math.Abs(s.height) > levelWithin {
				t.Fatalf("%s: a hop to %.1f takes it to %.1f, want it to stay at 0", ruleset, s.feet, s.height)
			}
			if math.Abs(s.height-before) > 12 {
				t.Fatalf("%s: it goes from %.1f to %.1f in one tick, want at most 12 units", ruleset, before, s.height)
			}
		}
		if highest < 40 || math.Abs(s.height+200) > levelWithin {
			t.Errorf("%s: the feet rose to %.1f, and it ends at %.1f; want at least 40, and −200", ruleset, highest, s.height)
		}
	}
}

func TestALedgeIsWarmOnlyIfNoJumpGetsOntoIt(t *testing.T) {
	for _, ruleset := range movement.Rulesets() {
		for _, top := range []float64{40, 48, 60, 72} {
			level := parse(t, fmt.Appendf(nil, "solid = [{box = [-99, -99, 99, 900]}, {box = [-99, 300, 99, 900], top = %g}]", top))
			rules, reached := ruleset.Rules(), false
			for takeOff := 40.0; takeOff < 280; takeOff += 10 {
				state, jumped := movement.State{Origin: movement.Vec{Z: movement.FeetDepth + 1}}, false
				for range 3 * rules.TicksPerSecond() {
					keys := control.Keys{Forward: true, Jump: !jumped && state.Origin.Y > takeOff}
					jumped = jumped || keys.Jump
					state, _ = movement.Step(&rules, level.World, state, control.StandardMoves().Command(&rules, keys, 90))
					reached = reached || state.Origin.Y > 320
				}
			}
			s := standpoint{stepsInAir: ruleset.IsQuake3()}
			if warm := s.rise(top) >= outOfReach; warm == reached {
				t.Errorf("%s: a ledge of %g is reached: %v, and warm: %v", ruleset, top, reached, warm)
			}
		}
	}
}
