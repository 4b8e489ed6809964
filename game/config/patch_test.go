package config

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"wishdir/game/control"
	"wishdir/movement"
)

func TestAPatchIsWrittenAsPeopleTypeIt(t *testing.T) {
	var first, second Patch
	first.SetPhysics(movement.CPM, movement.TickRate, 250)
	first.SetPhysics(movement.CPM, movement.SnapVelocity, 0)
	first.Set("volume", 0.00001)
	first.SetInputs(control.Jump, []control.Input{control.Space, control.WheelUp})
	second.SetInputs(control.Back, nil)
	second.SetSwitch("always_run", false)
	second.Set("ruleset", float64(movement.CPM))
	const want = `ruleset = "cpm"

[keys]
jump = ["Space", "WheelUp"]
back = []

[move]
always_run = false

[sound]
volume = 0.00001

[physics.cpm]
tick_rate = 250
snap_velocity = false
`
	text := first.Plus(second).TOML()
	if diff := cmp.Diff(want, text); diff != "" {
		t.Errorf("text (-want +got):\n%s", diff)
	}
	if volume := with(t, text).Volume; volume != 0.00001 {
		t.Errorf("the volume reads back as %g", volume)
	}
}
