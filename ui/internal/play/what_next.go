package play

import (
	"wishdir/game"
	"wishdir/game/judge"
	"wishdir/game/practice"
	"wishdir/levels"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// ended shows the results. In a set, or after a failure outside First steps, it starts again at once.
func (p *Screen) ended(in *widget.Input) {
	a := p.Attempt()
	rival := p.ghosts.rivals.Best
	before := p.standing()
	triumph := practice.TriumphOf(p.env.Career, a, p.record(), before)
	p.session.Restart()
	p.begin()
	p.input.Resume(p.env.Mouse.Total(), in.Down) // keys still held must not start the next run
	failed := a.Outcome() != judge.Finished && a.Result().Medal == levels.NoMedal
	if cue, sounds := endSound(a, p.env.Career.Earned(a), triumph); sounds && !failed {
		p.env.Sound.Play(cue)
	}
	if p.set != nil {
		p.showSetIfDone()
		return
	}
	advice := p.lesson.Judge(p.env.Career, a, p.study(a))
	p.hud.describe()
	if p.isGentle() {
		p.showCard(a, rival, triumph, advice)
	} else if !failed && p.level.Kind == levels.Jump && p.level.Drill == nil {
		p.hud.madeJump(a, triumph)
	} else if !failed {
		p.showResults(a, rival, triumph, advice)
	}
}

func (p *Screen) isGentle() bool { return practice.IsGentle(p.env.Career.Catalog, p.level.File) }

// giveUp begins a new attempt in place of the one under way. In First steps it stops at a card when it is time to offer help.
func (p *Screen) giveUp() {
	a := p.Attempt()
	offersHelp := p.set == nil && a.Tick() > 0 && p.lesson.GiveUp(p.env.Career, a, p.study(a))
	p.restart()
	if offersHelp && p.isGentle() {
		p.showCard(a, p.ghosts.rivals.Best, practice.Triumph{}, p.lesson.Advice(p.env.Career, a, p.study(a)))
	}
}

// choose carries out choice, and closes any menu over play.
func (p *Screen) choose(choice practice.Choice) {
	switch choice.Kind {
	case practice.Again:
		p.restart()
	case practice.ToStep:
		p.setStep(choice.Step, true)
	case practice.Skip:
		p.setStep(choice.Step, false)
	case practice.ForMedal:
		p.setTerms(game.TermsOf(p.level, p.level.Standard(p.ruleset())))
		p.setStep(choice.Step, true)
	case practice.ToLevel:
		openChosen(p.env, choice)
		return
	case practice.Demonstration:
		p.lesson.Watched()
		p.watchExpert()
		return
	case practice.FullSpeed:
		p.followLine(practice.LineAtFullSpeed)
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
		p.showResults(latest, p.ghosts.rivals.Best, practice.Triumph{}, p.lesson.Advice(p.env.Career, latest, p.study(latest)))
	}
}
