package ledger

import (
	"math"

	"wishdir/levels"
	"wishdir/movement"
)

const (
	// switchSeconds either side of a change of side key belong to the switch.
	switchSeconds = 0.1
	turnSeconds   = 0.05 // the turn rate is measured over this long
	wrongWayRate  = 15   // degrees a second
	steeringAngle = 3    // degrees from the motion at which forward is meant to steer
	// recentTicks covers switchSeconds at the fastest tick rate.
	recentTicks = 40
)

// A recentTick is what must be remembered to measure a turn, and to move a cost
// to the switch that turns out to follow it.
type recentTick struct {
	seconds, turn float32
	aimCost       float64
	aim           levels.Cause
	hop           int32 // the Number of the hop that was charged
}

// recentInput follows the keys and the turn over the last tenth of a second.
type recentInput struct {
	recent [recentTicks]recentTick
	ticks  int

	yaw         float64
	side        float64 // the sign of the last side key held
	sinceSide   float64 // seconds since one was held
	sinceSwitch float64
}

func (h *recentInput) ago(ticks int) *recentTick { return &h.recent[(h.ticks-1-ticks)%recentTicks] }

func (h *recentInput) remembered() int { return min(h.ticks, recentTicks) }

// follow takes in a command, and reports whether it changed sides.
func (h *recentInput) follow(cmd movement.Command) (switched bool) {
	if h.ticks == 0 {
		h.yaw, h.sinceSwitch = cmd.Yaw, math.Inf(1)
	}
	h.ticks++
	*h.ago(0) = recentTick{seconds: float32(cmd.Seconds), turn: float32(movement.WrapAngle(cmd.Yaw - h.yaw))}
	h.yaw = cmd.Yaw
	h.sinceSwitch += cmd.Seconds
	h.sinceSide += cmd.Seconds
	if cmd.Side != 0 {
		// After a long gap with no key this is a fresh start, and not a switch.
		switched = cmd.Side*h.side < 0 && h.sinceSide < 3*switchSeconds
		h.side, h.sinceSide = math.Copysign(1, cmd.Side), 0
	}
	if switched {
		h.sinceSwitch = 0
	}
	return switched
}

// turnRate returns how fast the view has just been turning to the left.
func (h *recentInput) turnRate() float64 {
	var degrees, seconds float64
	for i := 0; i < h.remembered() && seconds < turnSeconds; i++ {
		degrees, seconds = degrees+float64(h.ago(i).turn), seconds+float64(h.ago(i).seconds)
	}
	return degrees / max(seconds, 1e-9)
}

func (h *recentInput) turnsAwayFromKey(t *Tick) bool {
	away := h.turnRate() * h.side
	if t.backwards() {
		away = -away
	}
	return away > wrongWayRate
}

// label names what was wrong with the aim of an air tick.
func (h *recentInput) label(ruleset movement.Ruleset, t *Tick) levels.Cause {
	thrust, cmd := t.Report.Thrust, t.Command
	noRoom, under := t.Report.Along >= thrust.Limit, underTurned(thrust, t.Report.Along)
	switch {
	case noRoom && cmd.Forward > 0 && !ruleset.IsQuake3():
		return levels.ForwardHeld
	case noRoom && cmd.Side == 0 && thrust.WishSpeed > 0 && ruleset.Has(movement.AirControl) && math.Abs(t.WishAngle()) > steeringAngle:
		return levels.WeakerKeys // air control is a choice, like the side key alone
	case noRoom && cmd.Side == 0:
		return levels.NoKey
	case h.sinceSwitch <= switchSeconds:
		return levels.Switch
	case under && cmd.Side != 0 && h.turnsAwayFromKey(t):
		// Turning back after an over-turn is a correction, so only an
		// under-turned wish counts here.
		return levels.WrongKey
	case under:
		return levels.UnderTurn
	}
	return levels.OverTurn
}
