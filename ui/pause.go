package ui

import (
	"fmt"
	"math"

	"wishdir/game"
	"wishdir/game/control"
	"wishdir/levels"
	"wishdir/ui/paint"
)

// pause is the menu over a level.
type pause struct{ *play }

// backdrop draws the level, still and dimmed.
func (p *play) backdrop(f *form) {
	opacity := f.Opacity
	f.Opacity = 1
	p.scene.Attempt, p.scene.Pose, p.scene.Instruments, p.scene.Ghost = p.attempt(), p.poses[0], 0, nil
	p.scene.DrawWorld(f.Canvas, f.Bounds(), 0)
	f.Fill(f.Bounds(), f.Theme.Void.Fade(0.6))
	f.Opacity = opacity
}

func (p *pause) lay(f *form) {
	p.backdrop(f)
	// In a browser, Escape frees the mouse and may reach the game a moment later.
	if p.now-f.menu.opened < 0.2 {
		f.in.take(control.Escape)
	} else if p.pressed(f.in, control.Pause) {
		p.pop()
	}
	area := f.Bounds().Inset(24, 16).Centred(760, 424)
	f.Round(area.Inset(-20, -14), 14, f.Theme.Void)
	f.Label(area.CutTop(36, 10), paint.Left, paint.Heading, f.Theme.Text, "Paused · "+p.level.Title)
	p.layActions(f, area.CutLeft(area.W*0.4, 24))
	p.layPractice(f, area)
}

func (p *pause) restartAndResume() {
	p.restart()
	p.pop()
}

func (p *pause) layActions(f *form, column paint.Rect) {
	if f.primary(next(&column), "Resume") {
		p.pop()
	}
	var offers []offer
	keyed := func(label string, action control.Action, do func()) {
		if offers = append(offers, offer{p.withKey(label, action), do}); p.pressed(f.in, action) {
			do()
		}
	}
	keyed("Restart", control.Restart, p.restartAndResume)
	if latest := p.session.Latest(); latest != nil {
		offers = append(offers, offer{"The coach's report", func() {
			p.showResults(latest, p.career.Best(p.level, p.ruleset()), game.Achievement{})
		}})
	}
	if len(p.level.Route) > 0 {
		keyed("Watch the expert", control.Watch, p.watchDemo)
	}
	if p.level.Drill == nil {
		keyed("Physics and places", control.Physics, p.openTuning)
	} else {
		offers = append(offers, offer{"Read the lesson again", func() { p.lesson.setStep(p.play, p.lesson.step); p.pop() }})
	}
	keyed("Instruments and help", control.Help, func() { p.push(p.menu(&help{app: p.app})) })
	_, depth := p.playing()
	offers = append(offers,
		offer{"Settings", func() { p.push(p.menu(&settings{app: p.app})) }},
		offer{"Leave", func() { p.popTo(depth) }},
	)
	for _, o := range offers {
		if f.button(next(&column), o.label) {
			o.do()
		}
	}
}

var assistLabels = [...]string{
	levels.AutoHop: "Auto-hop: it jumps for you", levels.AutoKeys: "Auto-keys: you only turn", levels.AutoTurn: "Auto-turn: you only press keys",
}

func (p *pause) layPractice(f *form, column paint.Rect) {
	terms := p.session.Terms()
	if drill := p.level.Drill; drill != nil {
		var titles []string
		for i, step := range drill.Steps {
			titles = append(titles, fmt.Sprintf("%d. %s", i+1, step.Title))
		}
		if step, changed := choice(f, next(&column), "Step", p.lesson.step, titles...); changed {
			p.lesson.setStep(p.play, step)
			return
		}
	} else if !p.level.FixedRuleset {
		p.layRuleset(f, next(&column))
		terms = p.session.Terms()
	}
	if kind, changed := choice(f, next(&column), "Ghost", p.ghosts.chosen, p.ghosts.names()...); changed {
		p.ghosts.choose(p.play, kind)
	}
	if p.ghosts.chosen != noGhost && p.session.Ghost() == nil {
		f.note(&column, "There is no such run here yet.")
	}
	f.heading(&column, "Assists")
	for _, assist := range levels.AllAssists.Members() {
		on := p.session.Assists().Has(assist)
		if f.toggle(next(&column), assistLabels[assist], on) {
			if terms.Assists = terms.Assists.With(assist, !on); on && !p.session.Terms().Assists.Has(assist) {
				p.notify("That assist is part of this drill.")
			}
		}
	}
	if percent, changed := f.number(next(&column), "Speed", math.Round(100*terms.Pace), 100, scale{100 * levels.SlowestPace, 100, 5, "%"}); changed {
		terms.Pace = percent / 100
	}
	f.note(&column, "An assisted or slowed run is marked, and earns no medal or best.")
	if terms != p.session.Terms() {
		p.setTerms(terms)
	}
}
