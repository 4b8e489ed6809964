package demo

import (
	"fmt"
	"slices"
	"testing"

	"wishdir/game/gametest"
	"wishdir/game/ledger"
	"wishdir/movement"
)

func TestTheJumpOfADemoEndsOnTheFarSideEvenIfItMissed(t *testing.T) {
	for _, format := range demoFormats {
		level := hallFor(t, format.ruleset)
		for _, jumpAt := range []float64{440, 290} {
			a := format.coach(t, pitDemo(t, format.ruleset, jumpAt))
			start, landing, err := TrackOf(a).JumpAt(level, takeOffIn(t, a)+20)
			gametest.Must(t, err)
			what := fmt.Sprintf("%s, from %.0f", format.extension, jumpAt)
			gametest.AtMost(t, what+": the start's y", start.Feet.Y, jumpAt-150)
			gametest.Near(t, what+": the start's z", start.Feet.Z, 0, 0.01)
			gametest.Near(t, what+": the start's yaw", start.Yaw, 90, 2)
			gametest.Equal(t, what+": starting in the air", start.Airborne, false)
			gametest.Near(t, what+": the landing's y", landing.Y, 654, 46) // the far side begins at 608
			gametest.Near(t, what+": the landing's z", landing.Z, 0, 0.01)
		}
	}
}

func TestAJumpWithNoRunUpInTheDemoIsGivenOne(t *testing.T) {
	level, d := hallFor(t, movement.QuakeWorld), pitDemo(t, movement.QuakeWorld, 440)
	d.Ticks = d.Ticks[slices.IndexFunc(d.Ticks, func(tick ledger.Tick) bool { return tick.Report.Jumped })-2:]
	start, _, err := TrackOf(qwdFormat.coach(t, d)).JumpAt(level, 10)
	if gametest.Must(t, err); start.Feet.Y < 360 || start.Feet.Y > 385 {
		t.Errorf("the start is %+v", start)
	}
}
