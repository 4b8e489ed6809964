package coach

import (
	"wishdir/game"
	"wishdir/game/ledger"
	"wishdir/levels"
)

// A Witness says what can be known of the player in an attempt. A [game.Source] whose ticks are
// partly guessed, as a demo's are, must be one too.
type Witness interface {
	// Blamable returns the causes that can be laid at the player's door.
	Blamable() levels.Set[levels.Cause]
	// ShowsKeys reports whether the keys are known in the hops numbered from first up to end.
	ShowsKeys(first, end int) bool
	// Study goes through a, as far as it has been played.
	Study(a *game.Attempt) Study
}

func witnessOf(a *game.Attempt) Witness {
	if w, is := a.Source().(Witness); is {
		return w
	}
	return playedHere{a.Level}
}

// playedHere is the witness of an attempt on the physics, of which everything is known.
type playedHere struct{ level *levels.Level }

func (p playedHere) Blamable() levels.Set[levels.Cause] { return taught(p.level) }

func (playedHere) ShowsKeys(int, int) bool { return true }

// studiedSeconds at the end of an attempt are what its advice is about.
const studiedSeconds = 90

func (playedHere) Study(a *game.Attempt) Study {
	s := newAnalysis(a.Rules(), a.GaugeTerms, ^Excused(a), a.Tick())
	s.turnIsSet = a.TurnIsSet()
	first := max(0, a.Tick()-int(studiedSeconds/a.Rules().TickSeconds()))
	s.ticks = make([]int, 0, a.Tick()-first)
	a.Source().Revisit(a, first, a.Tick(), func(t *ledger.Tick) { s.add(first+len(s.ticks), t, t) }, s.interrupt)
	return attemptStudy{s, a}
}
