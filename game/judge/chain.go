package judge

import (
	"fmt"

	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
)

const (
	// longestStay is the most seconds on the ground that leave a chain of hops unbroken.
	longestStay = 0.15
	// RunningSpeed is the most that a gate credits to a chain that is too short for it:
	// whatever is over may have come from one jump, or from the ground.
	RunningSpeed = 320
	// mostIdle is how many take-offs in a row that get nowhere make a spin, whose speed proves nothing.
	mostIdle = 4
	// A take-off gets somewhere if it is headway units nearer the goal than any before.
	headway = 32
)

// A chain is a run of hops, as the gates that want some count them.
type chain struct {
	hops        int
	idle        int      // take-offs since the last that counted
	stay        float64  // seconds on the ground since the last landing
	flown       bool     // the player has been in the air
	keys        keyTally // of this hop
	left, right float64  // seconds in the air with each side key
	nearest     float64  // how near the goal a take-off has been, or 0 if none has been measured
}

// watch takes in t. gates are those that are still to pass.
func (c *chain) watch(gates []levels.Gate, t *ledger.Tick) {
	rule := hopRule(gates)
	c.keys.watch(rule, t)
	switch {
	case t.Afloat():
		*c = chain{}
	case !t.Before.OnGround:
		c.stay, c.flown = 0, true
		if t.Command.Side < 0 {
			c.left += t.Command.Seconds
		} else if t.Command.Side > 0 {
			c.right += t.Command.Seconds
		}
	case !t.Report.Jumped:
		c.stay += t.Command.Seconds
		if c.stay > longestStay {
			*c = chain{stay: c.stay}
		}
	}
	if !t.Report.Jumped {
		return
	}
	tapped := c.flown && t.Command.Forward > 0 && t.Command.Side != 0
	if !c.keys.broken && !c.keys.lacksSideKey(rule) && (tapped || rule != levels.TapsForward) {
		c.count(t.Before.Origin, goalOf(gates))
	}
	if rule == levels.BothSides && c.isOneSided() {
		c.hops = min(c.hops, 1)
	}
	c.keys = keyTally{}
}

func (c *chain) isOneSided() bool { return min(c.left, c.right) < keyGrace }

// hopRule returns the rule of the first of gates that counts hops.
func hopRule(gates []levels.Gate) levels.KeyRule {
	for i := range gates {
		if gates[i].Hops > 0 {
			return gates[i].Keys
		}
	}
	return levels.AnyKeys
}

// goalOf returns the outline of the first of gates that cannot be left out.
func goalOf(gates []levels.Gate) levels.Outline {
	for gates[0].Optional && len(gates) > 1 {
		gates = gates[1:]
	}
	return gates[0].Outline
}

// isClean reports whether a take-off now is on the first tick after a landing.
func (c *chain) isClean() bool { return c.flown && c.stay == 0 }

// count adds a take-off from at if it gets nearer to goal: hopping on the spot or in circles does not, unless that
// is inside goal. After a spin nothing counts until the chain breaks.
func (c *chain) count(at movement.Vec, goal levels.Outline) {
	distance := goal.Centre().Sub(at).Len2D()
	switch {
	case c.hasSpun():
	case c.nearest == 0 || distance < c.nearest-headway || goal.Touches(at, at):
		c.hops, c.idle, c.nearest = c.hops+1, 0, distance
	default:
		if c.idle++; c.hasSpun() {
			c.hops = 0
		}
	}
}

func (c *chain) hasSpun() bool { return c.idle >= mostIdle }

// shortOf says in a few words why the chain is too short for gate, or returns "" if it is not.
func (c *chain) shortOf(gate *levels.Gate) string {
	switch {
	case gate.Waits || c.hops >= gate.Hops:
		return ""
	case c.hasSpun():
		return "Circles do not count here"
	case gate.Keys == levels.BothSides && c.isOneSided():
		return "Strafe to both sides"
	case gate.Keys == levels.Strafes || gate.Keys == levels.BothSides:
		return fmt.Sprintf("Only %d of %d strafed hops in a row", c.hops, gate.Hops)
	case gate.Keys == levels.TapsForward:
		return fmt.Sprintf("Only %d of %d hops with a tap", c.hops, gate.Hops)
	case gate.Keys != levels.AnyKeys:
		return fmt.Sprintf("Only %d of %d hops with the right keys", c.hops, gate.Hops)
	}
	return fmt.Sprintf("Only %d of %d hops in a row", c.hops, gate.Hops)
}

// HopsInARow returns the hops that the next gate would count.
func (j *Judge) HopsInARow() int { return j.chain.hops }

// IsHopping reports whether the player is in a chain of hops.
func (j *Judge) IsHopping() bool { return j.chain.hops > 0 && j.chain.stay <= longestStay }
