// Package report draws the coach's report on a run, with the pages behind it, for the screens that show one.
package report

import (
	"fmt"
	"slices"

	"wishdir/game"
	"wishdir/game/career"
	"wishdir/game/coach"
	"wishdir/game/control"
	"wishdir/game/ledger"
	"wishdir/game/practice"
	"wishdir/game/progress"
	"wishdir/game/showme"
	"wishdir/levels"
	"wishdir/ui/internal/instrument"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// A View is the coach's report on one run: the one thing to change, and what it is worth.
type View struct {
	env        *shell.Env
	run, rival *game.Attempt // rival may be nil
	triumph    practice.Triumph
	advice     coach.Advice
	technique  NamedTechnique
	chart      speedChart
	days       widget.RangeChart // empty unless the level has been played on two days or more

	chain, falls string
	isGentle     bool // the level is in a course for newcomers
	lead         compareLead

	// These are of a run that is coached in seconds.
	timeLines           []timeLine
	timeTitle, timeNote string
	worst               []widget.Action
	path                []paint.Point // a buffer

	// Subtitle stands under the title, and PanelPrefix begins the titles of the panels.
	Subtitle, PanelPrefix string
	// Actions are what can be done next, the likeliest first. Two are buttons, and the rest are under More.
	Actions []widget.Action
	// OffersBack adds a button that closes the report.
	OffersBack bool
	// Opened returns the run as the viewer is to show it.
	Opened func() game.Opened
	// ShowHops opens the page of the hops in detail.
	ShowHops func()
	// Hops get a chip each. HopsPrefix begins their title.
	Hops       []ledger.Hop
	HopsPrefix string
}

// New returns the report on the player's own run, whose advice and technique are given.
func New(env *shell.Env, run *game.Attempt, advice coach.Advice, technique coach.Technique) *View {
	r := &View{
		env: env, run: run, advice: advice, technique: NamedTechnique{Technique: technique, Rules: run.Rules()},
		chart:       speedChart{run: run, from: firstTimed(run), to: run.Tick(), cured: advice.Cured, name: "you", curedPrefix: "you, "},
		PanelPrefix: "YOUR ", Hops: run.Hops(), HopsPrefix: "EACH",
		ShowHops: func() { env.Show(&ledgerPage{run}) },
		Opened: func() game.Opened {
			return game.Opened{Attempt: run, Who: game.OwnRun, When: career.PlayedAt(env.Career.Book, run, env.Today())}
		},
	}
	r.isGentle = practice.IsGentle(env.Career.Catalog, run.Level.File)
	if sheet := advice.Sheet; sheet != nil {
		r.chart.from, r.chart.to, r.worst = sheet.From, sheet.To, r.watchWorst()
		r.timeLines, r.timeTitle, r.timeNote = timeLinesOf(sheet), fmt.Sprintf("WHERE THE TIME WENT · %.2f s", sheet.Lost), coach.DescribeSheet(sheet)
		if !sheet.HasLoss() {
			r.timeTitle, r.timeNote = "WHERE THE TIME WENT", "No loss was found. "+r.timeNote
		}
	}
	if advice.IsOnShot() {
		r.worst = r.watchShot()
	}
	return r
}

// watchFrom opens the run in the viewer, a moment before the position tick.
func (r *View) watchFrom(tick int) { r.env.Open.WatchFrom(r.Opened(), tick) }

// ExplainFailure adds what held the run back at a gate, and how it fell. It is slow.
func (r *View) ExplainFailure() {
	r.chain, r.falls = practice.DescribeChain(r.run), shell.Sentence(practice.DescribeFalls(r.run))
}

// SetRival compares the run with rival, which is the best before it or nil, and celebrates triumph.
func (r *View) SetRival(rival *game.Attempt, triumph practice.Triumph) {
	r.rival, r.chart.rival, r.triumph = rival, rival, triumph
}

// NameSpeeds calls the run's line in the chart name, and begins that of the cured run with curedPrefix.
func (r *View) NameSpeeds(name, curedPrefix string) {
	r.chart.name, r.chart.curedPrefix = name, curedPrefix
}

// ShowDays adds the player's own scores at the level.
func (r *View) ShowDays() {
	const mostDays = 6
	level := r.run.Level
	days := practice.DaysOf(r.env.Career.RecordsAt(level.File, r.run.Rules().Ruleset()).Attempts(), progress.CountedScore, mostDays)
	if len(days) < 2 {
		return
	}
	r.days.Inverted = game.ScoreOf(level.File) == levels.Time
	for i, day := range days {
		r.days.Ranges = append(r.days.Ranges, widget.Range{Label: day.Name(r.env.Today()), Low: day.Low, Middle: day.Median, High: day.High, Lit: i == len(days)-1})
	}
}

// TakeShortcuts answers the Watch key, with the improved run if there is one and otherwise with the replay.
func (r *View) TakeShortcuts(in *widget.Input) {
	if r.env.Keys.Shortcut(in, control.Watch) {
		append(r.WatchBetter(), r.ReplayAction())[0].Do()
	}
}

// Layout implements [shell.Page].
func (r *View) Layout(f *widget.Form) {
	r.TakeShortcuts(f.In)
	area := f.Bounds().Inset(24, 16).Centred(1152, 760)
	if !r.celebrates() {
		r.drawHead(f, &area)
		r.LayOutBody(f, area)
		return
	}
	animation := celebration{r.env.Career.Earned(r.run), f.Age}
	if r.env.Config.ReducedMotion {
		animation.age = celebrationSeconds
	}
	f.Requests.Animate = animation.age < celebrationSeconds
	burst := r.drawTriumph(f, &area, animation)
	r.LayOutBody(f, area)
	animation.drawSparks(f.Canvas, burst)
}

// LayOutBody lays out all but the head in area. If that is small, it leaves out the panels that do not fit.
func (r *View) LayOutBody(f *widget.Form, area paint.Rect) {
	const gap, adviceNeeds, chartsNeed, speedNeeds = 12, 130, 180, 100
	r.layOutActions(f, area.CutBottom(44, 16))
	if drill := r.run.Level.Drill; drill != nil && drill.Idea != "" && r.triumph.FirstPass {
		r.drawIdea(f, &area)
	}
	if !r.triumph.FirstPass || area.H >= adviceNeeds+chartsNeed || r.advice.Blames && area.H >= adviceNeeds {
		r.layOutLead(f, &area)
	}
	if area.H < chartsNeed {
		if area.H >= speedNeeds {
			r.chart.draw(f.Canvas, TitledPanel(f.Canvas, area, "SPEED"))
		}
		return
	}
	if r.advice.IsOnShot() {
		r.layOutShot(f, area)
		return
	}
	if r.advice.Circle != nil {
		r.layOutCircle(f, area)
		return
	}
	if r.advice.Sheet != nil {
		r.layOutTimed(f, area)
		return
	}
	side := area.CutRight(min(380, area.W*0.42), gap)
	r.drawSide(f, side)

	chart := TitledPanel(f.Canvas, area, "SPEED")
	if len(r.Hops) > 0 && chart.H > 160 {
		r.drawHops(f, chart.CutBottom(52, 6))
	}
	r.chart.draw(f.Canvas, chart)
}

// layOutLead cuts the cards that the report leads with from the top of area.
func (r *View) layOutLead(f *widget.Form, area *paint.Rect) {
	if r.lead.sentence != "" && !r.triumph.FirstPass {
		r.layOutCompareLead(f, area)
	}
	DrawAdvice(f, area, &r.env.Keys, &r.advice, r.worst...)
}

// layOutActions gives the first two actions a button each in row, and folds the rest away.
func (r *View) layOutActions(f *widget.Form, row paint.Rect) {
	all := slices.Clone(r.Actions)
	if replay := r.ReplayAction(); !slices.ContainsFunc(all, func(a widget.Action) bool { return a.Label == replay.Label }) {
		all = append(all, replay)
	}
	if r.run.Ledger().Open.Number > 0 {
		all = append(all, widget.Action{Label: "Every hop in detail", Do: r.ShowHops})
	}
	// A newcomer has not met the circle jump yet.
	var beside []widget.Action
	if toCircle := (widget.Action{Label: circleTitle, Do: r.showCircle}); r.advice.RunUp != nil && r.isGentle {
		all = append(all, toCircle)
	} else if r.advice.RunUp != nil {
		beside = append(beside, toCircle)
	}
	if r.advice.Shot != nil && !r.advice.IsOnShot() {
		beside = append(beside, widget.Action{Label: shotsTitle, Do: func() { r.env.Show(shotPage{r}) }})
	}
	if len(all) <= 3 {
		all = append(all, beside...)
	} else {
		folded := all[2:]
		all = append(slices.Concat(all[:2], beside), widget.Action{Label: "More", Do: func() { r.env.ShowActions(r.run.Level.Title, folded) }})
	}
	if r.OffersBack {
		all = append(all, widget.Action{Label: "Back · Esc", Do: r.env.Screens.Pop})
	}
	f.Buttons(row, true, all...)
}

// drawSide gives the technique its room first, and the rest to the days and the path.
func (r *View) drawSide(f *widget.Form, side paint.Rect) {
	const gap, leastPicture, pathWidth = 12, 110, 116
	if height := TechniqueHeight(r.technique) + panelFrame; height > panelFrame {
		if side.H < height+gap+leastPicture {
			height = side.H
		}
		r.drawHands(f, side.CutTop(height, gap))
	}
	if side.H < leastPicture {
		return
	}
	if len(r.days.Ranges) > 0 {
		r.days.Draw(f.Canvas, TitledPanel(f.Canvas, side.CutLeft(side.W-pathWidth-gap, gap), "DAY BY DAY · median and range"))
	}
	r.env.Terrain(r.run.Level).Overview(f.Canvas, TitledPanel(f.Canvas, side, r.PanelPrefix+"PATH"), r.run, r.rival)
}

func (r *View) drawHands(f *widget.Form, place paint.Rect) {
	DrawTechnique(f, TitledPanel(f.Canvas, place, r.PanelPrefix+"HANDS"), r.technique)
}

// drawHops gives each of the last hops a chip: how late its jump was, if that is the
// advice, and otherwise what it gained.
func (r *View) drawHops(f *widget.Form, place paint.Rect) {
	const widest, narrowest, gap = 50, 38, 5
	hops, title := r.Hops, r.HopsPrefix+" HOP'S GAIN, IN U/S"
	aboutJumps := r.advice.Blames && r.advice.Cause == levels.LateJump
	if aboutJumps {
		title = "HOW LATE " + r.HopsPrefix + " JUMP WAS, IN MS"
	}
	if most := int((place.W + gap) / (narrowest + gap)); len(hops) > most {
		hops, title = hops[len(hops)-max(most, 1):], fmt.Sprintf("%s · THE LAST %d", title, most)
	}
	f.Label(place.CutTop(18, 6), paint.Left, paint.Small, f.Theme.Quiet, title)
	width := min(widest, (place.W+gap)/float64(len(hops))-gap)
	for i := range hops {
		_, _, net := instrument.HopParts(&hops[i], r.run.Rules().Ruleset())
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

// longWait is the most seconds that a replay shows before the run that the report is about.
const longWait = 5

// ReplayAction returns the action that opens the run in the viewer.
func (r *View) ReplayAction() widget.Action {
	label := "Replay"
	if r.WatchBetter() == nil {
		label = r.env.Keys.WithKey(label, control.Watch)
	}
	return widget.Action{Label: label, Do: func() {
		if sheet := r.advice.Sheet; sheet != nil && r.run.SecondsAt(sheet.From)-r.run.SecondsAt(0) > longWait {
			r.watchFrom(sheet.From)
		} else {
			r.env.Open.Watch(r.Opened())
		}
	}}
}

// WatchBetter returns the action that shows the run improved, or none if there is nothing to watch. On a map that is the
// search along its path. Elsewhere it plays beside its cured version, on open ground.
func (r *View) WatchBetter() []widget.Action {
	if showme.CanImprove(r.run) {
		return []widget.Action{{Label: r.env.Keys.WithKey("See it done better", control.Watch), Do: func() { r.env.Open.DoBetter(r.Opened()) }}}
	} else if !r.advice.Cured.CanBeWatched() || r.run.Level.Stage != nil {
		return nil
	}
	return []widget.Action{{Label: r.env.Keys.WithKey("Watch it fixed", control.Watch), Do: func() { r.env.Show(newWatchFixed(r.env, r.advice)) }}}
}

// drawIdea cuts a card with the drill's idea from the top of area.
func (r *View) drawIdea(f *widget.Form, area *paint.Rect) {
	drill := r.run.Level.Drill
	idea, quote, width := r.env.Keys.Fill(drill.Idea), r.env.Keys.Fill(drill.Quote), area.W-52
	inside := stripedCard(f, area.CutTop(46+f.Height(paint.Body, width, idea)+f.Height(paint.Small, width, quote), 12), f.Theme.Cap, "WHY IT WORKS")
	f.Flow(&inside, paint.Body, f.Theme.Text, idea, 0)
	f.Flow(&inside, paint.Small, f.Theme.Quiet, quote, 0)
}
