package line

import (
	"testing"

	"wishdir/game/gametest"
	"wishdir/movement"
)

func TestAnglesAgreeWithTheLibrarys(t *testing.T) {
	for yaw := -180.0; yaw < 180; yaw += 0.37 {
		gametest.Near(t, "the error of a yaw", movement.WrapAngle(yawOf(movement.Direction(yaw).Scale(400))-yaw), 0, 0.001)
	}
	thrust := movement.Thrust{Limit: 320, Most: 41.6, Braking: 41.6}
	for speed := 10.0; speed < 2000; speed += 10 {
		gametest.Near(t, "the best angle", bestAngle(&thrust, speed), thrust.BestAngle(speed), 0.001)
	}
}
