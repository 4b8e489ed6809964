package terrain

import (
	"wishdir/game"
	"wishdir/game/demo"
	"wishdir/game/ledger"
	"wishdir/ui/internal/paint"
)

// DrawPath draws the path through samples, each stretch in the colour of its aim. It
// fades towards its start. It returns buffer, which may have grown, for use next time.
func DrawPath(c *paint.Canvas, view *paint.View, samples []game.Sample, width float64, buffer []paint.Point) []paint.Point {
	const closest, longestRun = 6, 10
	if len(samples) < 2 {
		return buffer
	}
	run := append(buffer[:0], view.Show(samples[0].Origin()))
	for i := 1; i < len(samples); i++ {
		sample, at := &samples[i], view.Show(samples[i].Origin())
		inSight := view.Clip.Holds(at) && view.Clip.Holds(run[0])
		ends := i == len(samples)-1 || shownVerdict(&samples[i+1]) != shownVerdict(sample)
		if !sample.Respawned && inSight && (ends || at.Sub(run[len(run)-1]).Len() >= closest) {
			run = append(run, at)
			ends = ends || len(run) == longestRun
		}
		if ends || sample.Respawned || !inSight {
			color := c.Theme.OfVerdict(shownVerdict(sample)).Fade(0.9 * float64(i) / float64(len(samples)))
			c.Stroke(false, width, color, run...)
			run = append(run[:0], at)
		}
	}
	return run
}

// shownVerdict returns the verdict of sample, but leaves plain running grey: nobody is trying to turn there.
func shownVerdict(sample *game.Sample) ledger.Verdict {
	if sample.OnGround && sample.Speed() <= 321 {
		return ledger.Idle
	}
	return sample.Verdict
}

// DrawPlainPath draws the path through samples in one line of width and color. It returns buffer, which may
// have grown, for use next time.
func DrawPlainPath(c *paint.Canvas, view *paint.View, samples []game.Sample, width float64, color paint.Color, buffer []paint.Point) []paint.Point {
	const closest = 5
	line := buffer[:0]
	for i := range samples {
		at := view.Show(samples[i].Origin())
		if samples[i].Respawned || !view.Clip.Holds(at) {
			c.Stroke(false, width, color, line...)
			line = line[:0]
		} else if len(line) == 0 || i == len(samples)-1 && at != line[len(line)-1] || at.Sub(line[len(line)-1]).Len() >= closest {
			line = append(line, at)
		}
	}
	c.Stroke(false, width, color, line...)
	return line
}

// MarkColor returns the colour of a demo's marks of kind.
func MarkColor(theme *paint.Theme, kind demo.MarkKind) paint.Color {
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

// DrawMark draws mark in the shape of its kind: a teleport is a ring, with a disc where it leads.
func DrawMark(c *paint.Canvas, view *paint.View, mark demo.Mark, radius float64) {
	color, at, inSight := MarkColor(&c.Theme, mark.Kind), view.Show(mark.From), view.Clip.Inset(radius, radius)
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
