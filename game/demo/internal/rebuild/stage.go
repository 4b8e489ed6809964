package rebuild

import (
	"sync"

	"wishdir/movement"
)

// A stance is what was under the player on a tick.
type stance uint8

const (
	air stance = iota
	jumping
	floor
	slick // in Quake III
	edge  // in QuakeWorld
)

// stays reports whether the tick begins on the ground and does not jump.
func (s stance) stays() bool { return s >= floor }

// stages are the made-up worlds in which a tick of each stance is played.
var stages = sync.OnceValue(func() (worlds [edge + 1]*movement.World) {
	square := func(reach float64, slick bool) []movement.Solid {
		return []movement.Solid{{Outline: [][2]float64{{-reach, -reach}, {reach, -reach}, {reach, reach}, {-reach, reach}}, Bottom: -64, Slick: slick}}
	}
	const wide = 1 << 14
	for s, solids := range [...][]movement.Solid{air: nil, jumping: square(wide, false), floor: square(wide, false), slick: square(wide, true), edge: square(1, false)} {
		worlds[s], _ = movement.NewWorld(solids) // squares are sound
	}
	return worlds
})

func (m *move) command() movement.Command {
	return movement.Command{
		Seconds: float64(m.seconds), Forward: float64(m.forward), Side: float64(m.side), Yaw: float64(m.yaw),
		Jump: m.jump || m.stance == jumping || m.crouch && m.stance == air,
	}
}

// play returns the horizontal velocity after the move.
func (m *move) play(rules *movement.Rules, velocity movement.Vec) (movement.Vec, movement.Report) {
	const falling, pastEdge = -100, 10
	state := movement.State{Origin: movement.Vec{Z: rules.Ruleset().RestHeight()}, Velocity: velocity.Flat(), OnGround: m.stance != air, JumpLatched: m.stance != jumping}
	if m.stance == air {
		state.Velocity.Z = falling
	} else if speed := velocity.Speed(); m.stance == edge && speed > 0 {
		state.Origin = state.Origin.Add(state.Velocity.Scale(pastEdge / speed))
	}
	state, report := movement.Step(rules, stages()[m.stance], state, m.command())
	return state.Velocity.Flat(), report
}

// A footwork is the stances of an interval: some ticks in the air, some on one kind of
// ground, perhaps a jump, and the rest in the air.
type footwork struct {
	lands, leaves int // the first tick on the ground, and the first after those
	ground        stance
	jumps         bool // on the tick that leaves
}

func (f footwork) at(tick int) stance {
	switch {
	case tick >= f.lands && tick < f.leaves:
		return f.ground
	case tick == f.leaves && f.jumps:
		return jumping
	}
	return air
}

func (f footwork) isAllAir() bool { return f.lands == f.leaves && !f.jumps }

// footworks appends every one for so many ticks, with or without a jump, that allowed accepts.
// The plainest come first. Special is the game's other kind of ground.
func footworks(list []footwork, ticks int, jumps bool, special stance, allowed func(footwork) bool) []footwork {
	add := func(f footwork) {
		if allowed(f) {
			list = append(list, f)
		}
	}
	last := ticks
	if jumps {
		last--
	} else {
		add(footwork{lands: ticks, leaves: ticks})
	}
	for _, ground := range [...]stance{floor, special} {
		for leaves := last; leaves >= 0; leaves-- {
			for lands := 0; lands < leaves || lands == leaves && jumps && ground == floor; lands++ {
				add(footwork{lands, leaves, ground, jumps})
			}
		}
	}
	return list
}
