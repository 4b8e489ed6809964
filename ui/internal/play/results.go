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
)

// results is the coach's report on one run: the one thing to change, and what it is worth.
type results struct {
	env  *shell.Env
	play *Screen
	menu *shell.Menu

	run, rival *game.Attempt // rival is the best before this run, or nil
	triumph    practice.Triumph
	advice     game.Advice
	chart      speedChart

	earnings, chain, falls string
	actions                []widget.Action
}

func (p *Screen) showResults(run, rival *game.Attempt, triumph practice.Triumph, advice game.Advice) {
	r := &results{env: p.env, play: p, run: run.Clone(), rival: rival, triumph: triumph, advice: advice}
	r.chart = speedChart{run: r.run, rival: rival, cured: advice.Cured}
	r.describe()
	r.menu = shell.NewMenu(p.env, r)
	r.menu.KeepsMouse = p.env.Screens.Top() == shell.Screen(p)
	p.env.Screens.Push(r.menu)
}

// Enter implements [shell.Enterer].
func (r *results) Enter() { r.actions = r.whatNext() }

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

	area := f.Bounds().Inset(24, 16).Centred(1152, 760)
	if !r.celebrates() {
		r.drawHead(f, &area)
		r.layOutBody(f, area)
		return
	}
	moment := celebration{practice.Earned(r.run), f.Age}
	if r.env.Config.ReducedMotion {
		moment.age = celebrationSeconds
	}
	f.Requests.Animate = moment.age < celebrationSeconds
	burst := r.drawTriumph(f, &area, moment)
	r.layOutBody(f, area)
	moment.drawSparks(f.Canvas, burst)
}

// layOutBody leaves out, on a small screen, whatever comes after the room is used up.
func (r *results) layOutBody(f *widget.Form, area paint.Rect) {
	const gap, adviceNeeds, chartsNeed, speedNeeds = 12, 130, 180, 100
	f.Buttons(area.CutBottom(44, 16), true, r.actions...)
	drill := r.run.Level.Drill
	hasIdea := drill != nil && drill.Idea != ""
	if hasIdea && r.triumph.FirstPass {
		r.drawIdea(f, &area)
	}
	if !r.triumph.FirstPass || area.H >= adviceNeeds+chartsNeed || r.advice.Blames && area.H >= adviceNeeds {
		r.drawAdvice(f, &area)
	}
	if area.H < chartsNeed {
		if area.H >= speedNeeds {
			r.chart.draw(f.Canvas, titledPanel(f.Canvas, area, "SPEED"))
		}
		return
	}

	side := area.CutRight(min(380, area.W*0.36), gap)
	if r.run.Ledger().Open.Number > 0 && f.Button(side.CutBottom(widget.RowHeight, widget.RowGap), "Every hop in detail") {
		r.env.Show(&ledgerPage{r.run})
	}
	replay := "Replay"
	if !r.advice.Cured.CanBeWatched() {
		replay = r.env.Keys.WithKey(replay, control.Watch)
	}
	row := []widget.Action{{Label: replay, Do: r.replay}}
	if hasIdea && r.play.standing().StepsPassed > 0 && !r.triumph.FirstPass {
		row = append(row, widget.Action{Label: ideaTitle, Do: r.play.showIdea})
	}
	f.Buttons(side.CutBottom(widget.RowHeight, widget.RowGap), false, row...)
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

// stripedCard draws a card with a coloured edge and a small title, and returns the room under that.
func stripedCard(f *widget.Form, card paint.Rect, color paint.Color, kicker string) paint.Rect {
	f.Panel(card)
	f.Round(paint.Box(card.X, card.Y, 6, card.H), 3, color)
	inside := card.Inset(26, 12)
	f.Label(inside.CutTop(20, 0), paint.Left, paint.Small, color, kicker)
	return inside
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
	inside := stripedCard(f, card, f.Theme.Gain, kicker)
	if worth := inside.CutRight(worthWidth, 0); r.advice.Worth > 0 {
		worth.Y, worth.H = card.Centre().Y-31, 62
		f.Figures(worth.CutTop(44, 0).At(1, 0.5), paint.Right, paint.Large, f.Theme.Gain, "%+.0f u/s", r.advice.Worth)
		f.Label(worth, paint.Right, paint.Small, f.Theme.Quiet, worthNote)
	}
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

func (r *results) watchFixed() { r.env.Show(newWatchFixed(r.env, r.advice)) }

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

// whatNext lists what to do next, the likeliest first.
func (r *results) whatNext() (actions []widget.Action) {
	for _, choice := range r.play.lesson.WhatNext(r.env.Career, r.run, r.advice.Drill) {
		actions = append(actions, widget.Action{Label: shell.Sentence(r.env.Keys.Fill(choice.Label)), Do: func() { r.play.choose(choice) }})
		if choice.Kind == practice.Again && r.advice.Cured.CanBeWatched() {
			actions = append(actions, widget.Action{Label: r.env.Keys.WithKey("Watch it fixed", control.Watch), Do: r.watchFixed})
		}
	}
	return append(actions, widget.Action{Label: "Leave", Do: func() { r.env.Screens.Close(r.play) }})
}
