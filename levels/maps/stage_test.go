package maps_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"wishdir/levels/edition"
	"wishdir/levels/maps"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

// A placed is what a stage has made of its entities.
type placed struct {
	Solids, Doors, Lifts       int
	Effects                    []movement.EffectKind
	Weapons, Idle, Unsupported []string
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
		},
	}
	format := maptest.BSP29
	if ruleset.IsQuake3() {
		format = maptest.IBSP
		source.Entities = append(source.Entities,
			maptest.Entity{Keys: map[string]string{"classname": "target_relay", "targetname": "finish", "target": "stop"}},
			maptest.Entity{Keys: map[string]string{"classname": "target_stopTimer", "targetname": "stop"}})
	}
	m, err := maps.Parse("one", source.Bytes(format), nil)
	if err != nil {
		t.Fatal(err)
	}
	stage, err := m.Stage(maps.Setup{Ruleset: ruleset, Edition: edition.Servers})
	if err != nil {
		t.Fatal(err)
	}
	got = placed{Doors: stage.Doors, Lifts: stage.Stuck, Weapons: stage.Lacks, Idle: stage.Idle, Unsupported: stage.Unsupported}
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

func TestWhereNothingMovesAClassActsOnlyInItsOwnGame(t *testing.T) {
	type keys = map[string]string
	effect := func(kind movement.EffectKind) placed { return placed{Effects: []movement.EffectKind{kind}} }
	named := func(names ...string) placed { return placed{Unsupported: names} }
	idle := func(class string, solids, doors, lifts int) placed {
		return placed{Solids: solids, Doors: doors, Lifts: lifts, Idle: []string{class}}
	}
	for _, c := range []struct {
		class         string
		keys          keys
		quake, quake3 placed
	}{
		{class: "func_illusionary"},
		{class: "func_wall", quake: placed{Solids: 1}, quake3: named("func_wall")},
		{class: "FUNC_STATIC", quake: named("func_static"), quake3: placed{Solids: 1}},
		{class: "func_door", quake: idle("func_door", 0, 0, 0), quake3: idle("func_door", 0, 0, 0)},
		{class: "func_door", keys: keys{"health": "5"}, quake: idle("func_door", 1, 1, 0), quake3: idle("func_door", 1, 1, 0)},
		{class: "func_door_secret", quake: idle("func_door_secret", 1, 1, 0), quake3: named("func_door_secret")},
		{class: "func_plat", quake: idle("func_plat", 1, 0, 1), quake3: idle("func_plat", 1, 0, 1)},
		{class: "func_bobbing", quake: named("func_bobbing"), quake3: idle("func_bobbing", 1, 0, 1)},
		{class: "trigger_teleport", keys: keys{"target": "exit"}, quake: effect(movement.Teleport), quake3: effect(movement.Teleport)},
		{
			class: "trigger_teleport", keys: keys{"target": "exit", "targetname": "switch", "spawnflags": "2"}, quake: named("trigger_teleport (behind a switch)"),
			quake3: placed{Effects: []movement.EffectKind{movement.Teleport}, Unsupported: []string{"trigger_teleport (keeping speed)"}},
		},
		{class: "trigger_custom_teleport", keys: keys{"target": "exit"}, quake: effect(movement.Teleport), quake3: named("trigger_custom_teleport")},
		{class: "trigger_push", keys: keys{"target": "exit"}, quake: effect(movement.Push), quake3: effect(movement.Pad)},
		{class: "trigger_hurt", keys: keys{"dmg": "1000"}, quake: effect(movement.Kill), quake3: effect(movement.Kill)},
		{
			class: "trigger_hurt", keys: keys{"dmg": "5"}, quake: named("trigger_hurt (mild)"),
			quake3: placed{Effects: []movement.EffectKind{movement.Kill}, Unsupported: []string{"trigger_hurt (mild)"}},
		},
		{class: "trigger_changelevel", quake: effect(movement.StopClock), quake3: named("trigger_changelevel")},
		{class: "trigger_multiple", keys: keys{"target": "FINISH"}, quake3: effect(movement.StopClock)},
		{class: "trigger_once", keys: keys{"target": "me", "targetname": "me"}, quake: named("trigger_once"), quake3: named("trigger_once")},
		{class: "target_speed", quake: named("target_speed"), quake3: named("target_speed")},
		{class: "trigger_zip", quake: named("trigger_zip"), quake3: named("trigger_zip")},
		{class: "rotate_object", quake: named("rotate_object"), quake3: named("rotate_object")}, // unknown, but it has a shape
		// The map has no finish, so no route needs it.
		{class: "weapon_rocketlauncher", quake: idle("weapon_rocketlauncher", 0, 0, 0), quake3: idle("weapon_rocketlauncher", 0, 0, 0)},
	} {
		for ruleset, want := range map[movement.Ruleset]placed{movement.Quake: c.quake, movement.VQ3: c.quake3} {
			if diff := cmp.Diff(want, place(t, ruleset, c.class, c.keys)); diff != "" {
				t.Errorf("%s %v in %s (-want +got):\n%s", c.class, c.keys, ruleset, diff)
			}
		}
	}
}
