// Package review holds the screens for studying runs and demos: the viewer, reports and Compare.
package review

import (
	"math"
	"strings"

	"wishdir/game"
	"wishdir/game/control"
	"wishdir/game/demo"
	"wishdir/levels"
	"wishdir/ui/internal/instrument"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/runview"
	"wishdir/ui/internal/scene"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

var viewerSpeeds = []float64{0.1, 0.25, 0.5, 1, 2, 4}

// A viewer plays a recorded run, with every instrument live.
type viewer struct {
	env    *shell.Env
	whole  *game.Attempt // at its end
	run    *game.Attempt // at the moment shown
	scene  *scene.Scene
	who    string
	opened game.Opened // whole, with where it came from

	at       float64 // in ticks
	drawnAt  float64 // the time of the last frame
	speed    int     // an index into viewerSpeeds
	paused   bool
	takeOffs []int // the ticks of the take-offs
	// allPanels says that the player has asked for them on a map, where they would hide too much of it.
	allPanels bool

	goal, rules, aids, keys string

	subject subject
}

// A subject is what the viewer does differently for a run that was played here and for a demo.
type subject interface {
	// follow brings the scene and the words up to the moment shown.
	follow()
	// hasLevel reports whether there is a level to play. takeOver and actions are used only if there is.
	hasLevel() bool
	takeOver(tick int)
	actions() []widget.Action
	// markTimeline draws by the timeline's bar, on which along gives the place of a position.
	markTimeline(f *widget.Form, bar paint.Rect, along func(ticks float64) float64)
}

// Watch opens run in the viewer.
func Watch(env *shell.Env, run game.Opened) {
	env.Prepare(run.Attempt.Level, func() { env.Show(newViewer(env, run)) })
}

// Address implements [shell.Addresser].
func (v *viewer) Address() string { return v.opened.Address }

func newViewer(env *shell.Env, opened game.Opened) *viewer {
	run := opened.Attempt
	v := &viewer{env: env, opened: opened, whole: run.Clone(), run: run.Clone(), scene: env.NewScene(run.Level), who: strings.ToUpper(opened.Who), speed: 3, drawnAt: env.Now}
	v.opened.Attempt = v.whole
	if run.Level.IsRetired() {
		v.who += " · " + strings.ToUpper(string(run.Level.Outdated()))
	}
	for tick, sample := range run.Samples() {
		if sample.Jumped {
			v.takeOffs = append(v.takeOffs, tick)
		}
	}
	if track := demo.TrackOf(run); track != nil {
		v.subject = newDemoRun(v, track)
	} else {
		v.subject = newPlayedRun(v)
	}
	v.keys, v.scene.ShowMouse, v.scene.Whole = "←→ tick · , . hop · ↑↓ speed", true, v.whole
	v.run.GaugeTerms = env.GaugeTerms()
	v.seek(0)
	return v
}

func (v *viewer) length() float64 { return float64(v.whole.Tick()) }

// seek moves to the position ticks. The camera does not ease over a long move.
func (v *viewer) seek(ticks float64) {
	if math.Abs(ticks-v.at)*v.run.Rules().TickSeconds() > 0.25 {
		v.scene.Camera.Cut()
	}
	v.at = min(max(ticks, 0), v.length())
	game.SeekAlong(v.run, v.whole, int(math.Ceil(v.at)))
}

// advance plays on to the present frame, and returns how much of the run that covered.
func (v *viewer) advance() (seconds float64) {
	if v.env.Now != v.drawnAt && !v.paused {
		seconds = v.env.Elapsed * viewerSpeeds[v.speed]
		v.at = min(v.at+seconds/v.run.Rules().TickSeconds(), v.length())
		for float64(v.run.Tick()) < v.at {
			gate, checkpoints := v.run.NextGate(), v.run.Judge().Checkpoints()
			if !v.run.Advance() {
				break
			}
			runview.PlaySounds(v.env, v.run, v.run.NextGate() != gate || v.run.Judge().Checkpoints() > checkpoints)
			if v.run.Samples()[v.run.Tick()].Respawned {
				v.scene.Camera.Cut()
			}
		}
		v.paused = v.at == v.length()
	}
	v.drawnAt = v.env.Now
	if v.paused {
		v.env.Sound.SetTone(0, 0)
	}
	return seconds
}

func (v *viewer) toggle() {
	v.paused = !v.paused
	if v.at == v.length() {
		v.seek(0)
	}
}

func (v *viewer) step(ticks float64) {
	v.paused = true
	v.seek(math.Round(v.at) + ticks)
}

// seekHop goes to the next or the previous take-off.
func (v *viewer) seekHop(forwards bool) {
	slack := 0.5
	if !v.paused {
		slack = 0.25 / v.run.Rules().TickSeconds() // or going back would never get past the latest
	}
	target := 0.0
	for _, tick := range v.takeOffs {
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

func (v *viewer) takeShortcuts(in *widget.Input) {
	switch {
	case in.Take(control.Space):
		v.toggle()
	case in.Take(control.ArrowLeft):
		v.step(-1)
	case in.Take(control.ArrowRight):
		v.step(1)
	case in.Take(control.Comma, control.PageUp):
		v.seekHop(false)
	case in.Take(control.Period, control.PageDown):
		v.seekHop(true)
	case in.Take(control.ArrowUp):
		v.speed = min(v.speed+1, len(viewerSpeeds)-1)
	case in.Take(control.ArrowDown):
		v.speed = max(v.speed-1, 0)
	case in.Take(control.Home), v.env.Keys.Shortcut(in, control.Restart):
		v.seek(0)
	case in.Take(control.End):
		v.seek(v.length())
	case v.env.Keys.Shortcut(in, control.Watch):
		v.env.Screens.Pop()
	case v.env.Keys.Shortcut(in, control.Rewind):
		v.takeOver()
	case v.env.Keys.Shortcut(in, control.Instruments):
		v.togglePanels()
	}
}

func (v *viewer) togglePanels() { v.allPanels = !v.allPanels }

// drawScene draws the moment shown in area, seconds after the last frame, under a goal card of cardHeight.
func (v *viewer) drawScene(c *paint.Canvas, area paint.Rect, seconds, cardHeight float64) {
	s, all := v.scene, v.scene.Instruments
	if s.FewPanels = s.Terrain.IsMap() && !v.allPanels; s.FewPanels {
		s.Instruments = all.With(levels.AngleStrip, false)
	}
	s.Draw(c, area, seconds, cardHeight, 60)
	s.Instruments = all
}

func (v *viewer) Layout(f *widget.Form) {
	v.takeShortcuts(f.In)
	seconds, area := v.advance(), f.Bounds()
	f.Requests.Animate = !v.paused
	// The ways to study a run share the timeline's row, or on a phone have their own.
	const rowHeight, rowGap, widthEach, leastWidth = 26, 6, 88, 230
	ways := v.studyActions()
	if v.scene.Terrain.IsMap() {
		ways = append(ways, widget.Action{Label: v.env.Keys.WithKey("Panels", control.Instruments), Do: v.togglePanels})
	}
	height, narrow := 84.0, area.W < 640
	if narrow {
		height += rowHeight + rowGap
	}
	bar := area.CutBottom(height, 0)

	s := v.scene
	s.Attempt, s.Pose, s.Behind = v.run, v.run.Pose(v.at), float64(v.run.Tick())-v.at
	v.subject.follow()
	left, _, right := instrument.Columns(area)
	card := left.CutTop(runview.GoalHeight(f.Canvas, left.W, v.goal, v.run.Level), 0)
	v.drawScene(f.Canvas, area, seconds, card.H)
	runview.DrawGoalPanel(f.Canvas, card, s, area)
	runview.DrawGoal(f.Canvas, card, v.who, v.goal, v.run, levels.NoMedal)
	runview.DrawStatus(f.Canvas, right, v.rules, v.keys, v.aids, nil)

	f.Fill(bar, f.Theme.Panel)
	bar = bar.Inset(16, 8)
	timeline := bar.CutTop(rowHeight, rowGap)
	var study paint.Rect
	if narrow {
		study = bar.CutTop(rowHeight, rowGap)
	} else {
		study = timeline.CutRight(max(widthEach*float64(len(ways)), leastWidth), 16)
	}
	v.layOutButtons(f, bar)
	f.SmallButtons(study, ways...)
	v.layOutTimeline(f, timeline)
}

func (v *viewer) layOutTimeline(f *widget.Form, r paint.Rect) {
	f.Figures(r.CutRight(150, 12).At(1, 0.5), paint.Right, paint.Small, f.Theme.Text, "%.2f s · tick %.0f",
		game.RoundTime(v.run.Seconds(), game.UsualDecimals), float64(v.run.Tick()))
	if r.Inset(0, -8).Holds(f.Pointer) && (f.In.Take(control.Mouse1) || f.In.Touched) {
		f.Dragging = true
	}
	if f.Dragging && !f.Drawing {
		v.seek((f.Pointer.X - r.X) / r.W * v.length())
		f.Dragging = f.In.Holding()
	}
	track := r.Centred(r.W, 6)
	along := func(ticks float64) float64 { return track.X + track.W*ticks/max(v.length(), 1) }
	f.Round(track, 3, f.Theme.Grid)
	f.Round(paint.Box(track.X, track.Y, along(v.at)-track.X, track.H), 3, f.Theme.Gain)
	v.subject.markTimeline(f, track, along)
	if float64(len(v.takeOffs)) < track.W/4 { // more would hide the track
		for _, tick := range v.takeOffs {
			f.Fill(paint.Box(along(float64(tick)), track.Y-4, 1, 14), f.Theme.Quiet)
		}
	}
	f.Disc(paint.Pt(along(v.at), track.Centre().Y), 8, f.Theme.Text)
}

// WatchFrom opens the viewer on run, a moment before the position tick.
func WatchFrom(env *shell.Env, run game.Opened, tick int) {
	const leadIn = 1 // seconds
	env.Prepare(run.Attempt.Level, func() {
		v := newViewer(env, run)
		v.seek(float64(tick) - leadIn/run.Attempt.Rules().TickSeconds())
		env.Show(v)
	})
}
