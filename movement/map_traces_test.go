package movement_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"wishdir/game/replay"
	"wishdir/levels/maps"
	. "wishdir/movement"
)

// realMaps returns the folder of the real maps and their traces, which are other people's.
func realMaps(t testing.TB) string {
	folder := os.Getenv("WISHDIR_MAPS")
	if folder == "" {
		t.Skip("WISHDIR_MAPS does not name the folder of real maps")
	}
	return folder
}

var (
	realMapNames = []string{"dm3.bsp", "lqdm12.bsp", "lq1m1.bsp", "kaos2.bsp", "oa_spirit3.bsp", "De4th_run1.bsp"}
	realMapCache sync.Map
)

// realMap reads one that a trace names.
func realMap(t testing.TB, fileName string) *maps.Map {
	t.Helper()
	if m, found := realMapCache.Load(fileName); found {
		return m.(*maps.Map)
	}
	m := loadRealMap(t, fileName)
	realMapCache.Store(fileName, m)
	return m
}

func loadRealMap(t testing.TB, fileName string) *maps.Map {
	name := strings.TrimSuffix(fileName, ".bsp")
	path := tracePaths(t, filepath.Join(realMaps(t), "files", strings.ToLower(name)+".*"))[0]
	data, err := os.ReadFile(path)
	orFail(t, err)
	file, err := maps.Open(path, bytes.NewReader(data), int64(len(data)))
	orFail(t, err)
	data, err = file.Read(name)
	orFail(t, err)
	m, err := maps.Parse(name, data, nil)
	orFail(t, err)
	return m
}

// mapTraces returns those of a ruleset, each on its map.
func mapTraces(t testing.TB, ruleset Ruleset) []*replay.Trace {
	return tracesOnMaps(t, filepath.Join("maps", ruleset.String()))
}

// tracesOnMaps returns the traces in a folder of the real ones that have a map, each on it.
func tracesOnMaps(t testing.TB, folder string) (traces []*replay.Trace) {
	for _, path := range tracePaths(t, filepath.Join(realMaps(t), "traces", folder, "*.json")) {
		trace := loadTrace(t, path)
		if trace.Map == "" {
			continue
		}
		stage, err := realMap(t, trace.Map).Stage(trace.Setup)
		orFail(t, err)
		trace.Name, trace.World = strings.TrimSuffix(filepath.Base(path), ".json"), stage.World
		traces = append(traces, trace)
	}
	return traces
}

func TestTracesOnRealMaps(t *testing.T) {
	traces := tracesOnMaps(t, "servers/quakeworld")
	for _, ruleset := range Rulesets() {
		traces = append(traces, mapTraces(t, ruleset)...)
	}
	matchAll(t, traces, 32)
}

func TestCountsOfRealMaps(t *testing.T) {
	for i, want := range [][3]int{{3236, 4352}, {2240, 1886}, {11162, 10648}, {2194, 1455, 827}, {3846, 1703, 946}, {4010, 1375, 336}} {
		if m := realMap(t, realMapNames[i]); [3]int{m.Surfaces, m.Solids, m.Facets} != want {
			t.Errorf("%s has %d surfaces, %d solids and %d facets, want %v", m.Name, m.Surfaces, m.Solids, m.Facets, want)
		}
	}
}

// An operation reads a file, and sets the stage of one ruleset.
func BenchmarkLoadMap(b *testing.B) {
	for _, name := range realMapNames {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				m := loadRealMap(b, name)
				_, err := m.Stage(maps.Usual(m.Rulesets()[0]))
				orFail(b, err)
			}
		})
	}
}

func playThrough(trace *replay.Trace) {
	state := trace.Start
	for _, cmd := range trace.Commands {
		state, _ = Step(&trace.Rules, trace.World, state, cmd)
	}
}

// BenchmarkStepOnMaps plays each map as it stands still and as it moves. It leaves out a trace that a mover turns aside, whose
// ticks would no longer be the same work.
func BenchmarkStepOnMaps(b *testing.B) {
	for _, ruleset := range Rulesets() {
		still, moving := map[string][]*replay.Trace{}, map[string][]*replay.Trace{}
		for _, trace := range mapTraces(b, ruleset) {
			if ruleset == QuakeWorld { // as it is played
				orFail(b, trace.Rules.Set(ServerRules, 1))
			}
			twin := *trace
			twin.Setup = maps.Usual(ruleset)
			if putOn(b, &twin, trace.Name, realMap(b, trace.Map)); slices.Equal(twin.Run(), trace.Run()) {
				still[trace.Map], moving[trace.Map] = append(still[trace.Map], trace), append(moving[trace.Map], &twin)
			}
		}
		for _, name := range realMapNames {
			if len(still[name]) > 0 {
				b.Run(ruleset.String()+"/"+name+"/still", func(b *testing.B) { timeTicks(b, still[name]...) })
				b.Run(ruleset.String()+"/"+name+"/moving", func(b *testing.B) { timeTicks(b, moving[name]...) })
			}
		}
	}
}
