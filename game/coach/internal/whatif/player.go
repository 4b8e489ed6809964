package whatif

import (
	"slices"

	"wishdir/levels"
	"wishdir/movement"
)

// A Player plays the run's longest stretch again on the real physics, on open
// ground, with or without a cure.
type Player struct {
	// Velocity and Yaw are those just before the take-off, which it plays first.
	Velocity movement.Vec
	Yaw      float64
	// Rules are those in force on that stretch.
	Rules *movement.Rules

	run       *Run
	moves     []move
	next, end int
	onTime    bool // it jumps at every landing
	jumpDue   bool
}

// Players returns players of the run as it was, and with cure applied. The run must have some
// hopping.
func (r *Run) Players(cure Cure) (was, cured *Player) {
	r.analyse()
	longest := slices.MaxFunc(r.stretches, func(a, b stretch) int { return (a.to - a.from) - (b.to - b.from) })
	takeOff := &r.ticks[longest.from-1]
	player := func(moves []move, onTime bool) *Player {
		return &Player{Velocity: takeOff.before, Yaw: takeOff.yaw - takeOff.turn, Rules: r.ticks[longest.from].rules, run: r, moves: slices.Clone(moves), next: longest.from - 1, end: longest.to, onTime: onTime}
	}
	was = player(r.uncured(), false)
	moves, _ := r.cured(cure)
	return was, player(moves, cure.Cause == levels.LateJump)
}

// Command returns the command for the next tick, which begins in state, and false at the end.
func (p *Player) Command(state movement.State) (movement.Command, bool) {
	if p.next == p.end {
		return movement.Command{}, false
	}
	rules, m, t := p.Rules, &p.moves[p.next], &p.run.ticks[p.next]
	p.next++
	p.Yaw += m.turn
	if rules.Ruleset().IsQuake3() && (m.forward != 0 || m.side != 0) {
		aimed := *t
		if m.side != 0 && t.side == 0 { // the cure has pressed this key
			aimed.leftward = m.side < 0
		}
		p.Yaw = state.Velocity.Yaw() + p.run.wishAngle(m, &aimed, state.Velocity.Speed()) - movement.Command{Forward: m.forward, Side: m.side}.WishOffset()
	}
	cmd := rules.Command(m.forward, m.side, p.Yaw, p.jump(m, t, state))
	p.Yaw -= t.turned // there is no wall here for the view to follow
	return cmd, true
}

// jump leaves the ground when the run did, or as soon after as it has landed.
func (p *Player) jump(m *move, t *tick, state movement.State) bool {
	p.jumpDue = p.jumpDue || t.jumped || p.onTime
	switch {
	case !state.OnGround && (!p.jumpDue || state.Velocity.Z > 0):
		return m.jump
	case !state.OnGround:
		return m.jump && !state.JumpLatched
	case p.jumpDue && !state.JumpLatched:
		p.jumpDue = false
		return true
	}
	return false
}
