package paint

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// Line draws a smooth line from a to b. It is [Canvas.Stroke] without the joints, since a map has thousands.
func (c *Canvas) Line(a, b Point, width float64, color Color) {
	reach, row, color := c.band(width, color)
	out := b.Sub(a).Unit().Right()
	v, indices, first := c.grow(4, 6)
	c.setAcross(v, a, out, reach, row, color)
	c.setAcross(v[2:], b, out, reach, row, color)
	quad(indices, first, first+1, first+3, first+2)
}

// band returns how a line of width and color is drawn. It is one band of triangles that has reach to
// either side, and whose edges fade over a pixel by a row of the atlas.
func (c *Canvas) band(width float64, color Color) (reach float64, row float32, _ Color) {
	pixel := 1 / c.scale
	if width < pixel {
		color, width = color.Fade(width/pixel), pixel
	}
	return (width + pixel) / 2, profileRow(pixel / (width + pixel)), color
}

// setAcross sets the first two of v to the sides of a band at p, whose right is along out.
func (c *Canvas) setAcross(v []ebiten.Vertex, p, out Point, reach float64, row float32, color Color) {
	left, right := &v[0], &v[1]
	c.set(left, p.Step(out, -reach), color)
	c.set(right, p.Step(out, reach), color)
	left.SrcX, left.SrcY, right.SrcX, right.SrcY = profileLeft, row, profileLeft+profileWidth, row
}

// LineIn draws the part of the line from a to b that is inside clip.
func (c *Canvas) LineIn(clip Rect, a, b Point, width float64, color Color) {
	if enter, leave := clip.ClipLine(a, b); enter < leave {
		c.Line(a.Step(b.Sub(a), enter), a.Step(b.Sub(a), leave), width, color)
	}
}

// Stroke draws a smooth line through points, and back to the first if closed.
func (c *Canvas) Stroke(closed bool, width float64, color Color, points ...Point) {
	if len(points) < 2 {
		return
	}
	reach, row, color := c.band(width, color)
	before, joints := normal(points, 0), len(points)-1
	if closed {
		before, joints = normal(points, len(points)-1), len(points)
	}
	v, indices, first := c.grow(2*len(points), 6*joints)
	for i, p := range points {
		out := before
		if closed || i > 0 && i < joints {
			after := normal(points, i)
			out, before = mitre(before, after), after
		}
		c.setAcross(v[2*i:], p, out, reach, row, color)
	}
	for i := range joints {
		at, next := first+uint32(2*i), first+uint32(2*i+2)
		if i+1 == len(points) {
			next = first
		}
		indices = quad(indices, at, at+1, next+1, next)
	}
}

// normal returns the unit step to the right of the line from point i to the next,
// or from the last to the first.
func normal(points []Point, i int) Point {
	next := i + 1
	if next == len(points) {
		next = 0
	}
	return points[next].Sub(points[i]).Unit().Right()
}

// mitre returns the step that is one unit to the right of two lines, whose normals are
// before and after. A sharp corner is cut short.
func mitre(before, after Point) Point {
	return Point{}.Step(before.Add(after), 1/max(1+before.X*after.X+before.Y*after.Y, 0.25))
}

// Polygon fills the convex polygon points, listed either way round, with smooth edges.
func (c *Canvas) Polygon(color Color, points ...Point) {
	if len(points) < 3 {
		return
	}
	area, p := 0.0, points[len(points)-1]
	for _, q := range points {
		area, p = area+p.X*q.Y-q.X*p.Y, q
	}
	inward, clear := math.Copysign(0.5/c.scale, area), color.Fade(0)
	v, indices, first := c.grow(2*len(points), 6*len(points)+3*(len(points)-2))
	last := first + uint32(len(v)-2)
	before := normal(points, len(points)-1)
	for i, p := range points {
		after := normal(points, i)
		in := mitre(before, after)
		before = after
		c.set(&v[2*i], p.Step(in, inward), color)
		c.set(&v[2*i+1], p.Step(in, -inward), clear)
		at := first + 2*uint32(i)
		indices, last = quad(indices, last, last+1, at+1, at), at
	}
	fan(indices, first, 2)
}

