// Package practice is the teaching policy: where a player stands in a drill, what
// would help, what to play next and how their results are going. It returns plain
// values and draws nothing. Its texts may hold actions in braces, as a drill's do.
package practice

import (
	"fmt"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/levels"
)

// patience is how many failures in a row bring an offer of help.
const patience = 3

// A Lesson is where the player stands at a level, and what to tell them.
type Lesson struct {
	Level *levels.Level
	Step  int
	// Read says that the player has moved since the step began, so the card is put away.
	Read bool
	// Failure is the latest, or nil.
	Failure *Failure

	failures int           // in a row
	losses   coach.Account // over those failures
	remedy   Choice        // for them; its label is "" if there is none
}

// A Failure is what is said about an attempt that did not finish.
type Failure struct {
	Verdict, Reason, Keys string
}

// Begin picks the step. A newcomer's course starts with the help on; the others
// start at full speed, and offer the help if it turns out to be needed.
func Begin(career *game.Career, level *levels.Level) Lesson {
	lesson := Lesson{Level: level}
	if level.Drill == nil {
		return lesson
	}
	lesson.Step = level.Drill.MainStep()
	if course, _ := career.Catalog.CourseOf(level); course.Gentle {
		lesson.Step = min(lesson.Step, career.Standing(level, level.Ruleset).StepsPassed)
	}
	return lesson
}

// Terms returns the player's terms with the step's assists and pace.
func (l *Lesson) Terms(terms game.Terms) game.Terms {
	if drill := l.Level.Drill; drill != nil {
		terms.Assists, terms.Pace = drill.Steps[l.Step].Assists, drill.Steps[l.Step].Pace
	}
	return terms
}

// Instruments returns those of the player's that the step shows.
func (l *Lesson) Instruments(chosen levels.Set[levels.Instrument]) levels.Set[levels.Instrument] {
	if drill := l.Level.Drill; drill != nil {
		return chosen & drill.Steps[l.Step].Instruments
	}
	return chosen
}

// HasNextStep reports whether there is a step with less help.
func (l *Lesson) HasNextStep() bool {
	return l.Level.Drill != nil && l.Step+1 < len(l.Level.Drill.Steps)
}

// Offer returns what the Next key does in play, and false if it shows the report.
func (l *Lesson) Offer() (Choice, bool) {
	if !l.Read && l.HasNextStep() {
		return Choice{Kind: ToStep, Label: "skip to the next step", Step: l.Step + 1}, true
	}
	return l.remedy, l.remedy.Label != ""
}

// Judge takes in an attempt that has ended.
func (l *Lesson) Judge(career *game.Career, a *game.Attempt) {
	l.Failure, l.remedy = nil, Choice{}
	if a.Result().Medal > levels.NoMedal || a.Outcome() == game.Finished && l.Level.Drill == nil {
		l.failures, l.losses = 0, coach.Account{}
		return
	}
	l.failures++
	l.losses.Add(&a.Ledger().Total.Account)
	if l.failures >= patience && l.Level.Drill != nil {
		l.remedy = l.findRemedy(career, a.Excused())
	}
	keys := "{next} the coach's report · {rewind} back a moment"
	if _, jumped := a.LatestTakeOff(); jumped {
		keys = "{next} the coach's report · {rewind} back to your last jump"
	}
	if l.remedy.Label != "" {
		keys = "{next} " + l.remedy.Label + " · {watch} watch it done"
	}
	if a.Outcome() != game.Finished {
		l.Failure = &Failure{a.Verdict(), a.Reason(career.Catalog).Text, keys}
	}
}

// findRemedy finds what treats the biggest cause of the failures: an earlier drill
// that has no medal yet, or else this drill's easier step, or else any drill for it.
func (l *Lesson) findRemedy(career *game.Career, excused levels.Set[levels.Cause]) Choice {
	var treatment *levels.Level
	drill := l.Level.Drill
	if cause, found := l.losses.Worst(excused); found {
		treatment = career.Catalog.Treating(cause, l.Level.Ruleset)
	}
	if treatment == l.Level || treatment != nil && treatment.Drill.Course == drill.Course && treatment.Drill.Order > drill.Order {
		treatment = nil
	}
	if l.Step > 0 && (treatment == nil || career.Standing(treatment, treatment.Ruleset).Medal > levels.NoMedal) {
		return Choice{Kind: ToStep, Label: fmt.Sprintf("try the step “%s”", drill.Steps[l.Step-1].Title), Step: l.Step - 1}
	}
	if treatment != nil {
		return Choice{Kind: ToLevel, Label: fmt.Sprintf("try the drill “%s”", treatment.Title), Level: treatment}
	}
	return Choice{}
}
