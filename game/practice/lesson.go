// Package practice is the teaching policy: where a player stands in a drill, what
// would help, what to play next and how their results are going. It returns plain
// values and draws nothing. Its texts may hold actions in braces, as a drill's do.
package practice

import (
	"cmp"
	"strings"

	"wishdir/game"
	"wishdir/game/career"
	"wishdir/game/coach"
	"wishdir/game/judge"
	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/movement"
)

// patience is how many failures in a row bring an offer of help.
const patience = 3

// A Lesson is where the player stands at a level, and what to tell them.
type Lesson struct {
	Level *levels.File
	Step  int
	// Read says that the player has moved since the step began, so the card is put away.
	Read bool
	// Led says that a report or a remedy opened this step. The key that chose it
	// may be pressed twice, so it does not also skip the step.
	Led bool
	// ReturnTo is the drill that the player was learning when a remedy brought them here, or nil.
	ReturnTo *levels.File
	// FollowsLine says that the player is trying the search's line, slowed or at full speed.
	FollowsLine bool
	// Failure is the latest, or nil.
	Failure *Failure

	failures int     // in a row, with attempts that were given up
	remedy   Choice  // for them; its label is "" if there is none
	pace     float64 // to which a remedy has slowed the step, or 0

	judged  *game.Attempt // the latest attempt that ended, and the advice on it
	advice  coach.Advice
	repeats int // how many attempts running that advice's cause has been named
}

// A Failure is what is said about an attempt that did not finish.
type Failure struct {
	Verdict, Reason, Keys string
	Fall                  coach.Fall
	// Tip is how to find the speed that a jump lacked, or "".
	Tip string
}

// Begin returns player's lesson at level. A newcomer's course starts with the help on; the others
// start at full speed, and offer the help if it turns out to be needed.
func Begin(player *career.Career, level *levels.File) Lesson {
	lesson := Lesson{Level: level}
	if level.Drill == nil {
		return lesson
	}
	lesson.Step = level.Drill.MainStep()
	if IsGentle(player.Catalog, level) {
		lesson.Step = min(lesson.Step, player.Standing(level, level.Ruleset).StepsPassed)
	}
	return lesson
}

// Terms returns terms with the step's assists and pace.
func (l *Lesson) Terms(terms game.Terms) game.Terms {
	if drill := l.Level.Drill; drill != nil {
		terms.Assists, terms.Pace = drill.Steps[l.Step].Assists, drill.Steps[l.Step].Pace
	}
	return terms
}

