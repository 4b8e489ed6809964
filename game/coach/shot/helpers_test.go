package shot

import (
	"math"

	"wishdir/game/replay"
	"wishdir/movement"
)

// A hand makes one rocket jump along +x, looking backwards, with no direction key.
type hand struct {
	speed, pitch float64
	delay        float64 // seconds from the jump to the shot
	noJump       bool
}

// commands returns the play of h under rules. Whichever comes first, the jump or the shot, does so on the tick at.
func (h hand) commands(rules *movement.Rules, at int) (all []movement.Command) {
	delay := int(math.Round(h.delay / rules.TickSeconds()))
	jump, fire := at+max(-delay, 0), at+max(delay, 0)
	for i := range at + 3*rules.TicksPerSecond() {
		cmd := rules.Command(0, 0, 180, i == jump && !h.noJump)
		cmd.Pitch, cmd.Fire = h.pitch, i == fire
		all = append(all, cmd)
	}
	return all
}

// trace returns the play of h on open ground. One who stands waits a moment first.
func (h hand) trace(ruleset movement.Ruleset) *replay.Trace {
	trace := armed(ruleset, movement.RocketLauncher)
	trace.Start.Velocity.X = h.speed
	if trace.Commands = h.commands(&trace.Rules, 0); h.speed == 0 {
		trace.Commands = h.commands(&trace.Rules, 30)
	}
	return trace
}

// armed returns a trace with no commands yet, of a player who stands on open ground with weapon. Quake III cuts positions towards 0, so that is well away from there.
func armed(ruleset movement.Ruleset, weapon movement.Weapon) *replay.Trace {
	trace := &replay.Trace{Rules: ruleset.Rules(), World: openGround(), Start: movement.State{Origin: movement.Vec{X: 1000, Y: 1000, Z: ruleset.RestHeight()}, OnGround: true}}
	trace.Start.Arm(0, weapon)
	return trace
}

// obeying returns h with the figures that the change of s names.
func (h hand) obeying(s *Study) hand {
	if s.Change.Down != 0 {
		h.pitch = s.BestPitch
	}
	if s.Change.Later != 0 {
		h.delay = s.DelayMillis / 1000
	}
	if s.Change.Jumps {
		h.noJump, h.delay = false, timingStep
	}
	return h
}

// fullMove returns what a direction key asks for at a run under rules.
func fullMove(rules *movement.Rules) float64 {
	if rules.Ruleset().IsQuake3() {
		return movement.FullMove
	}
	return 400
}

// studyFirst returns the study of the first shot of run, or nil.
func studyFirst(run *Run) *Study {
	if shots := Find(run); len(shots) > 0 {
		return StudyOf(run, shots[0])
	}
	return nil
}
