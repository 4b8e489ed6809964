package ui

import (
	"encoding/json"

	"wishdir/game"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/play"
	"wishdir/ui/internal/shell"
)

// reportVariable, if it is set in the environment, makes the game print a line of
// JSON for each frame that it draws. The end-to-end tests steer by it. The format
// may change.
const reportVariable = "WISHDIR_REPORT"

// A frameReport is what one frame showed.
type frameReport struct {
	Frame         int
	Now           float64 // in seconds of real time
	Width, Height int
	Captured      bool
	Mouse         float64 // all the counts to the right so far
	Words         []reportedWords
	Player        *reportedPlayer // nil unless a level is open
}

type reportedWords struct {
	Text string
	X, Y float64 // of the middle, in pixels
}

type reportedPlayer struct {
	Level            string
	Running          bool
	Attempt          int // changes with each new one
	Tick, NextGate   int
	TickSeconds      float64
	Landings         int
	X, Y, Yaw, Speed float64
	Rise             float64 // the speed upwards
	OnGround         bool
}

// A reporter gathers a frame's words as they are drawn.
type reporter struct {
	env    *shell.Env
	report frameReport

	attempt  *game.Attempt // the latest reported
	attempts int
}

func newReporter(env *shell.Env) *reporter {
	r := &reporter{env: env}
	env.Display.Canvas.Observe = func(mark paint.Mark) {
		if at, scale := mark.Box.Centre(), env.Display.Scale(); mark.Text != "" {
			r.report.Words = append(r.report.Words, reportedWords{mark.Text, at.X * scale, at.Y * scale})
		}
	}
	return r
}

// begin forgets what the updates' layout passes drew.
func (r *reporter) begin() { r.report.Words = r.report.Words[:0] }

func (r *reporter) print() {
	env, report := r.env, &r.report
	report.Frame++
	report.Now, report.Mouse = env.Now, env.Mouse.Total().Right
	report.Width, report.Height, report.Captured, report.Player = env.Display.Width, env.Display.Height, env.Host.Captured(), nil
	if p, found := shell.Find[*play.Screen](&env.Screens); found {
		a := p.Attempt()
		if a != r.attempt {
			r.attempt, r.attempts = a, r.attempts+1
		}
		state := a.State()
		report.Player = &reportedPlayer{
			Level: a.Level.ID, Running: p.Running(), Attempt: r.attempts,
			Tick: a.Tick(), NextGate: a.NextGate(), TickSeconds: a.Rules().TickSeconds(), Landings: len(a.Landings()),
			X: state.Origin.X, Y: state.Origin.Y, Yaw: p.Yaw(), Speed: state.Velocity.Speed(), Rise: state.Velocity.Z, OnGround: state.OnGround,
		}
	}
	if line, err := json.Marshal(report); err == nil {
		env.Host.Print(string(line) + "\n")
	}
}
