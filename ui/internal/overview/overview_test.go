package overview

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"wishdir/game/config"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/sound"
)

func TestPractiseJumpMarksTheLandingOrSaysWhyNot(t *testing.T) {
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

	type state struct {
		Start    levels.Spot
		Landing  movement.Vec
		Tool     tool
		Playable bool
	}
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
		m := env.Screens.Top().(*shell.Menu).Page.(*explorer).marks
		want := state{Start: start, Tool: landingTool, Playable: c.marked}
		if c.marked {
			want.Landing = c.landing.Flat()
		}
		if diff := cmp.Diff(want, state{m.start, m.landing, m.tool, m.playable()}); diff != "" {
			t.Errorf("the marks for a jump to %v (-want +got):\n%s", c.landing, diff)
		}
		if !strings.Contains(m.refusal, c.refusal) {
			t.Errorf("a jump to %v is refused with %q, want %q in it", c.landing, m.refusal, c.refusal)
		}
	}
}
