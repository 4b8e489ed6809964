package play

import (
	"wishdir/game"
	"wishdir/game/career"
	"wishdir/game/coach"
	"wishdir/game/judge"
	"wishdir/game/practice"
	"wishdir/game/progress"
	"wishdir/levels"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// This file takes the screen from one attempt to the next.

// begun is called whenever the session has a new attempt.
func (p *Screen) begun() {
	p.hands.Yaw, p.helped = p.session.Yaw(), false
	p.cut()
	p.hud.begun(p)
	p.env.Sound.SetTone(0, 0)
}

func (p *Screen) restart() {
	p.record()
	p.session.Restart()
	p.lesson.Failure = nil
	p.begun()
}

// setTerms changes the terms, which may or may not begin a new attempt.
func (p *Screen) setTerms(terms game.Terms) {
	before, rules := p.Attempt(), p.session.Terms().Rules
	p.session.SetTerms(terms)
	if p.Attempt() != before {
		p.keep(before)
		if terms.Rules != rules {
			p.seekRivals()
		}
		p.begun()
	}
	p.hud.describe(p)
}

func (p *Screen) rewind() {
	before := p.Attempt()
	if !p.isWhole() && p.session.Rewind() {
		p.tookOver(before)
	}
}

func (p *Screen) loadSpot() {
	before := p.Attempt()
	switch {
	case p.isWhole():
	case p.session.LoadSpot():
		p.tookOver(before)
	default:
		p.env.Toasts.Inform(p.env.Keys.Fill("No spot is saved: {save_spot} saves one while you move."))
	}
}

// tookOver follows a jump in time. Practice that is rewound again is not kept:
// each try would push a real run off the shelf.
func (p *Screen) tookOver(from *game.Attempt) {
	if !from.Aids.Practice {
		p.keep(from)
	}
	p.lesson.Failure = nil
	p.begun()
}

func (p *Screen) record() career.Achievement { return p.keep(p.Attempt()) }

// keep records an attempt, once.
func (p *Screen) keep(a *game.Attempt) career.Achievement {
	if a == p.recorded || a.Tick() == 0 {
		return career.Achievement{}
	}
	p.recorded = a
	got := p.env.Career.Note(a, coach.StudyOf(a), p.ghosts.rivals, p.lesson.Step, !p.helped, p.env.Today())
	p.env.Save(p.env.Career.Save)
	p.countInSet(a)
	if p.level.Kind == levels.Jump {
		p.hud.jump.success.Count(a)
	}
	if got.NewBest {
		p.ghosts.rivals.Best = a.Clone()
		p.race()
	}
	return got
}

// Park stores the attempt in progress, in case the page never comes back.
func (p *Screen) Park() {
	if a := p.Attempt(); a != p.recorded && a.Tick() > 0 {
		p.env.Career.Park(a, p.lesson.Step, !p.helped, p.env.Today())
	}
}

// Unpark carries on after [Screen.Park]. An attempt that another page has recorded
// meanwhile is over, or it would count twice.
func (p *Screen) Unpark() {
	recorded, err := p.env.Career.Unpark()
	if p.env.Toasts.Fault(err); recorded {
		p.recorded = p.Attempt()
		p.restart()
		p.env.Toasts.Inform("The game was opened in another tab, which ended this attempt and saved it.")
	}
}

// ended shows the results. After a failure, or in a set, it starts again at once.
func (p *Screen) ended(in *widget.Input) {
	a := p.Attempt()
	rival := p.ghosts.rivals.Best
	before := p.standing()
	triumph := practice.TriumphOf(a, p.record(), before)
	p.session.Restart()
	p.begun()
	p.hands.Resume(p.env.Mouse.Total(), in.Down) // keys still held must not start the next run
	failed := a.Outcome() != judge.Finished && a.Result().Medal == levels.NoMedal
	if cue, sounds := cueFor(a, triumph); sounds && !failed {
		p.env.Sound.Play(cue)
	}
	if p.set != nil {
		p.carryOnSet()
		return
	}
	advice := p.lesson.Judge(p.env.Career, a, coach.StudyOf(a))
	p.hud.describe(p)
	if !failed && p.level.Kind == levels.Jump && p.level.Drill == nil {
		p.madeJump(a, triumph)
	} else if !failed {
		p.showResults(a, rival, triumph, advice)
	}
}

func (p *Screen) standing() progress.Standing {
	return p.env.Career.Standing(p.level.File, p.ruleset())
}

// setStep begins a step of the drill afresh. For led, see [practice.Lesson].
func (p *Screen) setStep(step int, led bool) {
	p.record()
	p.lesson = practice.Lesson{Level: p.level.File, Step: step, Led: led}
	p.session.SetTerms(p.lesson.Terms(p.session.Terms()))
	p.restart()
}

// choose plays what has been chosen, and closes any menu over it.
func (p *Screen) choose(choice practice.Choice) {
	switch choice.Kind {
	case practice.Again:
		p.restart()
	case practice.ToStep:
		p.setStep(choice.Step, true)
	case practice.Skip:
		p.setStep(choice.Step, false)
	case practice.ForMedal:
		p.setTerms(game.TermsOf(p.level, p.ruleset().Rules()))
		p.setStep(choice.Step, true)
	case practice.ToLevel:
		p.env.LoadLevel(choice.Level, func(level *levels.Level) { open(p.env, level, true) })
		return
	case practice.Demonstration:
		p.lesson.Watched()
		p.watchDemo()
		return
	case practice.Slower:
		p.session.SetTerms(p.lesson.Slow(p.session.Terms()))
		p.restart()
	}
	if p.env.Screens.Top() != shell.Screen(p) {
		p.env.Screens.PopTo(p)
	}
}

// next answers the Next key.
func (p *Screen) next() {
	if p.set != nil {
		return
	}
	if choice, offered := p.lesson.Offer(); offered {
		p.choose(choice)
	} else if p.lesson.Read || p.level.Drill == nil { // a new step has no run to report on
		p.reportLatest()
	}
}

func (p *Screen) reportLatest() {
	if latest := p.session.Latest(); latest != nil {
		p.showResults(latest, p.ghosts.rivals.Best, practice.Triumph{}, p.lesson.Advice(p.env.Career, latest, coach.StudyOf(latest)))
	}
}
