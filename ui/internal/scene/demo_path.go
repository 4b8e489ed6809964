package scene

import (
	"math"
	"slices"

	"wishdir/game"
	"wishdir/game/demo"
	"wishdir/movement"
	"wishdir/ui/internal/instrument"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/terrain"
)

// A demoPath draws what a demo has in place of gates: the way that its player goes before and
// after this moment, and the marks along it.
type demoPath struct {
	track  *demo.Track   // nil unless the attempt is a demo
	points []paint.Point // only a buffer
}

// draw draws the part of samples that is near the present tick. Without a map, it lays
// a grid under it to judge distance by.
func (d *demoPath) draw(f *instrument.Frame, samples []game.Sample) {
	const secondsRound = 8
	if !f.Terrain.IsMap() {
		drawDemoGrid(f)
	}
	reach := int(secondsRound / f.Attempt.Rules().TickSeconds())
	now := f.Attempt.Tick()
	from, to := max(0, now-reach), min(len(samples), now+reach)
	d.points = terrain.DrawPlainPath(f.Canvas, &f.View, samples[from:to], 1.5, f.Canvas.Theme.Quiet.Fade(0.55), d.points)
	first, _ := slices.BinarySearchFunc(d.track.Marks, from, func(m demo.Mark, tick int) int { return m.Tick - tick })
	for _, mark := range d.track.Marks[first:] {
		if mark.Tick >= to {
			break
		}
		terrain.DrawMark(f.Canvas, &f.View, mark, 11)
		at := mark.From
		if mark.Tick <= now {
			at = mark.To
		}
		nameAt(f, at, string(mark.Kind), terrain.MarkColor(&f.Canvas.Theme, mark.Kind))
	}
	for _, run := range d.track.TimedRuns {
		for i, tick := range [...]int{run.From, run.To} {
			if tick >= from && tick < to {
				drawLineAcross(f, samples[max(tick-1, 0)].Origin(), samples[tick].Origin())
				nameAt(f, samples[tick].Origin(), [...]string{"start", "finish"}[i], f.Canvas.Theme.Gain)
			}
		}
	}
}

func nameAt(f *instrument.Frame, place movement.Vec, name string, color paint.Color) {
	if at := f.View.Show(place).Add(paint.Pt(-18, -16)); f.View.Clip.Inset(90, 12).Holds(at) {
		f.Labels.Text(at, paint.Right, paint.Small, color, name)
	}
}

// drawLineAcross draws a line through place, across the way there from before.
func drawLineAcross(f *instrument.Frame, before, place movement.Vec) {
	const reach = 60
	at, across := f.View.Show(place), f.View.Along(place.Sub(before)).Unit().Right()
	f.Canvas.LineIn(f.View.Clip, at.Step(across, -reach), at.Step(across, reach), 3, f.Canvas.Theme.Gain.Fade(0.8))
}

// drawDemoGrid draws lines 256 units apart, or further where those would crowd.
func drawDemoGrid(f *instrument.Frame) {
	const closest = 40
	pitch, color := 256.0, f.Canvas.Theme.Grid.Fade(0.7)
	for pitch*f.View.Scale < closest {
		pitch *= 4
	}
	low, high := f.View.Reach()
	for x := math.Ceil(low.X/pitch) * pitch; x < high.X; x += pitch {
		f.View.DrawLine(f.Canvas, movement.Vec{X: x, Y: low.Y}, movement.Vec{X: x, Y: high.Y}, 1, color)
	}
	for y := math.Ceil(low.Y/pitch) * pitch; y < high.Y; y += pitch {
		f.View.DrawLine(f.Canvas, movement.Vec{X: low.X, Y: y}, movement.Vec{X: high.X, Y: y}, 1, color)
	}
}
