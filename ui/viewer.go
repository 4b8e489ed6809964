package ui

import (
	"fmt"
	"math"
	"strings"

	"wishdir/game"
	"wishdir/game/control"
	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/ui/overlay"
	"wishdir/ui/paint"
)

var viewerSpeeds = []float64{0.1, 0.25, 0.5, 1, 2, 4}

// A viewer plays a recorded run, with every instrument live.
type viewer struct {
	*app
	whole *game.Attempt // at its end
	run   *game.Attempt // at the moment shown
	scene *overlay.Scene
	who   string

	at      float64 // in ticks
	drawnAt float64 // the time of the last frame
	speed   int     // an index into viewerSpeeds
	paused  bool
	jumps   []int // the ticks of the take-offs

	goal, rules, aids, keys string
}

func (a *app) watch(run *game.Attempt, who string) *viewer {
	v := &viewer{app: a, whole: run.Clone(), run: run.Clone(), scene: a.scene(run.Level), who: strings.ToUpper(who), speed: 3, drawnAt: a.now}
	for tick, sample := range run.Samples() {
		if sample.Jumped {
			v.jumps = append(v.jumps, tick)
		}
	}
	v.goal, v.rules, v.aids = run.Level.About, describeRules(run.Rules(), run.IsStandard()), describeAids(run.Aids)
	if drill := run.Level.Drill; drill != nil {
		v.goal = a.words.Fill(drill.Goal)
		if run.Aids.Bot { // a demonstration shows what the drill teaches
			v.scene.Instruments = (a.config.Instruments & drill.Steps[drill.MainStep()].Instruments).With(levels.KeysHeld, true)
		}
	}
	v.keys, v.scene.ShowMouse = "←→ tick · , . hop · ↑↓ speed", true
	v.seek(0)
	a.push(a.menu(v))
	return v
}

func (v *viewer) length() float64 { return float64(v.whole.Tick()) }

// seek jumps to a moment, with no easing of the camera.
func (v *viewer) seek(ticks float64) {
	if math.Abs(ticks-v.at)*v.run.Rules().TickSeconds() > 0.25 {
		v.scene.Camera.Cut()
	}
	v.at = min(max(ticks, 0), v.length())
	v.run.Seek(int(math.Ceil(v.at)))
}

// advance plays on to the present frame.
func (v *viewer) advance() (seconds float64) {
	if v.now != v.drawnAt && !v.paused {
		seconds = v.elapsed * viewerSpeeds[v.speed]
		v.at = min(v.at+seconds/v.run.Rules().TickSeconds(), v.length())
		for float64(v.run.Tick()) < v.at {
			gate := v.run.NextGate()
			if !v.run.Advance() {
				break
			}
			if v.sounds(v.run, v.run.NextGate() != gate); v.run.Samples()[v.run.Tick()].Respawned {
				v.scene.Camera.Cut()
			}
		}
		v.paused = v.at == v.length()
	}
	if v.drawnAt = v.now; v.paused {
		v.sound.SetTone(0, 0)
	}
	return seconds
}

func (v *viewer) toggle() {
	if v.paused = !v.paused; v.at == v.length() {
		v.seek(0)
	}
}

func (v *viewer) step(ticks float64) {
	v.paused = true
	v.seek(math.Round(v.at) + ticks)
}

// hop goes to the next or the previous take-off.
func (v *viewer) hop(forwards bool) {
	slack := 0.5
	if !v.paused {
		slack = 0.25 / v.run.Rules().TickSeconds() // or going back would never get past the latest
	}
	target := 0.0
	for _, tick := range v.jumps {
		if forwards && float64(tick) > v.at {
			v.seek(float64(tick))
			return
		} else if float64(tick) < v.at-slack {
			target = float64(tick)
		}
	}
	if forwards {
		target = v.length()
	}
	v.seek(target)
}

func (v *viewer) shortcuts(in *input) {
	switch {
	case in.take(control.Space):
		v.toggle()
	case in.take(control.ArrowLeft):
		v.step(-1)
	case in.take(control.ArrowRight):
		v.step(1)
	case in.take(control.Comma, control.PageUp):
		v.hop(false)
	case in.take(control.Period, control.PageDown):
		v.hop(true)
	case in.take(control.ArrowUp):
		v.speed = min(v.speed+1, len(viewerSpeeds)-1)
	case in.take(control.ArrowDown):
		v.speed = max(v.speed-1, 0)
	case in.take(control.Home), v.pressed(in, control.Restart):
		v.seek(0)
	case in.take(control.End):
		v.seek(v.length())
	case v.pressed(in, control.Watch):
		v.pop()
	case v.pressed(in, control.Rewind):
		v.takeOver()
	}
}

