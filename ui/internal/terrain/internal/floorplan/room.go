package floorplan

import (
	"math"

	"wishdir/levels/maps"
	"wishdir/movement"
)

// playerHeight is the room that a player needs over a floor.
const playerHeight = movement.FeetDepth + movement.HeadHeight

// A room says whether a player fits over a face. It is worked out when first needed.
type room uint8

const (
	unknownRoom room = iota
	someRoom
	noRoom
)

// hasRoom reports whether there is a player's height of open space over any part of f. The top of
// a beam or of a shut door has none.
func (c *cutter) hasRoom(f *face) bool {
	const mostCorners, towardsCorner = 6, 0.7
	if f.room == unknownRoom && c.work < c.mostWork {
		middle, corners := f.source.Middle(), f.source.Corners
		fits := c.fitsOver(middle)
		for i := 0; !fits && i < min(len(corners), mostCorners); i++ {
			fits = c.fitsOver(middle.Lerp(corners[i], towardsCorner))
		}
		if f.room = noRoom; fits {
			f.room = someRoom
		}
	}
	return f.room != noRoom
}

// fitsOver reports whether the space over feet is open at a player's waist and head.
func (c *cutter) fitsOver(feet movement.Vec) bool {
	return !c.isSolid(feet.Add(movement.Vec{Z: playerHeight - 1})) && !c.isSolid(feet.Add(movement.Vec{Z: movement.FeetDepth + 0.5}))
}

// IsSolid reports whether a cut through p would pass through something there.
func (a *Atlas) IsSolid(p movement.Vec) bool { return a.cutter.isSolid(p) }

func (c *cutter) isSolid(p movement.Vec) bool {
	inQuakeTree := func(root int32, p movement.Vec) bool {
		leaf := c.leafAt(c.quake.Planes, c.quake.PointNodes, root, p)
		return leaf == movement.QuakeSolid || leaf == movement.QuakeSky
	}
	if c.quake != nil && inQuakeTree(c.quake.Models[0].PointRoot, p) || c.isOutside(p) {
		return true
	}
	at := Point{p.X, p.Y}
	bodies := c.bodiesIn[c.tileAt(at)]
	c.work += len(bodies) / 16
	for _, i := range bodies {
		b := &c.bodies[i]
		if !b.spans(p.Z) || !b.holds(at) || !b.blocks() {
			continue
		}
		if p := p.Sub(b.offset); b.brush == nil && inQuakeTree(b.root, p) || b.brush != nil && brushHolds(b.brush, p) {
			return true
		}
	}
	return false
}

// isOutside reports whether p is in the void round a map of Quake III's.
func (c *cutter) isOutside(p movement.Vec) bool {
	return c.quake3 != nil && len(c.quake3.Nodes) > 0 && c.quake3.Leaves[-1-c.leafAt(c.quake3.Planes, c.quake3.Nodes, 0, p)].Outside
}

// leafAt returns the leaf that p is in, of one of the map's trees, from the node at down.
func (c *cutter) leafAt(planes []movement.Plane, nodes []movement.Node, at int32, p movement.Vec) int32 {
	steps := 0
	for ; at >= 0; steps++ {
		node := &nodes[at]
		if at = node.Back; inFront(&planes[node.Plane], p) {
			at = node.Front
		}
	}
	c.work += 1 + steps/8
	return at
}

func brushHolds(brush *movement.Brush, p movement.Vec) bool {
	for i := range brush.Sides {
		if inFront(&brush.Sides[i].Plane, p) {
			return false
		}
	}
	return true
}

func inFront(plane *movement.Plane, p movement.Vec) bool {
	return float64(plane.Normal[0])*p.X+float64(plane.Normal[1])*p.Y+float64(plane.Normal[2])*p.Z >= float64(plane.Dist)
}

// canStandOn reports whether a player could stand on the middle of f, a face of Quake III's.
func (c *cutter) canStandOn(f *maps.Face, world *movement.World, ruleset movement.Ruleset) bool {
	middle := f.Middle()
	middle.Z += movement.FeetDepth + 1 + ruleset.HalfWidth()*(math.Abs(f.Normal.X)+math.Abs(f.Normal.Y))/f.Normal.Z
	return !c.isOutside(middle) && !world.Blocked(ruleset, middle)
}
