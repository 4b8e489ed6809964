package terrain

import (
	"math"

	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

// A pen holds where and how one picture of the ground is drawn. Its methods draw the
// marks that prisms and maps share.
type pen struct {
	c     *paint.Canvas
	view  *paint.View
	level *levels.Level
	// detail is off for thumbnails, which are shaded from the lowest floor to the highest.
	detail bool
	from   standpoint
	// With hasBand set, the edges that band applies to are marked.
	band    movement.EdgeBand
	hasBand bool

	floor, ice shades
}

// line draws the visible part of the line between the places from and to.
func (p *pen) line(from, to movement.Vec, width float64, color paint.Color) {
	p.view.DrawLine(p.c, from, to, width, color)
}

// dash draws the line between from and to in dashes that repeat every period. They are fixed in the world, so that the
// pieces of one edge match.
func (p *pen) dash(from, to movement.Vec, period, width float64, color paint.Color) {
	for period*p.view.Scale < 7 {
		period *= 2
	}
	if to.X+to.Y/2 < from.X+from.Y/2 {
		from, to = to, from
	}
	length := to.Sub(from).Len2D()
	if length == 0 {
		return
	}
	enter, leave := p.view.Clip.ClipLine(p.view.Show(from), p.view.Show(to))
	phase := from.Flat().Dot(to.Sub(from)) / length
	for at := math.Floor((phase+enter*length)/period)*period - phase; enter < leave && at < leave*length && color.A > 0; at += period {
		if end := min(at+0.55*period, length); end > max(at, 0) {
			p.line(from.Lerp(to, max(at, 0)/length), from.Lerp(to, end/length), width, color)
		}
	}
}

// dashBox is [pen.dash] round box.
func (p *pen) dashBox(box *bounds, period, width float64, color paint.Color) {
	corners := box.corners()
	for i := range corners {
		p.dash(levels.Outline(corners[:]).Corner(i), levels.Outline(corners[:]).Corner(i+1), period, width, color)
	}
}

func (p *pen) rimWidth() float64 {
	if p.detail {
		return 2
	}
	return 1
}

// The grid's spacing doubles as the camera widens, and a line fades out before
// it is closer than gridClosest to the next: at 30 frames a second the ground then
// never moves a quarter of a cell between frames, so it cannot strobe.
const (
	gridUnits   = 64
	gridClosest = 40
)

// blockUnits is the spacing of the grid's bold lines, at any zoom. The view widens with
// speed, so only these pass more often as the player goes faster.
const blockUnits = 512

// drawGrid rules the part of outline that is in the box from low to high.
func (p *pen) drawGrid(outline levels.Outline, low, high movement.Vec) {
	color := p.c.Theme.Text.Fade(0.075)
	p.hatch(outline, low, high, movement.Vec{X: 1}, gridUnits, gridClosest, color, color.Fade(2.6))
	p.hatch(outline, low, high, movement.Vec{Y: 1}, gridUnits, gridClosest, color, color.Fade(2.6))
}

// drawGlints marks as ice the part of outline that is in the box from low to high.
func (p *pen) drawGlints(outline levels.Outline, low, high movement.Vec) {
	glint := p.c.Theme.Text.Fade(0.16)
	p.hatch(outline, low, high, movement.Direction(45), gridUnits/2, 16, glint, glint)
}

// hatch rules the part of outline that is in the box from low to high. The lines are fixed in
// the world, square to across and spacing apart. Every other one fades as they come within
// closest on the screen. Those between blocks have the colour bold.
func (p *pen) hatch(outline levels.Outline, low, high, across movement.Vec, spacing, closest float64, color, bold paint.Color) {
	for spacing*p.view.Scale < closest/2 {
		spacing *= 2
	}
	everyOther := min(1, 2*spacing*p.view.Scale/closest-1)
	centre, half := low.Lerp(high, 0.5), high.Sub(low).Scale(0.5)
	middle, reach := centre.Dot(across), math.Abs(half.X*across.X)+math.Abs(half.Y*across.Y)
	along := movement.Vec{X: -across.Y, Y: across.X}.Scale(half.Len())
	// A line on the seam between two pieces belongs to only one of them.
	const nudge = 0.01
	const faintest = 0.01 // that changes a pixel
	for n := math.Ceil((middle - reach - nudge) / spacing); n*spacing+nudge < middle+reach; n++ {
		ink := color
		if int64(n*spacing)%blockUnits == 0 {
			ink = bold
		}
		if int64(n)&1 != 0 {
			ink = ink.Fade(everyOther)
		}
		if ink.A < faintest {
			continue
		}
		on := centre.Add(across.Scale(n*spacing + nudge - middle))
		a, b := on.Sub(along), on.Add(along)
		if enter, leave := outline.Clip(a, b); enter < leave {
			p.line(a.Lerp(b, enter), a.Lerp(b, leave), 1, ink)
		}
	}
}

// drawUphill covers the part of outline that is in the box from low to high with chevrons that
// point up slope. They have the colour of loss if it is too steep to stand on.
func (p *pen) drawUphill(outline levels.Outline, slope, low, high movement.Vec) {
	const steepest = 1.02
	color := p.c.Theme.Text.Fade(0.3)
	if slope.Len() > steepest {
		color = p.c.Theme.Loss
	}
	spacing := float64(gridUnits)
	for spacing*p.view.Scale < 12 {
		spacing *= 2
	}
	up, size := p.view.Along(slope).Unit(), spacing*p.view.Scale/6
	for x := (math.Round(low.X/spacing) + 0.5) * spacing; x < high.X; x += spacing {
		for y := (math.Round(low.Y/spacing) + 0.5) * spacing; y < high.Y; y += spacing {
			at := movement.Vec{X: x, Y: y}
			if tip := p.view.Show(at).Step(up, size/2); outline.Touches(at, at) && p.view.Clip.Inset(size, size).Holds(tip) {
				foot := tip.Step(up, -size)
				p.c.Stroke(false, 1.5, color, foot.Step(up.Right(), -size), tip, foot.Step(up.Right(), size))
			}
		}
	}
}

// InwardOf returns the unit direction into an outline from its side that runs from a to b.
func InwardOf(a, b movement.Vec) movement.Vec {
	return movement.Vec{X: a.Y - b.Y, Y: b.X - a.X}.Scale(1 / max(b.Sub(a).Len2D(), 1e-9))
}
