// Package floorplan makes an architect's plan of a real map: a level cut through it, with
// the floors that are seen below the cut and those over and under what it passes through.
// A plan is convex cells that do not overlap, and the edges between them, so it can be
// drawn with no depth buffer. It is made tile by tile, as they are asked for.
package floorplan

import (
	"math"
	"slices"

	"wishdir/movement"
)

// Where the cut passes through something solid, a floor is shown from as far as Headroom above
// it, or DepthBelow under it.
const Headroom, DepthBelow = 140, 384

// A Cut says which plan is wanted.
type Cut struct {
	Height float64
	// Whole shows the nearest floor, however far up or down, where there would be wall.
	Whole bool
}

// A Point is a place seen from above.
type Point struct{ X, Y float64 }

// Vec returns p at no height.
func (p Point) Vec() movement.Vec { return movement.Vec{X: p.X, Y: p.Y} }

func (p Point) lerp(q Point, t float64) Point { return Point{p.X + (q.X-p.X)*t, p.Y + (q.Y-p.Y)*t} }

// A Surface is the plane of some faces that look alike.
type Surface struct {
	Base                    float64 // the height at the origin
	Slope                   Point
	Steep, Slick, Invisible bool
}

// At returns the height of s at p.
func (s *Surface) At(p Point) float64 { return s.Base + s.Slope.X*p.X + s.Slope.Y*p.Y }

// IsLevel reports whether s has no slope.
func (s *Surface) IsLevel() bool { return s.Slope == Point{} }

// A Cell is a convex part of a plan.
type Cell struct {
	// Corners run counter-clockwise. They reach a little into the neighbours, so that no crack shows.
	Corners []Point
	// Floor is nil in a wall, and over the void.
	Floor *Surface
	// Solid says that the cut passes through something here. The floor is on top of that, unless
	// Roofed says that it is underneath.
	Solid, Roofed bool
	// Liquid lies over the floor. Its Top is nil if the cut passes through it.
	Liquid movement.Liquid
	Top    *Surface
}

// LooksLike reports whether c shows the same as other.
func (c *Cell) LooksLike(other *Cell) bool {
	return c.Floor == other.Floor && c.Top == other.Top && c.Liquid == other.Liquid && c.Solid == other.Solid && c.Roofed == other.Roofed
}

// MayMeet reports whether the box round c overlaps that from low to high, seen from above.
func (c *Cell) MayMeet(low, high movement.Vec) bool {
	own := boxRound(c.Corners)
	return own.meets(&box{Point{low.X, low.Y}, Point{high.X, high.Y}})
}

// An EdgeKind says what meets at an edge.
type EdgeKind uint8

// The kinds of edge.
const (
	Step     EdgeKind = iota // that can be walked up
	Ledge                    // too high for that
	Wall                     // with the wall on the right
	Shore                    // of a liquid
	Overhead                 // of a floor that hangs over open space
	Roof                     // of something that can be passed under, and has no floor shown on it
)

// An Edge is a line on a plan. Its floor is on the left: of two, the higher.
type Edge struct {
	From, To Point
	Kind     EdgeKind
	Liquid   movement.Liquid // at a shore
	// Floor is nil only beside a wall, or at a shore. At a roof it is the surface underneath.
	Floor  *Surface
	Roofed bool // as the cell on the left is
	// Drop is how far down the other side is, at the middle. It is infinite over the void.
	Drop float64
	// Shared says that the tile last given to [Tile.MarkShared] has this edge too.
	Shared bool
}

// A Tile is a square of a plan.
type Tile struct {
	Cells []Cell
	Edges []Edge
	// look adds up the cells' areas, each weighted by what it shows.
	look float64
	// stamp tells this making of a tile from all others, and is 0 until then.
	// partner is that of the tile that the edges are marked for.
	stamp, partner uint64
}

// MarkShared marks the edges that are in both t and other, which is the same square of another plan.
// It may miss some: it relies on their coming in much the same order.
func (t *Tile) MarkShared(other *Tile) {
	const window = 48
	if t.partner == other.stamp && other.partner == t.stamp {
		return
	}
	t.partner, other.partner = other.stamp, t.stamp
	for i := range other.Edges {
		other.Edges[i].Shared = false
	}
	rest := other.Edges
	for i := range t.Edges {
		e := &t.Edges[i]
		e.Shared = false
		if j := slices.Index(rest[:min(window, len(rest))], *e); j >= 0 {
			e.Shared, rest[j].Shared, rest = true, true, rest[j+1:]
		}
	}
}

// LooksLike reports whether t shows the same as other, which is the same square of another plan.
func (t *Tile) LooksLike(other *Tile) bool {
	const within = 0.5
	return math.Abs(t.look-other.look) < within
}

// A Plan is as much of one cut as has been asked for.
type Plan struct {
	Cut
	atlas *Atlas
	tiles []Tile
	work  int
	// The tiles are slices of these.
	cells   []Cell
	edges   []Edge
	corners []Point
}

// Has reports whether tile has been made.
func (p *Plan) Has(tile int) bool { return p.tiles[tile].stamp != 0 }

// Make makes tile if need be, and returns the work that took: about twenty for a microsecond.
func (p *Plan) Make(tile int) (work int) {
	if p.Has(tile) {
		return 0
	}
	return p.atlas.cutter.make(p, tile)
}

// Tile returns the tile with the index tile, which it makes if need be.
func (p *Plan) Tile(tile int) *Tile {
	p.Make(tile)
	return &p.tiles[tile]
}

// At returns the cell at place. Beyond the map there is wall.
func (p *Plan) At(place movement.Vec) Cell {
	at := Point{place.X, place.Y}
	if p.atlas.bounds.holds(at) {
		for _, cell := range p.Tile(p.atlas.tileAt(at)).Cells {
			if holds(cell.Corners, at) {
				return cell
			}
		}
	}
	return Cell{Solid: true}
}

func holds(corners []Point, p Point) bool {
	a := corners[len(corners)-1]
	for _, b := range corners {
		if (b.X-a.X)*(p.Y-a.Y) < (b.Y-a.Y)*(p.X-a.X) {
			return false
		}
		a = b
	}
	return true
}

func (p *Plan) reset(cut Cut) {
	p.Cut, p.cells, p.edges, p.corners = cut, p.cells[:0], p.edges[:0], p.corners[:0]
	p.work = 0
	clear(p.tiles)
}
