package play

import (
	"fmt"
	"runtime"
	"slices"
	"time"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/control"
	"wishdir/game/judge"
	"wishdir/levels"
	"wishdir/movement/slow"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

const (
	warmUpFrames  = 20  // not measured: they fill the glyph atlas and grow the buffers
	countedFrames = 100 // allocations are counted apart from the timing, which counting would spoil
)

// A Bench plays the expert's run through the real play screen, and times the frames.
type Bench struct {
	env    *shell.Env
	play   *Screen
	script *game.Attempt
	moves  control.Moves
	quits  bool

	frames              int
	spent               [2]time.Duration // in this frame's updates, and in its draw
	times               [3][]float64     // milliseconds a frame: update, draw, both
	allocations         []float64
	counted             uint64
	memory              runtime.MemStats
	mallocsBeforeTiming uint64
}

// Heaviest returns the built-in time trial with the most solids.
func Heaviest(env *shell.Env) *levels.Level {
	level := env.BuiltIn(levels.GapsID)
	for _, drill := range env.Career.Catalog.Drills() {
		if drill.IsTimeTrial() && len(drill.Solids) > len(level.Solids) {
			level = drill.Ready()
		}
	}
	return level
}

// OpenBench starts the benchmark at level, which must have a route, once the bots have
// played it. If quits is set, the game ends when the report is printed.
func OpenBench(env *shell.Env, level *levels.Level, quits bool) {
	rules := level.Rules(env.Config.Physics[env.Config.Ruleset])
	env.Load("Preparing the benchmark", func(monitor slow.Monitor) func() {
		script := env.Career.Expert(level.File, rules, monitor.Step(0, 2))
		ghost := game.Demonstrate(level, rules, bot.Learner(), 1, monitor.Step(1, 2))
		return func() { env.Screens.Push(newBench(env, script, ghost, quits)) }
	})
}

func newBench(env *shell.Env, script, ghost *game.Attempt, quits bool) *Bench {
	p := newScreen(env, script.Level)
	p.session.Race(game.NewGhost("learner", ghost))
	p.lesson.Read, p.running, p.hud.showsAll = true, true, true
	return &Bench{env: env, play: p, script: script, moves: movesOf(script), quits: quits}
}

// movesOf returns the move speeds that reproduce run's commands from its keys, with the Run key held.
func movesOf(run *game.Attempt) control.Moves {
	moves := control.Moves{RunFactor: 1}
	for _, input := range run.Inputs() {
		cmd := input.Command(0)
		moves.Forward, moves.Back = max(moves.Forward, cmd.Forward), max(moves.Back, -cmd.Forward)
		moves.Side = max(moves.Side, cmd.Side, -cmd.Side)
	}
	return moves
}

// Needs implements [shell.Screen].
func (b *Bench) Needs() shell.Needs {
	return shell.Needs{Frames: true, TickRate: b.play.session.TicksPerSecond()}
}

// BeginFrame implements [shell.Framer].
func (b *Bench) BeginFrame() { b.play.BeginFrame() }

// TicksLeft returns how much of the script there is still to play.
func (b *Bench) TicksLeft() int { return b.script.Tick() - b.play.Attempt().Tick() }

// Update plays a tick with the script's keys and view in place of the player's.
func (b *Bench) Update(in *widget.Input) {
	b.play.clock.Tick()
	run := b.play.Attempt()
	switch {
	case in.Take(control.Escape):
		b.env.Screens.Pop()
	case run.Outcome() == judge.Playing && b.TicksLeft() > 0:
		cmd := b.script.Inputs()[run.Tick()].Command(0)
		keys := control.KeysOf(cmd)
		keys.Run, b.play.input.Yaw = true, cmd.Yaw
		b.play.step(b.moves, keys)
	default:
		b.finish()
	}
}

// Time implements [shell.Timer].
func (b *Bench) Time(part shell.FramePart, run func()) {
	counting := b.frames >= warmUpFrames && len(b.allocations) < countedFrames
	if counting {
		b.counted -= b.mallocs()
	}
	start := time.Now()
	run()
	b.spent[part] += time.Since(start)
	if counting {
		b.counted += b.mallocs()
	}
	if part == shell.Updating {
		return
	}
	update, draw := b.spent[shell.Updating].Seconds()*1000, b.spent[shell.Drawing].Seconds()*1000
	if counting {
		b.allocations, b.mallocsBeforeTiming = append(b.allocations, float64(b.counted)), b.memory.Mallocs
	} else if b.frames >= warmUpFrames {
		b.times = [...][]float64{append(b.times[0], update), append(b.times[1], draw), append(b.times[2], update+draw)}
	}
	b.frames, b.spent, b.counted = b.frames+1, [2]time.Duration{}, 0
}

func (b *Bench) mallocs() uint64 {
	runtime.ReadMemStats(&b.memory)
	return b.memory.Mallocs
}

func percentile(values []float64, share float64) float64 {
	if len(values) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(values))[int(share*float64(len(values)-1))]
}

func (b *Bench) finish() {
	timed := len(b.times[0])
	report := fmt.Sprintf("%s (%d solids), %d×%d pixels, %s/%s\n%d frames timed, %.1f ticks a frame\n",
		b.play.level.ID, len(b.play.level.Solids), b.env.Display.Width, b.env.Display.Height, runtime.GOOS, runtime.GOARCH, timed, float64(b.play.Attempt().Tick())/float64(max(b.frames, 1)))
	for i, part := range [...]string{"Update", "Draw", "Both"} {
		report += fmt.Sprintf("%s: median %.3f ms, 99th percentile %.3f ms a frame\n", part, percentile(b.times[i], 0.5), percentile(b.times[i], 0.99))
	}
	report += fmt.Sprintf("Allocations a frame: median %.0f in the game's Update and Draw with their calls to Ebiten, mean %.0f in the whole program\n",
		percentile(b.allocations, 0.5), float64(b.mallocs()-b.mallocsBeforeTiming)/float64(max(timed, 1)))
	b.env.Host.Print(report)
	b.env.Screens.Pop()
	b.env.ShowDialog("Frame cost", report)
	if b.quits {
		b.env.Host.Quit()
	}
}

// Draw implements [shell.Screen].
func (b *Bench) Draw(c *paint.Canvas) { b.play.hud.drawScene(c, c.Bounds(), b.play.clock.Behind()) }
