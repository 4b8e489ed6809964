package overlay

import (
	"math"

	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

// A painter draws a terrain through one view. Every top is drawn where it really
// is, so that a landing can be judged by eye; only the sides are in perspective.
type painter struct {
	*Terrain
	c    *paint.Canvas
	view *paint.View
	// detail is off for thumbnails, which are shaded from the lowest floor to the highest.
	detail bool
	band   *movement.EdgeBand // may be nil
	from   standpoint
	// eye is the place on the screen that the sides lean towards. If it is nil they all lean straight down.
	eye *paint.Point

	floor, ice shades
}

// Draw draws the floors and walls, shaded as they are from the start. With a band,
// it marks the edges that it applies to.
func (t *Terrain) Draw(c *paint.Canvas, view *paint.View, detail bool, band *movement.EdgeBand) {
	p := painter{Terrain: t, c: c, view: view, detail: detail, band: band, from: standingAt(t.base)}
	switch {
	case t.chart == nil:
		p.draw(make([]*piece, 0, 256))
	case detail:
		p.drawCut()
	default:
		p.drawWhole(nil)
	}
}

// drawTerrain draws the floors and walls, shaded as they are from the player's height.
func (s *Scene) drawTerrain(band *movement.EdgeBand) {
	if s.Terrain.chart != nil {
		s.drawMap(band != nil)
		return
	}
	p := painter{Terrain: s.Terrain, c: s.c, view: &s.view, detail: true, band: band, from: s.standpoint}
	// From a little behind the player, a wall that is dead ahead still shows its face.
	if eye := s.player.Add(paint.Pt(0, 0.3*s.view.Clip.H)); !s.Settings.ReducedMotion {
		p.eye = &eye
	}
	s.near = p.draw(s.near)
}

// draw returns the buffer for use next time.
func (p *painter) draw(buffer []*piece) []*piece {
	p.floor, p.ice = shadesOf(&p.c.Theme, floorColor(&p.c.Theme, p.level)), shadesOf(&p.c.Theme, p.c.Theme.Ice)
	buffer = p.appendNear(buffer[:0])
	shown, dressed := p.choose(buffer)
	each := func(pieces []*piece, draw func(*piece)) {
		opacity := p.c.Opacity
		for _, piece := range pieces {
			if solidity := p.solidity(piece); solidity > 0 {
				p.c.Opacity = opacity * solidity
				draw(piece)
			}
		}
		p.c.Opacity = opacity
	}
	plain, rest := buffer[shown:max(shown, dressed)], buffer[max(shown, dressed):]
	each(rest, p.drawCliffs) // they go down past every floor
	each(plain, func(piece *piece) { p.fill(piece) })
	// Pieces of one height are drawn together, so that none puts its shadow on another or halves its rim.
	for len(rest) > 0 {
		count := 1
		for count < len(rest) && rest[count].high.Z == rest[0].high.Z {
			count++
		}
		each(rest[:count], p.drawShadows)
		each(rest[:count], p.drawFaces)
		each(rest[:count], p.drawTop)
		each(rest[:count], p.drawRims)
		rest = rest[count:]
	}
	p.drawPools()
	for _, piece := range buffer[dressed:] {
		if solidity := p.solidity(piece); solidity < 1 {
			p.drawOverhead(piece, 1-solidity)
		}
	}
	return buffer
}

// appendNear appends the pieces that may show a top, a side or a shadow, from the lowest up.
func (p *painter) appendNear(near []*piece) []*piece {
	low, high := p.view.Reach()
	for i := range p.pieces {
		piece := &p.pieces[i]
		if !piece.overlaps(low, high, deepestSide+widestShadow) {
			continue
		}
		depth := piece.high.Z - piece.Bottom
		reach := p.view.Scale * (piece.high.Sub(piece.low).Len2D()/2 + sideHeight(depth) + widestShadow)
		if p.view.Clip.Inset(-reach, -reach).Holds(p.view.Show(piece.low.Lerp(piece.high, 0.5))) {
			near = append(near, piece)
		}
	}
	return near
}

// solidity is 0 for a piece that is overhead, and 1 for one that is drawn in full.
func (p *painter) solidity(piece *piece) float64 {
	switch {
	case p.detail:
		return p.from.solidity(piece)
	case piece.kind == roof:
		return 0
	}
	return 1
}

// choose bounds the cost of a frame in which thousands of pieces overlap. It
// returns the index of the lowest piece that no other hides by filling the view,
// and of the lowest that gets its rims and markings.
func (p *painter) choose(pieces []*piece) (shown, dressed int) {
	const mostLines = 30_000
	low, high := p.view.Reach()
	lines := 0.0
	for i := len(pieces) - 1; i >= 0 && (shown == 0 || dressed == 0); i-- {
		piece := pieces[i]
		if shown == 0 && p.solidity(piece) == 1 && piece.covers(low, high) {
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
	const linesARim = 2                   // with its side and shadow
	width := max(min(piece.high.X, high.X)-max(piece.low.X, low.X), 0) * p.view.Scale
	height := max(min(piece.high.Y, high.Y)-max(piece.low.Y, low.Y), 0) * p.view.Scale
	lines := float64(linesARim*len(piece.rims)) + (width+height)/lineEvery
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

// shade returns the colour of a piece's top where that is at some height.
func (p *painter) shade(piece *piece, height float64) paint.Color {
	shades := &p.floor
	if piece.Slick {
		shades = &p.ice
	}
	switch {
	case p.detail:
		return shades.at(p.from.rise(height))
	case piece.kind != floor:
		return shades.at(outOfReach)
	}
	return shades.at(0).Mix(shades.at(jumpReach), 0.15+0.85*between(height, p.lowest, p.lowest+p.span))
}

func (p *painter) drawTop(piece *piece) {
	low, high, visible := p.fill(piece)
	switch {
	case !visible:
	case piece.Slope != [2]float64{}:
		p.shadeRamp(piece)
		p.drawUphill(piece, low, high)
	case piece.Slick:
		glint := p.c.Theme.Text.Fade(0.16)
		p.hatch(piece, low, high, movement.Direction(45), gridUnits/2, 16, glint, glint)
	case p.detail && !piece.isSpeck():
		p.drawGrid(piece, low, high)
	}
}

// fill paints a piece's top, and returns the box in the world that is visible of it.
func (p *painter) fill(piece *piece) (low, high movement.Vec, visible bool) {
	var buffer [64]paint.Corner
	corners, color := buffer[:0], p.shade(piece, piece.Top)
	for _, corner := range piece.outline {
		at := movement.Vec{X: corner[0], Y: corner[1]}
		if piece.Slope != [2]float64{} {
			color = p.shade(piece, piece.top(at))
		}
		corners = append(corners, paint.Corner{At: p.view.Show(at), Color: color})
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

// shadeRamp paints a ramp again in slices. Shades do not change evenly with
// height, so those of its corners are wrong for its middle.
func (p *painter) shadeRamp(piece *piece) {
	var buffer [66]paint.Corner
	// There is no cut at jumpReach, where the sudden change would look like a ledge.
	cuts := [...]float64{math.Inf(-1), -384, -96, -24, 0, 24, 96, 256, math.Inf(1)}
	for i := 1; i < len(cuts) && p.detail; i++ {
		from, to := p.from.height+cuts[i-1], p.from.height+cuts[i]
		if to <= piece.lowestTop || from >= piece.high.Z {
			continue
		}
		slice, a := buffer[:0], piece.outline.Corner(len(piece.outline)-1)
		a.Z = piece.top(a)
		for _, corner := range piece.outline {
			b := movement.Vec{X: corner[0], Y: corner[1], Z: piece.TopAt(corner[0], corner[1])}
			// Of each edge, the part between the two heights bounds the slice.
			if enter, leave := min(max(a.Z, from), to), min(max(b.Z, from), to); enter != leave {
				if enter != a.Z {
					slice = append(slice, paint.Corner{At: p.view.Show(a.Lerp(b, (enter-a.Z)/(b.Z-a.Z))), Color: p.shade(piece, enter)})
				}
				slice = append(slice, paint.Corner{At: p.view.Show(a.Lerp(b, (leave-a.Z)/(b.Z-a.Z))), Color: p.shade(piece, leave)})
			} else if leave == b.Z {
				slice = append(slice, paint.Corner{At: p.view.Show(b), Color: p.shade(piece, leave)})
			}
			a = b
		}
		p.c.Shade(p.view.Clip, slice...)
	}
}

// line draws the visible part of a line in the world.
func (p *painter) line(from, to movement.Vec, width float64, color paint.Color) {
	a, b := p.view.Show(from), p.view.Show(to)
	if enter, leave := p.view.Clip.ClipLine(a, b); enter < leave {
		p.c.Line(a.Step(b.Sub(a), enter), a.Step(b.Sub(a), leave), width, color)
	}
}
