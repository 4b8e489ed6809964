package terrain

import (
	"math"

	"wishdir/game"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

// prisms is the ground of a level that is built of solids.
type prisms struct {
	pieces []piece // from the lowest up
	// labelled are those that have their height written on them.
	labelled  []*piece
	patches   []liquidPatch
	allShores []Shore
	// A thumbnail's shades run from the height lowest to lowest+span.
	lowest, span float64

	near []*piece // only a buffer
}

func (g *prisms) drawAround(p pen, v *Viewpoint) {
	drawDust(v, RimColor(floorColor(&p.c.Theme, p.level)))
	// From a little behind the player, a wall that is dead ahead still shows its face.
	painter := prismPainter{pen: p, prisms: g, eye: v.Player.Add(paint.Pt(0, 0.3*v.View.Clip.H)), hasEye: !v.ReducedMotion}
	painter.draw()
	painter.labelHeights(&v.Labels)
	g.labelLiquids(v)
}

func (g *prisms) drawCut(p pen) { (&prismPainter{pen: p, prisms: g}).draw() }

func (g *prisms) drawWhole(p pen, _ *game.Attempt) { g.drawCut(p) }

// extent adds every solid that is not just open ground, except round a run in free play.
func (g *prisms) extent(level *levels.Level, wanted bounds, hasRun bool) bounds {
	const openGround = 40000
	if hasRun && level.Kind == levels.FreePlay {
		return wanted
	}
	for i := range g.pieces {
		if p := &g.pieces[i]; p.high.Sub(p.low).Len2D() < openGround {
			wanted.include(p.low)
			wanted.include(p.high)
		}
	}
	return wanted
}

func (g *prisms) floorShown(*levels.Level, movement.Vec) (float64, bool) { return 0, false }

func (g *prisms) shores() []Shore { return g.allShores }

// A prismPainter draws prisms once. Every top is drawn where it really is, so that a
// landing can be judged by eye; only the sides are in perspective.
type prismPainter struct {
	pen
	*prisms
	// With hasEye set the sides lean towards eye, on the screen. Without it they lean straight down.
	eye    paint.Point
	hasEye bool
}

func (p *prismPainter) draw() {
	p.floor, p.ice = shadesOf(&p.c.Theme, floorColor(&p.c.Theme, p.level)), shadesOf(&p.c.Theme, p.c.Theme.Ice)
	p.near = p.appendNear(p.near[:0])
	shown, detailed := p.firstDrawn(p.near)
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
	plain, rest := p.near[shown:max(shown, detailed)], p.near[max(shown, detailed):]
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
	p.drawLiquids()
	for _, piece := range p.near[detailed:] {
		if solidity := p.solidity(piece); solidity < 1 {
			p.drawOverhead(piece, 1-solidity)
		}
	}
}

// appendNear appends to near the pieces that may show a top, a side or a shadow, from the lowest up.
func (p *prismPainter) appendNear(near []*piece) []*piece {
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

// solidity is 0 if the player can pass under piece, and 1 if it is in the way or underfoot.
func (p *prismPainter) solidity(piece *piece) float64 {
	const headroom = movement.FeetDepth + movement.HeadHeight - 1
	switch {
	case p.detail:
		return 1 - paint.Between(piece.Bottom-min(p.from.height, p.from.feet), 40, headroom)
	case piece.kind == roofPiece:
		return 0
	}
	return 1
}

// firstDrawn bounds the cost of a frame in which thousands of pieces overlap. It returns two
// indices in pieces: shown is the lowest that no other hides by filling the view, and
// detailed the lowest that gets its rims and markings.
func (p *prismPainter) firstDrawn(pieces []*piece) (shown, detailed int) {
	const mostLines = 30_000
	low, high := p.view.Reach()
	lines := 0.0
	for i := len(pieces) - 1; i >= 0 && (shown == 0 || detailed == 0); i-- {
		piece := pieces[i]
		if shown == 0 && p.solidity(piece) == 1 && piece.covers(low, high) {
			shown = i
		}
		if detailed == 0 && lines > mostLines {
			detailed = i + 1
		}
		lines += p.linesOn(piece, low, high)
	}
	return shown, detailed
}

// linesOn estimates how many lines are drawn on the part of piece that is in the box from low to high.
func (p *prismPainter) linesOn(piece *piece, low, high movement.Vec) float64 {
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

// covers reports whether the whole box from low to high is over p.
func (p *piece) covers(low, high movement.Vec) bool {
	for _, at := range [...]movement.Vec{low, high, {X: low.X, Y: high.Y}, {X: high.X, Y: low.Y}} {
		if !p.overlaps(at, at, 0) || !p.outline.Touches(at, at) {
			return false
		}
	}
	return true
}

// shade returns the colour of the top of piece where it is at height.
func (p *prismPainter) shade(piece *piece, height float64) paint.Color {
	shades := &p.floor
	if piece.Slick {
		shades = &p.ice
	}
	switch {
	case p.detail:
		return shades.at(p.from.rise(height))
	case piece.kind != floorPiece:
		return shades.at(outOfReach)
	}
	return shades.at(0).Mix(shades.at(jumpReach), 0.15+0.85*paint.Between(height, p.lowest, p.lowest+p.span))
}

func (p *prismPainter) drawTop(piece *piece) {
	low, high, visible := p.fill(piece)
	switch {
	case !visible:
	case piece.Slope != [2]float64{}:
		p.shadeRamp(piece)
		p.drawUphill(piece.outline, movement.Vec{X: piece.Slope[0], Y: piece.Slope[1]}, low, high)
	case piece.Slick:
		p.drawGlints(piece.outline, low, high)
	case p.detail && piece.needsGrid():
		p.drawGrid(piece.outline, low, high)
	}
}

// needsGrid is false for a rail, and for a piece that is small and stands alone.
func (p *piece) needsGrid() bool {
	isRail := p.kind != floorPiece && p.isNarrow()
	return !isRail && (len(p.rims) < len(p.outline) || p.high.Sub(p.low).Len2D() >= 3*gridUnits)
}

// fill paints the top of piece, and returns the box in the world round its visible part.
func (p *prismPainter) fill(piece *piece) (low, high movement.Vec, visible bool) {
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

// shadeRamp paints the ramp piece again in slices. Shades do not change evenly with
// height, so those of its corners are wrong for its middle.
func (p *prismPainter) shadeRamp(piece *piece) {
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

// labelHeights writes on the floors how far they are above or below where the player last stood.
func (p *prismPainter) labelHeights(labels *paint.Labels) {
	color := p.c.Theme.Text.Fade(0.9 * paint.Between(p.view.Scale, 0.18, 0.24))
	for _, piece := range p.labelled {
		rise := piece.Top - p.from.ground
		// In a wide view the label moves in, to stay clear of the rim.
		inward := p.view.Along(piece.low.Lerp(piece.high, 0.5).Sub(piece.labelAt))
		at := p.view.Show(piece.labelAt).Step(inward.Unit(), min(max(30-60*p.view.Scale, 0), inward.Len()*p.view.Scale))
		if math.Abs(rise) > levelWithin && p.view.Clip.Inset(20, 8).Holds(at) {
			labels.Figure(at, paint.Centre, paint.Small, color.Fade(p.solidity(piece)), "%+.0f", rise)
		}
	}
}
