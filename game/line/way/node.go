package way

import (
	"math"

	"wishdir/movement"
)

// cell is the length of a move, and the side of the squares in each of which one place on the ground is kept.
const cell = 32

// A grain is how finely a search tells flights apart. The air has many times more places than the ground.
type grain struct {
	side, layer float64 // of a cell of the air
	// sector numbers a heading, within six bits.
	sector func(heading movement.Vec) uint64
	// turns are those that a flight may make in one move, in points of the compass.
	turns []int
	// mostNodes bounds the time and the memory of one leg.
	mostNodes int
}

// grains are tried in turn, until one finds a way or runs out of places before it runs out of nodes.
var grains = [...]grain{
	{cell, 64, sixteenth, []int{1, -1, 2, -2}, 40_000},
	{2 * cell, 96, octant, []int{2, -2}, 120_000},
	{2 * cell, 128, func(movement.Vec) uint64 { return 0 }, []int{2, -2}, 300_000},
}

// A node is a place that has been reached, and how.
type node struct {
	at      movement.Vec
	heading movement.Vec // level, and of length 1
	speed   float64      // along heading: in a flight the true one, and otherwise what could have been gained by now
	rise    float64      // the vertical speed in a flight
	cost    float64
	slack   float32 // the seconds of a flight that have not been spent on turning
	parent  int32   // −1 at a start
	takeOff int32   // in a flight, the node from which it began
	// vehicle is the mover that it rides, or 0, and station the index of where that has got to.
	vehicle movement.PartID
	station uint16
	fired   movement.WeaponSet // those that a move on the way here may have used
	by      Link
	medium  medium
	arrived bool // it has passed the leg's goal
	works   bool // it has got to the handle of an errand
	homes   bool // the flight has been aimed at the goal, and only goes straight on
	closed  bool
	lingers bool // the flight has gone straight on, and is not yet where it has to compete
}

// A medium is what holds a player up.
type medium uint8

const (
	onGround medium = iota
	inAir
	inWater
)

// plunge is the vertical speed below which a flight crosses many layers in each cell.
const plunge = -2 * jumpSpeed

// key is the same for nodes that compete for a place. On the ground and in water the cheapest has it. In the air a dearer
// one is kept as well if it flies further.
func (l *leg) key(n *node) uint64 {
	side, layer, kind := float64(cell), 20.0, uint64(0)
	if n.medium == inAir {
		side, layer, kind = l.side, l.layer, l.sector(n.heading)<<3
		if n.rise < plunge {
			side, kind = 2*side, kind|4
		}
		switch slow := l.drift(); {
		case n.speed > slow:
			kind |= 3
		case n.speed == slow:
			kind |= 2
		case n.rise > 0:
			kind = 1
		default:
			kind = 0
		}
	}
	if n.arrived {
		kind |= 1 << 9
	}
	index := func(value, step float64) uint64 { return uint64(int64(math.Floor(value/step))) & (1<<16 - 1) }
	place := index(n.at.X, side) | index(n.at.Y, side)<<16
	if n.vehicle != 0 && !n.arrived {
		return place | uint64(n.station)<<32 | uint64(inWater+1)<<48 | uint64(n.vehicle)<<50
	}
	return place | index(n.at.Z, layer)<<32 | uint64(n.medium)<<48 | kind<<50
}

// carry returns how far the flight n goes before it is a layer below its own.
func (l *leg) carry(n *node) float32 {
	const least = 50 // so that of two flights with no speed the higher wins
	height := n.at.Z - float64(l.layer*(math.Floor(n.at.Z/l.layer)-1))
	return float32(max(n.speed, least) * (n.rise + math.Sqrt(float64(n.rise*n.rise)+float64(2*l.gravity*height))) / l.gravity)
}

// octant numbers the eighths of the compass that are centred on the axes and the diagonals, within four bits.
func octant(heading movement.Vec) uint64 {
	const lean = 0.38 // just under the sine of 22.5°
	side := func(part float64) uint64 {
		switch {
		case part > lean:
			return 1
		case part < -lean:
			return 2
		}
		return 0
	}
	return side(heading.X)<<2 | side(heading.Y)
}

// sixteenth is [octant] for the sixteen points of the compass.
func sixteenth(heading movement.Vec) uint64 {
	const half = 0.19509 // the sine of half a point
	x, y := math.Abs(heading.X), math.Abs(heading.Y)
	switch least := min(x, y); {
	case least < half || least > 0.55557: // the sine of one and a half
		return octant(heading)
	case x < y:
		return 1<<4 | octant(movement.Vec{X: heading.X * 4, Y: heading.Y})
	}
	return 1<<5 | octant(movement.Vec{X: heading.X, Y: heading.Y * 4})
}
