package demofile_test

import (
	"slices"
	"testing"

	"wishdir/game/demo/demotest"
	"wishdir/game/demo/internal/demofile"
)

// BenchmarkRead has a sample for every tick, and eight players in the .mvd's match.
func BenchmarkRead(b *testing.B) {
	for _, k := range []kind{defrag, qwd, mvd, dem} {
		rules := k.ruleset.Rules()
		d := play(k.ruleset, 20*rules.TicksPerSecond())
		run := k.write(d)
		d.Ticks = slices.Repeat(d.Ticks, 30)
		match := k.write(d)
		if k.format == demofile.MVD {
			match = d.MVD(slices.Repeat([]demotest.Demo{d}, 7)...)
		}
		b.Run("20s/"+k.name, func(b *testing.B) { benchmarkRead(b, k.name, run) })
		b.Run("10min/"+k.name, func(b *testing.B) { benchmarkRead(b, k.name, match) })
	}
}

func BenchmarkRealDemos(b *testing.B) {
	facts, load := realDemos(b)
	for name := range facts {
		data := load(name)
		b.Run(name, func(b *testing.B) { benchmarkRead(b, name, data) })
	}
}

func benchmarkRead(b *testing.B, name string, data []byte) {
	b.SetBytes(int64(len(data)))
	b.ReportAllocs()
	for b.Loop() {
		if _, err := demofile.Read(name, data, nil); err != nil {
			b.Fatal(err)
		}
	}
}
