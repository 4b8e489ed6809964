package ui

import (
	"encoding/json"

	"wishdir/ui/internal/play"
	"wishdir/ui/internal/shell"
	"wishdir/ui/paint"
)

// reportVariable, if it is set in the environment, makes the game print a line of
// JSON for each frame that it draws. The end-to-end tests steer by it. It is no
// promised format.
const reportVariable = "WISHDIR_REPORT"

// A frameReport is what one frame showed.
type frameReport struct {
	Frame         int
	Width, Height int
	Captured      bool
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
	Tick, NextGate   int
	X, Y, Yaw, Speed float64
	OnGround         bool
}

// A reporter gathers a frame's words as they are drawn.
type reporter struct {
	env    *shell.Env
	report frameReport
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
	report.Width, report.Height, report.Captured, report.Player = env.Display.Width, env.Display.Height, env.Host.Captured(), nil
	if p, found := shell.Find[*play.Screen](&env.Screens); found {
		a := p.Attempt()
		state := a.State()
		report.Player = &reportedPlayer{
			Level: a.Level.ID, Running: p.Running(), Tick: a.Tick(), NextGate: a.NextGate(),
			X: state.Origin.X, Y: state.Origin.Y, Yaw: p.Yaw(), Speed: state.Velocity.Speed(), OnGround: state.OnGround,
		}
	}
	if line, err := json.Marshal(report); err == nil {
		env.Host.Print(string(line) + "\n")
	}
}
