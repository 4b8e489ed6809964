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

// stanceWorlds are the made-up worlds in which a tick of each stance is played.
var stanceWorlds = sync.OnceValue(func() (worlds [edge + 1]*movement.World) {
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

// play returns the horizontal velocity after m, played from velocity.
func (m *move) play(rules *movement.Rules, velocity movement.Vec) (movement.Vec, movement.Report) {
	const falling, pastEdge = -100, 10
	state := movement.State{Origin: movement.Vec{Z: rules.Ruleset().RestHeight()}, Velocity: velocity.Flat(), OnGround: m.stance != air, JumpLatched: m.stance != jumping}
	if m.stance == air {
		state.Velocity.Z = falling
	} else if speed := velocity.Speed(); m.stance == edge && speed > 0 {
		state.Origin = state.Origin.Add(state.Velocity.Scale(pastEdge / speed))
	}
	cmd, report := m.command(), movement.Report{}
	state.Advance(rules, stanceWorlds()[m.stance], &cmd, &report)
	return state.Velocity.Flat(), report
}

// A groundSpan is the stances of an interval: some ticks in the air, some on one kind of ground,
// perhaps a jump, and the rest in the air.
type groundSpan struct {
	lands, leaves int // the first tick on the ground, and the first after those
	ground        stance
	jumps         bool // on the tick that leaves
}

func (span groundSpan) at(tick int) stance {
	switch {
	case tick >= span.lands && tick < span.leaves:
		return span.ground
	case tick == span.leaves && span.jumps:
		return jumping
	}
	return air
}

func (span groundSpan) isAllAir() bool { return span.lands == span.leaves && !span.jumps }

// appendGroundSpans appends to list every span of an interval of the length ticks that allowed
// accepts, the plainest first. jumps says whether they jump, and special is the game's other kind
// of ground.
func appendGroundSpans(list []groundSpan, ticks int, jumps bool, special stance, allowed func(groundSpan) bool) []groundSpan {
	add := func(span groundSpan) {
		if allowed(span) {
			list = append(list, span)
		}
	}
	last := ticks
	if jumps {
		last--
	} else {
		add(groundSpan{lands: ticks, leaves: ticks})
	}
	for _, ground := range [...]stance{floor, special} {
		for leaves := last; leaves >= 0; leaves-- {
			for lands := 0; lands < leaves || lands == leaves && jumps && ground == floor; lands++ {
				add(groundSpan{lands, leaves, ground, jumps})
			}
		}
	}
	return list
}
