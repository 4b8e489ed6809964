package overlay

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"wishdir/game"
	"wishdir/game/config"
	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
	"wishdir/ui/paint"
)

// levelOn returns free play on a map, from its first start unless a spot is given.
func levelOn(t testing.TB, data []byte, ruleset movement.Ruleset, spots ...levels.Spot) *levels.Level {
	t.Helper()
	m, err := maps.Parse("test", data, func() {})
	if err != nil {
		t.Fatal(err)
	}
	stage, err := m.Stage(ruleset, true)
	if err != nil {
		t.Fatal(err)
	}
	start := stage.Starts[0]
	spots = append(spots, levels.Spot{Feet: start.Origin.Add(movement.Vec{Z: 1 - movement.FeetDepth}), Yaw: start.Yaw})
	file := levels.MapLevel{ID: "test", Title: "Test", Map: levels.MapRef{Name: m.Name, Hash: m.Hash}, Rulesets: []movement.Ruleset{ruleset}, Spots: spots[:1]}
	level, err := parse(t, []byte(file.Text())).On(m)
	if err != nil {
		t.Fatal(err)
	}
	return level
}

// realMap returns the .bsp in one of the sample files.
func realMap(t testing.TB, name string) []byte {
	t.Helper()
	folder := os.Getenv("WISHDIR_MAPS")
	if folder == "" {
		t.Skip("WISHDIR_MAPS names no folder")
	}
	data, err := os.ReadFile(filepath.Join(folder, "files", name))
	if err != nil {
		t.Fatal(err)
	}
	file, err := maps.Open(name, strings.NewReader(string(data)), int64(len(data)))
	if err == nil {
		data, err = file.Read(file.Names()[0])
	}
	if err != nil {
		t.Fatal(err)
	}
	return data
}

var _ = fmt.Sprint
var _ = maptest.Sample
var _ game.Pose
var _ config.Config
var _ paint.Point
