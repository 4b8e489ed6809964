package game

import (
	"wishdir/game/coach"
	"wishdir/levels"
	"wishdir/movement"
)

// Advice is the coach's advice with the drill that treats it, which may be nil.
type Advice struct {
	coach.Advice
	Drill *levels.Level
}

// Advise returns the advice for a run's ledger.
func Advise(ledger *coach.Ledger, ruleset movement.Ruleset, excused levels.Set[levels.Cause], catalog *levels.Catalog) Advice {
	advice := Advice{Advice: ledger.Advise(ruleset, excused)}
	if advice.Blames {
		advice.Drill = catalog.Treating(advice.Cause, ruleset)
	}
	return advice
}

// assists returns those that the player has used, and the drill's own.
func (a *Attempt) assists() levels.Set[levels.Assist] {
	if drill := a.Level.Drill; drill != nil {
		return a.Aids.Assists | drill.Assists
	}
	return a.Aids.Assists
}

// Excused returns the causes that the player is not to be blamed for: those of
// keys that an assist pressed, and the forward tap in a drill about something else.
func (a *Attempt) Excused() (excused levels.Set[levels.Cause]) {
	if drill := a.Level.Drill; drill != nil && drill.HasPrompts() && drill.Prompts[levels.LandingAim] == "" {
		excused = levels.SetOf(levels.LandingAim)
	}
	if a.assists().Has(levels.AutoKeys) {
		excused |= levels.SetOf(levels.LandingAim, levels.WeakerKeys, levels.ForwardHeld)
	}
	return excused
}

// Reason returns the advice for an attempt. A drill keeps to its own subject: if
// it has no prompt for the biggest cause, or the ledger has nothing to say, it
// gives its own tip.
func (a *Attempt) Reason(catalog *levels.Catalog) Advice {
	advice := Advise(a.Ledger(), a.Rules().Ruleset(), a.Excused(), catalog)
	drill := a.Level.Drill
	if drill == nil {
		return advice
	}
	offTopic := !advice.Blames || drill.Prompts[advice.Cause] == ""
	own := ""
	switch {
	case a.Outcome() == Fell && drill.FallTip != "":
		own = drill.FallTip
	case drill.Tip == "":
	case a.Result().Medal == levels.Gold && offTopic:
		own = "That is gold: this skill is yours."
	case offTopic || a.Outcome() == WrongKeys:
		own = drill.Tip
	}
	if own != "" {
		return Advice{Advice: coach.Advice{Text: own}}
	}
	return advice
}
