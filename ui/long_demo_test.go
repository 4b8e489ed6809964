package ui

import (
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"time"

	"wishdir/game/bot"
	"wishdir/game/control"
	"wishdir/game/demo/demotest"
	"wishdir/game/ledger"
	"wishdir/game/progress"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

// longDemo has the expert play the time trial id over and over for minutes, each time at another place.
func (r *rig) longDemo(id string, minutes float64) demotest.Demo {
	run, random := r.botRun(id, bot.Expert(), 0), rand.New(rand.NewPCG(1, 1))
	d := demotest.Demo{Rules: *run.Rules(), Map: "trial", Name: "model"}
	for range int(math.Ceil(60 * minutes / run.Seconds())) {
		shift := movement.Vec{X: float64(random.IntN(2000)), Y: float64(random.IntN(2000))}
		run.Source().Revisit(run, 0, run.Tick(), func(played *ledger.Tick) {
			tick := *played
			tick.Before.Origin, tick.After.Origin = tick.Before.Origin.Add(shift), tick.After.Origin.Add(shift)
			d.Ticks = append(d.Ticks, tick)
		}, func() {})
	}
	return d
}

// withLongHistory returns a rig whose book has 30,000 results.
func withLongHistory(b *testing.B) *rig {
	r := returning(b, "")
	level := r.env.BuiltIn(levels.GapsID)
	for i := range 30_000 {
		r.env.Career.Book.Note(progress.Entry{Level: progress.Key(level.File, level.Ruleset), When: r.env.Today().Add(time.Duration(i-30_000) * time.Minute)})
	}
	return r
}

// benchmarkDemoScreens times a frame of each screen that the demo data, called name, leads to.
// The pointer moves in each, so the page is laid out twice: for the input, and to draw.
func benchmarkDemoScreens(b *testing.B, name string, data []byte) {
	r := withLongHistory(b)
	r.dropDemos("late.qwd")
	r.env.Screens.Home()
	r.drop(name, data)
	if len(r.env.Demos) < 2 {
		b.Skipf("it does not open: %s", r.text())
	}
	report, long := r.env.Screens.Top(), r.env.Demos[0]
	b.Logf("%s, %d ticks, %d hops", long.Length(), long.Attempt.Len(), len(long.Track().Hops))
	measure := func(screen string) {
		r.wait(0.2)
		b.Run(screen, func(b *testing.B) {
			for b.Loop() {
				r.next.Input.Pointer, r.next.Input.Moved = paint.Pt(1, 1), true
				r.frame()
			}
		})
		r.env.Screens.PopTo(report)
		r.frame()
	}
	measure("report")
	for _, page := range []string{"Every hop in detail", "Best and worst", "Other players", "Watch it fixed", "Compare"} {
		if r.sees(page) {
			r.press(page)
			measure(page)
		}
	}
	r.press("Replay")
	measure("viewer")
	r.press("Replay")
	r.tap("End")
	measure("viewer at the end")
	r.press("Replay")
	r.tap("Space")
	b.Run("seeking to both ends", func(b *testing.B) {
		keys := [...]control.Input{control.End, control.Home}
		for i := 0; b.Loop(); i++ {
			r.next.Input.Pressed.Add(keys[i%2])
			r.frame()
		}
	})
	r.env.Screens.PopTo(report)
	r.env.Open.Compare(long.Opened, long.Opened)
	r.settle()
	measure("comparison")
	r.env.Open.ShowDemos(r.env.Demos...)
	measure("table")
	r.env.Screens.Home()
	r.frame()
	r.press("Demos")
	measure("list")
}

func BenchmarkLongDemo(b *testing.B) {
	const minutes = 30
	match, run := returning(b, "").longDemo("quakeworld-final", minutes), returning(b, "").longDemo("promode-final-cpm", minutes)
	rival := match
	rival.Name, run.Timed = "rival", true
	b.Run("qwd", func(b *testing.B) { benchmarkDemoScreens(b, "long.qwd", match.QWD()) })
	b.Run("mvd", func(b *testing.B) { benchmarkDemoScreens(b, "long.mvd", match.MVD(rival)) })
	b.Run("dm_68", func(b *testing.B) { benchmarkDemoScreens(b, "long.dm_68", run.DeFRaG()) })
}

func BenchmarkRealDemoScreens(b *testing.B) {
	folder := os.Getenv("WISHDIR_DEMOS")
	if folder == "" {
		b.Skip("WISHDIR_DEMOS is not set")
	}
	files, err := os.ReadDir(folder)
	must(b, err)
	for _, file := range files {
		data, err := os.ReadFile(filepath.Join(folder, file.Name()))
		must(b, err)
		b.Run(file.Name(), func(b *testing.B) { benchmarkDemoScreens(b, file.Name(), data) })
	}
}
