package play

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"wishdir/game/control"
	"wishdir/game/practice"
	"wishdir/game/showme"
	"wishdir/levels"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// pause is the menu over a level.
type pause struct {
	env  *shell.Env
	play *Screen
}

// Pause opens the pause menu.
func (p *Screen) Pause() { p.env.Show(&pause{p.env, p}) }

func (p *pause) Layout(f *widget.Form) {
	p.play.hud.drawBackdrop(f)
	// In a browser, Escape frees the mouse and may reach the game a moment later.
	if f.Age < 0.2 {
		f.In.Take(control.Escape)
	} else if p.env.Keys.Shortcut(f.In, control.Pause) {
		p.env.Screens.Pop()
	}
	height := 448.0
	if level := p.play.level; level.Map != nil && (len(level.Route) > 0 || showme.Offers(level.File)) || p.play.offersSet() {
		height += widget.RowHeight + widget.RowGap
	}
	area := f.Bounds().Inset(24, 16).Centred(760, height)
	f.Round(area.Inset(-20, -14), 14, f.Theme.Void)
	f.Label(area.CutTop(36, 10), paint.Left, paint.Heading, f.Theme.Text, "Paused · "+p.play.level.Title)
	p.layOutActions(f, area.CutLeft(area.W*0.4, 24))
	if p.play.set != nil {
		p.layOutSet(f, area)
	} else {
		p.layOutPractice(f, area)
	}
}

// layOutSet offers no assists or steps, since a set's attempts must be comparable.
func (p *pause) layOutSet(f *widget.Form, column paint.Rect) {
	set := p.play.set
	p.layOutGhost(f, &column)
	f.Heading(&column, set.Place())
	f.Flow(&column, paint.Body, f.Theme.Text, p.env.Keys.Fill(strings.TrimSpace(set.Instruction+" "+set.why)), 8)
	if len(set.Results) > 0 {
		f.Flow(&column, paint.Body, f.Theme.Quiet, "So far: "+set.Summary(), 12)
	}
	if set.isPlanned() {
		f.Flow(&column, paint.Small, f.Theme.Quiet, "If you leave, today's practice will carry on from here.", 0)
	} else if f.Button(widget.NextRow(&column), "End the set") {
		p.play.endSet()
	}
}

func (p *pause) layOutGhost(f *widget.Form, column *paint.Rect) {
	kinds, names := p.play.ghostChoices()
	if len(kinds) == 2 && p.play.level.Kind == levels.FreePlay { // free play has no best, so there is no choice
		return
	}
	if i, changed := widget.Choice(f, widget.NextRow(column), "Ghost", slices.Index(kinds, p.play.ghosts.chosen), names...); changed {
		p.play.chooseGhost(kinds[i])
	}
	if p.play.ghosts.chosen != noGhost && p.play.session.Ghost() == nil {
		note := "That ghost has no run here yet."
		if p.play.ghosts.finding {
			note = "That run is being worked out."
		}
		f.Note(column, note)
	}
}

func (p *pause) layOutActions(f *widget.Form, column paint.Rect) {
	if f.Primary(widget.NextRow(&column), "Resume") {
		p.env.Screens.Pop()
	}
	play := p.play
	var actions []widget.Action
	add := func(label string, do func()) { actions = append(actions, widget.Action{Label: label, Do: do}) }
	keyed := func(label string, action control.Action, do func()) {
		add(p.env.Keys.WithKey(label, action), do)
		if p.env.Keys.Shortcut(f.In, action) {
			do()
		}
	}
	keyed("Restart", control.Restart, func() { play.choose(practice.Choice{Kind: practice.Again}) })
	if play.session.Latest() != nil && play.set == nil {
		add("The coach's report", play.reportLatest)
	}
	if len(play.level.Route) > 0 {
		keyed("Watch the expert", control.Watch, play.watchExpert)
	} else if showme.Offers(play.level.File) {
		keyed(showMeTitle, control.Watch, play.watchExpert)
	}
	if play.level.Drill == nil {
		keyed("Physics and places", control.Physics, play.openPhysics)
	} else {
		add(ideaTitle, play.showIdea)
	}
	if play.level.Map != nil {
		add("Overview", func() { p.env.Open.Explore(play.level) })
	}
	keyed("Instruments and help", control.Help, p.env.Open.Help)
	add("Settings", p.env.Open.Settings)
	add("Leave", func() { p.env.Screens.Close(play) })
	for _, action := range actions {
		if f.Button(widget.NextRow(&column), action.Label) {
			action.Do()
		}
	}
}

var assistLabels = [...]string{
	levels.AutoHop: "Auto-hop: it jumps for you", levels.AutoKeys: "Auto-keys: you only turn", levels.AutoTurn: "Auto-turn: you only press keys",
}

func (p *pause) layOutPractice(f *widget.Form, column paint.Rect) {
	terms := p.play.session.Terms()
	if drill := p.play.level.Drill; drill != nil {
		var titles []string
		for i, step := range drill.Steps {
			titles = append(titles, fmt.Sprintf("%d. %s", i+1, step.Title))
		}
		if step, changed := widget.Choice(f, widget.NextRow(&column), "Step", p.play.lesson.Step, titles...); changed {
			p.play.setStep(step, false)
			return
		}
	} else {
		p.play.layOutRuleset(f, &column)
		terms = p.play.session.Terms()
	}
	p.layOutGhost(f, &column)
	f.Heading(&column, "Assists")
	for _, assist := range levels.AllAssists.Members() {
		on := p.play.session.Assists().Has(assist)
		if f.Toggle(widget.NextRow(&column), assistLabels[assist], on) {
			terms.Assists = terms.Assists.With(assist, !on)
			if on && !p.play.session.Terms().Assists.Has(assist) {
				p.env.Toasts.Inform("That assist is part of this drill.")
			}
		}
	}
	if percent, changed := f.Number(widget.NextRow(&column), "Speed", math.Round(100*terms.Pace), 100, widget.Scale{Low: 100 * levels.SlowestPace, High: 100, Step: 5, Unit: "%"}); changed {
		terms.Pace = percent / 100
	}
	if p.play.Attempt().Aids.Slowed {
		f.Note(&column, practice.ComputerTooSlow)
	} else {
		f.Note(&column, "Assists and slow motion earn no "+practice.Prizes(p.env.Career, p.play.level.File, p.play.ruleset())+".")
	}
	if terms != p.play.session.Terms() {
		p.play.setTerms(terms)
	}
	if p.play.offersSet() && f.Button(column.CutBottom(widget.RowHeight, 0), setTitle) {
		p.play.beginFullSet()
	}
}
