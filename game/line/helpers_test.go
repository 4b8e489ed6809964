package line_test

import (
	"math"
	"testing"

	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/game/judge"
	"wishdir/game/ledger"
	"wishdir/game/line"
	"wishdir/game/replay"
	"wishdir/movement"
)

// fastest returns the fastest line of p within budget. It must be found, and be sound.
func fastest(t testing.TB, p *line.Problem, budget line.Budget) *line.Line {
	t.Helper()
	result, err := line.New(*p).Run(budget, nil)
	if gametest.Must(t, err); result.Fastest == nil {
		t.Fatalf("no line: the nearest try ends at %.0f after %.2f s, %.0f from %s",
			result.Nearest.Path[len(result.Nearest.Path)-1], result.Nearest.Seconds, result.Nearest.Away, result.Nearest.Target)
	}
	checkLine(t, p, result.Fastest)
	return result.Fastest
}

// checkLine checks that a hand could send l, and that as a stored run it reaches p's goal on its last tick.
func checkLine(t testing.TB, p *line.Problem, l *line.Line) {
	t.Helper()
	dt, run := p.Rules.TickSeconds(), p.Moves.Command(&p.Rules, control.Keys{Forward: true, Run: true}, 0).Forward > p.Moves.Command(&p.Rules, gametest.Forward, 0).Forward
	state, yaw, referee := p.Start, p.Yaw, p.Judge
	before, held := p.Held, math.Inf(1)
	before = before.MoveKeys()
	pitch, buttons, pressed := p.Held.Pitch, [...]bool{p.Held.Fire, p.Held.Crouch}, [...]float64{math.Inf(1), math.Inf(1)}
	for i, cmd := range l.Commands {
		keys := control.KeysOf(cmd)
		keys.Run = run
		if sent := replay.InputOf(p.Moves.CommandAfter(&p.Rules, before, keys, cmd.Yaw)).Command(dt); sent != cmd && p.Level.Drill == nil && !p.Rules.On(movement.CoarseYaw) {
			t.Fatalf("tick %d: the line has %+v, and its keys send %+v", i, cmd, sent)
		}
		if keys = keys.MoveKeys(); keys != before {
			gametest.AtLeast(t, "the seconds for which keys are held", held, 0.08-1e-9)
			before, held = keys, 0
		}
		held += dt
		for b, down := range [...]bool{cmd.Fire, cmd.Crouch} {
			if down != buttons[b] {
				gametest.AtLeast(t, "the seconds for which fire or crouch stays", pressed[b], 0.08-1e-9)
				buttons[b], pressed[b] = down, 0
			}
			pressed[b] += dt
		}
		gametest.AtMost(t, "the view's degrees a second", math.Hypot(movement.WrapAngle(cmd.Yaw-yaw), cmd.Pitch-pitch)/dt, 900)
		pitch = cmd.Pitch
		tick := ledger.Play(&p.Rules, p.Level.World, state, replay.InputOf(cmd).Command(dt))
		if state, yaw = tick.After, cmd.Yaw; tick.Report.Teleported {
			yaw = tick.Report.Yaw
		}
		if gametest.Equal(t, "the path", l.Path[i+1], state.Origin); p.Landing == nil {
			gametest.Equal(t, "the outcome before a tick", referee.Outcome(), judge.Playing)
			referee.Watch(p.Level, &tick, p.Tick+i+1)
		}
	}
	if p.Landing == nil {
		gametest.Equal(t, "the outcome", referee.Outcome(), judge.Finished)
		return
	}
	gametest.Equal(t, "on the ground", state.OnGround, true)
	gametest.AtMost(t, "the distance from the landing", state.Origin.Sub(*p.Landing).Len(), 48)
}
