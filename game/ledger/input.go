package ledger

import (
	"math"

	"wishdir/levels"
	"wishdir/movement"
)

const (
	// SwitchSeconds is the time before and after a change of side key that belongs to the switch.
	SwitchSeconds = 0.1
	turnSeconds   = 0.05 // the turn rate is measured over this long
	wrongWayRate  = 15   // degrees a second
	steeringAngle = 3    // degrees from the motion at which forward is meant to steer
	// recentTicks covers SwitchSeconds at the fastest tick rate.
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

func (r *recentInput) ago(ticks int) *recentTick { return &r.recent[(r.ticks-1-ticks)%recentTicks] }

func (r *recentInput) remembered() int { return min(r.ticks, recentTicks) }

// follow takes in cmd, and reports whether it changed sides.
func (r *recentInput) follow(cmd movement.Command) (switched bool) {
	if r.ticks == 0 {
		r.yaw, r.sinceSwitch = cmd.Yaw, math.Inf(1)
	}
	r.ticks++
	*r.ago(0) = recentTick{seconds: float32(cmd.Seconds), turn: float32(movement.WrapAngle(cmd.Yaw - r.yaw))}
	r.yaw = cmd.Yaw
	r.sinceSwitch += cmd.Seconds
	r.sinceSide += cmd.Seconds
	if cmd.Side != 0 {
		// After a long gap with no key this is a fresh start, and not a switch.
		switched = cmd.Side*r.side < 0 && r.sinceSide < 3*SwitchSeconds
		r.side, r.sinceSide = math.Copysign(1, cmd.Side), 0
	}
	if switched {
		r.sinceSwitch = 0
	}
	return switched
}

// turnRate returns how fast the view has just been turning to the left.
func (r *recentInput) turnRate() float64 {
	var degrees, seconds float64
	for i := 0; i < r.remembered() && seconds < turnSeconds; i++ {
		degrees, seconds = degrees+float64(r.ago(i).turn), seconds+float64(r.ago(i).seconds)
	}
	return degrees / max(seconds, 1e-9)
}

func (r *recentInput) turnsAwayFromKey(t *Tick) bool {
	away := r.turnRate() * r.side
	if t.backwards() {
		away = -away
	}
	return away > wrongWayRate
}

// label returns what was wrong with the aim of t, a tick in the air.
func (r *recentInput) label(ruleset movement.Ruleset, t *Tick) levels.Cause {
	thrust, cmd := t.Report.Thrust, t.Command
	noRoom, under := t.Report.Along >= thrust.Limit, underTurned(thrust, t.Report.Along)
	switch {
	case noRoom && cmd.Forward > 0 && !ruleset.IsQuake3():
		return levels.ForwardHeld
	case noRoom && cmd.Side == 0 && thrust.WishSpeed > 0 && ruleset.Has(movement.AirControl) && math.Abs(t.WishAngle()) > steeringAngle:
		return levels.WeakerKeys // air control is a choice, like the side key alone
	case noRoom && cmd.Side == 0:
		return levels.NoKey
	case r.sinceSwitch <= SwitchSeconds:
		return levels.Switch
	case under && cmd.Side != 0 && r.turnsAwayFromKey(t):
		// Turning back after an over-turn is a correction, so only an
		// under-turned wish counts here.
		return levels.WrongKey
	case under:
		return levels.UnderTurn
	}
	return levels.OverTurn
}
