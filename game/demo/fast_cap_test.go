package demo

import (
	"fmt"
	"testing"

	"wishdir/game/gametest"
	"wishdir/levels"
	"wishdir/levels/maps"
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
