// Package paint draws shapes and text into one batch of triangles, which is far
// cheaper than a draw call each. Polygons are smoothed by a fringe of fading
// vertices. Text and the cross-sections of lines come from an atlas made at the
// display's own resolution.
package paint

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// A Canvas collects one frame. Once its buffers have grown, drawing on it does
// not allocate.
type Canvas struct {
	Theme Theme
	// Opacity multiplies the alpha of all that is drawn.
	Opacity float64
	// Observe, unless it is nil, is told of all text and rectangles as they are drawn.
	Observe func(Mark)
	// Scrolling marks what is drawn as something that may pass out of sight: the
	// world, or a long page.
	Scrolling bool
	// Outlined gives light text a dark outline, so that it can be read on any floor.
	Outlined bool
	// Resolution is the share of the width and the height in pixels at which the next frame is drawn.
	// 0 stands for 1. Sizes in interface units, those of text included, do not depend on it.
	Resolution float64
	// Plain asks that effects which are only for show be left out.
	Plain bool

	size     Point   // in interface units
	scale    float64 // drawn pixels a unit
	pixels   image.Point
	vertices []ebiten.Vertex
	indices  []uint32
	// atlas measures all text. It also draws it, unless the resolution is reduced: then coarse does.
	atlas, coarse atlas

	outline []Point
	clipped [2][]Corner
	letters []byte
}

// Begin empties the canvas for a frame of width by height pixels, with scale pixels
// to an interface unit.
func (c *Canvas) Begin(width, height int, scale float64) {
	resolution := cmp.Or(c.Resolution, 1)
	c.pixels = image.Pt(int(float64(width)*resolution), int(float64(height)*resolution))
	c.size, c.scale, c.Opacity = Point{float64(width) / scale, float64(height) / scale}, scale*resolution, 1
	c.vertices, c.indices = c.vertices[:0], c.indices[:0]
	c.atlas.prepare(scale)
	c.ink().prepare(c.scale)
	c.Fill(c.Bounds(), c.Theme.Void)
}

// ink returns the atlas that the frame is drawn from.
func (c *Canvas) ink() *atlas {
	if c.scale == c.atlas.scale {
		return &c.atlas
	}
	return &c.coarse
}

// Pixels returns the size of the frame as it is drawn.
func (c *Canvas) Pixels() image.Point { return c.pixels }

// Bounds returns the whole screen.
func (c *Canvas) Bounds() Rect { return Rect{0, 0, c.size.X, c.size.Y} }

// Show draws the frame at the top left of screen, in one call.
func (c *Canvas) Show(screen *ebiten.Image) {
	screen.DrawTriangles32(c.vertices, c.indices, c.ink().upload(), nil)
}

// grow adds the counts vertices and indices to the frame, and returns the new ones for the
// caller to set. first is the index of the first new vertex.
func (c *Canvas) grow(vertices, indices int) (_ []ebiten.Vertex, _ []uint32, first uint32) {
	v, i := len(c.vertices), len(c.indices)
	c.vertices, c.indices = slices.Grow(c.vertices, vertices)[:v+vertices], slices.Grow(c.indices, indices)[:i+indices]
	return c.vertices[v:], c.indices[i:], uint32(v)
}

// set makes v a vertex of plain colour. It writes field by field, which is
// several times faster than building a vertex and copying it.
func (c *Canvas) set(v *ebiten.Vertex, p Point, color Color) {
	v.DstX, v.DstY, v.SrcX, v.SrcY = float32(p.X*c.scale), float32(p.Y*c.scale), solidTexel, solidTexel
	v.ColorR, v.ColorG, v.ColorB, v.ColorA = color.R, color.G, color.B, color.A*float32(c.Opacity)
}

// quad sets the first six of indices to the two triangles of the quadrilateral a, b, d, e.
// It returns the rest of indices.
func quad(indices []uint32, a, b, d, e uint32) []uint32 {
	six := indices[:6]
	six[0], six[1], six[2], six[3], six[4], six[5] = a, b, d, a, d, e
	return indices[6:]
}

// snap moves x to the nearest pixel boundary.
func (c *Canvas) snap(x float64) float64 { return math.Floor(x*c.scale+0.5) / c.scale }

func (c *Canvas) snapRect(r Rect) Rect {
	x, y, pixel := c.snap(r.X), c.snap(r.Y), 1/c.scale
	return Rect{x, y, max(c.snap(r.Right())-x, min(r.W*1e6, pixel)), max(c.snap(r.Bottom())-y, min(r.H*1e6, pixel))}
}

// Fill fills r, with crisp edges.
func (c *Canvas) Fill(r Rect, color Color) {
	c.Gradient(r, color, color)
	c.observe(Mark{Box: r, Color: color})
}

// Gradient fills r with a colour that changes across it from left to right.
func (c *Canvas) Gradient(r Rect, left, right Color) {
	if r = c.snapRect(r); r.W > 0 && r.H > 0 {
		v, indices, first := c.grow(4, 6)
		c.set(&v[0], r.At(0, 0), left)
		c.set(&v[1], r.At(1, 0), right)
		c.set(&v[2], r.At(1, 1), right)
		c.set(&v[3], r.At(0, 1), left)
		quad(indices, first, first+1, first+2, first+3)
	}
}

// Shade fills the part of polygon, which is convex, that is inside clip. It does not smooth
// the edges, so that neighbours meet with no seam. It returns that part, which
// is valid until the next call.
func (c *Canvas) Shade(clip Rect, polygon ...Corner) []Corner {
	var some, all uint8 = 0, 0xF // the sides that corners are beyond
	for i := range polygon {
		sides := clip.sidesPassed(polygon[i].At)
		some, all = some|sides, all&sides
	}
	if all != 0 {
		return nil
	}
	inside, spare := append(c.clipped[0][:0], polygon...), c.clipped[1]
	for side := range 4 {
		if some>>side&1 != 0 {
			inside, spare = clip.clipPolygon(spare[:0], inside, side), inside
		}
	}
	c.clipped[0], c.clipped[1] = inside, spare
	v, indices, first := c.grow(len(inside), 3*max(len(inside)-2, 0))
	for i := range inside {
		c.set(&v[i], inside[i].At, inside[i].Color)
	}
	fan(indices, first, 1)
	return inside
}

// fan fills indices with the triangles of a convex polygon whose vertices begin at
// first, and are stride apart.
func fan(indices []uint32, first, stride uint32) {
	for at := first + stride; len(indices) >= 3; at, indices = at+stride, indices[3:] {
		indices[0], indices[1], indices[2] = first, at, at+stride
	}
}
