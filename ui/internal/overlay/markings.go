package overlay

import (
	"math"

	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

// The grid's spacing doubles as the camera widens, and a line fades out before
// it is closer than this to the next: at 30 frames a second the ground then
// never moves a quarter of a cell between frames, so it cannot strobe.
const (
	gridUnits   = 64
	gridClosest = 40
)

// blockUnits apart, the grid's lines are bolder at any zoom. The view widens with
// speed, so these are what passes more often as the player goes faster.
const blockUnits = 512

// isSpeck reports whether a piece needs no grid: it is a rail, or small and alone.
func (p *piece) isSpeck() bool {
	return p.kind != floor && p.isNarrow() || len(p.rims) >= len(p.outline) && p.high.Sub(p.low).Len2D() < 3*gridUnits
}

func (p *painter) drawGrid(piece *piece, low, high movement.Vec) {
	color := p.c.Theme.Text.Fade(0.075)
	p.hatch(piece, low, high, movement.Vec{X: 1}, gridUnits, gridClosest, color, color.Fade(2.6))
	p.hatch(piece, low, high, movement.Vec{Y: 1}, gridUnits, gridClosest, color, color.Fade(2.6))
}

// hatch rules the part of a piece that is in a box with lines that are fixed in
// the world, square to across. Those between blocks are bold.
func (p *painter) hatch(piece *piece, low, high, across movement.Vec, spacing, closest float64, color, bold paint.Color) {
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
		if enter, leave := piece.outline.Clip(a, b); enter < leave {
			p.line(a.Lerp(b, enter), a.Lerp(b, leave), 1, ink)
		}
	}
}

// drawUphill covers a ramp in chevrons that point up it, in the colour of loss
// if it is too steep to stand on.
func (p *painter) drawUphill(piece *piece, low, high movement.Vec) {
	const steepest = 1.02
	rise := movement.Vec{X: piece.Slope[0], Y: piece.Slope[1]}
	color := p.c.Theme.Text.Fade(0.3)
	if rise.Len() > steepest {
		color = p.c.Theme.Loss
	}
	spacing := float64(gridUnits)
	for spacing*p.view.Scale < 12 {
		spacing *= 2
	}
	up, size := p.view.Along(rise).Unit(), spacing*p.view.Scale/6
	for x := (math.Round(low.X/spacing) + 0.5) * spacing; x < high.X; x += spacing {
		for y := (math.Round(low.Y/spacing) + 0.5) * spacing; y < high.Y; y += spacing {
			at := movement.Vec{X: x, Y: y}
			if tip := p.view.Show(at).Step(up, size/2); piece.outline.Touches(at, at) && p.view.Clip.Inset(size, size).Holds(tip) {
				foot := tip.Step(up, -size)
				p.c.Stroke(false, 1.5, color, foot.Step(up.Right(), -size), tip, foot.Step(up.Right(), size))
			}
		}
	}
}
