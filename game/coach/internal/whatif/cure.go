package whatif

import (
	"cmp"
	"math"
	"slices"

	"wishdir/levels"
	"wishdir/movement"
)

// A Cure is one change to a player's inputs, and what it is worth.
type Cure struct {
	Cause levels.Cause
	// Worth is the rise in mean speed over the stretches, in u/s.
	Worth float64
	// Degrees is how far a cure of the aim moves it in Quake III.
	Degrees float64
	// Changes says that it changes any input, even if that alone is worth nothing.
	Changes bool
}

// Weight returns c's worth for ranking it among others. Replaying overrates two cures: a wall does
// steer the player, and nobody can swing across in no time.
func (r *Run) Weight(c Cure) float64 {
	switch {
	case c.Cause == levels.Contact:
		return c.Worth / 2
	case c.Cause == levels.Switch && r.rules.Ruleset().IsQuake3():
		return c.Worth * 3 / 4
	}
	return c.Worth
}

// Try returns the cure for cause. Its worth is 0 if the run shows nothing of that fault.
func (r *Run) Try(cause levels.Cause) Cure {
	r.analyse()
	if r.tried[cause] != nil {
		return *r.tried[cause]
	}
	amounts := []float64{0}
	if r.rules.Ruleset().IsQuake3() && (cause == levels.UnderTurn || cause == levels.OverTurn) {
		amounts = []float64{3, 6, 12}
	}
	best := Cure{Cause: cause}
	for i, degrees := range amounts {
		cure := Cure{Cause: cause, Degrees: degrees}
		if moves, changed := r.cured(cure); changed {
			cure.Worth, cure.Changes = r.replay(moves, nil)-r.uncuredSpeed, true
		}
		if i > 0 && cure.Worth <= best.Worth {
			break
		}
		best = cure
	}
	r.tried[cause] = &best
	return best
}

// WorthAfter returns what cure still adds once the others have been made. Some faults hide each other: with one left,
// curing the other adds nothing.
func (r *Run) WorthAfter(cure Cure, others []Cure) float64 {
	r.analyse()
	others = slices.DeleteFunc(slices.Clone(others), func(other Cure) bool { return other.Cause == cure.Cause })
	if len(others) == 0 {
		return cure.Worth
	}
	moves, _ := r.cured(others...)
	without := r.replay(moves, nil)
	moves, _ = r.cured(append(others, cure)...)
	return r.replay(moves, nil) - without
}

// Speeds returns the speed after each tick with cure applied. Outside the stretches it is NaN.
func (r *Run) Speeds(cure Cure) []float64 {
	r.analyse()
	speeds := slices.Repeat([]float64{math.NaN()}, len(r.ticks))
	moves, _ := r.cured(cure)
	r.replay(moves, speeds)
	return speeds
}

// uncured returns the moves as they were, in memory that the next call uses again.
func (r *Run) uncured() []move {
	r.moves = r.moves[:0]
	for i := range r.ticks {
		r.moves = append(r.moves, r.ticks[i].move)
	}
	return r.moves
}

// cured returns the moves with cures applied, in the memory that [Run.uncured] uses, and whether any
// differs.
func (r *Run) cured(cures ...Cure) (moves []move, changed bool) {
	moves = r.uncured()
	// Late jumps come last, so that the ticks which they put in the air take the cured keys.
	for _, last := range [...]bool{false, true} {
		for _, cure := range cures {
			if (cure.Cause == levels.LateJump) == last {
				changed = r.apply(cure, moves) || changed
			}
		}
	}
	return moves, changed
}

// apply makes cure in moves, and reports whether any now differs from the run's.
func (r *Run) apply(cure Cure, moves []move) (changed bool) {
	quake3 := r.rules.Ruleset().IsQuake3()
	for _, s := range r.stretches {
		lastAir := moves[s.from]
		for i := s.from; i < s.to; i++ {
			m, t := &moves[i], &r.ticks[i]
			switch {
			case cure.Cause == levels.LateJump && t.late:
				r.fly(m, &lastAir, r.facts[i].wanted)
			case cure.Cause == levels.Contact && t.hitWall, cure.Cause == levels.EdgeFriction && t.atEdge && !t.hitWall:
				m.untouched = true
			case quake3:
				r.cureQuake3(cure, i, s, m)
			default:
				r.cureQuake(cure.Cause, i, m)
			}
			// Running lines the motion up with the view, which the next hop counts on.
			m.realigned = cure.Cause == levels.LateJump && t.footing != movement.InAir && t.side == 0 && (i+1 == s.to || !r.ticks[i+1].late)
			if t.footing == movement.InAir {
				lastAir = *m
			}
			changed = changed || *m != t.move
		}
	}
	return changed
}

