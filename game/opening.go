package game

import (
	"slices"

	"wishdir/game/replay"
	"wishdir/movement"
)

// An opening is a state to begin from that is no spot of the level's, with commands that play
// before the player has control.
type opening struct {
	start  movement.State
	yaw    float64
	leadIn []replay.Input
	// run, unless it is nil, takes the place of the rest. It is at the position at which the player has control.
	run *Attempt
}

// TakeOverAt restarts from the state start, as practice, looking along yaw. The commands of leadIn
// play first, one a tick, under the session's rules. Each later restart does the same, until the
// spot or the ruleset is changed, and no rewind goes back into the lead-in.
func (s *Session) TakeOverAt(start movement.State, yaw float64, leadIn []movement.Command) {
	s.copiedStart, s.opening = nil, &opening{start: start, yaw: yaw}
	for _, cmd := range leadIn {
		s.opening.leadIn = append(s.opening.leadIn, replay.InputOf(s.terms.Rules.Sent(cmd)))
	}
	s.beginOpening()
}

// Rehearse is [Session.TakeOver], except that each later restart does the same, as after [Session.TakeOverAt].
func (s *Session) Rehearse(from *Attempt, tick int) {
	run := from.Clone()
	run.Seek(tick)
	run.run.Inputs, run.handOver = run.Inputs(), run.Tick()
	s.copiedStart, s.opening = nil, &opening{run: run}
	s.beginOpening()
}

// HasOpening reports whether restarts go back to what [Session.TakeOverAt] or [Session.Rehearse] was given.
func (s *Session) HasOpening() bool { return s.opening != nil }

func (s *Session) beginOpening() {
	if run := s.opening.run; run != nil {
		s.TakeOver(run, run.Tick())
		return
	}
	a := NewAttempt(s.Level, s.terms.Rules, s.opening.start, s.opening.yaw)
	a.Aids.Practice, a.run.Inputs = true, slices.Clone(s.opening.leadIn)
	a.handOver = a.Len()
	s.begin(a)
	s.leadInEnd = a.handOver
}
