package terrain

import (
	"cmp"
	"slices"

	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/movement"
	"wishdir/ui/internal/terrain/internal/floorplan"
)

// A mover is one of a map's, prepared for drawing. All of it but swept is before the offset.
type mover struct {
	*maps.Mover
	box bounds
	// swept holds all the places that it can have.
	swept bounds
	// tops are from the lowest up.
	tops []top
	// deck is the height of the widest of them.
	deck  float64
	stops []movement.Vec
	// isFloor says that it is there to be stood on, and isUpright that it moves mostly up and down.
	isFloor, isUpright bool
	// ribsAcross is the level direction in which its ribs follow one another.
	ribsAcross movement.Vec
	// withHeight is a format of name and a height.
	name, withHeight string
}

// A top is a convex face of a mover that is seen from above.
type top struct {
	outline levels.Outline
	box     bounds
	surface floorplan.Surface
	// height is that of its middle, and bottom that at which what is under it ends.
	height, bottom float64
	// rim has those of its sides that no other top carries on from, a little way inside it.
	rim [][2]movement.Vec
}

func (t *top) holds(place movement.Vec) bool { return t.outline.Touches(place, place) }

func (t *top) heightAt(place movement.Vec) float64 { return t.surface.At(pointOf(place)) }

func pointOf(place movement.Vec) floorplan.Point { return floorplan.Point{X: place.X, Y: place.Y} }

// findMovers prepares those of stage, which atlas has the rest of.
func findMovers(stage *maps.Stage, atlas *floorplan.Atlas, work *workMeter) []mover {
	// Past these, which are far more than real maps have, a mover is drawn as its box.
	const mostFaces, mostInAll = 192, 8192
	movers, faces := make([]mover, len(stage.Movers)), 0
	for i := 0; i < len(movers) && work.report(); i++ {
		v := &movers[i]
		v.Mover, v.stops = &stage.Movers[i], stage.Movers[i].Stops()
		if v.box = (bounds{v.Low, v.High}); !stage.Map.Quake3 { // Quake's compilers state it a unit too small
			v.box = v.box.grown(1)
		}
		if faces += len(v.Faces); len(v.Faces) <= mostFaces && faces <= mostInAll {
			v.findTops()
		}
		v.roofWithBox()
		v.findRims()
		v.measureTravel()
		v.isFloor = v.canBeRidden(stage.World, atlas)
		v.name = v.kindName()
		v.withHeight = v.name + " %+.0f"
	}
	return movers
}

func (v *mover) findTops() {
	const floorNormalZ = 0.7
	widest := 0.0
	for i := range v.Faces {
		f := &v.Faces[i]
		if f.Liquid != movement.NoLiquid {
			continue
		}
		t := top{box: bounds{f.Low, f.High}, height: f.Middle().Z, bottom: v.box.low.Z}
		t.surface = floorplan.Surface{Slope: floorplan.Point{X: -f.Normal.X / f.Normal.Z, Y: -f.Normal.Y / f.Normal.Z}, Steep: f.Normal.Z < floorNormalZ, Slick: f.Slick}
		t.surface.Base = f.Corners[0].Z - t.heightAt(f.Corners[0])
		for _, corner := range f.Corners {
			t.outline = append(t.outline, [2]float64{corner.X, corner.Y})
		}
		if area := areaOf(t.outline); area > widest {
			widest, v.deck = area, t.height
		}
		v.tops = append(v.tops, t)
	}
	slices.SortStableFunc(v.tops, func(a, b top) int { return cmp.Compare(a.height, b.height) })
}

// roofWithBox gives v the top of its box unless its faces reach that high. Maps leave out those that are never seen, as on a door.
func (v *mover) roofWithBox() {
	const within = 4
	if len(v.tops) > 0 && slices.ContainsFunc(v.Faces, func(f maps.Face) bool { return f.High.Z > v.box.high.Z-within }) {
		return
	}
	corners, height := v.box.corners(), v.box.high.Z
	if len(v.tops) == 0 {
		v.deck = height
	}
	v.tops = append(v.tops, top{outline: corners[:], box: v.box, surface: floorplan.Surface{Base: height}, height: height, bottom: v.box.low.Z})
}

