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

// results is the report on a run that has just been played, with the choices of what to do next.
type results struct {
	env    *shell.Env
	play   *Screen
	menu   *shell.Menu
	report *report.View

	run     *game.Attempt
	advice  coach.Advice
	triumph practice.Triumph
}

// showResults opens the report on run. rival is the best before it, or nil.
func (p *Screen) showResults(run, rival *game.Attempt, triumph practice.Triumph, advice coach.Advice) {
	r := &results{env: p.env, play: p, run: run.Clone(), advice: advice, triumph: triumph}
	r.report = report.New(p.env, r.run, advice, p.study(run).Technique())
	r.report.ExplainFailure()
	r.report.SetRival(rival, triumph)
	r.report.Subtitle = shell.Sentence(practice.DescribeEarnings(run, triumph.Achievement))
	r.report.ShowDays()
	r.menu = p.showOver(r)
}

// showOver opens page at the end of an attempt, and keeps the mouse for the next.
func (p *Screen) showOver(page shell.Page) *shell.Menu {
	menu := shell.NewMenu(p.env, page)
	menu.KeepsMouse = p.env.Screens.Top() == shell.Screen(p)
	p.env.Screens.Push(menu)
	return menu
}

// ignoreLeftoverInput keeps the presses of a player who is still jumping and strafing from working menu.
// The first Escape only frees the mouse.
func ignoreLeftoverInput(f *widget.Form, menu *shell.Menu) {
	f.In.Take(control.Space)
	if f.Age < 0.3 {
		f.In.Take(control.Mouse1, control.ArrowLeft, control.ArrowRight, control.ArrowUp, control.ArrowDown)
	}
	if menu.KeepsMouse && f.In.Take(control.Escape) {
		menu.KeepsMouse = false
	}
}

// Enter implements [shell.Enterer].
func (r *results) Enter() { r.report.Actions, r.report.MoreActions = r.whatNext(), r.moreActions() }

func (r *results) Layout(f *widget.Form) {
	ignoreLeftoverInput(f, r.menu)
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

// moreActions offers none until the level has been passed, so that a newcomer has few things to choose from.
func (r *results) moreActions() (actions []widget.Action) {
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

// endSound returns the sound of run's end, and false if it has none. Only a medal
// that is earned sounds like one.
func endSound(run *game.Attempt, triumph practice.Triumph) (sound.Cue, bool) {
	switch medal := practice.Earned(run); {
	case medal == levels.Gold:
		return sound.Gold, true
	case medal > levels.NoMedal, triumph.NewBest && run.Level.Drill == nil:
		return sound.Medal, true
	}
	return sound.Checkpoint, triumph.NewBest || run.Result().Medal > levels.NoMedal
}
