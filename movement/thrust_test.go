package movement_test

import (
	"math"
	"testing"

	. "wishdir/movement"
)

// The analysis is checked against real ticks at every tenth of a degree.
func TestThrustAgreesWithStep(t *testing.T) {
	for _, ruleset := range Rulesets() {
		for _, keys := range [][2]float64{{1, 0}, {0, -1}, {1, -1}} {
			for _, footing := range []Footing{InAir, OnFloor} {
				start := standing(t, ruleset).moving(600)
				speed := start.rules.Coast(600, start.dt)
				if footing == InAir {
					start.Origin.Z, start.OnGround, speed = 300, false, 600
				}
				cmd := start.command(keys[0], keys[1], 0, false)
				thrust := start.rules.Thrust(cmd, footing)
				near, far := thrust.GainBand(speed)
				best := 0.0
				for angle := 0.05; angle < 180; angle += 0.1 {
					p := *start
					p.tick(keys[0], keys[1], angle-cmd.WishOffset(), false)
					after := p.report.Pushed.Speed()
					best = max(best, after)
					clear := math.Abs(angle-near) > 0.05 && math.Abs(angle-far) > 0.05
					if gains := after > speed+2e-4; clear && gains != (angle > near && angle < far) {
						t.Fatalf("%s %v footing %d: %g° gives %g, but the band is %g to %g", ruleset, keys, footing, angle, after, near, far)
					}
				}
				p := *start
				p.tick(keys[0], keys[1], thrust.BestAngle(speed)-cmd.WishOffset(), false)
				figure(t, "speed at the best angle", p.report.Pushed.Speed(), thrust.BestSpeed(speed), 2)
				if best > thrust.BestSpeed(speed)+1e-3 {
					t.Errorf("%s %v footing %d: a search found %g, above the best of %g", ruleset, keys, footing, best, thrust.BestSpeed(speed))
				}
			}
		}
	}
}
