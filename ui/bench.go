package ui

import (
	"fmt"
	"runtime"
	"slices"
	"time"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/control"
	"wishdir/levels"
	"wishdir/ui/paint"
)

const (
	warmUpFrames  = 20  // these fill the glyph atlas and grow the buffers
	countedFrames = 100 // allocations are counted apart from the timing, which counting would spoil
)

// A bench plays the expert's run through the real play screen, and times the frames.
type bench struct {
	*play
	script *game.Attempt

	frames      int
	spent       [2]time.Duration // in this frame's updates, and in its draw
	times       [3][]float64     // milliseconds a frame: update, draw, both
	allocations []float64
	counted     uint64
	memory      runtime.MemStats
	allAtStart  uint64
}

// heaviest returns the built-in time trial with the most solids.
func (a *app) heaviest() *levels.Level {
	level := a.builtIn(levels.GapsID)
	for _, drill := range a.career.Catalog.Drills() {
		if drill.IsTimeTrial() && len(drill.Solids) > len(level.Solids) {
			level = drill
		}
	}
	return level
}

func newBench(a *app) *bench { return benchOf(a, a.heaviest()) }

func benchOf(a *app, level *levels.Level) *bench {
	p := newPlay(a, level)
	rules := p.session.Terms().Rules
	p.session.Race(game.NewGhost("learner", game.Demonstrate(level, rules, bot.Learner(), 1)))
	p.lesson.read, p.running, p.showsAll = true, true, true
	return &bench{play: p, script: a.career.Expert(level, rules)}
}

func (b *bench) wantsMouse() bool { return false }

// update feeds the script's keys and view in where the player's would go.
func (b *bench) update(in *input) {
	b.clock.Tick()
	run := b.attempt()
	switch {
	case in.take(control.Escape):
		b.pop()
	case run.Outcome() == game.Playing && run.Tick() < b.script.Tick():
		cmd := b.script.Inputs()[run.Tick()].Command(0)
		keys, moves := control.KeysOf(cmd), control.Moves{Forward: cmd.Forward, Back: -cmd.Forward, Side: max(cmd.Side, -cmd.Side), RunFactor: 1}
		keys.Run, b.hands.Yaw = true, cmd.Yaw
		b.step(moves, keys)
	default:
		b.finish()
	}
}

// measure runs the update or the draw (0 or 1) of a frame.
func (b *bench) measure(part int, run func()) {
	counting := b.frames >= warmUpFrames && len(b.allocations) < countedFrames
	if counting {
		b.counted -= b.mallocs()
	}
	start := time.Now()
	run()
	if b.spent[part] += time.Since(start); counting {
		b.counted += b.mallocs()
	}
	if part == 0 {
		return
	}
	update, draw := b.spent[0].Seconds()*1000, b.spent[1].Seconds()*1000
	if counting {
		b.allocations, b.allAtStart = append(b.allocations, float64(b.counted)), b.memory.Mallocs
	} else if b.frames >= warmUpFrames {
		b.times = [...][]float64{append(b.times[0], update), append(b.times[1], draw), append(b.times[2], update+draw)}
	}
	b.frames, b.spent, b.counted = b.frames+1, [2]time.Duration{}, 0
}

func (b *bench) mallocs() uint64 {
	runtime.ReadMemStats(&b.memory)
	return b.memory.Mallocs
}

func percentile(values []float64, share float64) float64 {
	if len(values) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(values))[int(share*float64(len(values)-1))]
}

func (b *bench) finish() {
	timed := len(b.times[0])
	report := fmt.Sprintf("%s (%d solids), %d×%d pixels, %s/%s\n%d frames timed, %.1f ticks a frame\n",
		b.level.ID, len(b.level.Solids), b.width, b.height, runtime.GOOS, runtime.GOARCH, timed, float64(b.attempt().Tick())/float64(max(b.frames, 1)))
	for i, part := range [...]string{"Update", "Draw", "Both"} {
		report += fmt.Sprintf("%s: median %.3f ms, 99th percentile %.3f ms a frame\n", part, percentile(b.times[i], 0.5), percentile(b.times[i], 0.99))
	}
	report += fmt.Sprintf("Allocations a frame: median %.0f in the game's Update and Draw with their calls to Ebiten, mean %.0f in the whole program\n",
		percentile(b.allocations, 0.5), float64(b.mallocs()-b.allAtStart)/float64(max(timed, 1)))
	b.host.report(report)
	b.pop()
	if b.tell("Frame cost", report); b.options.Bench {
		b.host.quit()
	}
}

func (b *bench) draw(c *paint.Canvas) { b.drawScene(c, c.Bounds(), b.clock.Behind()) }
