package line_test

import (
	"errors"
	"runtime"
	"slices"
	"testing"
	"time"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/game/judge"
	"wishdir/game/line"
	"wishdir/levels"
	"wishdir/movement"
)

// BenchmarkFirstLine times the real jumps up to their first line, and finds the longest wait for the monitor.
func BenchmarkFirstLine(b *testing.B) {
	jumps, found := realJumps(b), errors.New("found")
	var seconds, waits []float64
	for b.Loop() {
		for _, j := range jumps {
			s, began := line.New(j.problem), time.Now()
			reported, wait := began, 0.0
			s.Run(j.problem.Budget(), func(float64) error {
				if wait, reported = max(wait, time.Since(reported).Seconds()), time.Now(); s.Best().Fastest != nil {
					return found
				}
				return nil
			})
			seconds, waits = append(seconds, time.Since(began).Seconds()), append(waits, wait)
		}
	}
	slices.Sort(seconds)
	slices.Sort(waits)
	b.ReportMetric(seconds[len(seconds)/2], "median-s")
	b.ReportMetric(seconds[len(seconds)-1], "longest-s")
	b.ReportMetric(1000*waits[len(waits)/2], "median-longest-wait-ms")
	b.ReportMetric(1000*waits[len(waits)-1], "longest-wait-ms")
	reportMemory(b)
}

// BenchmarkWholeSearch spends the usual budget on both lines of a real jump of middling length.
func BenchmarkWholeSearch(b *testing.B) {
	jumps := realJumps(b)
	slices.SortFunc(jumps, func(a, b realJump) int { return int(1000 * (a.Human - b.Human)) })
	p, ticks := jumps[len(jumps)/2].problem, 0
	for b.Loop() {
		result, err := line.New(p).Run(p.Budget(), nil)
		gametest.Must(b, err)
		ticks += result.Ticks
	}
	b.ReportMetric(float64(ticks)/b.Elapsed().Seconds(), "ticks/s")
	reportMemory(b)
}

// reportMemory reports all that the process has ever had from the system, maps and demos too.
func reportMemory(b *testing.B) {
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(memory.Sys)/1e6, "MB")
}

// BenchmarkDrills counts the built-in drills that the search finishes without their routes, and those in which it
// earns gold, as the expert bot does in all.
func BenchmarkDrills(b *testing.B) {
	drills := slices.DeleteFunc(gametest.Catalog(b).Drills(), (*levels.File).RouteHasTricks)
	var finished, gold float64
	var searching, botPlaying time.Duration
	for b.Loop() {
		finished, gold = 0, 0
		for _, drill := range drills {
			level, file := *drill.Ready(), *drill
			level.File, file.Route = &file, nil
			p, began := line.FromStart(&level, level.Standard(level.Ruleset), control.StandardMoves()), time.Now()
			medal, found := searchDrill(b, &p, 500_000)
			if medal != levels.Gold {
				medal, found = searchDrill(b, &p, 3_000_000)
			}
			searching, began = searching+time.Since(began), time.Now()
			game.Demonstrate(drill.Ready(), p.Rules, bot.Expert(), 0, nil)
			if botPlaying += time.Since(began); found {
				finished++
			}
			if medal == levels.Gold {
				gold++
			} else {
				b.Logf("%s: found %t, medal %s", drill.ID, found, medal)
			}
		}
	}
	b.ReportMetric(float64(len(drills)), "drills")
	b.ReportMetric(finished, "finished")
	b.ReportMetric(gold, "gold")
	b.ReportMetric(searching.Seconds()/botPlaying.Seconds(), "times-the-bots-time")
}

// searchDrill returns the medal of the fastest line of p within ticks, and false if it finds none.
func searchDrill(b *testing.B, p *line.Problem, ticks int) (levels.Medal, bool) {
	result, _ := line.New(*p).Run(line.Budget{Fastest: ticks}, nil)
	if result.Fastest == nil {
		return levels.NoMedal, false
	}
	a := p.Play(result.Fastest)
	gametest.Equal(b, p.Level.ID, a.Outcome(), judge.Finished)
	return p.Level.Drill.Medal(a.Score()), true
}

// BenchmarkOnSolids searches a lane with two gates, where the physics costs least and the search's own work shows most.
func BenchmarkOnSolids(b *testing.B) {
	level := gametest.ParseLevel(b, "solid = [{box = [-600, -200, 600, 3400]}]\ngate = [{box = [-600, 1500, 600, 1560]}, {box = [-600, 3000, 600, 3100]}]")
	p, ticks := line.FromStart(level, level.Standard(movement.QuakeWorld), control.StandardMoves()), 0
	for b.Loop() {
		result, err := line.New(p).Run(line.Budget{Fastest: 2_000_000}, nil)
		gametest.Must(b, err)
		ticks += result.Ticks
	}
	b.ReportMetric(float64(ticks)/b.Elapsed().Seconds(), "ticks/s")
}
