package movement_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	. "wishdir/movement"
)

func TestClientCommands(t *testing.T) {
	for _, c := range []struct {
		ruleset    Ruleset
		move, want float64
	}{
		{Quake, 350.9, 350}, {Quake, -350.9, -350}, {Quake, 800, 800},
		{QuakeWorld, 350, 348}, {QuakeWorld, -350, -352}, {QuakeWorld, 700, 508}, {QuakeWorld, -800, -508},
		{VQ3, 400, 127}, {CPM, -400, -127}, {ProMode, WalkMove, 64},
	} {
		rules := c.ruleset.Rules()
		cmd := rules.Command(c.move, c.move, 370+0.4*YawStep, false)
		want := Command{Seconds: rules.TickSeconds(), Forward: c.want, Side: c.want, Yaw: 1821 * YawStep}
		if diff := cmp.Diff(want, cmd); diff != "" {
			t.Errorf("what %s sends for %g (-want +got):\n%s", c.ruleset, c.move, diff)
		}
	}
}

func TestCoarseYaw(t *testing.T) {
	p := standing(t, Quake).set(t, CoarseYaw, 1)
	for yaw, want := range map[float64]float64{1.9: 0, 2: 1.40625, 45.9: 45, 90: 90, -0.5: -1.40625} {
		if got := p.rules.Command(0, 0, yaw, false).Yaw; got != want {
			t.Errorf("yaw %g is sent as %g, want %g", yaw, got, want)
		}
	}
}
