package movement_test

import (
	"math"
	"testing"

	. "wishdir/movement"
)

func TestPredict(t *testing.T) {
	p := standing(t, Quake, block(-100, -100, 100, 100, -64, 0), block(200, -100, 400, 100, -64, 0))
	for speed, lands := range map[float64]bool{250: false, 400: true} {
		flight := Predict(&p.rules, p.world, p.moving(speed).State, -100, make([]Vec, 0, 200))
		if flight.Lands != lands || lands && len(flight.Path) != 48 {
			t.Errorf("at %g: lands = %v after %d ticks", speed, flight.Lands, len(flight.Path))
		}
	}
	if z, ok := p.world.GroundBelow(Vec{X: 250, Z: 50}); !ok || math.Abs(z) > 1e-9 {
		t.Errorf("ground below a platform = %g, %v", z, ok)
	}
	if _, ok := p.world.GroundBelow(Vec{X: 150, Z: 50}); ok {
		t.Error("found ground in the gap")
	}
}
