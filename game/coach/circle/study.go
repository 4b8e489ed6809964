package circle

import (
	"wishdir/game"
	"wishdir/game/ledger"
	"wishdir/movement"
)

// A Study is all that is shown and said of one run-up.
type Study struct {
	RunUp
	// Line is the run-up as it went. Best takes off at the same place and the same way, with the best angle on every
	// tick, on open ground.
	Line, Best Line
	// BestRate is the [RunUp.Rate] of Best.
	BestRate float64
	// Players is nil if no real players are known on such a floor.
	Players *Players
	Change
}

// A Change is the one thing to do differently, or else why there is none.
type Change struct {
	Fault Fault
	// Headline says what to do, and Detail what the run-up showed.
	Headline, Detail string
	// Worth is the whole u/s that the same hand takes off faster with it, and Cured is that run-up. They are 0 and nil
	// unless the fault has a cure.
	Worth float64
	Cured Line
}

// StudyOf studies r, a run-up in a. Where a's level has the ground that it was played on, only a change for which there
// is room is named. It replays r some dozens of times, so it is not for every frame.
func StudyOf(a *game.Attempt, r RunUp) *Study {
	const shortestBest = 0.6 // seconds
	s := &Study{RunUp: r, Line: lineOf(a, &r)}
	if players, known := PlayersUnder(r.Rules); known {
		s.Players = &players
	}
	seconds := shortestBest
	if r.IsCircle() {
		seconds = max(seconds, r.Seconds)
	}
	_, s.Best = bestScript(r.Rules, s.Line[0].Velocity.Speed(), seconds, r.Side).towards(s.heading())
	s.Best, s.BestRate = s.Best.endingAt(s.Line.TakeOff().Origin), s.Best.lastRate(r.Side)
	s.Change = newTrial(a, s).change()
	return s
}

func (s *Study) heading() float64 { return s.Line.TakeOff().Velocity.Yaw() }

// PaceAt rates the turn round the point with that index of the run-up as it went. It is Idle until the player is nearly at
// running speed, since no turn is needed before that.
func (s *Study) PaceAt(index int) ledger.Verdict {
	const nearly, slow, fast = 0.9, 0.8, 1.15 // shares of running speed, and of the best rate
	switch share := s.Line.RateAt(index) / s.BestRate; {
	case s.Line[index].Velocity.Speed() < nearly*s.Rules.Get(movement.MaxSpeed):
		return ledger.Idle
	case share < slow:
		return ledger.TooLittle
	case share > fast:
		return ledger.TooMuch
	}
	return ledger.OnTarget
}
