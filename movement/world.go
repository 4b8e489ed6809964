package movement

import (
	"fmt"

	"wishdir/movement/slow"
)

// A World is a fixed set of solids and liquids, or a real map, prepared for sweeping. It never changes: where a map's movers
// are is in the [Works] of a state.
type World struct {
	hulls []hull
	all   []*hull
	tree  []cell
	pools []pool

	// A real map takes the place of the solids and the pools.
	quake        *quakeMap
	quake3       *quake3Map
	triggers     []Trigger
	nearTriggers grid[[]int32]
	lattice      *lattice
	machinery    *machinery // or nil
	bottom       float64    // an origin below this is clear of the map

	hasLiquid bool
}

// A hull is one solid as each kind of sweep sees it.
type hull struct {
	reach box // an origin outside this is clear of the solid in every ruleset
	slick bool

	exact  []plane // for a point
	quake  []plane // grown by the Quake player's box
	quake3 grownPlanes
}

// NewWorld is [BuildWorld] with no monitor.
func NewWorld(solids []Solid) (*World, error) { return BuildWorld(solids, nil) }

// BuildWorld prepares solids, whose order breaks ties between equal hits.
// The error names the first solid, counting from 1, that fails [Solid.Check].
func BuildWorld(solids []Solid, monitor slow.Monitor) (*World, error) {
	const hulls = 0.5 // of the work
	w := &World{hulls: make([]hull, len(solids))}
	for i := range solids {
		if err := monitor.Report(hulls * float64(i) / float64(len(solids))); err != nil {
			return nil, err
		}
		if err := solids[i].Check(); err != nil {
			return nil, fmt.Errorf("solid %d: %w", i+1, err)
		}
		w.hulls[i] = newHull(&solids[i])
		w.all = append(w.all, &w.hulls[i])
	}
	if err := w.buildTree(monitor.Part(hulls, 1)); err != nil {
		return nil, err
	}
	return w, nil
}

func emptyWorld() *World { return &World{tree: []cell{{}}} }

func (w *World) isMap() bool { return w.quake != nil || w.quake3 != nil }

// reachOf returns the box outside which a player's origin is clear, by spare, of the box from low to high, in
// every ruleset.
func reachOf(low, high Vec, spare float64) box {
	return box{
		low.Sub(Vec{quakeHalfWidth + spare, quakeHalfWidth + spare, HeadHeight + spare}),
		high.Add(Vec{quakeHalfWidth + spare, quakeHalfWidth + spare, FeetDepth + spare}),
	}
}

func newHull(s *Solid) hull {
	const spare = 0.5 // more than the gap or skin that any sweep keeps
	low, high := s.Bounds()
	h := hull{reach: reachOf(low, high, spare), slick: s.Slick, exact: s.planes()}
	h.quake, h.quake3 = make([]plane, len(h.exact)), newGrownPlanes(len(h.exact))
	for i, p := range h.exact {
		h.quake[i] = growForQuake(p)
		h.quake3.set(i, plane32{p.normal.narrow(), float32(p.dist)})
	}
	return h
}

// Free returns origin or, if a player there is inside a solid, the place close by to which a tick of Quake or QuakeWorld
// under rules would move them first. It reports false if there is none.
func (w *World) Free(rules *Rules, origin Vec) (Vec, bool) {
	near := w.around(origin, nil)
	near.engine = rules.engine()
	return near.nudgeFree(origin)
}
