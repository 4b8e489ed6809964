package practice

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"wishdir/game/gametest"
	"wishdir/game/store"
	"wishdir/movement"
)

func TestAStoredPlan(t *testing.T) {
	p := newPlayer(t)
	catalog := p.Catalog
	fixture, err := os.ReadFile("testdata/plan-format1.json")
	gametest.Must(t, err)
	data := store.Memory{"practice.json": fixture}
	slot := PlanSlot(data)
	plan, err := LoadPlan(slot, catalog)
	gametest.Must(t, err)
	hop, final := p.level("bunny-hop").File, p.level("quake-final").File
	want := &Plan{Began: gametest.Noon, Ruleset: movement.Quake, Minutes: 5, Parts: []Part{
		{Set: Set{Name: "Warm-up", Level: hop, Ruleset: movement.Quake, Size: 2}, Kind: WarmUp, Why: "Loosen your hand on plain hops. Do not try for a best yet."},
		{Set: Set{Name: "Set", Level: hop, Ruleset: movement.Quake, Size: 10, Instruction: "To the right, turn a little faster.", Side: -1}, Kind: Cure, Why: "You win 45% of the gain turning right, and 79% turning left."},
		{Set: Set{Name: "Time trial", Level: final, Ruleset: movement.Quake, Size: 1}, Kind: TimeTrial, Why: "Put it all together against the clock, and see whether it holds."},
	}}
	sameLevel := cmp.Options{cmpopts.EquateComparable(hop), cmp.AllowUnexported(Part{})}
	gametest.Equal(t, "the plan", plan, want, sameLevel)
	gametest.Must(t, errors.Join(plan.PutIn(slot), slot.Save()))
	again, err := LoadPlan(slot, catalog)
	gametest.Must(t, err)
	gametest.Equal(t, "the plan once it is saved again", again, want, sameLevel)
	for edit, says := range map[[2]string]string{
		{`"format":1`, `"format":2`}: "newer", {`"attempts":10`, `"attempts":1000`}: "damaged", {`]}`, ``}: "damaged", {"quake-final", "gone"}: `no drill or level "gone"`,
	} {
		data[slot.Name] = []byte(strings.Replace(string(fixture), edit[0], edit[1], 1))
		if _, err := LoadPlan(slot, catalog); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("with %s: %v", edit[1], err)
		}
	}
}
