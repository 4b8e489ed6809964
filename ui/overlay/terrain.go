package overlay

import (
	"math"

	"wishdir/movement"
	"wishdir/ui/paint"
)

// The grid's spacing doubles as the camera widens, and a line fades out before
// it is closer than this to the next: at 30 frames a second the ground then
// never moves a quarter of a cell between frames, so it cannot strobe.
const (
	gridUnits   = 64
	gridClosest = 40
)

// A painter draws a terrain through one view.
type painter struct {
	*Terrain
	c    *paint.Canvas
	view *paint.View
	// detail is off for thumbnails.
	detail bool
}

// Draw draws the floors and walls. With a band, it marks the edges that it applies to.
func (t *Terrain) Draw(c *paint.Canvas, view *paint.View, detail bool, band *movement.EdgeBand) {
	p := painter{t, c, view, detail}
	low, high := view.Reach()
	shown, dressed := p.choose(low, high)
	for i := shown; i < len(t.pieces); i++ {
		switch piece := &t.pieces[i]; {
		case piece.kind == roof || !piece.overlaps(low, high, 64):
		case i < dressed:
			p.fill(piece)
		default:
			p.drawPiece(piece)
		}
	}
	// Rims go on top of every floor, or a neighbour would cut their lines in half.
	for i := dressed; i < len(t.pieces); i++ {
		if piece := &t.pieces[i]; piece.overlaps(low, high, 64) {
			p.drawRims(piece, band)
		}
	}
}

// choose bounds the cost of a frame in which thousands of pieces overlap. It
// returns the index of the lowest piece that no other hides by filling the view,
// and of the lowest that gets its rims and markings.
func (p *painter) choose(low, high movement.Vec) (shown, dressed int) {
	const mostLines = 30_000
	lines := 0.0
	for i := len(p.pieces) - 1; i >= 0 && (shown == 0 || dressed == 0); i-- {
		piece := &p.pieces[i]
		if !piece.overlaps(low, high, 64) {
			continue
		}
		if shown == 0 && piece.kind != roof && piece.covers(low, high) {
			shown = i
		}
		if dressed == 0 && lines > mostLines {
			dressed = i + 1
		}
		lines += p.linesOn(piece, low, high)
	}
	return shown, dressed
}

// linesOn estimates how many lines dress the part of a piece that is in a box.
func (p *painter) linesOn(piece *piece, low, high movement.Vec) float64 {
	const lineEvery, chevronEvery = 8, 12 // on the screen
	width := max(min(piece.high.X, high.X)-max(piece.low.X, low.X), 0) * p.view.Scale
	height := max(min(piece.high.Y, high.Y)-max(piece.low.Y, low.Y), 0) * p.view.Scale
	lines := float64(len(piece.rims)) + (width+height)/lineEvery
	if piece.Slope != [2]float64{} {
		apart := max(chevronEvery, gridUnits*p.view.Scale)
		lines += width * height / (apart * apart)
	}
	return lines
}

func (p *piece) covers(low, high movement.Vec) bool {
	for _, at := range [...]movement.Vec{low, high, {X: low.X, Y: high.Y}, {X: high.X, Y: low.Y}} {
		if !p.overlaps(at, at, 0) || !p.outline.Touches(at, at) {
			return false
		}
	}
	return true
}

func (p *painter) shade(piece *piece, height float64) paint.Color {
	theme := &p.c.Theme
	lift := min(max((height-p.lowest)/p.span, 0), 1)
	switch {
	case piece.kind == wall:
		return theme.Wall
	case piece.kind == roof:
		return theme.Wall.Fade(0.16)
	case piece.Slick:
		return theme.Ice.Mix(theme.Text, 0.2*lift)
	case !p.detail: // small pictures need more contrast
		return theme.Grid.Mix(theme.Wall, 0.1+0.6*lift)
	}
	return theme.Floor.Mix(theme.HighFloor, lift)
}

func (p *painter) drawPiece(piece *piece) {
	for _, r := range piece.rims {
		p.drawShadow(r)
	}
	low, high, visible := p.fill(piece)
	switch {
	case !visible || piece.kind == wall:
	case piece.Slope != [2]float64{}:
		p.drawUphill(piece, low, high)
	case piece.Slick:
		p.hatch(piece, low, high, movement.Direction(45), gridUnits/2, 16, p.c.Theme.Text.Fade(0.13))
	case p.detail && !p.isSpeck(piece):
		p.hatch(piece, low, high, movement.Vec{X: 1}, gridUnits, gridClosest, p.c.Theme.Quiet.Fade(0.14))
		p.hatch(piece, low, high, movement.Vec{Y: 1}, gridUnits, gridClosest, p.c.Theme.Quiet.Fade(0.14))
	}
}

