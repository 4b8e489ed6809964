// Package paint draws shapes and text into one batch of triangles, which is far
// cheaper than a draw call each. Edges are smoothed by a fringe of fading
// vertices, and text comes from an atlas made at the display's own resolution.
package paint

import (
	"math"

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

	size     Point   // in interface units
	scale    float64 // pixels a unit
	vertices []ebiten.Vertex
	indices  []uint32
	atlas    atlas

	outline []Point
	clipped [2][]Corner
	letters []byte
}

// Begin empties the canvas for a frame of so many pixels, with so many of them
// to an interface unit.
func (c *Canvas) Begin(width, height int, scale float64) {
	c.size, c.scale, c.Opacity = Point{float64(width) / scale, float64(height) / scale}, scale, 1
	c.vertices, c.indices = c.vertices[:0], c.indices[:0]
	c.atlas.prepare(scale)
	c.Fill(c.Bounds(), c.Theme.Void)
}

// Bounds returns the whole screen.
func (c *Canvas) Bounds() Rect { return Rect{0, 0, c.size.X, c.size.Y} }

// Show draws the frame on the screen, in one call.
func (c *Canvas) Show(screen *ebiten.Image) {
	screen.DrawTriangles32(c.vertices, c.indices, c.atlas.upload(), nil)
}

// vertex adds a vertex of plain colour, and returns its index.
func (c *Canvas) vertex(p Point, color Color) uint32 {
	c.vertices = append(c.vertices, ebiten.Vertex{
		DstX: float32(p.X * c.scale), DstY: float32(p.Y * c.scale), SrcX: solidTexel, SrcY: solidTexel,
		ColorR: color.R, ColorG: color.G, ColorB: color.B, ColorA: color.A * float32(c.Opacity),
	})
	return uint32(len(c.vertices) - 1)
}

func (c *Canvas) quad(a, b, d, e uint32) { c.indices = append(c.indices, a, b, d, a, d, e) }

// snap moves a coordinate to the nearest pixel boundary.
func (c *Canvas) snap(x float64) float64 { return math.Round(x*c.scale) / c.scale }

func (c *Canvas) snapRect(r Rect) Rect {
	x, y, pixel := c.snap(r.X), c.snap(r.Y), 1/c.scale
	return Rect{x, y, max(c.snap(r.Right())-x, min(r.W*1e6, pixel)), max(c.snap(r.Bottom())-y, min(r.H*1e6, pixel))}
}

// Fill draws a rectangle with crisp edges.
func (c *Canvas) Fill(r Rect, color Color) {
	c.Gradient(r, color, color)
	c.observe(Mark{Box: r, Color: color})
}

// Gradient draws a rectangle that changes colour from left to right.
func (c *Canvas) Gradient(r Rect, left, right Color) {
	if r = c.snapRect(r); r.W > 0 && r.H > 0 {
		c.quad(c.vertex(r.At(0, 0), left), c.vertex(r.At(1, 0), right), c.vertex(r.At(1, 1), right), c.vertex(r.At(0, 1), left))
	}
}

// Shade fills the part of a convex polygon that is inside clip, without smoothing
// its edges, so that neighbours meet with no seam. It returns that part, which
// is valid until the next call.
func (c *Canvas) Shade(clip Rect, polygon ...Corner) []Corner {
	c.clipped[1] = append(c.clipped[1][:0], polygon...)
	for _, corner := range polygon {
		if !clip.Holds(corner.At) {
			for side := range 4 {
				c.clipped[side%2] = clip.clipPolygon(c.clipped[side%2][:0], c.clipped[(side+1)%2], side)
			}
			break
		}
	}
	first := uint32(len(c.vertices))
	for i, corner := range c.clipped[1] {
		if at := c.vertex(corner.At, corner.Color); i >= 2 {
			c.indices = append(c.indices, first, at-1, at)
		}
	}
	return c.clipped[1]
}
