package library

import (
	"fmt"
	"testing"

	"wishdir/game/gametest"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

func TestAMapAlwaysGivesTheSameStart(t *testing.T) {
	for format, z := range map[maptest.Format]float64{maptest.BSP29: 1, maptest.IBSP: 9} {
		lib := launch(t, store.Memory{})
		hash := add(t, lib, "Test Hall-2.bsp", maptest.Sample(format))
		level := lib.LevelOf(hash, movement.Quake)
		if want := (levels.Spot{Name: "Start", Feet: movement.Vec{Y: 64, Z: z}, Yaw: 90}); level.Spots[0] != want {
			t.Errorf("it starts from %+v", level.Spots[0])
		}
		id, ok := ParseMapID(level.ID)
		gametest.Equal(t, "the ID", level.ID, fmt.Sprintf("map-test_hall_2-%016x-%s", hash, level.Ruleset))
		gametest.Equal(t, "its being a map's", ok, true)
		gametest.Equal(t, "what it says", id, MapID{Ref: levels.MapRef{Name: "test_hall_2", Hash: hash}, Ruleset: level.Ruleset})
	}
}

func TestOddStartsWork(t *testing.T) {
	type keys = map[string]string
	start := func(origin string) maptest.Entity {
		return maptest.Entity{Keys: keys{"classname": "info_player_deathmatch", "origin": origin}}
	}
	floor := maptest.Box{Low: movement.Vec{X: -200, Y: -200, Z: -64}, High: movement.Vec{X: 200, Y: 200}}
	hanging := maptest.Entity{Keys: keys{"classname": "trigger_hurt", "dmg": "1000"}, Model: &maptest.Box{Low: movement.Vec{X: -50, Y: -50, Z: 200}, High: movement.Vec{X: 50, Y: 50, Z: 216}}}
	for name, c := range map[string]struct {
		entities []maptest.Entity
		airborne bool
	}{
		"high over a floor":   {[]maptest.Entity{start("0 0 400")}, false},
		"over the void":       {[]maptest.Entity{start("900 0 400")}, true},
		"over a trigger":      {[]maptest.Entity{start("0 0 400"), hanging}, true},
		"after one in a wall": {[]maptest.Entity{start("0 0 -32"), start("0 0 24")}, false},
	} {
		for _, format := range []maptest.Format{maptest.BSP29, maptest.IBSP} {
			lib := launch(t, store.Memory{})
			level := lib.LevelOf(add(t, lib, "odd.bsp", maptest.Map{Boxes: []maptest.Box{floor}, Entities: c.entities}.Bytes(format)), movement.Quake)
			if _, err := lib.catalog.Load(level, nil); err != nil || level.Spots[0].Airborne != c.airborne {
				t.Errorf("%s, format %d: %+v, %v", name, format, level.Spots[0], err)
			}
		}
	}
}
