package maps_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"wishdir/levels/maps"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

func TestAStageNamesWhatDoesNotWork(t *testing.T) {
	finish := []maptest.Entity{pad(2000, "end"), point("target_stopTimer", "targetname=end")}
	for note, c := range map[string]struct {
		ruleset  movement.Ruleset
		entities []maptest.Entity
	}{
		"Parts that turn or swing stand still here. This map has 1.":             {movement.VQ3, []maptest.Entity{slab("func_rotating", 300, 64, "")}},
		"Its route may need flight, which cannot be used here.":                  {movement.VQ3, append(finish, point("item_flight", ""))},
		"These do not work here as in the real game: shooter_rocket.":            {movement.VQ3, []maptest.Entity{point("shooter_rocket", "")}},
		"These do not work here as in the real game: trigger_once (to be shot).": {movement.Quake, []maptest.Entity{slab("trigger_once", 300, 64, "health=1")}},
		"Doors and buttons that must be shot take only a rocket, a grenade or plasma here. This map has 1. It has no such weapon to pick up: to practise, choose one under Physics and places.": {movement.Quake, []maptest.Entity{gate(""), slab("func_button", 300, 64, "health=1 target=gate")}},
		"Doors that nothing here can open stay shut, such as secret ones and those that wait for a monster. This map has 2.": {
			movement.Quake, []maptest.Entity{gate(""), point("item_key1", "target=gate"), slab("func_door_secret", 300, 64, "")},
		},
	} {
		v := visit(t, c.ruleset, c.entities...)
		v.want("the notes", strings.Join(v.stage.Notes(), " "), note)
	}
}

func TestLinksJoinASwitchToWhatItMoves(t *testing.T) {
	v := visit(t, movement.Quake, slab("func_button", 300, 64, "target=r"), point("trigger_relay", "targetname=r target=gate"), gate("target=far"),
		slab("func_door", 1128, 108, ""), slab("func_door", 2000, 108, "targetname=lost"), slab("func_plat", 3000, 64, ""))
	var got [][2]movement.PartID
	for _, link := range v.stage.Links {
		got = append(got, [2]movement.PartID{link.From, link.To})
	}
	m := v.stage.Movers
	v.want("the links", got, [][2]movement.PartID{{m[0].Part, m[1].Part}, {m[0].Part, m[2].Part}})
	v.want("the doors that stay shut", []bool{m[1].Shut, m[2].Shut, m[3].Shut}, []bool{false, false, true})
}

// row returns count doors called "gate", which do not touch.
func row(count int) (doors []maptest.Entity) {
	for i := range count {
		door := gate("speed=100 lip=10 wait=1")
		door.Model.Low.Y, door.Model.High.Y = float64(i*8), float64(i*8+4)
		doors = append(doors, door)
	}
	return doors
}

func TestEveryDoorOpensPastTheLimitOfTrips(t *testing.T) {
	inEach(t, []movement.Ruleset{movement.QuakeWorld, movement.VQ3}, func(t *testing.T, ruleset movement.Ruleset) {
		v := visit(t, ruleset, append(row(2*movement.MostTrips), slab("trigger_multiple", 300, 64, "target=gate"))...).touch(300).wait(0.5)
		for i := range v.stage.Movers {
			if z := v.mover(i).Offset.Z; z < 40 || (z < 60) != (i < movement.MostTrips) {
				t.Fatalf("door %d has risen by %g", i, z)
			}
		}
	})
}

func TestNothingMovesPastTheLimitOfMarks(t *testing.T) {
	for count, moves := range map[int]bool{movement.MostMarks: true, movement.MostMarks + 1: false} {
		v := visit(t, movement.VQ3, row(count)...)
		said := slices.Contains(v.stage.Notes(), "The map has over 2048 movers, items and switches, so none of them works.")
		v.want(fmt.Sprint("moving, and the note, with ", count), []bool{v.stage.World.Moves(), said}, []bool{moves, !moves})
	}
}

func TestAnItemComesBackEarlyToMakeRoomForAnAlarm(t *testing.T) {
	entities := []maptest.Entity{pad(300, "go"), point("target_delay", "targetname=go target=end"), point("target_stopTimer", "targetname=end")}
	for range movement.MostAlarms {
		entities = append(entities, point("weapon_plasmagun", "origin=600,0,20"))
	}
	v := visit(t, movement.VQ3, entities...).touch(600).touch(300)
	there, _ := v.stage.World.ItemIn(&v.State, v.stage.Items[0].Part)
	v.want("the first being back, and the delay", []any{there, v.until(v.hasFinished)}, []any{true, 1.0})
}

func TestTrainsPastTheLimitStandStill(t *testing.T) {
	entities := []maptest.Entity{point("path_corner", "targetname=a target=b origin=0,500,0"), point("path_corner", "targetname=b target=a origin=0,900,0")}
	for range maps.MostTrains + 1 {
		entities = append(entities, slab("func_train", 0, 16, "target=a"))
	}
	v := visit(t, movement.VQ3, entities...)
	v.want("the trains, and what is named", []any{len(v.stage.Movers), v.stage.Unsupported}, []any{maps.MostTrains, []string{"func_train (past the first 48)"}})
}
