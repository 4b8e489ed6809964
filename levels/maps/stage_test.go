package maps_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"wishdir/levels/maps"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

// A placed is what a stage has made of its entities.
type placed struct {
	Solids, Doors, Lifts int
	Effects              []movement.EffectKind
	Weapons, Unsupported []string
}

// place returns the result of one entity of class, with keys and a model, beside a start and an exit named "exit".
func place(t *testing.T, ruleset movement.Ruleset, class string, keys map[string]string) (got placed) {
	t.Helper()
	entity := maptest.Entity{Keys: map[string]string{"classname": class}, Model: &maptest.Box{High: movement.Vec{X: 32, Y: 32, Z: 32}}}
	for key, value := range keys {
		entity.Keys[key] = value
	}
	source := maptest.Map{
		Boxes: []maptest.Box{{Low: movement.Vec{X: -256, Y: -256, Z: -16}, High: movement.Vec{X: 256, Y: 256}}},
		Entities: []maptest.Entity{
			entity,
			{Keys: map[string]string{"classname": "info_player_start"}},
			{Keys: map[string]string{"classname": "info_teleport_destination", "targetname": "exit", "origin": "0 0 200"}},
			{Keys: map[string]string{"classname": "target_relay", "targetname": "finish", "target": "stop"}},
			{Keys: map[string]string{"classname": "target_stopTimer", "targetname": "stop"}},
		},
	}
	format := maptest.BSP29
	if ruleset.IsQuake3() {
		format = maptest.IBSP
	}
	m, err := maps.Parse("one", source.Bytes(format), nil)
	if err != nil {
		t.Fatal(err)
	}
	stage, err := m.Stage(maps.Usual(ruleset))
	if err != nil {
		t.Fatal(err)
	}
	got = placed{Doors: stage.Doors, Lifts: stage.Lifts, Weapons: stage.Weapons, Unsupported: stage.Unsupported}
	if quake, quake3 := stage.Trees(); quake != nil {
		got.Solids = len(quake.Models) - 1 // the first is the world
	} else {
		got.Solids = len(quake3.Models)
	}
	for _, trigger := range stage.Triggers {
		for _, effect := range trigger.Effects {
			got.Effects = append(got.Effects, effect.Kind)
		}
	}
	return got
}

func TestAClassActsOnlyInItsOwnGame(t *testing.T) {
	type keys = map[string]string
	effect := func(kind movement.EffectKind) placed { return placed{Effects: []movement.EffectKind{kind}} }
	shutDoor, lift := placed{Solids: 1, Doors: 1}, placed{Solids: 1, Lifts: 1}
	for _, c := range []struct {
		class         string
		keys          keys
		quake, quake3 placed
	}{
		{class: "light"},
		{class: "func_wall", quake: placed{Solids: 1}},
		{class: "FUNC_STATIC", quake3: placed{Solids: 1}},
		{class: "func_door"},
		{class: "func_door", keys: keys{"health": "5"}, quake: shutDoor, quake3: shutDoor},
		{class: "func_door_secret", quake: shutDoor},
		{class: "func_plat", quake: lift, quake3: lift},
		{class: "func_bobbing", quake3: lift},
		{class: "trigger_teleport", keys: keys{"target": "exit"}, quake: effect(movement.Teleport), quake3: effect(movement.Teleport)},
		{class: "trigger_push", keys: keys{"target": "exit"}, quake: effect(movement.Push), quake3: effect(movement.Pad)},
		{class: "trigger_hurt", keys: keys{"dmg": "5"}, quake3: effect(movement.Kill)},
		{class: "trigger_changelevel", quake: effect(movement.StopClock)},
		{class: "trigger_multiple", keys: keys{"target": "FINISH"}, quake3: effect(movement.StopClock)},
		{class: "target_speed", quake3: placed{Unsupported: []string{"target_speed"}}},
		{class: "weapon_bfg"}, // the map has no finish, so no route needs it
	} {
		for ruleset, want := range map[movement.Ruleset]placed{movement.Quake: c.quake, movement.VQ3: c.quake3} {
			if diff := cmp.Diff(want, place(t, ruleset, c.class, c.keys)); diff != "" {
				t.Errorf("%s %v in %s (-want +got):\n%s", c.class, c.keys, ruleset, diff)
			}
		}
	}
}
