package judge_test

import (
	"fmt"
	"testing"
	"time"

	"wishdir/game"
	"wishdir/game/gametest"
	"wishdir/game/judge"
	"wishdir/game/ledger"
	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/levels/edit"
	"wishdir/movement"
)

// landingAt is a mark of 96 units round y.
func landingAt(y float64) string {
	return fmt.Sprintf("[[gate]]\nbox = [-48, %g, 48, %g]\nwhen = \"landing\"\nabove = -18\nbelow = 18\n", y-48, y+48)
}

var (
	made     = summary{Outcome: judge.Finished, Verdict: "Finished", NextGate: 1, Gates: 1}
	walkedIn = summary{Outcome: judge.Fell, Verdict: "That was not the jump"}
)

func TestAllOfTheMarkedPlatformIsTheLanding(t *testing.T) {
	for _, y := range []float64{560, 900} { // the jump comes down past one mark, and short of the other
		landed := start(t, gap+landingAt(y)).to(380).jump().to(end)
		landed.check(t, fmt.Sprint("with the mark at ", y), made)
		gametest.Near(t, "where it is made", landed.state.Origin.Y, 600, 16)
	}
}

func TestWhereALandingCanBeWalkedToItTakesAJump(t *testing.T) {
	early := start(t, road+landingAt(700)).to(100)
	early.to(end).check(t, "on foot", walkedIn)
	ran := early.jump().to(end)
	ran.check(t, "with a hop on the way", made)
	gametest.AtLeast(t, "where it is made", ran.state.Origin.Y, 630)
}

func TestAJumpIsJudgedWithNoAllocation(t *testing.T) {
	const path = "[[solid]]\nbox = [99, -99, 200, 1000]\n" // round the gap
	fork := start(t, gap+path+landingAt(700)).to(380)
	rules := fork.level.Ruleset.Rules()
	var tick ledger.Tick
	var j judge.Judge
	allocations := testing.AllocsPerRun(3, func() {
		tick.After, j = fork.state, fork.judge
		for i := fork.tick; j.Outcome() == judge.Playing; i++ {
			tick = ledger.Play(&rules, fork.level.World, tick.After, rules.Command(400, 0, 90, i == fork.tick))
			j.Watch(fork.level, &tick, i+1)
		}
	})
	gametest.Equal(t, "the outcome and the allocations", []any{j.Outcome(), allocations}, []any{judge.Finished, 0.0})
}

// The first release went by the mark alone, so its runs end sooner or later than they would today.
func TestARunOfTheFirstReleaseKeepsItsOutcome(t *testing.T) {
	for name, c := range map[string]struct {
		mark, until float64
		want        judge.Outcome
	}{
		"it ran on to the mark":      {900, 852, judge.Finished},
		"it came down past the mark": {530, 590, judge.Fell},
		"it was given up":            {900, 700, judge.Playing},
	} {
		level := start(t, gap+landingAt(c.mark)).level
		open := gametest.ParseLevel(t, "ruleset = \"quake\"\n"+gap)
		rules := level.Standard(movement.Quake)
		played := game.NewAttempt(open, rules, level.Spawn(movement.Quake, level.Spots[0]), 90)
		for s := played.State(); s.Origin.Y < c.until || !s.OnGround; s = played.State() {
			played.Step(rules.Command(400, 0, 90, s.Origin.Y > 380 && s.Origin.Y < 400))
		}
		run := played.Recording(time.Time{})
		a, err := game.PlayBack(run, level, nil)
		gametest.Must(t, err)
		gametest.Equal(t, name, []any{a.Outcome(), a.Tick()}, []any{c.want, played.Tick()})
		gametest.Equal(t, name+": its being stored as of today", a.Recording(time.Time{}).ToPlatform, false)

		a.Seek(a.Tick() / 2)
		checkGoesOnAsToday(t, a, level, run.Inputs)
	}
}

// checkGoesOnAsToday plays the rest of inputs in a, which must then end on the platform of level, and play back so.
func checkGoesOnAsToday(t *testing.T, a *game.Attempt, level *levels.Level, inputs []replay.Input) {
	t.Helper()
	for _, in := range inputs[a.Tick():] {
		a.Step(in.Command(a.Rules().TickSeconds()))
	}
	again, err := game.PlayBack(a.Recording(time.Time{}), level, nil)
	gametest.Must(t, err)
	gametest.Equal(t, "the outcome after taking over", again.Outcome(), judge.Finished)
	gametest.Near(t, "where it is made", again.State().Origin.Y, 600, 16)
}

func TestATeleporterCanBeTheLanding(t *testing.T) {
	gametest.InEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
		hall, _ := gametest.OnHall(t, ruleset, false, "")
		from := levels.Spot{Feet: movement.Vec{X: 416, Y: 1200}, Yaw: 90}
		level := gametest.Marked(t, hall, edit.Jump{Start: from, Landing: movement.Vec{X: 416, Y: 1376}, Size: edit.UsualLanding})
		a := gametest.Dash(level, 0, 20)
		gametest.Equal(t, "jumping in", []any{a.Verdict(), a.Last().Report.Teleported}, []any{"Finished", true})
		gametest.Equal(t, "walking in", gametest.Dash(level, 0).Verdict(), "That was not the jump")
	})
}
