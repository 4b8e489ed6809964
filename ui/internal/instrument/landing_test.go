package instrument

import (
	"slices"
	"testing"

	"wishdir/game"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

func TestTheLandingIsForeseenOnAMap(t *testing.T) {
	for _, ruleset := range []movement.Ruleset{movement.Quake, movement.VQ3} {
		runUp := func(feet movement.Vec) *Frame {
			a := runNorthInHall(t, ruleset, feet, func(a *game.Attempt) bool { return a.Seconds() >= 0.25 })
			return stillFrame(a, levels.SetOf(levels.JumpArc))
		}
		for want, feet := range map[string]movement.Vec{
			"−128":   {Y: 1050, Z: 128}, // off the walkway
			"miss":   {X: -352, Y: 250}, // into the lava
			"splash": {X: 320, Y: 180},  // into the pool
		} {
			var texts []string
			f := runUp(feet)
			f.Canvas.Observe = func(m paint.Mark) {
				if m.Color.A > 0.1 {
					texts = append(texts, m.Text)
				}
			}
			new(jumpArc).drawOnFloor(f)
			if f.Labels.Draw(f.Canvas); !slices.Contains(texts, want) {
				t.Errorf("%s: a jump from %v says %q, want %q", ruleset, feet, texts, want)
			}
		}

		f := runUp(movement.Vec{X: 416, Y: 1200})
		if end := f.forecast.Path[f.forecast.end]; !f.forecast.Lands || end.Y > 200 {
			t.Errorf("%s: a jump into the teleporter ends at %v, want it to land by the exit", ruleset, end)
		}
		empty := f.Canvas.Image()
		new(jumpArc).drawOnFloor(f)
		picture := f.Canvas.Image()
		for part := 0.17; part < 0.23; part += 0.001 {
			at := f.View.Show(movement.Vec{X: 416, Y: 1328}.Lerp(movement.Vec{X: 256, Y: 128}, part))
			if picture.At(int(at.X), int(at.Y)) != empty.At(int(at.X), int(at.Y)) {
				t.Fatalf("%s: the jump arc draws at %v, on the way from the teleporter to its exit", ruleset, at)
			}
		}
	}
}
