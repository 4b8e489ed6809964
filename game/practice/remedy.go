package practice

import (
	"cmp"
	"math"

	"wishdir/game"
	"wishdir/game/career"
	"wishdir/levels"
)

// findRemedy finds an easier way: an earlier drill for the cause that has no medal yet, this drill's easier step, or
// slow motion. If there is none it offers a demonstration, or failing that nothing.
func (l *Lesson) findRemedy(player *career.Career) Choice {
	drill, treatment := l.Level.Drill, l.advice.Drill
	switch {
	case l.isEarlier(treatment) && player.Standing(treatment, treatment.Ruleset).Medal == levels.NoMedal:
		return Choice{Kind: ToLevel, Label: "Try an easier drill: " + treatment.Title, Level: treatment, ReturnTo: cmp.Or(l.ReturnTo, l.Level)}
	case l.Step > 0 && l.pace == 0:
		return Choice{Kind: ToStep, Label: "Try the easier step: " + drill.Steps[l.Step-1].Title, Step: l.Step - 1}
	case l.pace == 0 || l.pace > levels.SlowestPace:
		return Choice{Kind: Slower, Label: "Make it easier: slow it down"}
	case len(l.Level.Route) > 0:
		return Choice{Kind: Demonstration, Label: "Watch it done"}
	case l.Level.Kind != levels.FreePlay:
		return Choice{Kind: Demonstration, Label: "Show me"}
	}
	return Choice{}
}

// isEarlier reports whether the drill other, which may be nil, comes before this one in its course.
func (l *Lesson) isEarlier(other *levels.File) bool {
	drill := l.Level.Drill
	return drill != nil && other != nil && other.Drill.Course == drill.Course && other.Drill.Order < drill.Order
}

// mayGoTo reports whether the report may send the player to the drill other, which may be nil. From
// a built-in drill, that is never a harder one or one in another course.
func (l *Lesson) mayGoTo(other *levels.File) bool {
	return other != nil && (l.Level.Drill == nil || l.Level.Drill.Course == "" || l.isEarlier(other))
}

// Watched notes that the demonstration has been tried as a remedy.
func (l *Lesson) Watched() { l.failures, l.remedy = 0, Choice{} }

// Slow returns terms with less pace, and counts failures afresh.
func (l *Lesson) Slow(terms game.Terms) game.Terms {
	const share = 0.7
	l.failures, l.remedy = 0, Choice{}
	terms.Pace = max(math.Round(20*share*terms.Pace)/20, levels.SlowestPace)
	l.pace = terms.Pace
	return terms
}
