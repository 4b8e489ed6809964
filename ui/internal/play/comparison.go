package play

import (
	"fmt"
	"math"

	"wishdir/game"
	"wishdir/game/control"
	"wishdir/levels"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
	"wishdir/ui/overlay"
	"wishdir/ui/paint"
)

// A comparison plays a run beside its cured self, on open ground, again and again.
type comparison struct {
	env    *shell.Env
	advice game.Advice
	sides  [2]side

	at     float64 // in ticks. It runs a little past the end, to rest there
	speed  int     // an index into comparisonSpeeds
	paused bool
}

type side struct {
	title string
	run   *game.Attempt
	scene *overlay.Scene
}

var comparisonSpeeds = []float64{1, 0.5, 0.25}

func newComparison(env *shell.Env, advice game.Advice) *comparison {
	c := &comparison{env: env, advice: advice}
	was, cured := advice.Cured.OnOpenGround()
	c.sides = [...]side{{title: "You", run: was}, {title: "You, " + advice.Cured.Name, run: cured}}
	for i := range c.sides {
		s := &c.sides[i]
		s.scene = env.NewScene(s.run.Level)
		s.scene.Attempt, s.scene.ShowMouse = s.run, true
		s.scene.Instruments = levels.SetOf(levels.WishArrows, levels.TurnGauge, levels.Speedometer, levels.HopLosses, levels.Trail, levels.KeysHeld)
	}
	c.restart()
	return c
}

func (c *comparison) restart() {
	c.at = 0
	for _, s := range c.sides {
		s.run.Seek(0)
		s.scene.Camera.Cut()
	}
}

// BeginFrame plays on.
func (c *comparison) BeginFrame() {
	const rests = 1.5 // seconds
	if c.paused {
		return
	}
	run := c.sides[0].run
	c.at += c.seconds() / run.Rules().TickSeconds()
	if (c.at-float64(run.Len()))*run.Rules().TickSeconds() > rests {
		c.restart()
	}
	for _, s := range c.sides {
		s.run.Seek(int(math.Ceil(c.at)))
	}
}

// seconds is how much of the run this frame covers.
func (c *comparison) seconds() float64 {
	if c.paused {
		return 0
	}
	return c.env.Elapsed * comparisonSpeeds[c.speed]
}

func (c *comparison) Layout(f *widget.Form) {
	toggle, label := func() { c.paused = !c.paused }, "Pause"
	if f.In.Take(control.Space) {
		toggle()
	}
	if c.paused {
		label = "Play"
	}
	f.Requests.Animate, f.Requests.Close = !c.paused, c.env.Keys.Shortcut(f.In, control.Watch)

	area := f.Bounds().Inset(24, 16)
	f.Label(area.CutTop(36, 0), paint.Left, paint.Heading, f.Theme.Text, c.env.Keys.Fill(c.advice.Headline))
	f.Label(area.CutTop(24, 8), paint.Left, paint.Body, f.Theme.Quiet, "Your longest stretch of hopping, on open ground. Only that one thing differs.")
	f.Buttons(area.CutBottom(widget.RowHeight, 12), true,
		widget.Action{Label: "Back · Esc", Do: func() { f.Requests.Close = true }},
		widget.Action{Label: label, Do: toggle},
		widget.Action{Label: "From the start", Do: c.restart},
		widget.Action{Label: fmt.Sprintf("%g×", comparisonSpeeds[c.speed]), Do: func() { c.speed = (c.speed + 1) % len(comparisonSpeeds) }})
	for i, color := range [...]paint.Color{f.Theme.Text, f.Theme.Gain} {
		s, place := &c.sides[i], area.Column(i, len(c.sides), 12)
		f.Label(place.CutTop(28, 4), paint.Left, paint.Strong, color, s.title)
		at, seconds := min(c.at, float64(s.run.Tick())), 0.0
		if f.Drawing {
			seconds = c.seconds()
		}
		s.scene.Pose, s.scene.Behind = s.run.Pose(at), float64(s.run.Tick())-at
		s.scene.DrawWorld(f.Canvas, place, seconds)
		s.scene.DrawPanel(paint.Box(place.X+8, place.Y+8, 160, overlay.PanelHeight(levels.KeysHeld)), levels.KeysHeld)
		f.Border(place, 4, 1.5, color.Fade(0.5))
	}
}
