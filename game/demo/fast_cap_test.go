package demo

import (
	"fmt"
	"testing"

	"wishdir/game/demo/demotest"
	"wishdir/game/gametest"
	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

// fastCapsOn returns the four fast caps on the map of whole.
func fastCapsOn(t *testing.T, whole *levels.Level) (all []*levels.Level) {
	for _, pads := range []bool{false, true} {
		for _, take := range []maps.Team{maps.Red, maps.Blue} {
			parsed, err := levels.Parse("cap.toml", fmt.Appendf(nil, "%s[fast_cap]\ntake = '%s'\npads = %t", whole.Source, take, pads), nil)
			gametest.Must(t, err)
			level, err := parsed[0].On(whole.Stage.Map)
			gametest.Must(t, err)
			all = append(all, level)
		}
	}
	return all
}

// The pairs have another build of the demos' map, with each flag 4 units further out, so a time may be a tick off.
func TestPairedFastCapsAreTimedAndRacedFromTheirRunUps(t *testing.T) {
	known := pairedLevels{}
	for name, data := range gametest.PairedDemos(t, "mlctf1beta*") {
		track := TrackOf(coachDemo(t, name, data))
		run, _ := track.BestRun()
		level, start, found := track.FastCapOf(run, fastCapsOn(t, known.of(t, track)))
		if !found {
			t.Fatalf("%s is no fast cap", name)
		}
		_, from := track.runUpOf(level, run)
		t.Logf("%s: %+v, from %v, %.2f s before the flag", name, level.FastCap, start, track.ticks.Seconds(run.From)-track.ticks.Seconds(from))
		gametest.Equal(t, name+": pads, speed and flight", []any{level.FastCap.Pads, start.Speed, start.Airborne}, []any{false, 0.0, false})
		gametest.AtMost(t, name+": the start's distance from the demo", start.Feet.Sub(track.feetAt(from)).Len(), 2)

		// A tick from rest, at each place of the demo's path, touches what that place does.
		rules, took, home := level.Standard(level.Ruleset), 0, 0
		gametest.Must(t, rules.Set(movement.Gravity, 0))
		for tick := max(0, run.From-20); tick <= track.ticks.Len() && home == 0; tick++ {
			_, report := movement.Step(&rules, level.World, movement.State{Origin: track.ticks.Origin(tick)}, rules.Command(0, 0, 0, false))
			if report.Flags != 0 && took == 0 {
				took = tick
			} else if report.StoppedClock && took != 0 {
				home = tick
			}
		}
		gametest.Near(t, name+": the time in ms", 1000*(track.ticks.Seconds(home)-track.ticks.Seconds(took)), float64(run.Millis), 8.01)
	}
}

func TestAFastCapWithARocketIsRacedWithWeapons(t *testing.T) {
	withFlags := func(m *maptest.Map) {
		for class, origin := range map[string]string{"team_CTF_redflag": "0 128 40", "team_CTF_blueflag": "0 400 40"} {
			m.Entities = append(m.Entities, maptest.Entity{Keys: map[string]string{"classname": class, "origin": origin}})
		}
	}
	plain, _ := gametest.OnHall(t, movement.CPM, false, "[fast_cap]\ntake = 'red'", withFlags)
	armed, _ := gametest.OnHall(t, movement.CPM, false, "[fast_cap]\ntake = 'red'\npads = true", withFlags)
	armed.Spots[0] = levels.Spot{Feet: movement.Vec{Y: 64}, Yaw: 90, Gear: levels.Gear{Weapons: movement.AllWeapons}}
	played := gametest.RocketJumps(armed, 30, 0)
	from, _ := played.ClockStart()
	d := demotest.Demo{Rules: *played.Rules(), Map: "hall", Ticks: gametest.TicksOf(played), Timed: true, TimedFrom: from}
	track := TrackOf(defragFormat.coach(t, d))
	run, _ := track.BestRun()
	level, start, _ := track.FastCapOf(run, []*levels.Level{plain, armed})
	gametest.Equal(t, "choosing the armed one, and the weapons", []any{level == armed, start.Gear.Weapons}, []any{true, movement.AllWeapons})
}
