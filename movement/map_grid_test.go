package movement_test

import (
	"testing"

	"wishdir/levels/maps"
	. "wishdir/movement"
)

func matchPlainWalk(t *testing.T, stage *maps.Stage, ruleset Ruleset, places []Vec) {
	plain := stage.World.WithoutGrids()
	roam(stage, ruleset, places, func(before State, cmd Command, p *player) {
		if state, report := Step(&p.rules, plain, before, cmd); state != p.State || report != p.report {
			t.Fatalf("%s on %s, from %+v with %+v:\n got %+v\nwant %+v", ruleset, stage.Map.Name, before, cmd, p.State, state)
		}
	})
}

func TestGridsChangeNothing(t *testing.T) {
	for _, ruleset := range Rulesets() {
		matchPlainWalk(t, awkwardHall(t, ruleset), ruleset, acrossHall())
	}
}

func TestGridsChangeNothingOnRealMaps(t *testing.T) {
	for _, name := range realMapNames {
		m := realMap(t, name)
		for _, ruleset := range m.Rulesets() {
			stage, err := m.Stage(maps.Usual(ruleset))
			orFail(t, err)
			var places []Vec
			for i := int(ruleset); i < len(stage.Faces); i += len(stage.Faces) / 100 {
				places = append(places, stage.Faces[i].Low.Lerp(stage.Faces[i].High, 0.5))
			}
			matchPlainWalk(t, stage, ruleset, places)
		}
	}
}

func TestTicksOnMapsAllocateNothing(t *testing.T) {
	for _, ruleset := range Rulesets() {
		var states []State
		var commands []Command
		stage, rules := awkwardHall(t, ruleset), ruleset.Rules()
		roam(stage, ruleset, acrossHall(), func(before State, cmd Command, _ *player) {
			states, commands = append(states, before), append(commands, cmd)
		})
		allocations := testing.AllocsPerRun(1, func() {
			for i, state := range states {
				Step(&rules, stage.World, state, commands[i])
			}
		})
		count(t, ruleset.String()+"'s allocations", int(allocations), 0)
	}
}
