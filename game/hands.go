package game

import (
	"math"

	"wishdir/game/ledger"
	"wishdir/game/progress"
	"wishdir/game/replay"
	"wishdir/levels"
)

// Hands are the figures of a run's technique, whatever level it was on. Those that
// an assist produced are left out.
type Hands struct {
	progress.Hands
	// LeftLean and RightLean are TooLittle or TooMuch if that side fell short and the
	// gauge often said so, and otherwise Idle.
	LeftLean, RightLean ledger.Verdict
}

// Hands measures the same part of the attempt as its advice is about.
func (a *Attempt) Hands() Hands {
	if f := a.footage; f != nil {
		return f.hands(a.study(), f.circleJump(a.samples, 0, a.Tick()))
	}
	h, assists := a.study().hands(), a.assists()
	if assists.Has(levels.AutoTurn) {
		h = Hands{Hands: progress.Hands{Jumps: h.Jumps, OnTime: h.OnTime}}
	}
	if assists.Has(levels.AutoKeys) {
		h.KeyLag = nil
	}
	if a.Excused().Has(levels.LateJump) {
		h.Jumps, h.OnTime = 0, 0
	}
	if a.TurnIsSet() {
		h.LeftLean, h.RightLean = ledger.Idle, ledger.Idle
	}
	return h
}

// HandsOfTrace is [Attempt.Hands] for a run with no level.
func HandsOfTrace(trace *replay.Trace) Hands { return studyTrace(trace).hands() }

func (s *study) hands() Hands {
	habits, m := s.run.Habits(), &s.meter
	left, right := m.turning(1), m.turning(-1)
	h := Hands{LeftLean: left.lean(), RightLean: right.lean()}
	h.Left, h.Right, h.KeyLag = left.share(), right.share(), m.keyLag()
	h.Jumps = max(habits.Landings, habits.Late)
	h.OnTime = h.Jumps - habits.Late
	h.CircleJump = math.Round(m.runUp.takeOff)
	return h
}