// fly turns m, a move on the ground, into one in the air with the keys of lastAir. A side key that
// was really held stays; one that was held only in the air takes the sign wanted.
func (r *Run) fly(m, lastAir *move, wanted float64) {
	m.footing, m.untouched = movement.InAir, true
	if r.rules.Ruleset().IsQuake3() {
		m.forward, m.side, m.angle, m.jump = lastAir.forward, lastAir.side, lastAir.angle, false
	} else {
		m.forward, m.side = lastAir.forward, cmp.Or(m.side, wanted*math.Abs(lastAir.side))
	}
}

// A side key asks for this much in Quake, unless the run shows otherwise.
const (
	usualSide           = 350
	tapForward, tapSide = 400, 700
)

func (r *Run) cureQuake(cause levels.Cause, i int, m *move) {
	t, known := &r.ticks[i], r.facts[i]
	switch {
	case cause == levels.UnderTurn:
		m.turn *= 1.25
	case cause == levels.OverTurn:
		m.turn *= 0.8
	case cause == levels.ForwardHeld && m.forward > 0 && m.side != 0: // a player who lets go does not press it for a late jump either
		m.forward = 0
	case cause == levels.LandingAim && t.landing && m.footing == movement.OnFloor && m.side != 0 && r.rules.Ruleset().HopsCostSpeed():
		m.forward, m.side = tapForward, math.Copysign(tapSide, m.side)
		if press := &r.moves[i-1]; press.forward == 0 { // it counts half, and so must come a tick before
			press.forward, press.side = tapForward/2, tapSide*sign(press.side)
		}
	case cause == known.fault && known.fault != 0:
		m.side = known.wanted * max(math.Abs(m.side), usualSide)
	}
}

func (r *Run) cureQuake3(cure Cure, i int, s stretch, m *move) {
	inAir, stray := m.footing == movement.InAir, r.facts[i].fault == levels.Switch
	switch {
	case cure.Cause == levels.JumpHeldDown && inAir && m.jump:
		r.release(m, &r.ticks[i], r.nearGround(i, s))
	case cure.Cause == levels.NoKey && inAir && m.side == 0:
		m.forward, m.side, m.angle = movement.FullMove, movement.FullMove, r.facts[i].gapAngle
	case cure.Cause == levels.WeakerKeys && m.strafes(): // walking
		m.forward, m.side = sign(m.forward)*movement.FullMove, sign(m.side)*movement.FullMove
	case cure.Cause == levels.Switch && stray:
		m.angle = r.usualAngle
	case cure.Cause == levels.UnderTurn && m.strafes() && !stray:
		m.angle += cure.Degrees
	case cure.Cause == levels.OverTurn && m.strafes() && !stray:
		m.angle -= cure.Degrees
	}
}

// release lets go of jump in m, the move of t, unless stillDown is set. That moves the best angle
// inwards, which by itself would cure too little turn. A player goes by what they see, so the aim
// of one who turns too little follows half of the way.
func (r *Run) release(m *move, t *tick, stillDown bool) {
	m.jump = stillDown
	if stillDown || m.side == 0 {
		return
	}
	speed := t.before.Speed()
	if shift := r.thrust(m, t.seconds, true).BestAngle(speed) - r.bestAngle(m, t.seconds, speed); r.usualAngle < shift {
		m.angle -= shift / 2
	}
}

func sign(x float64) float64 { return min(max(x, -1), 1) }

// nearGround reports whether the tick i of s is just after a take-off or just before a landing,
// when anyone's jump key is down.
func (r *Run) nearGround(i int, s stretch) bool {
	const afterTakeOff, beforeLanding = 0.1, 0.15 // seconds
	seconds := r.ticks[i].seconds
	for j := max(i-int(afterTakeOff/seconds), s.from-1); j <= min(i+int(beforeLanding/seconds), s.to-1); j++ {
		if r.ticks[j].jumped || j > i && r.ticks[j].landing {
			return true
		}
	}
	return false
}