func (v *viewer) lay(f *form) {
	v.shortcuts(f.in)
	seconds, area := v.advance(), f.Bounds()
	f.menu.live = !v.paused
	bar := area.CutBottom(84, 0)

	s := v.scene
	s.Attempt, s.Pose, s.Behind = v.run, v.run.Pose(v.at), float64(v.run.Tick())-v.at
	left, _, right := overlay.Columns(area)
	card := left.CutTop(goalHeight(f.Canvas, left.W, v.goal, v.run.Level), 0)
	s.Draw(f.Canvas, area, seconds, card.H, 60)
	drawGoal(f.Canvas, card, v.who, v.goal, v.run)
	drawStatus(f.Canvas, right, v.rules, v.keys, v.aids, nil)

	f.Fill(bar, f.Theme.Panel)
	bar = bar.Inset(16, 8)
	timeline := bar.CutTop(26, 6)
	v.layButtons(f, bar)
	v.layTimeline(f, timeline)
}

var speedLabels = [...]string{"0.1×", "0.25×", "0.5×", "1×", "2×", "4×"}

func (v *viewer) layButtons(f *form, bar paint.Rect) {
	offers := []offer{
		{map[bool]string{true: "Play", false: "Pause"}[v.paused], v.toggle},
		{"‹ Hop", func() { v.hop(false) }}, {"Hop ›", func() { v.hop(true) }},
		{speedLabels[v.speed], func() { v.speed = (v.speed + 1) % len(viewerSpeeds) }},
	}
	if !v.host.traits().touchOnly {
		offers = append(offers, offer{v.withKey("Take over", control.Rewind), v.takeOver}, offer{"Race it", v.race},
			offer{"Save file", v.saveFile}, offer{"Copy link", v.copyLink})
	}
	f.buttons(bar, true, append(offers, offer{"Back", v.pop})...)
}

func (v *viewer) layTimeline(f *form, r paint.Rect) {
	dt := v.run.Rules().TickSeconds()
	f.Figures(r.CutRight(150, 12).At(1, 0.5), paint.Right, paint.Small, f.Theme.Text, "%.2f s · tick %.0f", v.at*dt, float64(v.run.Tick()))
	if r.Holds(f.pointer) && f.in.take(control.Mouse1) {
		f.dragging = true
	}
	if f.dragging && !f.drawing {
		v.seek((f.pointer.X - r.X) / r.W * v.length())
		f.dragging = f.in.Down.Has(control.Mouse1)
	}
	track := r.Centred(r.W, 6)
	along := func(ticks float64) float64 { return track.X + track.W*ticks/max(v.length(), 1) }
	f.Round(track, 3, f.Theme.Grid)
	f.Round(paint.Box(track.X, track.Y, along(v.at)-track.X, track.H), 3, f.Theme.Gain)
	for _, tick := range v.jumps {
		f.Fill(paint.Box(along(float64(tick)), track.Y-4, 1, 14), f.Theme.Quiet)
	}
	f.Disc(paint.Pt(along(v.at), track.Centre().Y), 8, f.Theme.Text)
}

// enterLevel goes to the run's level, or back to it if it is open underneath.
func (v *viewer) enterLevel() *play {
	if p, _ := v.playing(); p != nil && p.level == v.run.Level {
		p.resumePlay()
		return p
	}
	v.pop()
	return v.enter(v.run.Level)
}

func (v *viewer) takeOver() {
	if v.host.traits().touchOnly {
		return
	}
	p := v.enterLevel()
	before := p.attempt()
	p.session.TakeOver(v.whole, v.run.BeforeTakeOff())
	p.lesson.read = true
	p.tookOver(before)
}

func (v *viewer) race() {
	p := v.enterLevel()
	terms := p.session.Terms()
	terms.Rules = *v.whole.Rules()
	p.setTerms(terms)
	p.ghosts.loaded = v.whole
	p.ghosts.choose(p, loadedGhost)
	p.restart()
}

func (v *viewer) saveFile() {
	run := v.whole.Recording(v.today())
	where, err := v.host.giveFile(fmt.Sprintf("%s-%s%s", run.LevelID, run.When.Format("20060102-150405"), replay.Extension), run.Marshal())
	if v.complain(err); err == nil {
		v.notify(where)
	}
}

func (v *viewer) copyLink() {
	run := v.whole.Recording(v.today())
	if v.career.Catalog.IsBuiltIn(v.whole.Level) {
		run.LevelSource = ""
	}
	fragment, fits := run.Link()
	if !fits {
		v.warn(fmt.Sprintf("This run would make a link of %d characters, and the limit is %d. Use Save file and share that.", len(fragment), replay.MaxLinkLength))
		return
	}
	how, err := v.host.giveLink(fragment)
	if v.complain(err); err == nil {
		v.notify(how)
	}
}
