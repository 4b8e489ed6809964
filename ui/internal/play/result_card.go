package play

import (
	"slices"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/control"
	"wishdir/game/practice"
	"wishdir/ui/internal/report"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// A resultCard ends an attempt in First steps. The report is one press further.
type resultCard struct {
	play *Screen
	menu *shell.Menu
	card *report.Card

	run         *game.Attempt
	advice      coach.Advice
	showsReport func()
}

// showCard opens the card for run. rival is the best before it, or nil.
func (p *Screen) showCard(run, rival *game.Attempt, triumph practice.Triumph, advice coach.Advice) {
	c := &resultCard{play: p, run: run.Clone(), advice: advice}
	c.card = report.NewCard(p.env, c.run, p.lesson.Step, advice, triumph)
	triumph.FirstPass, triumph.NewMedal = false, false // the card has said why the drill works, and has celebrated
	c.showsReport = func() { p.showResults(c.run, rival, triumph, advice) }
	p.lesson.Failure = nil
	c.menu = p.showOver(c)
}

// Enter implements [shell.Enterer].
func (c *resultCard) Enter() {
	p := c.play
	actions := p.actionsAfter(c.run, c.advice)
	c.card.Main, c.card.Others = actions[0], nil
	if again := slices.IndexFunc(actions, isAgain); again > 0 {
		c.card.Others = []widget.Action{actions[again]}
	}
	if !practice.Passed(c.run) {
		c.card.Others = append(c.card.Others, widget.Action{Label: p.env.Keys.WithKey("Watch it done", control.Watch), Do: p.watchExpert})
	}
	c.card.Others = append(c.card.Others, widget.Action{Label: "Details", Do: c.showsReport})
}

func (c *resultCard) Layout(f *widget.Form) {
	ignoreLeftoverInput(f, c.menu)
	c.play.takeResultKeys(f.In)
	if c.play.env.Keys.Shortcut(f.In, control.Watch) {
		c.play.watchExpert()
	}
	c.play.hud.drawBackdrop(f)
	c.card.Layout(f)
}
