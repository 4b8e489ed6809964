package levels

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"wishdir/movement"
)

func TestPhysicsLayers(t *testing.T) {
	own := movement.QuakeWorld.Rules()
	if err := own.Set(movement.Friction, 1); err != nil {
		t.Fatal(err)
	}
	level := parse(t, floor+"[physics]\ngravity = 100\n[physics.quakeworld]\ngravity = 200")
	rules, quake := level.Rules(own), level.Standard(movement.Quake)
	want := map[string]float64{"the ruleset's own gravity": 200, "the player's friction": 1, "the shared gravity": 100}
	got := map[string]float64{
		"the ruleset's own gravity": rules.Get(movement.Gravity),
		"the player's friction":     rules.Get(movement.Friction),
		"the shared gravity":        quake.Get(movement.Gravity),
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("settings (-want +got):\n%s", diff)
	}
	for _, drill := range builtInCatalog(t).Drills() {
		if rules := drill.Rules(own); rules.Get(movement.Friction) == 1 || rules.On(movement.FixDudJump) != (drill.Ruleset == movement.QuakeWorld) {
			t.Errorf("%s plays under %v", drill.ID, rules)
		}
	}
}
