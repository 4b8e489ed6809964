package ui

import (
	"fmt"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/levels"
)

// patience is how many failures in a row bring an offer of help.
const patience = 3

// A lesson is where the player stands in a drill, and what to tell them.
type lesson struct {
	step int
	read bool // the player has moved since the step began, so the card is put away

	failures int
	losses   coach.Account // over those failures
	failure  *failure      // the latest, until the next attempt is well under way
	offer    offer         // what the Next key does; its label is "" if nothing
}

// A failure is what is said about an attempt that earned nothing.
type failure struct {
	verdict, reason, keys string
}

// open picks the step. A newcomer's course starts with the help on; the others
// start at full speed, and offer the help if it turns out to be needed.
func (l *lesson) open(p *play) {
	drill := p.level.Drill
	if drill == nil {
		return
	}
	step := drill.MainStep()
	if course, _ := p.career.Catalog.CourseOf(p.level); course.Gentle {
		step = min(step, p.career.Standing(p.level, p.level.Ruleset).StepsPassed)
	}
	l.setStep(p, step)
}

func (l *lesson) setStep(p *play, step int) {
	p.record()
	*l = lesson{step: step}
	steps, terms := p.level.Drill.Steps, p.session.Terms()
	terms.Assists, terms.Pace = steps[step].Assists, steps[step].Pace
	p.session.SetTerms(terms)
	p.restart()
	if step+1 < len(steps) {
		l.offer = offer{"skip to the next step", func() { l.setStep(p, step+1) }}
	}
}

// takeOffer answers the Next key.
func (l *lesson) takeOffer(p *play) {
	switch latest := p.session.Latest(); {
	case l.offer.label != "" && (l.failures >= patience || !l.read):
		l.offer.do()
	case latest != nil:
		p.showResults(latest, p.career.Best(p.level, p.ruleset()), game.Achievement{})
	}
}

// judge takes in an attempt that has ended.
func (l *lesson) judge(p *play, a *game.Attempt) {
	l.failure, l.offer = nil, offer{}
	if a.Result().Medal > levels.NoMedal || a.Outcome() == game.Finished && p.level.Drill == nil {
		l.failures, l.losses = 0, coach.Account{}
		return
	}
	l.failures++
	l.losses.Add(&a.Ledger().Total.Account)
	if l.failures >= patience && p.level.Drill != nil {
		l.offer = l.remedy(p, a.Excused())
	}
	keys := "{next} the coach's report · {rewind} back a moment"
	if _, jumped := a.LatestTakeOff(); jumped {
		keys = "{next} the coach's report · {rewind} back to your last jump"
	}
	if l.offer.label != "" {
		keys = "{next} " + l.offer.label + " · {watch} watch it done"
	}
	if a.Outcome() != game.Finished {
		l.failure = &failure{p.words.Fill(a.Verdict()), p.words.Fill(a.Reason(p.career.Catalog).Text), p.words.Fill(keys)}
	}
}

// remedy finds what treats the biggest cause of the failures: an earlier drill
// that has no medal yet, or else this drill's easier step, or else any drill for it.
func (l *lesson) remedy(p *play, excused levels.Set[levels.Cause]) offer {
	var treatment *levels.Level
	if cause, found := l.losses.Worst(excused); found {
		treatment = p.career.Catalog.Treating(cause, p.level.Ruleset)
	}
	if treatment == p.level || treatment != nil && treatment.Drill.Course == p.level.Drill.Course && treatment.Drill.Order > p.level.Drill.Order {
		treatment = nil
	}
	if l.step > 0 && (treatment == nil || p.career.Standing(treatment, treatment.Ruleset).Medal > levels.NoMedal) {
		easier := l.step - 1
		return offer{fmt.Sprintf("try the step “%s”", p.level.Drill.Steps[easier].Title), func() { l.setStep(p, easier) }}
	}
	if treatment != nil {
		return offer{fmt.Sprintf("try the drill “%s”", treatment.Title), func() { p.enter(treatment) }}
	}
	return offer{}
}
