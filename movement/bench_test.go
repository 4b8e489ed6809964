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

// An operation is one tick.
func BenchmarkStep(b *testing.B) {
	for _, ruleset := range Rulesets() {
		trace := longTrace(b, ruleset)
		run := func(world *World) func(*testing.B) {
			return func(b *testing.B) {
				b.ReportAllocs()
				state, tick := trace.Start, 0
				for b.Loop() {
					state, _ = Step(&trace.Rules, world, state, trace.Commands[tick])
					if tick++; tick == len(trace.Commands) {
						state, tick = trace.Start, 0
					}
				}
			}
		}
		b.Run(ruleset.String(), run(trace.World))
		b.Run(ruleset.String()+"/1000_solids", run(crowded(b, trace)))
	}
}