// Instruments returns those of the chosen instruments that show in play. Quake's strip changes too
// fast to steer by, so in such a ruleset the gauge takes its place.
func (l *Lesson) Instruments(chosen levels.Set[levels.Instrument], ruleset movement.Ruleset) levels.Set[levels.Instrument] {
	if drill := l.Level.Drill; drill != nil {
		shown := drill.Steps[l.Step].Instruments
		chosen &= shown.With(levels.HopList, shown.Has(levels.HopList) || shown.Has(levels.HopLosses))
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

// Instruction returns the one thing that the step asks. It is for drills only.
func (l *Lesson) Instruction() string {
	drill := l.Level.Drill
	return cmp.Or(drill.Steps[l.Step].Text, drill.Idea, drill.Goal)
}

// MaySkip reports whether the step may be skipped: never the one that earns the medals.
func (l *Lesson) MaySkip() bool {
	return l.Level.Drill != nil && !l.Read && !l.Led && l.Step < l.Level.Drill.MainStep()
}

// Offer returns what the Next key does in play, and false if there is nothing on offer.
func (l *Lesson) Offer() (Choice, bool) {
	if l.MaySkip() {
		return Choice{Kind: Skip, Label: "skip this step", Step: l.Step + 1}, true
	}
	return l.remedy, l.remedy.Label != ""
}

// DescribeRemedy says which key takes the easier way, or returns "" if none is on offer.
func (l *Lesson) DescribeRemedy() string {
	if l.remedy.Label == "" {
		return ""
	}
	return "press {next} to " + lowerFirst(l.remedy.Label)
}

// Advice returns what to change after a, whose study is given. Rather than name a cause a third
// time running, it names the next best.
func (l *Lesson) Advice(player *career.Career, a *game.Attempt, study coach.Study) coach.Advice {
	if a == l.judged {
		return l.advice
	}
	advice := study.Advice(player.Catalog, levels.SetOf[levels.Cause]().With(l.advice.Cause, l.repeats >= 2))
	if result := a.Result(); result.Medal == levels.Gold && !result.Counts && !advice.Blames {
		// The coach would call it gold.
		advice = coach.Advice{Headline: "Nothing to change.", RunUp: advice.RunUp, Circle: advice.Circle}
		if usedHelp(a) {
			advice.Headline += " Do the same at full speed, with no help, for a medal."
		}
	}
	return coach.FitAdvice(a, advice)
}

// Passed reports whether a reached bronze, or the finish of a level with no medals, with or without help.
func Passed(a *game.Attempt) bool {
	return a.Result().Medal > levels.NoMedal || a.Outcome() == judge.Finished && a.Level.Drill == nil
}

// usedHelp reports whether the player chose anything that keeps a from counting. A slow computer is not their choice.
func usedHelp(a *game.Attempt) bool {
	chosen := a.Aids
	chosen.Slowed = false
	return chosen != replay.Aids{} || !a.IsStandard()
}

// IsGentle reports whether level is in a course for newcomers, where every attempt ends on a card.
func IsGentle(catalog *levels.Catalog, level *levels.File) bool {
	course, _ := catalog.CourseOf(level)
	return course.Gentle
}

// Judge takes in a, which has ended and whose study is given, and returns the advice on it.
func (l *Lesson) Judge(player *career.Career, a *game.Attempt, study coach.Study) coach.Advice {
	advice := l.takeIn(player, a, study)
	if Passed(a) || a.Outcome() == judge.Finished {
		return advice
	}
	keys := "{next} the coach's report · {rewind} back a moment"
	if l.remedy.Label != "" {
		keys = "{next} " + lowerFirst(l.remedy.Label) + " · {rewind} back a moment"
	} else if _, jumped := a.LatestTakeOff(); jumped {
		keys = "{next} the coach's report · {rewind} back to your last jump"
	}
	l.Failure = &Failure{Verdict: a.Verdict(), Reason: cmp.Or(DescribeChain(a), advice.Text()), Keys: keys}
	if a.Outcome() == judge.Fell {
		l.Failure.Fall = coach.LatestFall(a)
	}
	if l.Level.Kind == levels.Jump {
		l.Failure.Reason, l.Failure.Tip = l.Failure.Fall.Remedy(), l.Failure.Fall.SpeedTip(advice)
	}
	return advice
}

func lowerFirst(label string) string { return strings.ToLower(label[:1]) + label[1:] }

// GiveUp takes in a, which the player has abandoned and whose study is given. That is a failure only at a drill where they
// have no medal yet: afterwards it is the hunt for a best. It reports whether it is time to offer help.
func (l *Lesson) GiveUp(player *career.Career, a *game.Attempt, study coach.Study) (offersHelp bool) {
	if l.Level.Drill == nil || !career.IsKept(a) || !Passed(a) && player.Standing(l.Level, a.Rules().Ruleset()).Medal > levels.NoMedal {
		return false
	}
	l.takeIn(player, a, study)
	return l.failures > 0 && l.failures%patience == 0
}

// takeIn counts a as a pass or a failure, and returns the advice on it.
func (l *Lesson) takeIn(player *career.Career, a *game.Attempt, study coach.Study) coach.Advice {
	advice := l.Advice(player, a, study)
	if !advice.Blames || advice.Cause != l.advice.Cause {
		l.repeats = 0
	}
	if advice.Blames {
		l.repeats++
	}
	l.judged, l.advice, l.Failure, l.remedy = a, advice, nil, Choice{}
	if l.failures++; Passed(a) {
		l.failures = 0
		if l.FollowsLine && a.Aids.SlowMotion {
			l.remedy = Choice{Kind: FullSpeed, Label: "Now at full speed"}
		}
	} else if l.failures >= patience {
		l.remedy = l.findRemedy(player)
	}
	return advice
}
