package line

import (
	"math"

	"wishdir/game/control"
	"wishdir/movement"
)

// A grip is the move keys that are down: one of eight, counter-clockwise from forward, or none.
type grip uint8

const (
	forward grip = iota
	forwardLeft
	left
	backLeft
	back
	backRight
	right
	forwardRight
	noKeys
)

func (g grip) keys() control.Keys {
	return control.Keys{
		Forward: g == forward || g == forwardLeft || g == forwardRight, Back: g >= backLeft && g <= backRight,
		Left: g >= forwardLeft && g <= backLeft, Right: g >= backRight && g <= forwardRight,
	}
}

// toSide returns g, which is to the left, or its mirror image if side is −1.
func (g grip) toSide(side int8) grip {
	if side < 0 {
		return noKeys - g
	}
	return g
}

// A hand is where a player's fingers and view are.
type hand struct {
	grip grip
	held int32 // ticks since that changed, or since the start
	yaw  float64
	trickHand
}

// controls turn moves into commands, within [LeastHold] and [FastestTurn].
type controls struct {
	rules       *movement.Rules
	hold        int32   // in ticks
	reach       float64 // of the view in a tick
	tiltedReach float64 // the same, when the pitch is rounded too
	steersInAir bool    // with forward alone
	// swerve, times the square of a flight's seconds, is about how far the keys can move its landing.
	swerve float64
	grips  [noKeys + 1]gripEffect
}

// A gripEffect is what a grip does, with the player's move speeds.
type gripEffect struct {
	keys   control.Keys
	offset float64                               // from the view to the wish
	thrust [movement.OnSlick + 1]movement.Thrust // by footing
	after  [noKeys + 1]movement.Command          // by the grip of the tick before
}

func newControls(rules *movement.Rules, moves control.Moves) controls {
	rounding := movement.YawStep
	if rules.On(movement.CoarseYaw) {
		rounding = 1 + 360.0/256
	}
	dt := rules.TickSeconds()
	c := controls{
		rules: rules, hold: int32(math.Ceil(LeastHold/dt - 1e-9)), reach: max(0, float64(FastestTurn*dt)-rounding),
		steersInAir: rules.On(movement.AirControl),
	}
	c.tiltedReach = max(0, c.reach-rounding)
	sent := func(run bool) float64 { return moves.Command(rules, control.Keys{Forward: true, Run: run}, 0).Forward }
	for g := range c.grips {
		e := &c.grips[g]
		e.keys = grip(g).keys()
		e.keys.Run = sent(true) > sent(false)
		for before := range e.after {
			e.after[before] = moves.CommandAfter(rules, grip(before).keys(), e.keys, 0)
		}
		cmd := e.after[g]
		e.offset = yawOf(movement.Vec{X: cmd.Forward, Y: -cmd.Side})
		for footing := range e.thrust {
			e.thrust[footing] = rules.Thrust(cmd, movement.Footing(footing))
		}
		air := &e.thrust[movement.InAir]
		c.swerve = max(c.swerve, min(air.Limit, air.Most)/dt/3)
	}
	return c
}

// handAt returns a hand that looks along yaw and holds keys, which it may change at once.
func (c *controls) handAt(keys control.Keys, yaw float64) hand {
	tricks := trickHand{pitch: keys.Pitch, fire: button{down: keys.Fire}, crouch: button{down: keys.Crouch}}
	keys = keys.MoveKeys()
	g := forward
	for g < noKeys && g.keys() != keys {
		g++
	}
	return hand{g, 0, yaw, tricks}
}

// command moves h on by a tick of m, for a player with velocity and footing, and returns what it sends. The view is
// off by slip degrees.
func (c *controls) command(h *hand, m move, velocity movement.Vec, footing movement.Footing, jump bool, slip float64) movement.Command {
	before := h.grip
	if h.held >= c.hold || h.held == 0 {
		if h.grip = c.gripFor(h, m, footing, jump); h.grip != before {
			h.held = 0
		}
	}
	h.held++
	turn := movement.WrapAngle(c.viewFor(h, m, velocity, footing) + slip - h.yaw)
	sent := &c.grips[h.grip].after[before]
	cmd := c.rules.Command(sent.Forward, sent.Side, h.yaw+clamp(turn, -c.reach, c.reach), jump)
	h.yaw = cmd.Yaw
	return cmd
}

func (c *controls) gripFor(h *hand, m move, footing movement.Footing, jump bool) grip {
	switch m.style {
	case strafe:
		if !c.rules.Ruleset().IsQuake3() && (footing == movement.InAir || jump) {
			return left.toSide(m.side)
		}
		return forwardLeft.toSide(m.side)
	case sideKey:
		return left.toSide(m.side)
	case forwardKey:
		return forward
	case heading:
		return grip(int(math.Floor(movement.WrapAngle(float64(m.aim)-h.yaw)/45+0.5)) & 7)
	case coast:
		return noKeys
	}
	return h.grip
}

// viewFor returns where m would have h look.
func (c *controls) viewFor(h *hand, m move, velocity movement.Vec, footing movement.Footing) float64 {
	const (
		// How much wider than the best angle a hard turn is. A thrust that reaches its cap in one tick needs little.
		hardOnFoot, hardInAir, hardAtTheCap = 35, 30, 4
		airControlLead                      = 25
	)
	effect, speed := &c.grips[h.grip], velocity.Speed()
	switch {
	case m.style == heading && h.grip != noKeys:
		return float64(m.aim) - effect.offset
	case !m.turns() || h.grip == noKeys || speed == 0:
		return h.yaw
	}
	thrust, hard := &effect.thrust[footing], float64(hardInAir)
	switch {
	case footing == movement.OnFloor:
		speed, hard = float64(c.rules.Coast(speed, effect.after[0].Seconds)), hardOnFoot
	case thrust.Limit < thrust.WishSpeed:
		hard = hardAtTheCap
	}
	angle := bestAngle(thrust, speed)
	if c.steersInAir && footing == movement.InAir && h.grip == forward {
		angle = airControlLead
	}
	angle += float64(float64(m.aim) * hard)
	return yawOf(velocity) + float64(float64(m.side)*angle) - effect.offset
}
