package line

import "wishdir/movement"

// A move is what a player means to do for a while. The hand turns it into commands, as far as a hand can, so
// that any sequence of moves is playable.
type move struct {
	style  style
	side   int8 // of the turn: 1 is left, −1 right
	jump   jumpRule
	crouch bool
	// aim is, for a turn, how much wider than the best angle it is, where 1 is a hard turn. For heading it is the yaw.
	aim float32
	// shot, unless it is zero, takes over the view and the jump.
	shot shot
}

// A style is a rule for the keys and the aim.
type style uint8

const (
	strafe     style = iota // turn with the ruleset's usual keys
	sideKey                 // turn with a side key alone
	forwardKey              // turn with forward alone
	heading                 // push one way, with whichever keys need the least turn of the view
	coast                   // no key
	carryOn                 // the keys that are down, with the view still
)

// A jumpRule says when to jump.
type jumpRule uint8

const (
	atOnce jumpRule = iota // on the first tick on the ground; in water, swim up
	never
	atEdge     // on the last tick before the floor ends
	beforeEdge // edgeSeconds before that
)

const edgeSeconds = 0.1

func (m move) turns() bool { return m.style <= forwardKey }

// A plan has a move for each tick.
type plan []move

// Below walkingSpeed a push turns the motion faster than the view can follow.
const walkingSpeed = 120

// mostMoves bounds what [course.movesFrom] returns.
const mostMoves = 20

// movesFrom appends to moves those that are worth trying for r, whose way leads along the yaw onward. With mayWait they include a halt. They all jump
// at once: the beam tries the other rules where they would make a difference.
func (c *course) movesFrom(r *runner, onward float64, mayWait bool, moves []move) []move {
	turn := func(s style, aim float32) {
		moves = append(moves, move{style: s, side: 1, aim: aim}, move{style: s, side: -1, aim: aim})
	}
	head := func(yaw float64) { moves = append(moves, move{style: heading, aim: float32(movement.WrapAngle(yaw))}) }

	state, ruleset := &r.state, c.Rules.Ruleset()
	head(onward)
	if state.Velocity.Speed() < walkingSpeed || state.Immersion >= movement.ToTheWaist {
		for _, off := range [...]float64{25, -25, 55, -55, 100, -100, 180} {
			head(onward + off)
		}
		turn(strafe, 0)
		return append(moves, move{style: coast})
	}
	if head(yawOf(state.Velocity) + 180); mayWait && state.OnGround {
		moves = append(moves, move{style: coast})
	}
	turn(strafe, 0)
	turn(strafe, 1)
	switch {
	case state.OnGround:
		turn(strafe, 0.4)
	case !ruleset.IsQuake3():
		turn(strafe, -0.5)
	}
	if ruleset.IsQuake3() && !state.OnGround || c.limitsKeys {
		turn(sideKey, 0)
	}
	if c.steersInAir && !state.OnGround || c.limitsKeys {
		turn(forwardKey, 0)
	}
	return moves
}
