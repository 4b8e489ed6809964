package edit

import (
	"testing"

	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

// inEachGame runs a test on the sample map of Quake, and of Quake III.
func inEachGame(t *testing.T, test func(*testing.T, *levels.Level)) {
	for format, ruleset := range map[maptest.Format]movement.Ruleset{maptest.BSP29: movement.QuakeWorld, maptest.IBSP: movement.CPM} {
		t.Run(ruleset.String(), func(t *testing.T) {
			m, err := maps.Parse("hall", maptest.Sample(format), nil)
			must(t, err)
			file := levels.MapLevel{ID: "hall", Map: levels.MapRef{Name: m.Name, Hash: m.Hash, NoDoors: true, Timed: true}, Gravity: 700,
				Rulesets: []movement.Ruleset{ruleset}, Spots: []levels.Spot{{Feet: movement.Vec{Y: 64}, Yaw: 90}}}
			test(t, load(t, &file, m))
		})
	}
}

func load(t *testing.T, file *levels.MapLevel, m *maps.Map) *levels.Level {
	t.Helper()
	parsed, err := levels.Parse("x.toml", []byte(file.Text()), nil)
	must(t, err)
	level, err := parsed[0].On(m)
	must(t, err)
	return level
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
