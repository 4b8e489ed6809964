package overview

import (
	"os"
	"strings"
	"testing"

	"wishdir/game/config"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/sound"
)

func TestAJumpFromADemoIsMarked(t *testing.T) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	m, err := maps.Parse("hall", maptest.Sample(maptest.BSP29), nil)
	must(err)
	file := levels.MapLevel{ID: "hall", Map: levels.MapRef{Name: m.Name, Hash: m.Hash}, Rulesets: []movement.Ruleset{movement.QuakeWorld}, Spots: []levels.Spot{{Feet: movement.Vec{Y: 64}}}}
	parsed, err := levels.Parse("hall.toml", []byte(file.Text()), nil)
	must(err)
	level, err := parsed[0].On(m)
	must(err)
	text, err := os.ReadFile("../../../config.toml")
	must(err)
	defaults, err := config.Defaults(text)
	must(err)
	env := shell.NewEnv(nil, config.File{Store: store.Memory{}, Name: config.FileName, Defaults: defaults}, &sound.Player{})
	env.Terrain(level)

	start := levels.Spot{Feet: movement.Vec{X: -352.5, Y: 300, Z: 20}, Yaw: 87.5, Speed: 410, Airborne: true}
	for _, c := range []struct {
		landing movement.Vec
		marked  bool
		refusal string
	}{
		{movement.Vec{X: -352, Y: 660, Z: 12}, true, ""},
		{movement.Vec{}, false, ""},
		{movement.Vec{X: -352, Y: 528, Z: -20}, false, "would die"},
		{movement.Vec{X: 5000}, false, "no room"},
	} {
		PractiseJump(env, level, start, c.landing)
		e := env.Screens.Top().(*shell.Menu).Page.(*explorer)
		if e.jump.Start != start || e.tool != landingTool || e.sound != c.marked || !strings.Contains(e.refusal, c.refusal) || c.marked && e.jump.Landing != c.landing.Flat() {
			t.Errorf("to %v: got %+v, ready %v, %q", c.landing, e.jump, e.sound, e.refusal)
		}
	}
}
