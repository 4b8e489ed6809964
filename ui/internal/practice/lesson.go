// Package practice is the teaching policy: where a player stands in a drill, what
// would help, what to play next and how their results are going. It returns plain
// values and draws nothing. Its texts may hold actions in braces, as a drill's do.
package practice

import (
	"wishdir/game"
	"wishdir/levels"
	"wishdir/movement"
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

	failures int    // in a row
	remedy   Choice // for them; its label is "" if there is none
	watched  bool   // the demonstration, as a remedy

	judged  *game.Attempt // the latest attempt that ended, and the advice on it
	advice  game.Advice
	repeats int // how many attempts running that advice's cause has been named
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

// Instruments returns those of the player's that show in play. Quake's strip changes
// too fast to steer by, so there the gauge takes its place.
func (l *Lesson) Instruments(chosen levels.Set[levels.Instrument], ruleset movement.Ruleset) levels.Set[levels.Instrument] {
	if drill := l.Level.Drill; drill != nil {
		chosen &= drill.Steps[l.Step].Instruments
	}
	if chosen.Has(levels.TurnGauge) && !ruleset.IsQuake3() {
		return chosen.With(levels.AngleStrip, false)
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

// Advice returns what to change after an attempt. Rather than name a cause a third time
// running, it names the next best.
func (l *Lesson) Advice(career *game.Career, a *game.Attempt) game.Advice {
	if a == l.judged {
		return l.advice
	}
	return a.ReasonAfter(career.Catalog, levels.SetOf[levels.Cause]().With(l.advice.Cause, l.repeats >= 2))
}

// Judge takes in an attempt that has ended, and returns the advice on it.
func (l *Lesson) Judge(career *game.Career, a *game.Attempt) game.Advice {
	advice := l.Advice(career, a)
	if !advice.Blames || advice.Cause != l.advice.Cause {
		l.repeats = 0
	}
	if advice.Blames {
		l.repeats++
	}
	l.judged, l.advice, l.Failure, l.remedy = a, advice, nil, Choice{}
	if a.Result().Medal > levels.NoMedal || a.Outcome() == game.Finished && l.Level.Drill == nil {
		l.failures = 0
		return advice
	}
	l.failures++
	keys := "{next} the coach's report · {rewind} back a moment"
	if _, jumped := a.LatestTakeOff(); jumped {
		keys = "{next} the coach's report · {rewind} back to your last jump"
	}
	if l.failures >= patience {
		l.remedy = l.findRemedy(career)
		keys = "{next} " + l.remedy.Label + " · {rewind} back a moment"
	}
	if a.Outcome() != game.Finished {
		l.Failure = &Failure{a.Verdict(), advice.Text, keys}
	}
	return advice
}
