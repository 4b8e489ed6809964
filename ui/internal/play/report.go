package play

import (
	"fmt"
	"slices"
	"strings"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/control"
	"wishdir/game/demo"
	"wishdir/game/ledger"
	"wishdir/game/practice"
	"wishdir/game/progress"
	"wishdir/levels"
	"wishdir/ui/internal/overlay"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// A report is the coach's on one run: the one thing to change, and what it is worth.
type report struct {
	env   *shell.Env
	watch func() // opens the run in the viewer
	whose string // begins the titles of its panels

	run, rival *game.Attempt // rival may be nil
	triumph    practice.Triumph
	advice     coach.Advice
	hands      namedHands
	chart      speedChart
	days       widget.RangeChart // empty unless the level has been played on two

	earnings, chain, falls string
	// actions lead on, and asides stand with the ways to look closer.
	actions, asides []widget.Action
}

// newReport puts the words together once, since explaining a fall is slow.
func newReport(env *shell.Env, run *game.Attempt, advice coach.Advice) *report {
	return &report{
		env: env, watch: func() { Watch(env, run, "Your run") }, whose: "YOUR ",
		run: run, advice: advice, hands: handsOf(run, "", paint.Color{}), chart: speedChart{run: run, cured: advice.Cured},
		chain: practice.DescribeChain(run), falls: shell.Sentence(practice.DescribeFalls(run)),
	}
}

// Report shows the coach's report on any run, whoever played it.
func Report(env *shell.Env, opened game.Opened) {
	if coached := env.Demos.Of(opened.Attempt); coached != nil {
		ReportDemo(env, coached)
		return
	}
	run := opened.Attempt.Clone()
	run.Seek(run.Len())
	r := newReport(env, run, coach.FitAdvice(run, coach.Advise(run, env.Career.Catalog)))
	r.earnings, r.whose, r.watch = opened.Who, "THE ", func() { WatchOpened(env, opened) }
	if aids := practice.DescribeAids(run.Aids); aids != "" {
		r.earnings += " · " + aids
	}
	if drill := r.advice.Drill; drill != nil {
		r.actions = []widget.Action{{Label: "Practise: " + drill.Title, Do: func() { env.Play(drill) }}}
	}
	r.actions = append(append(r.actions, r.watchFixed()...), widget.Action{Label: "Back · Esc", Do: env.Screens.Pop})
	env.Prepare(run.Level, func() { env.Show(r) })
}

// showDays adds the player's own scores at the level.
func (r *report) showDays() {
	const mostDays = 6
	level := r.run.Level
	days := practice.DaysOf(practice.ResultsAt(r.env.Career.Book, level.File, r.run.Rules().Ruleset()), progress.CountedScore, mostDays)
	if len(days) < 2 {
		return
	}
	r.days.Inverted = game.ScoreOf(level.File) == levels.Time
	for i, day := range days {
		r.days.Ranges = append(r.days.Ranges, widget.Range{Label: day.Name(r.env.Today()), Low: day.Low, Middle: day.Median, High: day.High, Lit: i == len(days)-1})
	}
}

func (r *report) shortcuts(in *widget.Input) {
	if r.env.Keys.Shortcut(in, control.Watch) {
		append(r.watchFixed(), r.replay())[0].Do()
	}
}

func (r *report) showHops() {
	if footage := demo.TrackOf(r.run); footage != nil {
		r.env.Show(&demoHopsPage{r.env, r.run, footage.MeanHop()})
	} else {
		r.env.Show(&ledgerPage{r.run})
	}
}

func (r *report) Layout(f *widget.Form) {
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
func (r *report) layOutBody(f *widget.Form, area paint.Rect) {
	const gap, adviceNeeds, chartsNeed, speedNeeds = 12, 130, 180, 100
	f.Buttons(area.CutBottom(44, 16), true, r.actions...)
	if drill := r.run.Level.Drill; drill != nil && drill.Idea != "" && r.triumph.FirstPass {
		r.drawIdea(f, &area)
	}
	if !r.triumph.FirstPass || area.H >= adviceNeeds+chartsNeed || r.advice.Blames && area.H >= adviceNeeds {
		drawAdvice(f, &area, &r.env.Keys, &r.advice)
	}
	if area.H < chartsNeed {
		if demo.TrackOf(r.run) != nil { // which has no other way to its viewer
			f.Buttons(area.CutBottom(widget.RowHeight, widget.RowGap), false, append([]widget.Action{r.replay()}, r.asides...)...)
		}
		if area.H >= speedNeeds {
			r.chart.draw(f.Canvas, titledPanel(f.Canvas, area, "SPEED"))
		}
		return
	}

	side := area.CutRight(min(380, area.W*0.42), gap)
	looks := []widget.Action{r.replay()}
	if r.run.Ledger().Open.Number > 0 {
		looks = append(looks, widget.Action{Label: "Every hop in detail", Do: r.showHops})
	}
	if len(r.asides) > 0 && area.W < 640 { // too narrow for them all
		f.Buttons(side.CutBottom(widget.RowHeight, widget.RowGap), false, r.asides...)
	} else {
		looks = append(looks, r.asides...)
	}
	f.Buttons(area.CutBottom(widget.RowHeight, widget.RowGap), false, looks...)
	r.drawSide(f, side)

	chart := titledPanel(f.Canvas, area, "SPEED")
	if len(r.run.Hops()) > 0 && chart.H > 160 {
		r.drawHops(f, chart.CutBottom(52, 6))
	}
	r.chart.draw(f.Canvas, chart)
}

// drawSide gives the hands their room first, and the rest to the days and the path.
func (r *report) drawSide(f *widget.Form, side paint.Rect) {
	const gap, leastPicture, pathWidth = 12, 110, 116
	if height := handsHeight(r.hands) + panelFrame; height > panelFrame {
		if side.H < height+gap+leastPicture {
			height = side.H
		}
		drawHands(f, titledPanel(f.Canvas, side.CutTop(height, gap), r.whose+"HANDS"), r.hands)
	}
	if side.H < leastPicture {
		return
	}
	if len(r.days.Ranges) > 0 {
		r.days.Draw(f.Canvas, titledPanel(f.Canvas, side.CutLeft(side.W-pathWidth-gap, gap), "DAY BY DAY · median and range"))
	}
	r.env.Terrain(r.run.Level).Overview(f.Canvas, titledPanel(f.Canvas, side, r.whose+"PATH"), r.run, r.rival)
}

// drawHops gives each of the last hops a chip: how late its jump was, if that is the
// advice, and otherwise what it gained.
func (r *report) drawHops(f *widget.Form, place paint.Rect) {
	const widest, narrowest, gap = 50, 38, 5
	hops, title := r.run.Hops(), "EACH HOP'S GAIN, IN U/S"
	aboutJumps := r.advice.Blames && r.advice.Cause == levels.LateJump
	if aboutJumps {
		title = "HOW LATE EACH JUMP WAS, IN MS"
	}
	if footage := demo.TrackOf(r.run); footage != nil && footage.Keys != demo.NoKeys {
		hops, title = slices.DeleteFunc(slices.Clone(hops), func(h ledger.Hop) bool { return footage.Hop(h.Number).Doubt != "" }), strings.Replace(title, "EACH", "EACH JUDGED", 1)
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

func (r *report) replay() widget.Action {
	label := "Replay"
	if !r.advice.Cured.CanBeWatched() {
		label = r.env.Keys.WithKey(label, control.Watch)
	}
	return widget.Action{Label: label, Do: r.watch}
}

// watchFixed is empty if there is nothing to watch.
func (r *report) watchFixed() []widget.Action {
	if !r.advice.Cured.CanBeWatched() {
		return nil
	}
	return []widget.Action{{Label: r.env.Keys.WithKey("Watch it fixed", control.Watch), Do: func() { r.env.Show(newWatchFixed(r.env, r.advice)) }}}
}
