package coach

import (
	"slices"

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
	// KeysUneven says that the changes of side cost speed worth mending, even if the median one is well timed.
	KeysUneven bool
	// SeveralRunUps says that the circle jump is the best of those, and so need not be the one that the advice is about.
	SeveralRunUps bool
}

// Technique leaves out the figures that an assist produced.
func (s attemptStudy) Technique() Technique {
	technique, a := s.analysis.Technique(), s.attempt
	if a.Assists().Has(levels.AutoTurn) {
		technique = Technique{Technique: progress.Technique{Jumps: technique.Jumps, OnTime: technique.OnTime}}
	}
	if a.Assists().Has(levels.AutoKeys) {
		technique.KeyLag = nil
	}
	if !s.allowed.Has(levels.LateJump) {
		technique.Jumps, technique.OnTime = 0, 0
	}
	if s.turnIsSet {
		technique.LeftLean, technique.RightLean = ledger.Idle, ledger.Idle
	}
	return technique
}

func (s *analysis) Technique() Technique {
	habits, m := s.run.Habits(), &s.meter
	left, right := m.turning(1), m.turning(-1)
	technique := Technique{LeftLean: left.lean(), RightLean: right.lean()}
	technique.Left, technique.Right, technique.KeyLag = left.share(), right.share(), m.keyLag()
	s.habits = habits
	technique.KeysUneven = !s.isQuake3() && habits.Hopping > 0 && slices.ContainsFunc(s.valueCures(), func(st step) bool {
		return st.cause == levels.Switch && max(st.now, st.later) >= s.leastWorth()
	})
	technique.Jumps = max(habits.Landings, habits.Late)
	technique.OnTime = technique.Jumps - habits.Late
	m.runUp.fill(&technique)
	return technique
}
