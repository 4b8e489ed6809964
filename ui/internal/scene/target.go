package scene

import (
	"math"

	"wishdir/game"
	"wishdir/game/judge"
	"wishdir/movement"
	"wishdir/ui/internal/instrument"
	"wishdir/ui/internal/paint"
)

// riseWords returns the format and the figure that say how far height is over or under where the
// player of f last stood. The format is "" if that is no more than a step.
func riseWords(f *instrument.Frame, height float64) (format string, figure float64) {
	switch rise := height - f.LastStood(); {
	case rise > movement.StepHeight+1:
		return "%.0f up", rise
	case rise < -movement.StepHeight-1:
		return "%.0f down", -rise
	}
	return "", 0
}

// isInSight reports whether enough of target is on the screen to steer by.
func isInSight(f *instrument.Frame, target *game.Target) bool {
	const border = 24
	return f.View.Clip.Inset(border, border).Holds(f.View.Show(target.Nearest))
}

// markTarget has the panels give way to target, which is in sight. It names a line of the map's
// clock that is on another storey, where the map itself may not show it.
func markTarget(f *instrument.Frame, target *game.Target) {
	at := f.View.Show(target.Nearest)
	f.Target = paint.BoxRound(at).Inset(-12, -12)
	if target.Gate == judge.NoGate && !isOnStorey(f, target.Nearest.Z) {
		color := f.Canvas.Theme.Gain.Fade(f.LabelOpacity(at.Add(paint.Pt(-30, 0)), 60))
		f.Labels.Text(at, paint.Centre, paint.Strong, color, target.Name)
		labelRise(f, target.Nearest.Z, at, paint.Centre, color)
	}
}

// labelRise writes [riseWords] for height, under a name that is at the place at.
func labelRise(f *instrument.Frame, height float64, at paint.Point, align paint.Align, color paint.Color) {
	if format, figure := riseWords(f, height); format != "" {
		f.Labels.Figure(at.Add(paint.Pt(0, 19)), align, paint.Small, color, format, figure)
	}
}

// A pointer is a small card, as far as it can be from the player towards a target that is out of sight.
type pointer struct {
	name     string
	box      paint.Rect
	way      paint.Point // on the screen
	distance float64
	// riseFormat and rise are [riseWords].
	riseFormat string
	rise       float64
}

const (
	pointerHeight, pointerArrow, pointerGap = 42, 34, 10
	distanceFormat                          = "%.0f away"
)

func pointerTo(f *instrument.Frame, target *game.Target) pointer {
	const widest, roundedTo = 170, 10 // the last figure would change too fast to read
	c, toward := f.Canvas, target.Nearest.Sub(f.Pose.Origin).Flat()
	p := pointer{name: target.Name, way: f.View.Along(toward).Unit(), distance: roundedTo * math.Round(toward.Len()/roundedTo)}
	width := c.FiguresWidth(paint.Small, distanceFormat, p.distance)
	if p.riseFormat, p.rise = riseWords(f, target.Nearest.Z); p.riseFormat != "" {
		width += pointerGap + c.FiguresWidth(paint.Small, p.riseFormat, p.rise)
	}
	width = max(width, min(c.Width(paint.Strong, p.name)+1, widest))
	p.box = f.PlaceTowards(p.way, pointerArrow+width+pointerGap, pointerHeight)
	return p
}

func (p *pointer) draw(f *instrument.Frame) {
	c, r := f.Canvas, p.box
	opacity := c.Opacity
	c.Opacity *= f.OpacityOver(r)
	c.Round(r, 10, c.Theme.Panel.Fade(0.85))
	arrow := r.CutLeft(pointerArrow, 0).Centre()
	c.Arrow(arrow.Step(p.way, -10), arrow.Step(p.way, 11), 3, c.Theme.Gain)
	r.W -= pointerGap
	c.Label(paint.Box(r.X, r.Y+3, r.W, 20), paint.Left, paint.Strong, c.Theme.Gain, p.name)
	at := paint.Pt(r.X, r.Y+31)
	at.X += c.Figures(at, paint.Left, paint.Small, c.Theme.Text, distanceFormat, p.distance) + pointerGap
	if p.riseFormat != "" {
		c.Figures(at, paint.Left, paint.Small, c.Theme.Text, p.riseFormat, p.rise)
	}
	c.Opacity = opacity
}
