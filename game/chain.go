package game

import (
	"wishdir/game/coach"
	"wishdir/levels"
	"wishdir/movement"
)

const (
	// longestStay on the ground, in seconds, leaves a chain of hops unbroken.
	longestStay = 0.15
	// runningSpeed is the most that a gate credits to a chain that is too short for it:
	// whatever is over may have come from one jump, or from the ground.
	runningSpeed = 320
)

// A chain is a run of hops, as the gates that want some count them.
type chain struct {
	hops    int
	stay    float64 // seconds on the ground since it last left it
	flown   bool    // there has been a flight since the latest take-off, or the start
	nearest float64 // how near the goal a take-off has been, or 0 if none has been measured
}

// watch takes in a tick, before its take-off is counted.
func (c *chain) watch(t *coach.Tick) {
	switch {
	case !t.Before.OnGround:
		c.stay, c.flown = 0, true
	case !t.Report.Jumped:
		if c.stay += t.Command.Seconds; c.stay > longestStay {
			*c = chain{stay: c.stay}
		}
	}
}

// isClean reports whether a take-off now is on the first tick after a landing.
func (c *chain) isClean() bool { return c.flown && c.stay == 0 }

// count adds a take-off if it gets somewhere: hopping on the spot or in circles does
// not, unless that is inside the goal.
func (c *chain) count(at movement.Vec, goal levels.Outline) {
	distance := goal.Centre().Sub(at).Speed()
	if c.nearest == 0 || distance < c.nearest-headway || goal.Touches(at, at) {
		c.hops, c.nearest = c.hops+1, distance
	}
}

// HopsInARow returns the hops that the next gate would count.
func (a *Attempt) HopsInARow() int { return a.now.judge.chain.hops }
