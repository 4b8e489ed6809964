package explain

import (
	"math"

	"wishdir/game/control"
	"wishdir/game/line"
	"wishdir/movement"
)

// The trials keep to the limits of a hand, as the search does.
const fastestTurn, shortestHold = line.FastestTurn, line.LeastHold

// longestFlight is the seconds after which a trial that is still in the air is given up.
const longestFlight = 4

// A hand plays the trials.
type hand struct{ moves control.Moves }

// press plays a tick of keys, and turns as far towards yaw as a hand can.
func (h hand) press(p *player, keys control.Keys, yaw float64) {
	most, was := fastestTurn*p.rules.TickSeconds(), p.last.Yaw()
	p.step(h.moves.Command(p.rules, keys, was+min(max(movement.WrapAngle(yaw-was), -most), most)))
}

// run plays a tick of the forward key alone, looking at target.
func (h hand) run(p *player, target movement.Vec, jump bool) {
	h.press(p, control.Keys{Forward: true, Jump: jump}, target.Sub(p.at()).Yaw())
}

// strafe plays a tick at the best angle to side, where 1 is left.
func (h hand) strafe(p *player, side float64, jump bool) {
	footing, speed := movement.InAir, p.speed()
	if p.onGround() && !jump {
		footing, speed = movement.OnFloor, p.rules.Coast(speed, p.rules.TickSeconds())
	}
	keys := control.Keys{Forward: footing == movement.OnFloor || p.rules.Ruleset().IsQuake3(), Left: side > 0, Right: side < 0, Jump: jump}
	cmd := h.moves.Command(p.rules, keys, 0)
	h.press(p, keys, p.heading()+side*p.rules.Thrust(cmd, footing).BestAngle(speed)-cmd.WishOffset())
}

// A pilot plays the tick of a trial with the index n. The first of a flight is the jump.
type pilot func(p *player, n int)

// straight flies at target with the forward key alone.
func (h hand) straight(target movement.Vec) pilot {
	return func(p *player, n int) { h.run(p, target, n == 0) }
}

// weaving strafes for speed, always on the side that bends the flight towards target.
func (h hand) weaving(target movement.Vec) pilot {
	var side float64
	var since int
	return func(p *player, n int) {
		wanted := math.Copysign(1, movement.WrapAngle(target.Sub(p.at()).Yaw()-p.heading()))
		if n == 0 || wanted != side && n-since > p.in(shortestHold) {
			side, since = wanted, n
		}
		h.strafe(p, side, n == 0)
	}
}

// copying plays the keys and the view that line has in f, and holds the last of them.
func copying(line path, f flight) pilot {
	return func(p *player, n int) {
		cmd := line[min(f.from+1+n, f.to)].last.Command
		cmd.Jump = n == 0
		p.step(cmd)
	}
}

// fly has by jump p, and returns p where the flight or the attempt ends. It reports false if there was no jump.
func fly(p player, by pilot) (player, bool) {
	if by(&p, 0); !p.last.Report.Jumped {
		return p, false
	}
	for n := 1; p.isPlaying() && !p.onGround() && n < p.in(longestFlight); n++ {
		by(&p, n)
	}
	return p, true
}

// runsIn reports whether p has finished, or does so by running on towards goal without leaving the ground.
func (h hand) runsIn(p player, goal movement.Vec) bool {
	for n := p.in(1); n > 0 && p.isPlaying() && p.onGround(); n-- {
		h.run(&p, goal, false)
	}
	return p.hasFinished()
}
