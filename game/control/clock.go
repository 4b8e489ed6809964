package control

const (
	// creep lets a clock gain on real time, so that it is never further behind
	// than the frames force it to be.
	creep = 1.002
	// mostLag, in ticks, is more than the engine's own loop ever falls behind
	// unless it has dropped ticks.
	mostLag = 2.5
	// The engine catches up on at most the longer of these in a frame.
	catchUpSeconds = 5.0 / 60
	catchUpTicks   = 5
)

// A Clock gives each tick of a fixed-rate loop a moment of real time, and each
// frame a moment between two ticks. Ticks run in bunches at the start of a
// frame; the clock spreads them evenly again. Times are in seconds.
type Clock struct {
	running bool
	period  float64
	frame   float64 // when the latest frame began
	settled float64 // how far the input is known
	tick    float64 // the moment of the latest tick
	behind  float64 // ticks from the moment being drawn to the latest tick
	dropped float64
	// stretch spreads a slow frame's movement over the few ticks that it gets.
	stretch float64
}

// Reset makes the clock start afresh with the next frame, as after a pause.
func (c *Clock) Reset() { *c = Clock{} }

// Frame begins a display frame at now, with the input known up to settled and the loop running at ticksPerSecond.
func (c *Clock) Frame(now, settled float64, ticksPerSecond int) {
	c.period = 1 / float64(ticksPerSecond)
	if !c.running {
		c.running, c.frame, c.settled, c.tick, c.stretch = true, now, settled, settled, 1
		return
	}
	elapsed := now - c.frame
	lost := max(0, elapsed-max(catchUpSeconds, catchUpTicks*c.period))
	if lag := c.settled - c.tick; lag > mostLag*c.period {
		c.tick += lag - c.period
	}
	c.stretch = 1
	if lost > 0 {
		c.stretch = elapsed / (elapsed - lost)
	}
	c.dropped += lost / c.period
	c.behind -= (elapsed - lost) * creep / c.period
	c.frame, c.settled = now, max(c.settled, settled)
}

// Tick returns the moment of the next tick. It never passes the known input.
func (c *Clock) Tick() float64 {
	c.tick = min(c.tick+c.period*creep*c.stretch, c.settled)
	c.behind++
	return c.tick
}

// Behind returns how many ticks before the latest one this frame should show,
// from 0 to 2.5. Call it once the frame's ticks have run.
func (c *Clock) Behind() float64 {
	c.behind = min(max(c.behind, 0), mostLag)
	return c.behind
}

// TakeDropped returns the whole ticks that slow frames have cost since the last call.
func (c *Clock) TakeDropped() int {
	whole := int(c.dropped)
	c.dropped -= float64(whole)
	return whole
}
