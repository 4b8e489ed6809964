package gametest

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/movement"
)

// Pairs returns the path of parts in the folder of real demos with their maps, which WISHDIR_PAIRS
// names. Without that it skips the test.
func Pairs(t testing.TB, parts ...string) string {
	t.Helper()
	folder := os.Getenv("WISHDIR_PAIRS")
	if folder == "" {
		t.Skip("WISHDIR_PAIRS does not name a folder of real demos with their maps")
	}
	return filepath.Join(folder, filepath.Join(parts...))
}

// PairedDemos returns the bytes of each demo among the [Pairs] whose name matches pattern, by that name.
func PairedDemos(t testing.TB, pattern string) map[string][]byte {
	t.Helper()
	paths, err := filepath.Glob(Pairs(t, "demos", pattern))
	if Must(t, err); len(paths) == 0 {
		t.Fatalf("no demo among the pairs is called %s", pattern)
	}
	demos := map[string][]byte{}
	for _, path := range paths {
		demos[filepath.Base(path)], err = os.ReadFile(path)
		Must(t, err)
	}
	return demos
}

// PairedMap returns the map called name, in lower case, from the [Pairs] or from the real maps
// that lie beside them. It is nil if neither has it.
func PairedMap(t testing.TB, name string) *maps.Map {
	t.Helper()
	for _, path := range []string{Pairs(t, "maps", name+".bsp"), Pairs(t, "maps", name+".pk3"), Pairs(t, "..", "maps", "files", name+".bsp")} {
		data, err := os.ReadFile(path)
		if os.IsNotExist(err) {
			continue
		}
		Must(t, err)
		file, err := maps.Open(path, bytes.NewReader(data), int64(len(data)))
		Must(t, err)
		data, err = file.Read(name)
		Must(t, err)
		m, err := maps.Parse(name, data, nil)
		Must(t, err)
		return m
	}
	return nil
}

// OnMap returns a level in ruleset on all of m, with no clock.
func OnMap(t testing.TB, m *maps.Map, ruleset movement.Ruleset) *levels.Level {
	t.Helper()
	stage, err := m.Stage(maps.Usual(ruleset))
	Must(t, err)
	start := stage.Starts[0]
	file := levels.MapLevel{
		ID: "real", Title: m.Name, Map: levels.MapRef{Name: m.Name, Hash: m.Hash}, Rulesets: []movement.Ruleset{ruleset},
		Spots: []levels.Spot{{Feet: start.Origin.Sub(movement.Vec{Z: movement.FeetDepth}), Yaw: movement.WrapAngle(start.Yaw), Airborne: true}},
	}
	parsed, err := levels.Parse("real.toml", []byte(file.Text()), nil)
	Must(t, err)
	level, err := (&levels.Catalog{Maps: oneMap{m}}).Load(parsed[0], nil)
	Must(t, err)
	return level
}
