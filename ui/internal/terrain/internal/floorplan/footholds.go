package floorplan

import (
	"math"
	"slices"

	"wishdir/levels/maps"
	"wishdir/movement"
	"wishdir/movement/slow"
)

// A Foothold is a small floor that can be reached only by a jump: a pillar, a crate, a short ledge.
type Foothold struct {
	// Faces has the largest first. They lie in the box from Low to High.
	Faces     []*maps.Face
	Low, High movement.Vec
	// Beside is the height of the ground round it. It is minus infinity for a liquid or the void.
	Beside float64
}

// Middle returns a place on top of h.
func (h *Foothold) Middle() movement.Vec { return h.Faces[0].Middle() }

const (
	// No foothold is longer than longestFoothold, or has a larger box than largestFoothold.
	longestFoothold, largestFoothold = 640, 200 * 200
	// These bound the search, at far more than real maps need. The rest are then drawn as plain floors.
	mostFootholds, mostFootholdWork = 2048, 50_000_000
)

// Footholds finds those of the map, which has world, for a player of ruleset. It reports false if monitor stops it.
func (a *Atlas) Footholds(world *movement.World, ruleset movement.Ruleset, monitor slow.Monitor) (found []Foothold, finished bool) {
	s := islandSearch{Atlas: a, islandOf: make([]int32, len(a.faces))}
	for i := 0; i < len(a.faces) && len(found) < mostFootholds && s.work < mostFootholdWork; i++ {
		if i%64 == 0 && monitor.Report(0) != nil {
			return nil, false
		}
		if s.islandOf[i] != 0 || !a.isFloor(&a.faces[i]) || !s.gather(int32(i)) {
			continue
		}
		if h := s.foothold(); canStand(&h, world, ruleset) && a.findBeside(&h, world) {
			found = append(found, h)
		}
	}
	return found, true
}

func (a *Atlas) isFloor(f *face) bool {
	return f.liquid == movement.NoLiquid && !a.surfaces[f.surface].Steep && !a.surfaces[f.surface].Invisible
}

// An islandSearch groups the floors between which a player can walk.
type islandSearch struct {
	*Atlas
	// islandOf has, for each face, 1 + the index of the face that it was reached from first, or 0.
	islandOf []int32
	work     int

	// The latest island has the faces members, which lie within whole.
	members []int32
	whole   extent
}

// gather collects the island of the face with the index first. It gives up, and reports false, as
// soon as that is too large for a foothold.
func (s *islandSearch) gather(first int32) bool {
	const touching = 1
	s.members, s.whole, s.islandOf[first] = append(s.members[:0], first), s.faces[first].extent, first+1
	for next := 0; next < len(s.members); next++ {
		f := &s.faces[s.members[next]]
		s.whole = extent{s.whole.with(f.box), min(s.whole.bottom, f.bottom), max(s.whole.top, f.top)}
		x, y := s.whole.high.X-s.whole.low.X, s.whole.high.Y-s.whole.low.Y
		if max(x, y) > longestFoothold || x*y > largestFoothold || s.work > mostFootholdWork {
			return false
		}
		reach := box{Point{f.low.X - touching, f.low.Y - touching}, Point{f.high.X + touching, f.high.Y + touching}}
		left, right, firstRow, lastRow := s.span(reach)
		for row := firstRow; row <= lastRow; row++ {
			for _, inTile := range s.facesIn[row*s.columns+left : row*s.columns+right+1] {
				s.work += len(inTile)
				for _, i := range inTile {
					other := &s.faces[i]
					switch {
					case other.bottom > f.top+movement.StepHeight || other.top < f.bottom-movement.StepHeight:
					case !other.meets(&reach) || !s.isFloor(other) || s.islandOf[i] == first+1:
					case s.islandOf[i] != 0: // a search that had finished would have taken f in
						return false
					default:
						s.islandOf[i], s.members = first+1, append(s.members, i)
					}
				}
			}
		}
	}
	return true
}

// foothold returns the latest island as one.
func (s *islandSearch) foothold() Foothold {
	h := Foothold{Low: s.whole.low.Vec(), High: s.whole.high.Vec()}
	h.Low.Z, h.High.Z = s.whole.bottom, s.whole.top
	area := func(f *maps.Face) float64 { return (f.High.X - f.Low.X) * (f.High.Y - f.Low.Y) }
	for n, i := range s.members {
		if h.Faces = append(h.Faces, s.faces[i].source); area(h.Faces[n]) > area(h.Faces[0]) {
			h.Faces[0], h.Faces[n] = h.Faces[n], h.Faces[0]
		}
	}
	return h
}

// ways are the eight directions from the middle of a box, as shares of half its size.
var ways = [...]movement.Vec{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: -1}}

// canStand reports whether a player of ruleset can stand dry on h in world, if only with the side of their box.
func canStand(h *Foothold, world *movement.World, ruleset movement.Ruleset) bool {
	middle := h.Middle()
	middle.Z = h.High.Z + movement.FeetDepth + 1
	standsAt := func(way movement.Vec) bool {
		origin := middle.Add(way.Scale(ruleset.HalfWidth() - 1))
		if world.Blocked(ruleset, origin) {
			return false
		}
		landed, found := world.Drop(ruleset, origin)
		return found && landed.Z-movement.FeetDepth > h.Low.Z-1
	}
	return world.LiquidAt(middle) == movement.NoLiquid && (standsAt(movement.Vec{}) || slices.ContainsFunc(ways[:], standsAt))
}

// findBeside sets h.Beside from world. It reports false if h is mostly walled in.
func (a *Atlas) findBeside(h *Foothold, world *movement.World) bool {
	const away, fewestOpen = 24, 2
	middle, half := h.Low.Lerp(h.High, 0.5), h.High.Sub(h.Low).Scale(0.5)
	heights := make([]float64, 0, len(ways))
	for _, way := range ways {
		probe := movement.Vec{X: middle.X + way.X*(half.X+away), Y: middle.Y + way.Y*(half.Y+away), Z: h.High.Z + movement.FeetDepth}
		if a.IsSolid(probe) {
			continue
		}
		ground, found := world.GroundBelow(probe)
		if probe.Z = ground + 1; !found || world.LiquidAt(probe) != movement.NoLiquid {
			ground = math.Inf(-1)
		}
		heights = append(heights, ground)
	}
	if len(heights) < fewestOpen {
		return false
	}
	slices.Sort(heights)
	h.Beside = heights[len(heights)/2]
	return h.Beside < h.Low.Z-movement.StepHeight
}
