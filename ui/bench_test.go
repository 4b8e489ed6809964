package ui

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"wishdir/game/bot"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/play"
	"wishdir/ui/internal/shell"
)

// An operation is one frame: a tick and a picture with every instrument and a ghost.
func benchmarkFrames(b *testing.B, r *rig, level *levels.Level) {
	b.ReportAllocs()
	var bench *play.Bench
	for b.Loop() {
		if bench == nil || bench.TicksLeft() == 1 {
			b.StopTimer()
			r.env.Screens.Home()
			play.OpenBench(r.env, level, false)
			r.settle()
			bench = r.env.Screens.Top().(*play.Bench)
			b.StartTimer()
		}
		r.frame()
	}
}

func BenchmarkFrame(b *testing.B) {
	b.Run("heaviest", func(b *testing.B) {
		r := returning(b, "")
		benchmarkFrames(b, r, play.Heaviest(r.env))
	})
	b.Run("1000_solids", func(b *testing.B) {
		r, random := returning(b, ""), rand.New(rand.NewPCG(1, 1))
		level := play.Heaviest(r.env)
		text := level.Source
		for count := len(level.Solids); count < 1000; {
			x, y := random.IntN(14000)-8000, random.IntN(14000)-4000
			if !level.World.Blocked(level.Ruleset, movement.Vec{X: float64(x), Y: float64(y), Z: -100}) {
				text += fmt.Sprintf("[[solid]]\nbox = [%d, %d, %d, %d]\ntop = -400\nbottom = -464\n", x, y, x+96, y+96)
				count++
			}
		}
		crowded, err := levels.Parse("crowded.toml", []byte(strings.Replace(text, "format = 1", "fall_z = -230", 1)), nil)
		must(b, err)
		benchmarkFrames(b, r, crowded[0].Ready())
	})
	for _, minutes := range []int{0, 60} {
		b.Run(fmt.Sprintf("free_play_after_%d_minutes", minutes), func(b *testing.B) {
			b.ReportAllocs()
			r := returning(b, "")
			p := r.open(levels.FieldID)
			r.tap("P")
			r.choose("Ghost", "the expert")
			r.press("Auto-hop: it jumps for you")
			r.press("Auto-keys: you only turn")
			r.press("Resume")
			r.hold("W", true)
			r.hold("ArrowLeft", true)
			for r.next.Input.Down = r.held; p.Attempt().Seconds() < float64(60*minutes+10); {
				r.app.Update(&r.next)
			}
			for b.Loop() {
				r.frame()
			}
		})
	}
}

func TestBenchReports(t *testing.T) {
	r := returning(t, "", func(o *Options, _ *fakeHost) { o.Bench = true })
	for !r.host.hasQuit {
		r.app.BeginFrame(r.env.Now + 0.008)
		r.app.Timed(shell.Updating, func() { r.app.Update(&r.next) })
		r.app.Timed(shell.Drawing, func() { r.app.Draw() })
		if bench, ok := r.env.Screens.Top().(*play.Bench); ok && bench.TicksLeft() == 0 {
			level := play.Heaviest(r.env)
			r.expect(fmt.Sprintf("%.2f s", r.botRun(level.ID, bot.Expert(), 0).Score()))
		}
	}
	if !strings.Contains(r.host.printed, "Draw: median") {
		t.Errorf("it printed %q", r.host.printed)
	}
	if len(r.env.Career.Book.Entries()) > 0 {
		t.Error("the benchmark was recorded as the player's")
	}
}
