package coach

import (
	"wishdir/game"
	"wishdir/game/coach/holdup"
	"wishdir/game/ledger"
	"wishdir/levels"
)

// Evidence says what can be known of the player in an attempt. A [game.Source] whose ticks are
// partly guessed, as a demo's are, must implement it too.
type Evidence interface {
	// Blamable returns the causes that the player can be blamed for.
	Blamable() levels.Set[levels.Cause]
	// ShowsKeys reports whether the keys are known in the hops numbered from first up to end.
	ShowsKeys(first, end int) bool
	// Study analyses a, as far as it has been played.
	Study(a *game.Attempt) Study
}

func evidenceOf(a *game.Attempt) Evidence {
	if w, is := a.Source().(Evidence); is {
		return w
	}
	return physicsEvidence{a.Level}
}

// physicsEvidence is that of an attempt on the physics, of which everything is known.
type physicsEvidence struct{ level *levels.Level }

func (p physicsEvidence) Blamable() levels.Set[levels.Cause] { return taughtCauses(p.level) }

func (physicsEvidence) ShowsKeys(int, int) bool { return true }

// studiedSeconds is how much of an attempt's end its advice is about.
const studiedSeconds = 90

func (physicsEvidence) Study(a *game.Attempt) Study {
	s := newAnalysis(a.Rules(), a.GaugeTerms, ^Excused(a), a.Tick())
	s.turnIsSet = a.TurnIsSet()
	first := max(0, a.Tick()-int(studiedSeconds/a.Rules().TickSeconds()))
	if from, started := a.ClockStart(); started { // what is done before the run-up to a start line is no part of the run
		first = max(first, min(leadInTo(a, from), a.Tick()))
	}
	s.ticks, s.shots, s.holdups = make([]int, 0, a.Tick()-first), shotsOf(a, first), holdup.Of(a, first)
	index := first
	a.Source().Revisit(a, first, a.Tick(), func(t *ledger.Tick) {
		s.addPlayed(index, t)
		index++
	}, s.interrupt)
	return attemptStudy{s, a}
}
