package movement_test

import (
	"flag"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"wishdir/game/replay"
	. "wishdir/movement"
)

var moreTraces = flag.String("traces", "", "a glob of further trace files to match within 0.05")

func loadTrace(t testing.TB, path string) *replay.Trace {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	trace, err := replay.ParseTrace(path, data)
	if err != nil {
		t.Fatal(err)
	}
	return trace
}

func tracePaths(t testing.TB, pattern string) []string {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	if err != nil || len(paths) == 0 {
		t.Fatalf("no traces at %s: %v", pattern, err)
	}
	return paths
}

func components(s replay.Motion) [6]float64 {
	return [6]float64{s.Origin.X, s.Origin.Y, s.Origin.Z, s.Velocity.X, s.Velocity.Y, s.Velocity.Z}
}

// match runs a trace against its states, and returns the largest difference.
func match(t *testing.T, trace *replay.Trace, sameFloat32 bool) (worst float64) {
	if len(trace.States) != len(trace.Commands) {
		t.Fatalf("%d states for %d inputs", len(trace.States), len(trace.Commands))
	}
	for tick, got := range trace.Run() {
		want := trace.States[tick]
		same := got.OnGround == want.OnGround
		for i, g := range components(got) {
			w := components(want)[i]
			if sameFloat32 {
				w = float64(float32(w))
				same = same && g == w
			}
			same = same && math.Abs(g-w) <= 0.05
			worst = max(worst, math.Abs(g-w))
		}
		if !same {
			t.Fatalf("tick %d:\n got %+v\nwant %+v", tick+1, got, want)
		}
	}
	return worst
}

func TestReferenceTraces(t *testing.T) {
	counts := map[Ruleset]int{Quake: 41, QuakeWorld: 41, VQ3: 31, ProMode: 32, CPM: 33}
	for _, ruleset := range Rulesets() {
		paths := tracePaths(t, "testdata/"+ruleset.String()+"/*.json.gz")
		if len(paths) != counts[ruleset] {
			t.Errorf("%s has %d traces, want %d", ruleset, len(paths), counts[ruleset])
		}
		worst := 0.0
		for _, path := range paths {
			t.Run(ruleset.String()+"/"+strings.TrimSuffix(filepath.Base(path), ".json.gz"), func(t *testing.T) {
				worst = max(worst, match(t, loadTrace(t, path), ruleset.IsQuake3()))
			})
		}
		t.Logf("%s: largest difference %.4f", ruleset, worst)
	}
}

func TestMoreTraces(t *testing.T) {
	if *moreTraces == "" {
		t.Skip("name them with -traces GLOB")
	}
	for _, path := range tracePaths(t, *moreTraces) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Logf("largest difference %.4f", match(t, loadTrace(t, path), false))
		})
	}
}
