package overlay

import (
	"cmp"
	"math"
	"slices"

	"wishdir/game"
	"wishdir/game/demo"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

// This file draws what a demo has in place of a map.

// InstrumentsFor returns those that a demo can feed.
func InstrumentsFor(f *demo.Track) levels.Set[levels.Instrument] {
	speeds := levels.SetOf(levels.Trail, levels.SpeedGraph, levels.Speedometer)
	switch {
	case f.Keys != demo.NoKeys:
		return levels.AllInstruments &^ levels.SetOf(levels.JumpArc, levels.Edges)
	case f.ShowsLandings():
		return speeds.With(levels.HopLosses, true)
	}
	return speeds
}

// drawFootage draws a grid to judge distance by, the way that the player goes before and
// after this moment, and the marks along it.
func (s *Scene) drawFootage(f *demo.Track) {
	const secondsRound = 8
	if s.Terrain.chart == nil {
		s.drawGrid()
	}
	samples, reach := cmp.Or(s.Whole, s.Attempt).Samples(), int(secondsRound/s.Attempt.Rules().TickSeconds())
	now := s.Attempt.Tick()
	from, to := max(0, now-reach), min(len(samples), now+reach)
	s.points = strokeWay(s.c, &s.view, samples[from:to], s.c.Theme.Quiet.Fade(0.55), s.points)
	first, _ := slices.BinarySearchFunc(f.Marks, from, func(m demo.Mark, tick int) int { return m.Tick - tick })
	for _, mark := range f.Marks[first:] {
		if mark.Tick >= to {
			break
		}
		drawMark(s.c, &s.view, mark, 11)
		at := mark.From
		if mark.Tick <= now {
			at = mark.To
		}
		s.nameAt(at, string(mark.Kind), markColor(&s.c.Theme, mark.Kind))
	}
	for _, run := range f.TimedRuns {
		for i, tick := range [...]int{run.From, run.To} {
			if tick >= from && tick < to {
				s.drawLineAcross(samples[max(tick-1, 0)].Origin(), samples[tick].Origin())
				s.nameAt(samples[tick].Origin(), [...]string{"start", "finish"}[i], s.c.Theme.Gain)
			}
		}
	}
}

func (s *Scene) nameAt(place movement.Vec, name string, color paint.Color) {
	if at := s.view.Show(place).Add(paint.Pt(-18, -16)); s.view.Clip.Inset(90, 12).Holds(at) {
		s.labels.text(at, paint.Right, paint.Small, color, name)
	}
}

func (s *Scene) drawLineAcross(before, place movement.Vec) {
	const reach = 60
	at, across := s.view.Show(place), s.view.Along(place.Sub(before)).Unit().Right()
	clipLine(s.c, s.view.Clip, at.Step(across, -reach), at.Step(across, reach), 3, s.c.Theme.Gain.Fade(0.8))
}

// drawGrid has lines 256 units apart, or further where those would crowd.
func (s *Scene) drawGrid() {
	const closest = 40
	pitch, color := 256.0, s.c.Theme.Grid.Fade(0.7)
	for pitch*s.view.Scale < closest {
		pitch *= 4
	}
	low, high := s.view.Reach()
	for x := math.Ceil(low.X/pitch) * pitch; x < high.X; x += pitch {
		clipLine(s.c, s.view.Clip, s.view.Show(movement.Vec{X: x, Y: low.Y}), s.view.Show(movement.Vec{X: x, Y: high.Y}), 1, color)
	}
	for y := math.Ceil(low.Y/pitch) * pitch; y < high.Y; y += pitch {
		clipLine(s.c, s.view.Clip, s.view.Show(movement.Vec{X: low.X, Y: y}), s.view.Show(movement.Vec{X: high.X, Y: y}), 1, color)
	}
}

func clipLine(c *paint.Canvas, clip paint.Rect, from, to paint.Point, width float64, color paint.Color) {
	if enter, leave := clip.ClipLine(from, to); enter < leave {
		c.Line(from.Step(to.Sub(from), enter), from.Step(to.Sub(from), leave), width, color)
	}
}

// strokeWay draws a path in one thin line. It returns the buffer for use next time.
func strokeWay(c *paint.Canvas, view *paint.View, samples []game.Sample, color paint.Color, buffer []paint.Point) []paint.Point {
	const closest = 5
	line := buffer[:0]
	for i := range samples {
		at := view.Show(samples[i].Origin())
		if samples[i].Respawned || !view.Clip.Holds(at) {
			c.Stroke(false, 1.5, color, line...)
			line = line[:0]
		} else if len(line) == 0 || at.Sub(line[len(line)-1]).Len() >= closest {
			line = append(line, at)
		}
	}
	c.Stroke(false, 1.5, color, line...)
	return line
}

func markColor(theme *paint.Theme, kind demo.MarkKind) paint.Color {
	switch kind {
	case demo.TeleportMark:
		return theme.Ghost
	case demo.PadMark:
		return theme.Cap
	case demo.WaterMark:
		return theme.TooLittle
	}
	return theme.Loss
}

// drawMark gives each kind a shape of its own: a teleport is a ring, with a disc where it leads.
func drawMark(c *paint.Canvas, view *paint.View, mark demo.Mark, radius float64) {
	color, at, inSight := markColor(&c.Theme, mark.Kind), view.Show(mark.From), view.Clip.Inset(radius, radius)
	if arrives := view.Show(mark.To); mark.Kind == demo.TeleportMark && inSight.Holds(arrives) {
		c.Disc(arrives, radius*0.6, color)
	}
	switch {
	case !inSight.Holds(at):
	case mark.Kind == demo.TeleportMark:
		c.Ring(at, radius, 2, color)
	case mark.Kind == demo.PadMark:
		c.Stroke(true, 2, color, at.Add(paint.Pt(0, -radius)), at.Add(paint.Pt(radius, 0)), at.Add(paint.Pt(0, radius)), at.Add(paint.Pt(-radius, 0)))
	case mark.Kind == demo.WaterMark:
		c.Disc(at, radius*0.8, color.Fade(0.5))
	default:
		c.Cross(at, radius*0.6, 2, color)
	}
}
