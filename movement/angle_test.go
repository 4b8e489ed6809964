package movement_test

import (
	"math"
	"testing"

	. "wishdir/movement"
)

func TestDirectionMatchesTheLibrary(t *testing.T) {
	for step := -32768; step < 32768; step++ {
		yaw := float64(step) * YawStep
		sin, cos := math.Sincos(yaw * math.Pi / 180)
		if d := Direction(yaw); math.Abs(d.X-cos) > 1e-13 || math.Abs(d.Y-sin) > 1e-13 {
			t.Fatalf("Direction(%g) = %v, want %g, %g", yaw, d, cos, sin)
		}
	}
}
