package ledger

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/movement"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// mapIn returns the map called name, from the .bsp or the archive of that name in folder.
func mapIn(t *testing.T, folder, name string) *maps.Map {
	paths, _ := filepath.Glob(filepath.Join(folder, strings.ToLower(name)+".[bp][sk][p3]"))
	if len(paths) != 1 {
		t.Fatalf("%s has %d files of %s", folder, len(paths), name)
	}
	data, err := os.ReadFile(paths[0])
	must(t, err)
	file, err := maps.Open(paths[0], bytes.NewReader(data), int64(len(data)))
	must(t, err)
	data, err = file.Read(name)
	must(t, err)
	m, err := maps.Parse(name, data, nil)
	must(t, err)
	return m
}

// checkOnMaps checks the sums of the traces that match pattern and have working entities, and returns how many those are. Their
// maps are in folder. Those on the map called skipped are left out.
func checkOnMaps(t *testing.T, pattern, folder, skipped string) (count int) {
	paths, _ := filepath.Glob(pattern)
	parsed := map[string]*maps.Map{}
	for _, path := range paths {
		trace := readTrace(t, path)
		if trace.Map == "" || trace.Map == skipped {
			continue
		}
		if parsed[trace.Map] == nil {
			parsed[trace.Map] = mapIn(t, folder, strings.TrimSuffix(trace.Map, ".bsp"))
		}
		stage, err := parsed[trace.Map].Stage(trace.Setup)
		if must(t, err); stage.Moves {
			must(t, trace.PutOn(stage.World, stage.Map.Gravity))
			checkSums(t, path, trace)
			count++
		}
	}
	return count
}

func TestTheSumClosesInTheYard(t *testing.T) {
	const yard = "../../movement/testdata/yard"
	if count := checkOnMaps(t, yard+"/*.json.gz", yard, ""); count != 12 {
		t.Errorf("%d traces, want 12", count)
	}
}

func TestTheSumClosesOnRealMapsThatMove(t *testing.T) {
	folder := os.Getenv("WISHDIR_MAPS")
	if folder == "" {
		t.Skip("WISHDIR_MAPS does not name the folder of real maps")
	}
	if count := checkOnMaps(t, folder+"/../tricks/traces/*/*.json", folder+"/files", "yard.bsp"); count != 17 {
		t.Errorf("%d traces, want 17", count)
	}
}

func TestAShoveIsContact(t *testing.T) {
	rules, before, after := movement.Quake.Rules(), movement.Vec{X: 300}, movement.Vec{X: 260}
	var l Ledger
	l.Add(&rules, &Tick{Before: movement.State{Velocity: before}, After: movement.State{Velocity: after}, Report: movement.Report{Shoved: true}})
	if want := [levels.CauseCount]float64{levels.Contact: 40}; l.Open.Lines != want {
		t.Errorf("the lines are %v, want %v", l.Open.Lines, want)
	}
}
