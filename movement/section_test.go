package movement

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

func TestOpeningsLieBetweenFloorsAndCeilings(t *testing.T) {
	square := func(half float64) [][2]float64 {
		return [][2]float64{{-half, -half}, {half, -half}, {half, half}, {-half, half}}
	}
	world, err := NewWorld([]Solid{{Outline: square(500), Bottom: -64}, {Outline: square(100), Bottom: 45, Top: 70}, {Outline: square(10), Top: 300}})
	if err != nil {
		t.Fatal(err)
	}
	for x, want := range map[float64][]Opening{0: nil, 50: {{70, 100}, {0, 45}}, 200: {{0, 100}}, 600: {{-30, 100}}} {
		if diff := cmp.Diff(want, world.Body(false).Openings(nil, Vec{X: x, Z: -30}, 130), cmpopts.EquateApprox(0, 0.2)); diff != "" {
			t.Errorf("at x = %g (-want +got):\n%s", x, diff)
		}
	}
}