// findRims gives each top its rim. One with room for a player over another is the roof of a cabin, and ends over their head.
func (v *mover) findRims() {
	const nudge, level, roofThickness = 0.5, 3, 8
	for i := range v.tops {
		t := &v.tops[i]
		for j := range t.outline {
			from, to := t.outline.Corner(j), t.outline.Corner(j+1)
			in := InwardOf(from, to).Scale(nudge)
			beyond := from.Lerp(to, 0.5).Sub(in)
			carriesOn := func(other top) bool { return other.holds(beyond) && other.heightAt(beyond) > t.heightAt(beyond)-level }
			if to.Sub(from).Len2D() > nudge && !slices.ContainsFunc(v.tops, carriesOn) {
				t.rim = append(t.rim, [2]movement.Vec{from.Add(in), to.Add(in)})
			}
		}
		middle := t.outline.Centre()
		if slices.ContainsFunc(v.tops[:i], func(under top) bool { return under.holds(middle) && under.height < t.height-playerHeight }) {
			t.bottom = t.height - roofThickness
			if t.height == v.deck {
				v.deck = v.tops[0].height
			}
		}
	}
}

func (v *mover) measureTravel() {
	travel := bounds{v.stops[0], v.stops[0]}
	for _, stop := range v.stops {
		travel = travel.with(stop)
	}
	v.swept = bounds{v.box.low.Add(travel.low), v.box.high.Add(travel.high)}
	way := travel.size()
	if v.isUpright = way.Z > way.Len2D(); v.isUpright || way.Len2D() == 0 {
		way = v.box.size()
	}
	if v.ribsAcross = (movement.Vec{X: 1}); way.Y > way.X {
		v.ribsAcross = movement.Vec{Y: 1}
	}
}

// canBeRidden reports whether v is wide enough to stand on. Maps make lifts and bridges of doors too: such a one is a slab, or
// stops within a jump of a floor in world.
func (v *mover) canBeRidden(world *movement.World, atlas *floorplan.Atlas) bool {
	const narrowest, narrowestDoor, slab, beside = 24, 48, 32, 12
	size := v.box.size()
	switch width := min(size.X, size.Y); {
	case v.Kind == movement.Button || v.Kind == movement.Wall || width < narrowest:
		return false
	case v.Kind != movement.Door || size.Z <= slab:
		return true
	case width < narrowestDoor:
		return false
	}
	for _, way := range [...]movement.Vec{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
		for _, stop := range v.stops {
			probe := v.box.middle().Add(movement.Vec{X: way.X * (size.X/2 + beside), Y: way.Y * (size.Y/2 + beside)})
			probe.Z = v.deck + movement.FeetDepth
			probe = probe.Add(stop)
			if ground, found := world.GroundBelow(probe); found && !atlas.IsSolid(probe) && ground > v.deck+stop.Z-jumpReach {
				return true
			}
		}
	}
	return false
}

// kindName returns what v is called on the screen, which goes by what it does for a player.
func (v *mover) kindName() string {
	switch {
	case v.Kind == movement.Wall:
		return ""
	case v.Shut && v.isFloor:
		return "stays still"
	case v.Shut:
		return "stays shut"
	case v.Forbidden && v.isFloor:
		return "forbidden"
	case v.Kind == movement.Button:
		return "button"
	case v.Kind == movement.Train:
		return "train"
	case v.Kind == movement.Bobber:
		return "platform"
	case v.Kind == movement.Lift || v.isFloor && v.isUpright:
		return "lift"
	case v.isFloor:
		return "sliding floor"
	}
	return "door"
}

// isStill reports whether v never moves.
func (v *mover) isStill() bool { return v.Shut || v.Kind == movement.Wall }

// mustBeShot reports whether v waits for a shot. Quake III's ordinary doors take one too, and need none.
func (v *mover) mustBeShot() bool { return v.Shootable && !v.OpensByItself }
