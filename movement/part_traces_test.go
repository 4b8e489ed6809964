package movement_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"wishdir/game/replay"
	"wishdir/levels/maps"
)

// yard returns the map that was made for the traces of Quake III's movers.
func yard(t testing.TB) *maps.Map {
	data, err := os.ReadFile("testdata/yard/yard.bsp")
	orFail(t, err)
	m, err := maps.Parse("yard", data, nil)
	orFail(t, err)
	return m
}

func putOn(t testing.TB, trace *replay.Trace, path string, m *maps.Map) *replay.Trace {
	stage, err := m.Stage(trace.Setup)
	orFail(t, err)
	trace.Name, _, _ = strings.Cut(filepath.Base(path), ".")
	trace.World = stage.World
	return trace
}

func yardTraces(t testing.TB) (traces []*replay.Trace) {
	m := yard(t)
	for _, path := range tracePaths(t, "testdata/yard/*.json.gz") {
		traces = append(traces, putOn(t, loadTrace(t, path), path, m))
	}
	return traces
}

// trickTracesOnRealMaps returns those with weapons or movers that are on other people's maps.
func trickTracesOnRealMaps(t testing.TB) (traces []*replay.Trace) {
	folder := filepath.Join(realMaps(t), "..", "tricks", "traces")
	if _, err := os.Stat(folder); err != nil {
		t.Skip("there are no traces of tricks beside the real maps")
	}
	for _, path := range tracePaths(t, filepath.Join(folder, "*", "*.json")) {
		if trace := loadTrace(t, path); trace.Map != "" && trace.Map != "yard.bsp" {
			traces = append(traces, putOn(t, trace, path, realMap(t, trace.Map)))
		}
	}
	return traces
}

// matchAll wants count traces, each of which matches its states and allocates nothing.
func matchAll(t *testing.T, traces []*replay.Trace, want int) {
	count(t, "traces", len(traces), want)
	for _, trace := range traces {
		ruleset := trace.Rules.Ruleset()
		t.Run(ruleset.String()+"/"+trace.Name, func(t *testing.T) {
			t.Logf("largest difference %.4f", match(t, trace, ruleset.IsQuake3()))
			count(t, "allocations", int(testing.AllocsPerRun(1, func() { playThrough(trace) })), 0)
		})
	}
}

func TestTracesInTheYard(t *testing.T) { matchAll(t, yardTraces(t), 12) }

func TestTrickTracesOnRealMaps(t *testing.T) { matchAll(t, trickTracesOnRealMaps(t), 21) }
