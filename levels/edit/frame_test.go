package edit

import (
	"testing"

	"wishdir/levels"
	"wishdir/movement"
)

func TestZoomKeepsItsPlaceAndPanKeepsToTheMap(t *testing.T) {
	inEachGame(t, func(t *testing.T, level *levels.Level) {
		f, about := FrameOf(level, movement.Vec{Y: 500, Z: 7}, 0.5), movement.Vec{X: 200, Y: 900}
		before := about.Sub(f.Centre).Flat().Scale(f.Scale)
		for _, factor := range []float64{2, 1000} {
			f.Zoom(factor, about)
			if moved := about.Sub(f.Centre).Flat().Scale(f.Scale).Sub(before).Len(); moved > 1e-6 {
				t.Errorf("a zoom of %g moved its point by %g on screen", factor, moved)
			}
			if f.Scale > mostScale {
				t.Errorf("a zoom of %g gave the scale %g, want at most %d", factor, f.Scale, mostScale)
			}
			if f.Centre.Z != 7 {
				t.Errorf("a zoom of %g changed the height to %g", factor, f.Centre.Z)
			}
		}
		if f.Pan(movement.Vec{X: -1e6}); f.Centre.X < -600 {
			t.Errorf("panned to %v", f.Centre)
		}
		if f.FitAll(500, 500); f.Scale > 500.0/2048 || f.Scale < 500.0/2300 {
			t.Errorf("the whole map has a scale of %g", f.Scale)
		}
	})
}
