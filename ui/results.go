package ui

import (
	"fmt"
	"slices"
	"strings"

	"wishdir/game"
	"wishdir/game/control"
	"wishdir/levels"
	"wishdir/ui/overlay"
	"wishdir/ui/paint"
	"wishdir/ui/sound"
)

// results is the coach's report on one run.
type results struct {
	*play
	run, rival *game.Attempt // rival is the best before this run, or nil
	got        game.Achievement
	advice     game.Advice
}

func (p *play) showResults(run, rival *game.Attempt, got game.Achievement) {
	m := p.menu(&results{p, run.Clone(), rival, got, run.Reason(p.career.Catalog)})
	m.keepsMouse = p.top() == screen(p)
	if run.Result().Medal > levels.NoMedal && run.Outcome() != game.Playing && m.keepsMouse || got.NewBest {
		p.sound.Play(sound.Medal)
	}
	p.push(m)
}

// resumePlay closes every menu over the level.
func (p *play) resumePlay() {
	_, depth := p.playing()
	p.popTo(depth + 1)
}

func (r *results) lay(f *form) {
	// Hands are still jumping and strafing when a run ends.
	f.in.take(control.Space)
	if r.now-f.menu.opened < 0.3 {
		f.in.take(control.Mouse1, control.ArrowLeft, control.ArrowRight, control.ArrowUp, control.ArrowDown)
	}
	if f.menu.keepsMouse && f.in.take(control.Escape) {
		f.menu.keepsMouse = false
	}
	r.shortcuts(f.in)

	area := f.Bounds().Inset(24, 16).Centred(1120, 760)
	r.drawHead(f, area.CutTop(76, 8))
	f.buttons(area.CutBottom(rowHeight, 12), true, r.offers()...)
	advice := r.words.Fill(r.advice.Text)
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
	r.terrain(r.run.Level).Overview(f.Canvas, r.panel(f, area, "YOUR PATH"), r.run, r.rival)
}

func (r *results) panel(f *form, place paint.Rect, title string) paint.Rect {
	f.Panel(place)
	place = place.Inset(14, 11)
	f.Label(place.CutTop(18, 6), paint.Left, paint.Small, f.Theme.Quiet, title)
	return place
}

func (r *results) drawHead(f *form, head paint.Rect) {
	result, drill := r.run.Result(), r.level.Drill
	headline := r.level.Title + " · " + r.words.Fill(r.run.Verdict())
	if result.Scored {
		score := game.FormatScore(game.ScoreOf(r.level), result.Score)
		f.Label(head.CutRight(f.Width(paint.Huge, score), 16), paint.Right, paint.Huge, f.Theme.Text, score)
	}
	if drill != nil && result.Counts {
		f.Medal(head.CutLeft(56, 14).Centre(), 27, int(result.Medal))
	}
	f.Label(head.CutTop(42, 0), paint.Left, paint.Heading, f.Theme.Text, headline)
	f.Paragraph(head, paint.Left, paint.Small, f.Theme.Gain, r.standing(result))
}

// standing says what the run earned, and what there is still to earn.
func (r *results) standing(result game.Result) string {
	var parts []string
	add := func(on bool, text string) {
		if on {
			parts = append(parts, text)
		}
	}
	drill, aids := r.level.Drill, describeAids(r.run.Aids)
	add(result.Counts && result.Medal > levels.NoMedal, sentence(result.Medal.String()))
	add(!result.Counts && result.Medal > levels.NoMedal, "Step passed")
	add(r.got.NewBest, "new best")
	add(r.got.BeatExpert, "you beat the expert")
	add(r.got.Bare, "with the instruments off")
	add(aids != "" && !r.level.IsFreePlay(), "no medal or best with "+aids)
	add(!r.run.IsStandard() && !r.level.IsFreePlay(), "no best with changed physics")
	if drill != nil && result.Medal < levels.Gold && (result.Counts || result.Medal == levels.NoMedal) {
		add(true, fmt.Sprintf("%s is %s", result.Medal+1, game.FormatScore(drill.Score, drill.Marks[result.Medal])))
	}
	add(r.run.Falls() > 0, fmt.Sprintf("falls: %d", r.run.Falls()))
	return sentence(strings.Join(parts, " · "))
}

func (r *results) drawLedger(f *form, place paint.Rect) {
	inside, total := r.panel(f, place, "WHERE THE SPEED WENT, IN U/S"), &r.run.Ledger().Total
	f.Figures(inside.CutTop(30, 0).At(0, 0.5), paint.Left, paint.Heading, f.Theme.Text, "%.0f → %.0f", total.StartSpeed, total.StartSpeed+total.Net())
	f.Flow(&inside, paint.Small, f.Theme.Quiet, "From the first take-off on. Possible is what the best aim would have added; the rest is what each cause cost.", 10)
	if speeds := r.takeOffs(); inside.H > 280 {
		foot := inside.CutBottom(24+f.Height(paint.Body, inside.W, speeds), 8)
		f.heading(&foot, "Take-off speeds")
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

func (r *results) again() {
	r.restart()
	r.resumePlay()
}

func (r *results) shortcuts(in *input) {
	switch {
	case r.pressed(in, control.Restart):
		r.again()
	case r.pressed(in, control.Watch):
		r.watch(r.run, "Your run")
	case r.pressed(in, control.Rewind):
		r.rewind()
		r.resumePlay()
	}
}

// offers lists what to do next, the likeliest first.
func (r *results) offers() (offers []offer) {
	drill, passed := r.level.Drill, r.run.Result().Medal > levels.NoMedal
	nextStep := offer{"Next step", func() { r.lesson.setStep(r.play, r.lesson.step+1); r.resumePlay() }}
	hasNextStep := drill != nil && passed && r.lesson.step+1 < len(drill.Steps)
	if hasNextStep && r.lesson.step < drill.MainStep() {
		offers, hasNextStep = append(offers, nextStep), false
	} else if following := r.career.Suggest(r.level); passed && following != nil && r.career.Catalog.IsBuiltIn(r.level) {
		offers = append(offers, offer{"Next: " + following.Title, func() { r.enter(following) }})
	}
	offers = append(offers, offer{r.withKey("Again", control.Restart), r.again})
	if hasNextStep {
		offers = append(offers, offer{drill.Steps[r.lesson.step+1].Title, nextStep.do})
	}
	if help := r.lesson.offer; help.label != "" && r.lesson.failures >= patience {
		offers = append(offers, offer{sentence(help.label), func() { help.do(); r.resumePlay() }})
	} else if treatment := r.advice.Drill; treatment != nil && treatment != r.level && !hasNextStep {
		offers = append(offers, offer{"Drill: " + treatment.Title, func() { r.enter(treatment) }})
	}
	_, depth := r.playing()
	return append(offers,
		offer{r.withKey("Replay", control.Watch), func() { r.watch(r.run, "Your run") }},
		offer{"Leave", func() { r.popTo(depth) }})
}
