package route

import (
	"math"

	"wishdir/levels"
	"wishdir/movement"
)

// Spacing is how the hops must change to come down in the right place.
type Spacing uint8

// The spacings.
const (
	AsUsual Spacing = iota
	Shorter
	Longer
	StayDown // no hops fit: land, run, and jump in the zone
)

const (
	jumpSpeed = 270 // upwards
	// jumpHeight is the most that a floor may rise and still be followed.
	jumpHeight = 44
	stride     = 16 // between probes of the floor
)

// FlightSeconds returns how long a jump lasts under rules if it lands rise units higher, or 0 if it cannot.
func FlightSeconds(rules *movement.Rules, rise float64) float64 {
	gravity := max(rules.Get(movement.Gravity), 1)
	if tick := rules.TickSeconds(); rules.On(movement.SnapVelocity) {
		gravity = max(math.Round(gravity*tick)/tick, 1)
	}
	if left := jumpSpeed*jumpSpeed - 2*gravity*rise; left >= 0 {
		return (jumpSpeed + math.Sqrt(left)) / gravity
	}
	return 0
}

// A Way is a stretch of the line that a player is expected to follow. Distances are
// along it, from beside the player.
type Way struct {
	level  *levels.Level
	points []movement.Vec
	length float64
	feet   float64
	// edgeZ is the height of the floor before the gap, once one has been found.
	edgeZ float64
}

// Ahead returns length units of the route of level, from beside a player at origin. If it has no route, the way is
// the straight line of velocity.
func Ahead(level *levels.Level, origin, velocity movement.Vec, length float64) Way {
	way := Way{level: level, length: length, feet: origin.Z - movement.FeetDepth, edgeZ: origin.Z - movement.FeetDepth}
	if len(level.Route) == 0 || len(level.Gates) == 0 {
		way.points = []movement.Vec{origin.Flat(), origin.Flat().Add(movement.Direction(velocity.Yaw()))}
		return way
	}
	f := Follower{Level: level}
	f.Locate(origin)
	for f.Leg+1 < len(level.Route) && f.Remaining(f.Leg, origin) <= 0 {
		f.Leg++
	}
	way.points = []movement.Vec{f.Current().To.Sub(f.Direction(f.Leg).Scale(max(f.Remaining(f.Leg, origin), 1)))}
	for covered := 0.0; !f.Done() && covered < length; f.Leg++ {
		if step := f.Current().To.Sub(way.points[len(way.points)-1]).Len(); step > 0 {
			way.points, covered = append(way.points, f.Current().To), covered+step
		}
	}
	return way
}

// At returns the point at distance. The way runs on straight past both its ends.
func (w *Way) At(distance float64) movement.Vec {
	for i := 1; ; i++ {
		leg := w.points[i].Sub(w.points[i-1])
		if distance <= leg.Len() || i == len(w.points)-1 {
			return w.points[i-1].Add(leg.Scale(distance / leg.Len()))
		}
		distance -= leg.Len()
	}
}

// floorAt returns the height of the floor under at, and whether that can be reached from the height from.
func (w *Way) floorAt(at movement.Vec, from float64) (float64, bool) {
	at.Z = from + jumpHeight
	z, found := w.level.World.GroundBelow(at)
	if at.Z = z; found && w.level.Stage != nil && !w.isFooting(at, from) {
		return z, false
	}
	return z, found && z >= w.level.FallZ
}

// A Gap is a place with no floor.
type Gap struct {
	Edge, Width float64
	Rise        float64 // of the far side
}

// NextGap returns the first gap that begins on the way, and has a far side.
func (w *Way) NextGap() (Gap, bool) {
	var gap Gap
	floor, onFloor := w.floorAt(w.At(0), w.feet)
	if !onFloor {
		return gap, false
	}
	for distance := float64(stride); distance < w.length+gap.Edge; distance += stride {
		z, found := w.floorAt(w.At(distance), floor)
		switch {
		case w.level.Stage != nil && (w.isWalled(w.At(distance), floor) || !onFloor && distance > gap.Edge+widestGap):
			return gap, false
		case found && onFloor:
			floor = z
		case found:
			w.edgeZ = floor
			gap.Width, gap.Rise = w.findEdge(distance, distance-stride, floor)-gap.Edge, z-floor
			return gap, true
		case onFloor:
			gap.Edge, onFloor = w.findEdge(distance-stride, distance, floor), false
		}
	}
	return gap, false
}

// findEdge returns the distance at which the floor at the height floor ends, between on, which has it, and off, which
// has not.
func (w *Way) findEdge(on, off, floor float64) float64 {
	for math.Abs(on-off) > 0.1 {
		if _, found := w.floorAt(w.At((on+off)/2), floor); found {
			on = (on + off) / 2
		} else {
			off = (on + off) / 2
		}
	}
	return on
}

// Through returns the distances at which the way enters and leaves outline, and false if it does not enter.
func (w *Way) Through(outline levels.Outline) (enter, leave float64, found bool) {
	for distance := 0.0; distance < w.length || found; distance += stride {
		in, out := outline.Clip(w.At(distance), w.At(distance+stride))
		if in > out && found {
			break
		}
		if in <= out && !found {
			enter, found = distance+in*stride, true
		}
		leave = distance + out*stride
		if found && out < 1 {
			break
		}
	}
	return enter, leave, found
}

// Band returns the floor across the way between the distances near and far.
func (w *Way) Band(near, far float64) levels.Outline {
	widest := 640.0 // to each side
	end, along := w.At(far), w.At(far).Sub(w.At(far-1))
	left, start := movement.Vec{X: -along.Y, Y: along.X}, end.Sub(along.Scale(far-near))
	floor, _ := w.floorAt(end, w.feet+jumpHeight)
	from := floor + jumpHeight
	if w.level.Stage != nil { // from so high, a probe would start in the ceiling
		floor, _ = w.floorAt(end, w.edgeZ)
		from, widest = floor, widestBand
	}
	reach := func(side float64) movement.Vec {
		width := 0.0
		for ; width < widest; width += stride / 2 {
			z, found := w.floorAt(end.Add(left.Scale(side*(width+stride/2))), from)
			if !found || math.Abs(z-floor) > movement.StepHeight {
				break
			}
		}
		return left.Scale(side * width)
	}
	toLeft, toRight := reach(1), reach(-1)
	var band levels.Outline
	for _, corner := range [...]movement.Vec{start.Add(toRight), end.Add(toRight), end.Add(toLeft), start.Add(toLeft)} {
		band = append(band, [2]float64{corner.X, corner.Y})
	}
	return band
}
