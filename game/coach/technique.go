package coach

import (
	"math"

	"wishdir/game/ledger"
	"wishdir/game/progress"
	"wishdir/levels"
)

// Technique has the figures of how a run was played, whatever level it was on.
type Technique struct {
	progress.Technique
	// LeftLean and RightLean are TooLittle or TooMuch if that side fell short and the
	// gauge often said so, and otherwise Idle.
	LeftLean, RightLean ledger.Verdict
}

// Technique leaves out the figures that an assist produced.
func (s attemptStudy) Technique() Technique {
	h, a := s.analysis.Technique(), s.attempt
	if a.Assists().Has(levels.AutoTurn) {
		h = Technique{Technique: progress.Technique{Jumps: h.Jumps, OnTime: h.OnTime}}
	}
	if a.Assists().Has(levels.AutoKeys) {
		h.KeyLag = nil
	}
	if !s.allowed.Has(levels.LateJump) {
		h.Jumps, h.OnTime = 0, 0
	}
	if s.turnIsSet {
		h.LeftLean, h.RightLean = ledger.Idle, ledger.Idle
	}
	return h
}

func (s *analysis) Technique() Technique {
	habits, m := s.run.Habits(), &s.meter
	left, right := m.turning(1), m.turning(-1)
	h := Technique{LeftLean: left.lean(), RightLean: right.lean()}
	h.Left, h.Right, h.KeyLag = left.share(), right.share(), m.keyLag()
	h.Jumps = max(habits.Landings, habits.Late)
	h.OnTime = h.Jumps - habits.Late
	h.CircleJump = math.Round(m.runUp.Best)
	return h
}
