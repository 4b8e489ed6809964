package edit

import (
	"math"
	"reflect"

	"wishdir/levels"
	"wishdir/movement"
)

// The length of a gate's side.
const SmallestGate, UsualGate, LargestGate = 32, 128, 1024

// The height of a gate over its floor. The lowest admits a hop.
const LowestGate, TallestGate = 48, 512

const (
	// underFloor is how far a gate reaches below its floor: less than a hop falls short of the storey above.
	underFloor = 16
	// storeyRise is the least rise to a floor that belongs to another storey.
	storeyRise = 64
)

// A Gate is a square that is a checkpoint of a course, or its finish.
type Gate struct {
	// Floor is the feet of a player in the middle, and Size is the length of its side.
	Floor movement.Vec
	Size  float64
	// Above and Below bound the height of the feet.
	Above, Below float64
}

// GateOn returns a gate of size round floor, where a player can stand on level. It admits one who runs, hops or flies
// over that floor, and nobody on a storey above or below.
func GateOn(level *levels.Level, floor movement.Vec, size float64) Gate {
	return gateOver(level, floor, size, floor.Z)
}

// gateOver is [GateOn] for a gate whose storey is known to reach from floor up to the height top.
func gateOver(level *levels.Level, floor movement.Vec, size, top float64) Gate {
	const finest, mostStrides, margin = 24, 16, 4
	origin, strides := floor.Add(movement.Vec{Z: level.Ruleset.RestHeight()}), min(math.Ceil(size/finest), mostStrides)
	low, high, overhead := floor.Z, top, top+TallestGate+margin
	for x := 0.0; x <= strides; x++ {
		for y := 0.0; y <= strides; y++ {
			at := floor.Add(movement.Vec{X: x/strides - 0.5, Y: y/strides - 0.5}.Scale(size))
			for _, z := range floorsAt(level, at, floor.Z-size, overhead) {
				at.Z = z + level.Ruleset.RestHeight()
				switch {
				case z >= low && z <= high:
				case z > top && z < top+storeyRise, level.WayBetween(origin, at).Walkable: // stairs and ramps go with their foot
					low, high = min(low, z), max(high, z)
				case z > top:
					overhead = min(overhead, z)
				}
			}
		}
	}
	return Gate{floor, size, math.Round(low - underFloor), math.Round(overhead - margin)}
}

// floorsAt lists the heights between low and high at which a player's feet come to rest over at, from the top down.
func floorsAt(level *levels.Level, at movement.Vec, low, high float64) (floors []float64) {
	const stride = 8
	rest := level.Ruleset.RestHeight()
	for z := high; z >= low; z -= stride {
		if at.Z = z + rest; level.Body().Blocked(level.Ruleset, at) {
			continue
		}
		landed, found := level.Body().Drop(level.Ruleset, at)
		if z = landed.Z - rest; !found || z < low {
			break
		}
		floors = append(floors, z)
	}
	return floors
}

// Resized returns g with size. It is fitted afresh to the storeys of level, unless it hangs in the air.
func (g Gate) Resized(level *levels.Level, size float64) Gate {
	g.Size = min(max(math.Round(size), SmallestGate), LargestGate)
	if _, stands := restingOrigin(level, g.Floor); stands {
		return GateOn(level, g.Floor, g.Size)
	}
	return g
}

// Height returns how far g reaches over its floor.
func (g Gate) Height() float64 { return math.Round(g.Below - g.Floor.Z) }

// WithHeight returns g reaching height over its floor.
func (g Gate) WithHeight(height float64) Gate {
	g.Below = math.Round(g.Floor.Z + max(height, LowestGate))
	return g
}

// Corners returns two opposite corners of the gate.
func (g Gate) Corners() (low, high movement.Vec) {
	half := g.Size / 2
	return movement.Vec{X: g.Floor.X - half, Y: g.Floor.Y - half, Z: g.Above}, movement.Vec{X: g.Floor.X + half, Y: g.Floor.Y + half, Z: g.Below}
}

// stated returns g as a level has it, without a label.
func (g Gate) stated() levels.Gate {
	low, high := g.Corners()
	outline := levels.Outline{{low.X, low.Y}, {high.X, low.Y}, {high.X, high.Y}, {low.X, high.Y}}
	return levels.Gate{Outline: outline, Above: g.Above, Below: g.Below, MaxSpeed: math.Inf(1)}
}

// admits reports whether feet that move straight from a to b pass g.
func (g Gate) admits(a, b movement.Vec) bool {
	stated, up := g.stated(), movement.Vec{Z: movement.FeetDepth}
	return stated.Admits(a.Add(up), &movement.State{Origin: b.Add(up)}, false)
}

// gateOf returns stated, one of level's gates, and false if it is more than a square between two heights.
func gateOf(level *levels.Level, stated levels.Gate) (Gate, bool) {
	g := Gate{stated.Outline.Centre(), stated.Outline.Corner(1).X - stated.Outline.Corner(0).X, stated.Above, stated.Below}
	if stated.Label = ""; !reflect.DeepEqual(stated, g.stated()) || math.IsInf(g.Below-g.Above, 0) {
		return Gate{}, false
	}
	g.Floor.Z = min(g.Above+underFloor, g.Below)
	if floors := floorsAt(level, g.Floor, g.Above, min(g.Below, g.Above+LargestGate)); floors != nil {
		g.Floor.Z = math.Round(16*floors[len(floors)-1]) / 16
	}
	return g, true
}
