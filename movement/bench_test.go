package movement_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"wishdir/game/replay"
	. "wishdir/movement"
)

func longTrace(t testing.TB, ruleset Ruleset) *replay.Trace {
	name := "course_human"
	if ruleset.IsQuake3() {
		name = "human_run"
	}
	return loadTrace(t, "testdata/"+ruleset.String()+"/"+name+".json.gz")
}

// crowded adds pillars all round the run, but off its path, up to 1,000 solids.
func crowded(t testing.TB, trace *replay.Trace) *World {
	random := rand.New(rand.NewPCG(1, 2))
	solids, path := slices.Clone(trace.Solids), trace.Run()
	for len(solids) < 1000 {
		at := Vec{X: random.Float64()*12000 - 6000, Y: random.Float64()*12000 - 6000}
		if !slices.ContainsFunc(path, func(s replay.Motion) bool { return s.Origin.Sub(at).Len2D() < 90 }) {
			solids = append(solids, block(at.X-32, at.Y-32, at.X+32, at.Y+32, -64, 128))
		}
	}
	return mustWorld(t, solids...)
}

// timeTicks plays traces in turn, again and again. An operation is one tick as the game plays it, which keeps the state before.
func timeTicks(b *testing.B, traces ...*replay.Trace) {
	b.ReportAllocs()
	var kept struct {
		before, after State
		report        Report
	}
	trace, tick, played := traces[0], 0, 0
	for b.Loop() {
		if tick == 0 {
			kept.after = trace.Start
		}
		kept.before = kept.after
		kept.after.Advance(&trace.Rules, trace.World, &trace.Commands[tick], &kept.report)
		if tick++; tick == len(trace.Commands) {
			played++
			trace, tick = traces[played%len(traces)], 0
		}
	}
}

func BenchmarkStep(b *testing.B) {
	for _, ruleset := range Rulesets() {
		trace := longTrace(b, ruleset)
		amongPillars := *trace
		amongPillars.World = crowded(b, trace)
		b.Run(ruleset.String(), func(b *testing.B) { timeTicks(b, trace) })
		b.Run(ruleset.String()+"/1000_solids", func(b *testing.B) { timeTicks(b, &amongPillars) })
		b.Run(ruleset.String()+"/by_value", func(b *testing.B) {
			state := trace.Start
			for i := 0; b.Loop(); i++ {
				if i%len(trace.Commands) == 0 {
					state = trace.Start
				}
				state, _ = Step(&trace.Rules, trace.World, state, trace.Commands[i%len(trace.Commands)])
			}
		})
	}
}

// BenchmarkStepAmongMovers plays the traces that ride, press and shoot things.
func BenchmarkStepAmongMovers(b *testing.B) {
	b.Run("yard", func(b *testing.B) { timeTicks(b, yardTraces(b)...) })
	b.Run("real", func(b *testing.B) { timeTicks(b, trickTracesOnRealMaps(b)...) })
}
