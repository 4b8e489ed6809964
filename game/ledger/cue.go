package ledger

import "wishdir/levels"

const (
	cueMemory  = 0.6 // seconds over which losses fade
	cueHold    = 1.2 // seconds for which a cue stays, so that it can be read
	cueShare   = 0.3 // of the possible gain: a smaller loss is not worth a cue
	cueMinimum = 3   // u/s
)

// A Cue is the one thing that is costing the most at the moment.
type Cue struct {
	// Shown is false while nothing is worth saying.
	Shown bool
	Cause levels.Cause
	// Unreleased says that a late jump is late because the key was never let go.
	Unreleased bool

	recent Account
	age    float64
	held   bool
}

func (c *Cue) follow(t *Tick, now *Account, onFoot bool) {
	if t.Afloat() {
		*c = Cue{}
		return
	}
	keep := max(0, 1-t.Command.Seconds/cueMemory)
	c.recent.Possible *= keep
	for cause := range c.recent.Lines {
		c.recent.Lines[cause] *= keep
	}
	// Walking about is no mistake, but the start of a stay after a flight is late.
	if !onFoot && (!t.Grounded() || c.recent.Possible > 0) {
		c.recent.Add(now)
	} else if c.recent.Possible < 1 {
		c.recent = Account{}
	}
	if t.Grounded() && !onFoot && !t.Report.Jumped {
		c.held = t.Command.Jump
	}
	c.age += t.Command.Seconds
	if c.Shown && c.age < cueHold {
		return
	}

	worst, loss := levels.Cause(0), 0.0
	for cause := range levels.CauseCount {
		if isMistake(cause) && cause != levels.LandingAim && c.recent.Lines[cause] > loss {
			worst, loss = cause, c.recent.Lines[cause]
		}
	}
	shown := loss > max(cueMinimum, cueShare*c.recent.Possible)
	if shown != c.Shown || worst != c.Cause {
		c.Shown, c.Cause, c.Unreleased, c.age = shown, worst, c.held, 0
	}
}
