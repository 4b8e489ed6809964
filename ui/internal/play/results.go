package play

import (
	"fmt"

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

// results is the coach's report on one run: the one thing to change, and what it is worth.
type results struct {
	env  *shell.Env
	play *Screen
	menu *shell.Menu

	run, rival *game.Attempt // rival is the best before this run, or nil
	got        game.Achievement
	advice     game.Advice
	chart      speedChart
}

func (p *Screen) showResults(run, rival *game.Attempt, got game.Achievement, advice game.Advice) {
	r := &results{env: p.env, play: p, run: run.Clone(), rival: rival, got: got, advice: advice}
	r.chart = speedChart{run: r.run, rival: rival, cured: advice.Cured}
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

	const gap = 12
	area := f.Bounds().Inset(24, 16).Centred(1152, 760)
	r.drawHead(f, area.CutTop(72, 8))
	f.Buttons(area.CutBottom(44, 16), true, r.actions()...)
	r.drawAdvice(f, &area)

	side := area.CutRight(min(380, area.W*0.36), gap)
	if r.run.Ledger().Open.Number > 0 && f.Button(side.CutBottom(widget.RowHeight, widget.RowGap), "Every hop in detail") {
		r.env.Show(&ledgerPage{r.run})
	}
	replay := "Replay"
	if !r.advice.Cured.CanBeWatched() {
		replay = r.env.Keys.WithKey(replay, control.Watch)
	}
	if f.Button(side.CutBottom(widget.RowHeight, widget.RowGap), replay) {
		r.replay()
	}
	r.env.Terrain(r.run.Level).Overview(f.Canvas, titledPanel(f.Canvas, side, "YOUR PATH"), r.run, r.rival)

	chart := titledPanel(f.Canvas, area, "SPEED")
	if len(r.run.Hops()) > 0 && chart.H > 160 {
		r.drawHops(f, chart.CutBottom(52, 6))
	}
	r.chart.draw(f.Canvas, chart)
}

// titledPanel returns the room inside.
func titledPanel(c *paint.Canvas, place paint.Rect, title string) paint.Rect {
	c.Panel(place)
	place = place.Inset(16, 12)
	c.Label(place.CutTop(18, 6), paint.Left, paint.Small, c.Theme.Quiet, title)
	return place
}

func (r *results) drawHead(f *widget.Form, head paint.Rect) {
	level, result := r.run.Level, r.run.Result()
	if result.Scored {
		score := game.FormatScore(game.ScoreOf(level), result.Score)
		f.Label(head.CutRight(f.Width(paint.Huge, score), 16), paint.Right, paint.Huge, f.Theme.Text, score)
	}
	if level.Drill != nil && result.Counts && result.Medal > levels.NoMedal {
		f.Medal(head.CutLeft(56, 14).Centre(), 27, int(result.Medal))
	}
	f.Label(head.CutTop(42, 0), paint.Left, paint.Heading, f.Theme.Text, level.Title+" · "+r.env.Keys.Fill(r.run.Verdict()))
	color := f.Theme.Quiet
	if result.Medal > levels.NoMedal || r.got.NewBest {
		color = f.Theme.Gain
	}
	f.Paragraph(head, paint.Left, paint.Body, color, shell.Sentence(practice.DescribeEarnings(r.run, r.got)))
}

// drawAdvice cuts its card from the top of the area.
func (r *results) drawAdvice(f *widget.Form, area *paint.Rect) {
	const worthNote = "on average, with the same hand"
	headline, detail, font := r.env.Keys.Fill(r.advice.Headline), r.env.Keys.Fill(r.advice.Detail), paint.Heading
	kicker, worthWidth := "CHANGE ONE THING", 0.0
	if !r.advice.Blames {
		kicker, font = "THE COACH", paint.Strong
	}
	if r.advice.Worth > 0 {
		worthWidth = f.Width(paint.Small, worthNote) + 24
	}
	width := area.W - 52 - worthWidth
	card := area.CutTop(46+f.Height(font, width, headline)+f.Height(paint.Body, width, detail), 12)
	f.Panel(card)
	f.Round(paint.Box(card.X, card.Y, 6, card.H), 3, f.Theme.Gain)
	inside := card.Inset(26, 12)
	if worth := inside.CutRight(worthWidth, 0).Centred(worthWidth, 62); r.advice.Worth > 0 {
		f.Figures(worth.CutTop(44, 0).At(1, 0.5), paint.Right, paint.Large, f.Theme.Gain, "%+.0f u/s", r.advice.Worth)
		f.Label(worth, paint.Right, paint.Small, f.Theme.Quiet, worthNote)
	}
	f.Label(inside.CutTop(20, 0), paint.Left, paint.Small, f.Theme.Gain, kicker)
	f.Flow(&inside, font, f.Theme.Text, headline, 0)
	f.Flow(&inside, paint.Body, f.Theme.Text.Fade(0.75), detail, 0)
}

// drawHops gives each of the last hops a chip: how late its jump was, if that is the
// advice, and otherwise what it gained.
func (r *results) drawHops(f *widget.Form, place paint.Rect) {
	const widest, narrowest, gap = 50, 38, 5
	hops, title := r.run.Hops(), "EACH HOP'S GAIN, IN U/S"
	aboutJumps := r.advice.Blames && r.advice.Cause == levels.LateJump
	if aboutJumps {
		title = "HOW LATE EACH JUMP WAS, IN MS"
	}
	if most := int((place.W + gap) / (narrowest + gap)); len(hops) > most {
		hops, title = hops[len(hops)-max(most, 1):], fmt.Sprintf("%s · THE LAST %d", title, most)
	}
	f.Label(place.CutTop(18, 6), paint.Left, paint.Small, f.Theme.Quiet, title)
	width := min(widest, (place.W+gap)/float64(len(hops))-gap)
	for i := range hops {
		_, _, net := overlay.HopParts(&hops[i], r.run.Rules().Ruleset())
		format, value, bad := "%+.0f", net, net < 0
		if aboutJumps {
			format, value, bad = "%.0f", min(1000*hops[i].Late, 9999), hops[i].Late > 0
		}
		chip, color := place.CutLeft(width, gap), f.Theme.Gain.Mix(f.Theme.Panel, 0.7)
		if bad {
			color = f.Theme.Loss.Mix(f.Theme.Panel, 0.5)
		}
		f.Round(chip, 6, color)
		f.Figures(chip.Centre(), paint.Centre, paint.Small, f.Theme.Text, format, value)
	}
}

func (r *results) replay() { Watch(r.env, r.run, "Your run") }

func (r *results) watchFixed() { r.env.Show(newComparison(r.env, r.advice)) }

func (r *results) shortcuts(in *widget.Input) {
	switch keys := &r.env.Keys; {
	case keys.Shortcut(in, control.Restart):
		r.play.choose(practice.Choice{Kind: practice.Again})
	case r.advice.Cured.CanBeWatched() && keys.Shortcut(in, control.Watch):
		r.watchFixed()
	case keys.Shortcut(in, control.Watch):
		r.replay()
	case keys.Shortcut(in, control.Rewind):
		r.play.rewind()
		r.env.Screens.PopTo(r.play)
	}
}

// actions lists what to do next, the likeliest first.
func (r *results) actions() (actions []widget.Action) {
	for _, choice := range r.play.lesson.WhatNext(r.env.Career, r.run, r.advice.Drill) {
		actions = append(actions, widget.Action{Label: shell.Sentence(r.env.Keys.Fill(choice.Label)), Do: func() { r.play.choose(choice) }})
		if choice.Kind == practice.Again && r.advice.Cured.CanBeWatched() {
			actions = append(actions, widget.Action{Label: r.env.Keys.WithKey("Watch it fixed", control.Watch), Do: r.watchFixed})
		}
	}
	return append(actions, widget.Action{Label: "Leave", Do: func() { r.env.Screens.Close(r.play) }})
}
