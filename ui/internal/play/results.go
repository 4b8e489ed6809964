package play

import (
	"fmt"
	"slices"
	"strings"

	"wishdir/game"
	"wishdir/game/control"
	"wishdir/levels"
	"wishdir/ui/internal/practice"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
	"wishdir/ui/overlay"
	"wishdir/ui/paint"
	"wishdir/ui/sound"
)

// results is the coach's report on one run.
type results struct {
	env  *shell.Env
	play *Screen
	menu *shell.Menu

	run, rival *game.Attempt // rival is the best before this run, or nil
	got        game.Achievement
	advice     game.Advice
}

func (p *Screen) showResults(run, rival *game.Attempt, got game.Achievement) {
	r := &results{env: p.env, play: p, run: run.Clone(), rival: rival, got: got, advice: run.Reason(p.env.Career.Catalog)}
	r.menu = shell.NewMenu(p.env, r)
	r.menu.KeepsMouse = p.env.Screens.Top() == shell.Screen(p)
	if run.Result().Medal > levels.NoMedal && run.Outcome() != game.Playing && r.menu.KeepsMouse || got.NewBest {
		p.env.Sound.Play(sound.Medal)
	}
	p.env.Screens.Push(r.menu)
}

func (r *results) Layout(f *widget.Form) {
	// Hands are still jumping and strafing when a run ends.
	f.In.Take(control.Space)
	if f.Age < 0.3 {
		f.In.Take(control.Mouse1, control.ArrowLeft, control.ArrowRight, control.ArrowUp, control.ArrowDown)
	}
	if r.menu.KeepsMouse && f.In.Take(control.Escape) {
		r.menu.KeepsMouse = false
	}
	r.shortcuts(f.In)

	area := f.Bounds().Inset(24, 16).Centred(1120, 760)
	r.drawHead(f, area.CutTop(76, 8))
	f.Buttons(area.CutBottom(widget.RowHeight, 12), true, r.actions()...)
	advice := r.env.Keys.Fill(r.advice.Text)
	box := area.CutBottom(f.Height(paint.Strong, area.W-32, advice)+24, 8)
	f.Panel(box)
	f.Paragraph(box.Inset(16, 12), paint.Left, paint.Strong, f.Theme.Text, advice)

	if jumped := r.run.Ledger().Open.Number > 0; jumped {
		r.drawLedger(f, area.CutRight(min(400, area.W*0.45), 8))
	}
	graph := r.panel(f, area.CutBottom(area.H*0.4, 8), "SPEED AGAINST TIME")
	to := max(r.run.Seconds(), 1)
	if r.rival != nil {
		to = max(to, r.rival.Seconds())
		f.Text(graph.At(1, 0).Add(paint.Pt(0, -13)), paint.Right, paint.Small, f.Theme.Ghost, "best before this")
	}
	overlay.Graph(f.Canvas, graph, r.run, r.rival, r.run.Seconds()-float64(r.run.Tick())*r.run.Rules().TickSeconds(), to, nil)
	r.env.Terrain(r.run.Level).Overview(f.Canvas, r.panel(f, area, "YOUR PATH"), r.run, r.rival)
}

func (r *results) panel(f *widget.Form, place paint.Rect, title string) paint.Rect {
	f.Panel(place)
	place = place.Inset(14, 11)
	f.Label(place.CutTop(18, 6), paint.Left, paint.Small, f.Theme.Quiet, title)
	return place
}

func (r *results) drawHead(f *widget.Form, head paint.Rect) {
	result, drill := r.run.Result(), r.run.Level.Drill
	headline := r.run.Level.Title + " · " + r.env.Keys.Fill(r.run.Verdict())
	if result.Scored {
		score := game.FormatScore(game.ScoreOf(r.run.Level), result.Score)
		f.Label(head.CutRight(f.Width(paint.Huge, score), 16), paint.Right, paint.Huge, f.Theme.Text, score)
	}
	if drill != nil && result.Counts {
		f.Medal(head.CutLeft(56, 14).Centre(), 27, int(result.Medal))
	}
	f.Label(head.CutTop(42, 0), paint.Left, paint.Heading, f.Theme.Text, headline)
	f.Paragraph(head, paint.Left, paint.Small, f.Theme.Gain, shell.Sentence(practice.DescribeEarnings(r.run, r.got)))
}

func (r *results) drawLedger(f *widget.Form, place paint.Rect) {
	inside, total := r.panel(f, place, "WHERE THE SPEED WENT, IN U/S"), &r.run.Ledger().Total
	f.Figures(inside.CutTop(30, 0).At(0, 0.5), paint.Left, paint.Heading, f.Theme.Text, "%.0f → %.0f", total.StartSpeed, total.StartSpeed+total.Net())
	f.Flow(&inside, paint.Small, f.Theme.Quiet, "From the first take-off on. Possible is what the best aim would have added; the rest is what each cause cost.", 10)
	if speeds := r.takeOffs(); inside.H > 280 {
		foot := inside.CutBottom(24+f.Height(paint.Body, inside.W, speeds), 8)
		f.Heading(&foot, "Take-off speeds")
		f.Paragraph(foot, paint.Left, paint.Body, f.Theme.Text, speeds)
	}
	overlay.Ledger(f.Canvas, inside, &total.Account)
}

// takeOffs lists the speed of each jump, or of the first and last few.
func (r *results) takeOffs() string {
	const few = 10
	var speeds []string
	for _, sample := range r.run.Samples() {
		if sample.Jumped {
			speeds = append(speeds, fmt.Sprintf("%.0f", sample.Speed()))
		}
	}
	if len(speeds) > 2*few {
		speeds = slices.Replace(speeds, few, len(speeds)-few, "…")
	}
	return strings.Join(speeds, "  ")
}

func (r *results) watch() { Watch(r.env, r.run, "Your run") }

func (r *results) shortcuts(in *widget.Input) {
	switch keys := &r.env.Keys; {
	case keys.Shortcut(in, control.Restart):
		r.play.choose(practice.Choice{Kind: practice.Again})
	case keys.Shortcut(in, control.Watch):
		r.watch()
	case keys.Shortcut(in, control.Rewind):
		r.play.rewind()
		r.env.Screens.PopTo(r.play)
	}
}

// actions lists what to do next, the likeliest first.
func (r *results) actions() (actions []widget.Action) {
	for _, choice := range r.play.lesson.WhatNext(r.env.Career, r.run, r.advice.Drill) {
		actions = append(actions, widget.Action{Label: shell.Sentence(r.env.Keys.Fill(choice.Label)), Do: func() { r.play.choose(choice) }})
	}
	return append(actions,
		widget.Action{Label: r.env.Keys.WithKey("Replay", control.Watch), Do: r.watch},
		widget.Action{Label: "Leave", Do: func() { r.env.Screens.Close(r.play) }})
}
