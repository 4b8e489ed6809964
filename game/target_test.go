package game_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"wishdir/game"
	"wishdir/game/gametest"
	"wishdir/game/judge"
	"wishdir/levels"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

// targetsOnTheWay runs up the lane of level for ticks, and returns each target as it was first given.
func targetsOnTheWay(level *levels.Level, ticks int) (targets []game.Target) {
	a := game.NewAttempt(level, level.Ruleset.Rules(), level.Spawn(level.Ruleset, level.Spots[0]), 90)
	for range ticks {
		if target, _ := a.Target(); len(targets) == 0 || targets[len(targets)-1].Name != target.Name {
			targets = append(targets, target)
		}
		a.Step(a.Rules().Command(400, 0, 90, false))
	}
	return targets
}

func TestTargets(t *testing.T) {
	furtherFinish := func(m *maptest.Map) {
		m.Entities = append([]maptest.Entity{{
			Keys:  map[string]string{"classname": "trigger_multiple", "target": "stop"},
			Model: &maptest.Box{Low: movement.Vec{X: 400, Y: 2000}, High: movement.Vec{X: 500, Y: 2040, Z: 64}},
		}}, m.Entities...)
	}
	for name, c := range map[string]struct {
		ruleset movement.Ruleset
		timed   bool
		gates   string
		want    []game.Target
	}{
		"free play": {movement.VQ3, false, "", []game.Target{{}}},
		"a start line and two finishes": {movement.VQ3, true, "", []game.Target{
			{Name: "Start", Gate: judge.NoGate, Nearest: movement.Vec{Y: 192}}, {Name: "Finish", Gate: judge.NoGate, Nearest: movement.Vec{Y: 1856}}, {},
		}},
		"an exit": {movement.Quake, true, "", []game.Target{{Name: "Finish", Gate: judge.NoGate, Nearest: movement.Vec{Y: 1856}}, {}}},
		"gates on two storeys": {movement.Quake, false, `
			[[gate]]
			box = [-50, 300, 50, 400]
			[[gate]]
			label = "Walkway"
			box = [100, 1050, 200, 1100]
			above = 100
			below = 200`, []game.Target{{Name: "Next", Nearest: movement.Vec{Y: 300}}, {Name: "Walkway", Gate: 1, Nearest: movement.Vec{X: 100, Y: 1050, Z: 128}}}},
		"a gate in mid-air": {movement.Quake, false, `
			[[gate]]
			box = [-50, 300, 50, 400]
			above = 200
			below = 300`, []game.Target{{Name: "Finish", Nearest: movement.Vec{Y: 300, Z: 200}}}},
	} {
		level, _ := gametest.OnHall(t, c.ruleset, c.timed, c.gates, furtherFinish)
		// Triggers are a unit or two larger than their boxes.
		if diff := cmp.Diff(c.want, targetsOnTheWay(level, 900), cmpopts.EquateApprox(0, 2.5)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}
