package play

import (
	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/control"
	"wishdir/game/practice"
	"wishdir/levels"
	"wishdir/ui/internal/report"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/sound"
	"wishdir/ui/internal/widget"
)

// results is the report on a run that has just been played, with the ways on from it.
type results struct {
	env    *shell.Env
	play   *Screen
	menu   *shell.Menu
	report *report.View

	run     *game.Attempt
	advice  coach.Advice
	triumph practice.Triumph
}

// The rival is the best before this run, or nil.
func (p *Screen) showResults(run, rival *game.Attempt, triumph practice.Triumph, advice coach.Advice) {
	r := &results{env: p.env, play: p, run: run.Clone(), advice: advice, triumph: triumph}
	r.report = report.New(p.env, r.run, advice, p.study(run).Technique())
	r.report.ExplainFailure()
	r.report.SetRival(rival, triumph)
	r.report.Earnings = shell.Sentence(practice.DescribeEarnings(run, triumph.Achievement))
	r.report.ShowDays()
	r.menu = p.showOver(r)
}

// showOver opens a page at the end of an attempt, and keeps the mouse for the next.
func (p *Screen) showOver(page shell.Page) *shell.Menu {
	menu := shell.NewMenu(p.env, page)
	menu.KeepsMouse = p.env.Screens.Top() == shell.Screen(p)
	p.env.Screens.Push(menu)
	return menu
}

// settle keeps from a page the inputs of hands that are still jumping and strafing.
func settle(f *widget.Form, menu *shell.Menu) {
	f.In.Take(control.Space)
	if f.Age < 0.3 {
		f.In.Take(control.Mouse1, control.ArrowLeft, control.ArrowRight, control.ArrowUp, control.ArrowDown)
	}
	if menu.KeepsMouse && f.In.Take(control.Escape) {
		menu.KeepsMouse = false
	}
}

// Enter implements [shell.Enterer].
func (r *results) Enter() { r.report.Actions, r.report.Asides = r.whatNext(), r.asides() }

func (r *results) Layout(f *widget.Form) {
	settle(f, r.menu)
	switch keys := &r.env.Keys; {
	case keys.Shortcut(f.In, control.Restart):
		r.play.choose(practice.Choice{Kind: practice.Again})
	case keys.Shortcut(f.In, control.Rewind):
		r.play.rewind()
		r.env.Screens.PopTo(r.play)
	}
	r.report.Layout(f)
}

// whatNext lists what to do next, the likeliest first.
func (r *results) whatNext() (actions []widget.Action) {
	for _, choice := range r.play.lesson.WhatNext(r.env.Career, r.run, r.advice.Drill) {
		actions = append(actions, widget.Action{Label: shell.Sentence(r.env.Keys.Fill(choice.Label)), Do: func() { r.play.choose(choice) }})
		if choice.Kind == practice.Again {
			actions = append(actions, r.report.WatchFixed()...)
		}
	}
	return append(actions, widget.Action{Label: "Leave", Do: func() { r.env.Screens.Close(r.play) }})
}

// asides wait until the level has been passed, so that a newcomer has few things to choose from.
func (r *results) asides() (actions []widget.Action) {
	standing, drill := r.play.standing(), r.play.level.Drill
	if r.triumph.FirstPass {
		return nil
	}
	if drill != nil && drill.Idea != "" && standing.StepsPassed > 0 {
		actions = append(actions, widget.Action{Label: ideaTitle, Do: r.play.showIdea})
	}
	if r.play.offersSet() && standing.Best != nil {
		actions = append(actions, widget.Action{Label: setTitle, Do: r.play.beginFullSet})
	}
	return actions
}

// cueFor returns the sound of a run's end, and false if it has none. Only a medal
// that is earned sounds like one.
func cueFor(run *game.Attempt, triumph practice.Triumph) (sound.Cue, bool) {
	switch medal := practice.Earned(run); {
	case medal == levels.Gold:
		return sound.Gold, true
	case medal > levels.NoMedal, triumph.NewBest && run.Level.Drill == nil:
		return sound.Medal, true
	}
	return sound.Checkpoint, triumph.NewBest || run.Result().Medal > levels.NoMedal
}
