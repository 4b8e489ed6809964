package circle

import (
	"math"

	"wishdir/movement"
)

// A room is the place where a run-up was made.
type room struct {
	world   *movement.World
	ruleset movement.Ruleset
	// begun has the works as the run-up began, and nothing else.
	begun movement.State
	// takeOff is the player's. A cure must leave from near there, and the same way.
	takeOff Point
}

// flight is the seconds of a level jump, and so how many units of distance one u/s at the take-off is worth.
const flight = 0.675

// shifts are how far back from the player's take-off, and how far to its left, that of a cure may be.
var shifts = [...][2]float64{
	{0, 0}, {0, 12}, {0, -12}, {8, 0}, {0, 24}, {0, -24}, {16, 0}, {16, 24}, {16, -24}, {24, 0}, {32, 0}, {48, 0},
}

// fit plays c in r from wherever brings it to the take-off, and returns it with its line there and with what it adds
// there to the speed base. That is never more than on open ground, and is 0 if c meets too much of a wall or an edge.
// A take-off further back must gain the distance that it gives up.
func (r *room) fit(c cure, base float64) cure {
	const nearlyAll = 0.9
	open, ahead := c, movement.Direction(r.takeOff.Velocity.Yaw())
	c.worth = 0
	for _, shift := range shifts {
		back, left := shift[0], shift[1]
		if c.worth >= nearlyAll*open.worth || back > flight*open.worth {
			continue
		}
		goal := r.takeOff.Origin.Sub(ahead.Scale(back)).Add(movement.Vec{X: -ahead.Y * left, Y: ahead.X * left})
		line, arrives := r.play(c.script, goal.Sub(open.line.TakeOff().Origin.Sub(open.line[0].Origin).Flat()), goal)
		if !arrives {
			continue
		}
		if worth := min(open.worth, line.Speed()-base); worth > c.worth && back <= flight*worth {
			c.line, c.worth = line, worth
		}
	}
	return c
}

// play plays s from the floor at start, and reports whether it takes off near goal, and the way that the player did.
func (r *room) play(s script, start, goal movement.Vec) (Line, bool) {
	const near, aligned = 24, 10 // units, degrees
	start, found := r.floorAt(start)
	if !found {
		return nil, false
	}
	line, stays := s.playIn(r.world, &r.begun.Works, start)
	if !stays {
		return nil, false
	}
	end := line.TakeOff()
	return line, end.Origin.Sub(goal).Len() <= near && math.Abs(movement.WrapAngle(end.Velocity.Yaw()-r.takeOff.Velocity.Yaw())) <= aligned
}

// floorAt returns where a player stands within a few steps' height of origin, and false if nowhere.
func (r *room) floorAt(origin movement.Vec) (movement.Vec, bool) {
	const reach = 3 * movement.StepHeight
	body := r.world.Around(&r.begun)
	for up := 1.0; up <= reach; up += movement.StepHeight {
		if lifted := origin.Add(movement.Vec{Z: up}); !body.Blocked(r.ruleset, lifted) {
			floor, found := body.Drop(r.ruleset, lifted)
			return floor, found && floor.Z >= origin.Z-reach
		}
	}
	return origin, false
}
