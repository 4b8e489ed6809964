package review

import (
	"fmt"
	"slices"
	"strings"

	"wishdir/game"
	"wishdir/game/demo"
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement/slow"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/report"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// A demoReport is the coach's report on a player in a demo from the real game.
type demoReport struct {
	env    *shell.Env
	demo   *demo.Report
	report *report.View
	// isClaimed says that its figures were among the player's results when it last came to the top.
	isClaimed bool
}

// ReportDemo shows the report coached, with the demo's path on its map if the player has that.
func ReportDemo(env *shell.Env, coached *demo.Report) {
	if !coached.Track().HasOneMap() {
		showDemoReport(env, coached)
		return
	}
	findMap(env, coached.Attempt, coached.Track().Map, func(level *levels.Level) {
		demo.ShowOn(coached.Attempt, level)
		if coached.Advice.RunUp != nil || coached.Advice.Shot != nil { // the map says what there was room for, and what a shot struck
			coached.Turn(coached.Run, env.Career.Catalog)
		}
		showDemoReport(env, coached)
	})
}

func showDemoReport(env *shell.Env, coached *demo.Report) {
	run, track := coached.Attempt, coached.Track()
	r := report.New(env, run, coached.Advice, coached.Technique)
	r.NameSpeeds("as played", "")
	r.PanelPrefix, r.Opened = "THE ", func() game.Opened { return coached.Opened }
	r.ShowHops = func() { env.Show(newDemoHopsPage(env, coached)) }
	r.Hops, r.HopsPrefix = slices.DeleteFunc(slices.Clone(r.Hops), func(h ledger.Hop) bool { return !track.Hop(h.Number).IsPlain() }), "EACH PLAIN"
	if coached.Run.Number == track.MainRun().Number { // which is the one that Compare takes
		r.LeadWithCompare("it")
	}
	env.Show(&demoReport{env: env, demo: coached, report: r})
}

// Enter implements [shell.Enterer].
func (d *demoReport) Enter() {
	env, r, track := d.env, d.report, d.demo.Track()
	r.Actions, d.isClaimed = nil, env.Career.HasClaimed(track)
	if drill := d.demo.Advice.Drill; drill != nil {
		r.Actions = []widget.Action{{Label: "Practise: " + drill.Title, Do: func() { env.Play(drill) }}}
	}
	r.Actions = append(append(append(r.Actions, r.ReplayAction()), r.WatchBetter()...), widget.Action{Label: "Compare", Do: func() { env.Open.CompareWith(d.demo.Opened) }})
	r.Actions, r.OffersBack = append(r.Actions, claimAction(env, "This is me", d.demo)...), true
	if len(track.Runs) > 1 {
		r.Actions = append(r.Actions, widget.Action{Label: "Coach another run", Do: func() { env.Show(&runsPage{env, d.demo}) }})
	}
	if len(track.Chains()) > 1 {
		r.Actions = append(r.Actions, widget.Action{Label: "Best and worst", Do: func() { env.Show(&chainsPage{env, d.demo, track.Chains()}) }})
	}
	if len(track.File.Players) > 1 {
		r.Actions = append(r.Actions, widget.Action{Label: "Other players", Do: func() { env.Show(&playersPage{env, d.demo}) }})
	}
}

func (d *demoReport) Layout(f *widget.Form) {
	d.report.TakeShortcuts(f.In)
	area, track := f.Bounds().Inset(24, 16).Centred(1152, 760), d.demo.Track()
	head := area
	if run := d.demo.Run.Timed; run != nil {
		time := run.Figure()
		f.Label(report.CutScore(f, &head, time), paint.Right, paint.Huge, f.Theme.Text, time)
		if run.About {
			word := head.CutRight(f.Width(paint.Heading, "about"), 16)
			f.Label(word.CutTop(68, 0), paint.Right, paint.Heading, f.Theme.Quiet, "about")
		}
	}
	f.Label(head.CutTop(34, 0), paint.Left, paint.Heading, f.Theme.Text, d.demo.Title())
	f.Flow(&head, paint.Body, f.Theme.Gain, track.Coverage(d.demo.Run), 0)
	about := d.demo.Attempt.Rules().Ruleset().Title() + " · " + d.demo.Length() + ". "
	if track.Keys == demo.RecordedKeys {
		about += "The keys were recorded. "
	}
	if levelFor(d.env, d.demo.Attempt, track.Map) == nil {
		about += "Drop its map here too, to see it there and take over. "
	}
	if d.isClaimed {
		about += "It is yours, and counts in Progress. "
	}
	area.CutTop(max(head.Y-area.Y, 56), 0)
	f.Flow(&area, paint.Small, f.Theme.Quiet, about+strings.Join(track.Caveats(), " "), 10)
	d.report.LayOutBody(f, area)
}

// claimAction returns an action called label that adds the figures of demos to the player's results,
// or none if it would add nothing.
func claimAction(env *shell.Env, label string, demos ...*demo.Report) []widget.Action {
	var open []*demo.Report
	for _, coached := range demos {
		if len(coached.Results) > 0 && !env.Career.HasClaimed(coached.Track()) {
			open = append(open, coached)
		}
	}
	if len(open) == 0 {
		return nil
	}
	claim := func() {
		for _, coached := range open {
			env.Career.Claim(coached.Track(), coached.Results, env.Today())
		}
		env.Save(env.Career)
		env.Toasts.Inform("Added to Progress, under Hands.")
	}
	question := fmt.Sprintf("Are you %s?", open[0].Who)
	if len(open) > 1 {
		question = fmt.Sprintf("Did you play all %d?", len(open))
	}
	return []widget.Action{{Label: label, Do: func() {
		env.Ask(question, "The figures of your hands then go into Progress under today's date, marked as from the real game, and today's practice is planned from them too. "+
			"This cannot be undone. Nothing else of a demo is kept.", widget.Action{Label: "Yes, add them", Do: claim})
	}}}
}

// A playersPage chooses whom to coach in a demo that shows several.
type playersPage struct {
	env  *shell.Env
	demo *demo.Report
}

func (p *playersPage) Layout(f *widget.Form) {
	track := p.demo.Track()
	f.Page("Players on "+p.demo.Attempt.Level.Title, 720, func(body *paint.Rect) {
		for i, player := range track.File.Players {
			if f.Tile(body.CutTop(52, 6), player.Name, fmt.Sprintf("Slot %d · jumps: %d", player.Slot, player.Jumps), i == track.Player) {
				p.open(i)
			}
		}
	})
}

// open puts the report on the player with the index player in place of this page and the report under it.
func (p *playersPage) open(player int) {
	env, catalog, terms := p.env, *p.env.Career.Catalog, p.env.GaugeTerms()
	env.Load("Opening", func(monitor slow.Monitor) func() {
		coached, err := demo.Coach(p.demo.File, p.demo.Track().File, player, terms, &catalog, monitor)
		if err != nil {
			return nil // it was cancelled
		}
		return func() {
			env.Screens.Pop()
			env.Screens.Pop()
			env.Open.ShowDemos(coached)
		}
	})
}
