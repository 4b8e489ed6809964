package bot

import (
	"math"
	"testing"

	"wishdir/levels"
	"wishdir/movement"
)

func builtIn(t *testing.T, id string) *levels.Level {
	t.Helper()
	catalog, err := levels.BuiltIn()
	if err != nil {
		t.Fatal(err)
	}
	level, err := catalog.Find(id)
	if err != nil {
		t.Fatal(err)
	}
	return level.Ready()
}

// takeOffs has who play level, which is open ground, and returns the speed after each jump, indexed from 1. It
// fails if the bot turns faster than its skill allows or strays from the route.
func takeOffs(t *testing.T, level *levels.Level, ruleset movement.Ruleset, who Character, seed uint64) []float64 {
	rules := level.Standard(ruleset)
	b, state := New(level, rules, who, seed), level.Spawn(ruleset, level.Spots[0])
	speeds, yaw := []float64{0}, math.NaN()
	for ticks := 0; len(speeds) <= 10; ticks++ {
		cmd := b.Command(state)
		if rate := math.Abs(movement.WrapAngle(cmd.Yaw-yaw)) / cmd.Seconds; rate > who.turnRate+1 || ticks > 5000 {
			t.Fatalf("%s: tick %d turned at %g° a second", ruleset, ticks, rate)
		}
		var report movement.Report
		state, report = movement.Step(&rules, level.World, state, cmd)
		yaw = cmd.Yaw
		if report.Jumped {
			speeds = append(speeds, state.Velocity.Speed())
		}
	}
	if math.Abs(state.Origin.X) > 400 {
		t.Errorf("%s: ended %g from the route", ruleset, state.Origin.X)
	}
	return speeds
}

func TestTakeOffSpeedsOnOpenGround(t *testing.T) {
	field := builtIn(t, levels.FieldID)
	for ruleset, reference := range map[movement.Ruleset][3]float64{
		movement.Quake: {477, 521, 555}, movement.QuakeWorld: {476, 632, 792},
		movement.VQ3: {407, 806, 1163}, movement.ProMode: {407, 806, 1163}, movement.CPM: {431, 815, 1170},
	} {
		expert := takeOffs(t, field, ruleset, Expert(), 0)
		for i, hop := range []int{1, 5, 10} {
			if expert[hop] < 0.97*reference[i] {
				t.Errorf("%s: the expert takes off at %.0f on hop %d, against a reference of %g", ruleset, expert[hop], hop, reference[i])
			}
		}
		var learner, novice [11]float64
		for seed := range uint64(10) {
			l, n := takeOffs(t, field, ruleset, Learner(), seed), takeOffs(t, field, ruleset, Novice(), seed)
			for hop := range learner {
				learner[hop], novice[hop] = learner[hop]+l[hop]/10, novice[hop]+n[hop]/10
			}
		}
		if !(novice[1] < 330 && novice[10] > 330) {
			t.Errorf("%s: the novice takes off at %.0f on hop 1 and %.0f on hop 10, want under and then over 330", ruleset, novice[1], novice[10])
		}
		if !(novice[10] < learner[10] && learner[10] < expert[10]) {
			t.Errorf("%s: hop 10 is %.0f for the novice, %.0f for the learner and %.0f for the expert, want each faster", ruleset, novice[10], learner[10], expert[10])
		}
		t.Logf("%-10s hops 1, 5, 10: expert %.0f %.0f %.0f, learner %.0f %.0f %.0f, novice %.0f %.0f %.0f", ruleset,
			expert[1], expert[5], expert[10], learner[1], learner[5], learner[10], novice[1], novice[5], novice[10])
	}
}

func TestExpertCrossesTheGapsFromANudgedStart(t *testing.T) {
	level := builtIn(t, levels.GapsID)
	for _, ruleset := range movement.Rulesets() {
		for _, nudge := range []movement.Vec{{}, {X: 40, Y: -30}, {X: -55, Y: 21}} {
			rules, spot := level.Standard(ruleset), level.Spots[0]
			spot.Feet = spot.Feet.Add(nudge)
			b, state := New(level, rules, Expert(), 0), level.Spawn(ruleset, spot)
			for ticks := 0; !b.Done(); ticks++ {
				state, _ = movement.Step(&rules, level.World, state, b.Command(state))
				if state.Origin.Z < level.FallZ || ticks > 5000 {
					t.Fatalf("%s nudged by %v: lost at %v after %d ticks", ruleset, nudge, state.Origin, ticks)
				}
			}
		}
	}
}
