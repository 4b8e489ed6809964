package replay

import (
	"testing"

	"wishdir/movement"
)

func TestEveryYawSurvivesPacking(t *testing.T) {
	rules := movement.Quake.Rules()
	for yaw := -400.0; yaw < 400; yaw += movement.YawStep * 0.9 {
		if cmd := rules.Command(-800, 700, yaw, true); InputOf(cmd).Command(cmd.Seconds) != cmd {
			t.Fatalf("%+v came back as %+v", cmd, InputOf(cmd))
		}
	}
}
