package report

import (
	"fmt"
	"math"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/control"
	"wishdir/levels"
	"wishdir/ui/internal/instrument"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/scene"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// A watchFixed page plays a run beside its cured version, on open ground, again and again.
type watchFixed struct {
	env    *shell.Env
	advice coach.Advice
	sides  [2]side

	at     float64 // in ticks. It runs a little past the end, to rest there
	speed  int     // an index into fixedSpeeds
	paused bool
}

type side struct {
	title string
	run   *game.Attempt
	scene *scene.Scene
}

var fixedSpeeds = []float64{1, 0.5, 0.25}

func newWatchFixed(env *shell.Env, advice coach.Advice) *watchFixed {
	w := &watchFixed{env: env, advice: advice}
	was, cured := advice.Cured.OnOpenGround()
	w.sides = [...]side{{title: "You", run: was}, {title: "You, " + advice.Cured.Name, run: cured}}
	for i := range w.sides {
		s := &w.sides[i]
		s.scene = env.NewScene(s.run.Level)
		s.scene.Attempt, s.scene.ShowMouse = s.run, true
		s.scene.Instruments = levels.SetOf(levels.WishArrows, levels.TurnGauge, levels.Speedometer, levels.HopLosses, levels.Trail, levels.KeysHeld)
	}
	w.restart()
	return w
}

func (w *watchFixed) restart() {
	w.at = 0
	for _, s := range w.sides {
		s.run.Seek(0)
		s.scene.Camera.Cut()
	}
}

// BeginFrame advances both runs.
func (w *watchFixed) BeginFrame() {
	const rests = 1.5 // seconds
	if w.paused {
		return
	}
	run := w.sides[0].run
	w.at += w.seconds() / run.Rules().TickSeconds()
	if (w.at-float64(run.Len()))*run.Rules().TickSeconds() > rests {
		w.restart()
	}
	for _, s := range w.sides {
		s.run.Seek(int(math.Ceil(w.at)))
	}
}

// seconds is how much of the run this frame covers.
func (w *watchFixed) seconds() float64 {
	if w.paused {
		return 0
	}
	return w.env.Elapsed * fixedSpeeds[w.speed]
}

func (w *watchFixed) Layout(f *widget.Form) {
	toggle, label := func() { w.paused = !w.paused }, "Pause"
	if f.In.Take(control.Space) {
		toggle()
	}
	if w.paused {
		label = "Play"
	}
	f.Requests.Animate, f.Requests.Close = !w.paused, w.env.Keys.Shortcut(f.In, control.Watch)

	area := f.Bounds().Inset(24, 16)
	f.Label(area.CutTop(36, 0), paint.Left, paint.Heading, f.Theme.Text, w.env.Keys.Fill(w.advice.Headline))
	f.Label(area.CutTop(24, 8), paint.Left, paint.Body, f.Theme.Quiet, "Your longest stretch of hopping, on open ground. Only that one thing differs.")
	f.Buttons(area.CutBottom(widget.RowHeight, 12), true,
		widget.Action{Label: "Back · Esc", Do: func() { f.Requests.Close = true }},
		widget.Action{Label: label, Do: toggle},
		widget.Action{Label: "From the start", Do: w.restart},
		widget.Action{Label: fmt.Sprintf("%g×", fixedSpeeds[w.speed]), Do: func() { w.speed = (w.speed + 1) % len(fixedSpeeds) }})
	for i, color := range [...]paint.Color{f.Theme.Text, f.Theme.Gain} {
		s, place := &w.sides[i], area.Column(i, len(w.sides), 12)
		f.Label(place.CutTop(28, 4), paint.Left, paint.Strong, color, s.title)
		at, seconds := min(w.at, float64(s.run.Tick())), 0.0
		if f.Drawing {
			seconds = w.seconds()
		}
		s.scene.Pose, s.scene.Behind = s.run.Pose(at), float64(s.run.Tick())-at
		s.scene.DrawWorld(f.Canvas, place, seconds)
		s.scene.DrawPanel(paint.Box(place.X+8, place.Y+8, 160, instrument.PanelHeight(levels.KeysHeld)), levels.KeysHeld)
		f.Border(place, 4, 1.5, color.Fade(0.5))
	}
}