// appendArc appends to c.outline points along a circle, between the angles from and to,
// in radians clockwise from the right.
func (c *Canvas) appendArc(centre Point, radius, from, to float64) {
	// This many steps keep each chord within a quarter of a pixel of the circle.
	steps := math.Ceil(math.Abs(to-from) * max(1.1, math.Sqrt(radius*c.scale/2)))
	stepSin, stepCos := math.Sincos((to - from) / max(steps, 1))
	sin, cos := math.Sincos(from)
	for range int(steps) + 1 {
		c.outline = append(c.outline, centre.Step(Point{cos, sin}, radius))
		sin, cos = sin*stepCos+cos*stepSin, cos*stepCos-sin*stepSin
	}
}

func (c *Canvas) circle(centre Point, radius float64) []Point {
	c.outline = c.outline[:0]
	c.appendArc(centre, radius, 0, 2*math.Pi)
	return c.outline[:len(c.outline)-1]
}

// Disc fills a circle.
func (c *Canvas) Disc(centre Point, radius float64, color Color) {
	c.Polygon(color, c.circle(centre, radius)...)
}

// Ring draws a circle.
func (c *Canvas) Ring(centre Point, radius, width float64, color Color) {
	c.Stroke(true, width, color, c.circle(centre, radius)...)
}

// Arc draws the part of a circle that begins in the direction from, and turns
// counter-clockwise by degrees.
func (c *Canvas) Arc(centre Point, radius float64, from Point, degrees, width float64, color Color) {
	start := math.Atan2(from.Y, from.X)
	c.outline = c.outline[:0]
	c.appendArc(centre, radius, start, start-degrees*math.Pi/180)
	c.Stroke(false, width, color, c.outline...)
}

func (c *Canvas) rounded(r Rect, radius float64) []Point {
	radius = min(radius, r.W/2-0.01, r.H/2-0.01)
	inner := r.Inset(radius, radius)
	c.outline = c.outline[:0]
	c.appendArc(Point{}, radius, 0, math.Pi/2)
	// The other corners are the first, turned.
	count := len(c.outline)
	for i := range 3 * count {
		c.outline = append(c.outline, c.outline[i].Right())
	}
	for i, corner := range [...]Point{inner.At(1, 1), inner.At(0, 1), inner.At(0, 0), inner.At(1, 0)} {
		for j := i * count; j < (i+1)*count; j++ {
			c.outline[j] = c.outline[j].Add(corner)
		}
	}
	return c.outline
}

// Round fills r, with its corners rounded to radius.
func (c *Canvas) Round(r Rect, radius float64, color Color) {
	if r = c.snapRect(r); r.W > 0.1 && r.H > 0.1 {
		c.Polygon(color, c.rounded(r, radius)...)
		c.observe(Mark{Box: r, Color: color})
	}
}

// Border draws a line just inside r, with its corners rounded to radius.
func (c *Canvas) Border(r Rect, radius, width float64, color Color) {
	c.Stroke(true, width, color, c.rounded(c.snapRect(r).Inset(width/2, width/2), radius)...)
}

// Panel draws the background of an instrument or a card.
func (c *Canvas) Panel(r Rect) { c.Round(r, 10, c.Theme.Panel.Fade(0.94)) }

// Arrowhead fills a triangle of length size, which points along the unit direction to tip.
func (c *Canvas) Arrowhead(tip, direction Point, size float64, color Color) {
	base := tip.Step(direction, -size)
	c.Polygon(color, tip, base.Step(direction.Right(), size*0.5), base.Step(direction.Right(), -size*0.5))
}

// Arrow draws a line from a, with a head at b.
func (c *Canvas) Arrow(a, b Point, width float64, color Color) {
	direction, head := b.Sub(a).Unit(), min(5+2*width, b.Sub(a).Len())
	c.Line(a, b.Step(direction, 1-head), width, color)
	c.Arrowhead(b, direction, head, color)
}

// Cross draws an X.
func (c *Canvas) Cross(centre Point, reach, width float64, color Color) {
	for _, arm := range [...]Point{{1, 1}, {1, -1}} {
		c.Line(centre.Step(arm, -reach), centre.Step(arm, reach), width, color)
	}
}

// Medal draws medal, from 1 to 3, with that many pips. For 0 it draws an empty ring.
func (c *Canvas) Medal(centre Point, radius float64, medal int) {
	if medal == 0 {
		c.Ring(centre, radius-1, 1.5, c.Theme.Quiet.Fade(0.5))
		return
	}
	c.Disc(centre, radius, c.Theme.Medals[medal])
	for pip := range medal {
		c.Disc(centre.Add(Point{(float64(pip) - float64(medal-1)/2) * radius * 0.52, 0}), radius*0.19, c.Theme.Void)
	}
}