// isSpeck reports whether a piece stands alone and is too small to need the grid.
func (p *painter) isSpeck(piece *piece) bool {
	return len(piece.rims) >= len(piece.outline) && piece.high.Sub(piece.low).Speed() < 3*gridUnits
}

// fill paints a piece's top, and returns the box in the world that is visible of it.
func (p *painter) fill(piece *piece) (low, high movement.Vec, visible bool) {
	var buffer [64]paint.Corner
	corners := buffer[:0]
	for i := range piece.outline {
		at := piece.outline.Corner(i)
		corners = append(corners, paint.Corner{At: p.view.Show(at), Color: p.shade(piece, piece.top(at))})
	}
	for _, corner := range p.c.Shade(p.view.Clip, corners...) {
		at := p.view.Place(corner.At)
		if !visible {
			low, high, visible = at, at, true
		}
		low.X, low.Y, high.X, high.Y = min(low.X, at.X), min(low.Y, at.Y), max(high.X, at.X), max(high.Y, at.Y)
	}
	return low, high, visible
}

// line draws the visible part of a line in the world.
func (p *painter) line(from, to movement.Vec, width float64, color paint.Color) {
	a, b := p.view.Show(from), p.view.Show(to)
	if enter, leave := p.view.Clip.ClipLine(a, b); enter < leave {
		p.c.Line(a.Step(b.Sub(a), enter), a.Step(b.Sub(a), leave), width, color)
	}
}

// hatch rules a piece with lines that are fixed in the world, square to across.
func (p *painter) hatch(piece *piece, low, high, across movement.Vec, spacing, closest float64, color paint.Color) {
	for spacing*p.view.Scale < closest/2 {
		spacing *= 2
	}
	everyOther := color.Fade(min(1, 2*spacing*p.view.Scale/closest-1))
	centre, radius := low.Lerp(high, 0.5), high.Sub(low).Len()/2
	along := movement.Vec{X: -across.Y, Y: across.X}.Scale(radius)
	for n := math.Ceil((centre.Dot(across) - radius) / spacing); n*spacing <= centre.Dot(across)+radius; n++ {
		middle := centre.Add(across.Scale(n*spacing - centre.Dot(across)))
		a, b := middle.Sub(along), middle.Add(along)
		if enter, leave := piece.outline.Clip(a, b); enter < leave && int64(n)&1 == 0 {
			p.line(a.Lerp(b, enter), a.Lerp(b, leave), 1, color)
		} else if enter < leave {
			p.line(a.Lerp(b, enter), a.Lerp(b, leave), 1, everyOther)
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
		color = p.c.Theme.Loss.Fade(0.7)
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

// strip fills the ground between two distances outside a rim, fading from one colour to another.
func (p *painter) strip(r rim, near, far float64, nearColor, farColor paint.Color) {
	corner := func(at movement.Vec, distance float64, color paint.Color) paint.Corner {
		return paint.Corner{At: p.view.Show(at.Add(r.outward.Scale(distance))), Color: color}
	}
	p.c.Shade(p.view.Clip, corner(r.from, near, nearColor), corner(r.to, near, nearColor), corner(r.to, far, farColor), corner(r.from, far, farColor))
}

// drawShadow darkens the ground below a rim, further out the higher it is.
func (p *painter) drawShadow(r rim) {
	if !math.IsInf(r.drop, 1) {
		p.strip(r, 0, 6+min(r.drop, 128)/4, p.c.Theme.Shadow.Fade(0.45), p.c.Theme.Shadow.Fade(0))
	}
}

func (p *painter) drawRims(piece *piece, band *movement.EdgeBand) {
	theme := &p.c.Theme
	if piece.kind == roof {
		if low, high, visible := p.fill(piece); visible {
			p.hatch(piece, low, high, movement.Direction(135), gridUnits/4, 12, theme.Wall.Fade(0.3))
		}
	}
	for _, r := range piece.rims {
		if band != nil && piece.kind == floor && r.drop > band.Depth {
			p.drawBand(r, band)
		}
		p.line(r.from, r.to, 1.25, p.shade(piece, piece.top(r.from)).Mix(theme.Text, 0.28))
	}
}

// labelHeights writes on the floors how far above or below the start they are.
func (s *Scene) labelHeights() {
	for i := range s.Terrain.pieces {
		if piece := &s.Terrain.pieces[i]; piece.labelled && s.view.Scale > 0.3 && s.view.Clip.Holds(s.view.Show(piece.labelAt)) {
			s.labels.figure(s.view.Show(piece.labelAt), paint.Centre, paint.Small, s.c.Theme.Text.Fade(0.55), "%+.0f", piece.Top-s.Terrain.base)
		}
	}
}
