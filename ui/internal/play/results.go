package play

import (
	"slices"
	"strings"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/control"
	"wishdir/game/practice"
	"wishdir/game/showme"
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

	run    *game.Attempt
	advice coach.Advice
}

// showResults opens the report on run. rival is the best before it, or nil.
func (p *Screen) showResults(run, rival *game.Attempt, triumph practice.Triumph, advice coach.Advice) {
	r := &results{env: p.env, play: p, run: run.Clone(), advice: advice}
	r.report = report.New(p.env, r.run, advice, p.study(run).Technique())
	r.report.ExplainFailure()
	r.report.SetRival(rival, triumph)
	r.report.LeadWithCompare("you", p.ghostAsRival(), report.BestAsRival(rival))
	r.report.Subtitle = shell.Sentence(practice.DescribeEarnings(p.env.Career, run, triumph.Achievement))
	r.report.ShowDays()
	r.menu = p.showOver(r)
}

// ghostAsRival returns the ghost that is being raced, unless that is the player's best or there is none.
func (p *Screen) ghostAsRival() report.Rival {
	switch ghost := p.session.Ghost(); {
	case ghost == nil || p.ghosts.chosen == bestGhost:
		return report.Rival{}
	case p.ghosts.chosen == lineGhost:
		return report.Rival{Opened: game.Opened{Attempt: ghost.Attempt(), Who: showme.Who}, Name: "the line"}
	case p.ghosts.chosen == expertGhost:
		return report.Rival{Opened: game.Opened{Attempt: ghost.Attempt(), Who: "The expert"}, Name: "the expert"}
	default:
		return report.Rival{Opened: game.Opened{Attempt: ghost.Attempt(), Who: shell.Sentence(ghost.Name), Keepable: true}, Name: "the ghost"}
	}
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
func (r *results) Enter() {
	p := r.play
	actions := p.actionsAfter(r.run, r.advice)
	// Watching it improved is the second thing to do when the first is to go again, and otherwise comes after that.
	again := slices.IndexFunc(actions, isAgain)
	actions = slices.Insert(actions, again+1, r.report.WatchBetter()...)
	if drill := p.level.Drill; drill != nil && drill.Idea != "" {
		actions = append(actions, widget.Action{Label: ideaTitle, Do: p.showIdea})
	}
	if showme.Offers(p.level.File) {
		actions = append(actions, widget.Action{Label: showMeTitle, Do: p.showMe})
	}
	if p.offersSet() && p.standing().Best != nil {
		actions = append(actions, widget.Action{Label: setTitle, Do: p.beginFullSet})
	}

	r.report.Actions = append(actions, widget.Action{Label: "Leave", Do: func() { r.env.Screens.Close(p) }})
}

func (r *results) Layout(f *widget.Form) {
	ignoreLeftoverInput(f, r.menu)
	r.play.takeResultKeys(f.In)
	r.report.Layout(f)
}

// actionsAfter lists what to do after run, on which advice was given. The first is the one to press.
func (p *Screen) actionsAfter(run *game.Attempt, advice coach.Advice) (actions []widget.Action) {
	for _, choice := range p.lesson.WhatNext(p.env.Career, run, advice.Drill) {
		actions = append(actions, widget.Action{Label: p.env.Keys.Fill(choice.Label), Do: func() { p.choose(choice) }})
	}
	return actions
}

func isAgain(action widget.Action) bool { return strings.HasPrefix(action.Label, practice.AgainLabel) }

// takeResultKeys answers the keys that lead from a result straight back into play.
func (p *Screen) takeResultKeys(in *widget.Input) {
	switch keys := &p.env.Keys; {
	case keys.Shortcut(in, control.Restart):
		p.choose(practice.Choice{Kind: practice.Again})
	case keys.Shortcut(in, control.Rewind):
		p.rewind()
		p.env.Screens.PopTo(p)
	}
}

// endSound returns the sound of run's end, and false if it has none. Only medal, which
// it has earned, sounds like one.
func endSound(run *game.Attempt, medal levels.Medal, triumph practice.Triumph) (sound.Cue, bool) {
	switch {
	case medal == levels.Gold:
		return sound.Gold, true
	case medal > levels.NoMedal, triumph.NewBest && run.Level.Drill == nil:
		return sound.Medal, true
	}
	return sound.Checkpoint, triumph.NewBest || run.Result().Medal > levels.NoMedal
}
