package game_test

import (
	"fmt"
	"testing"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/game/judge"
	"wishdir/levels"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

// node returns a gate of a race, round x and y on the hall's floor.
func node(x, y float64) string {
	return fmt.Sprintf("[[gate]]\nlabel = 'Node %g'\nbox = [%g, %g, %g, %g]\nabove = -57\nbelow = 57\n", y, x-48, y-48, x+48, y+48)
}

func hasEnded(a *game.Attempt) bool { return a.Outcome() != judge.Playing }

func adding(entities ...maptest.Entity) func(*maptest.Map) {
	return func(m *maptest.Map) { m.Entities = append(m.Entities, entities...) }
}

func TestARaceEndsAsOnAServer(t *testing.T) {
	lane := &maptest.Box{Low: movement.Vec{X: -128, Y: 400}, High: movement.Vec{X: 128, Y: 416, Z: 96}}
	inLane := func(class, key, value string) func(*maptest.Map) {
		return adding(maptest.Entity{Keys: map[string]string{"classname": class, key: value}, Model: lane})
	}
	slime := func(m *maptest.Map) {
		m.Boxes = append(m.Boxes, maptest.Box{Low: lane.Low, High: movement.Vec{X: 128, Y: 464, Z: 8}, Material: maptest.Slime})
	}
	for name, c := range map[string]struct {
		race    string
		change  func(*maptest.Map)
		verdict string
		passed  int
	}{
		"in order":                    {node(0, 300) + node(0, 900), adding(), "Finished", 2},
		"two nodes on one tick":       {node(0, 300) + node(0, 300) + node(0, 900), adding(), "Finished", 3},
		"a node left out":             {node(0, 300) + node(300, 500) + node(0, 900), adding(), "You missed node 500", 1},
		"the timeout":                 {"timeout = 1.5\n" + node(0, 900), adding(), "Out of time", 0},
		"slime":                       {node(0, 900), slime, "You touched slime", 0},
		"past the exit":               {node(0, 2000), adding(), "Finished", 1},
		"a shut door":                 {node(0, 900), inLane("func_door", "targetname", "a"), "Finished", 1},
		"deadly hurt":                 {node(0, 900), inLane("trigger_hurt", "dmg", "1000"), "Finished", 1},
		"a failing teleporter":        {"failing = ['exit']\n" + node(0, 900), inLane("trigger_teleport", "target", "exit"), "You touched a forbidden pad or teleporter", 0},
		"a finishing teleporter":      {"finishing = ['exit']\n" + node(300, 700) + node(0, 900), inLane("trigger_teleport", "target", "exit"), "Finished", 0},
		"a node that a teleporter is": {node(0, 429), inLane("trigger_teleport", "target", "exit"), "Finished", 1},
	} {
		t.Run(name, func(t *testing.T) {
			level, catalog := gametest.OnHall(t, movement.QuakeWorld, false, "[race]\n"+c.race, c.change)
			s := gametest.SessionAt(level)
			gametest.HoldUntil(t, s, gametest.Forward, 90, hasEnded)
			a, _, err := game.Open(s.Attempt().Recording(gametest.Noon), catalog, nil)
			gametest.Must(t, err)
			passed := 0
			for gate := range level.Gates {
				if _, has := a.GateSeconds(gate); has {
					passed++
				}
			}
			gametest.Equal(t, "the verdict", a.Verdict(), c.verdict)
			if a.Outcome() == judge.OutOfTurn {
				gametest.Says(t, "the advice", coach.Advise(a, catalog).Text(), "in order: a later one ends the race. At your nearest you were 252 units")
			}
			gametest.Equal(t, "the number of splits", passed, c.passed)
			gametest.Equal(t, "its counting", a.Result().Counts, true)
			gametest.Equal(t, "the time", a.Score(), float64(13*a.Tick())/1000)
		})
	}
}

func TestARacerWhoStartsInTheFloorIsFreed(t *testing.T) {
	level, _ := gametest.OnHall(t, movement.QuakeWorld, false, "[race]\n"+node(0, 900))
	state := level.Spawn(movement.QuakeWorld, levels.Spot{Feet: movement.Vec{Y: 64, Z: -4.5}, Airborne: true})
	gametest.Equal(t, "the start", state, movement.State{Origin: movement.Vec{Y: 64, Z: 24.53125}})
}

// withFlags puts the red flag at y 400 in the hall's lane, and the blue at 1000.
var withFlags = adding(
	maptest.Entity{Keys: map[string]string{"classname": "team_CTF_redflag", "origin": "0 400 100"}},
	maptest.Entity{Keys: map[string]string{"classname": "team_CTF_redflag", "origin": "0 400 60"}},
	maptest.Entity{Keys: map[string]string{"classname": "team_CTF_blueflag", "origin": "0 700 40", "notteam": "1"}},
	maptest.Entity{Keys: map[string]string{"classname": "team_CTF_blueflag", "origin": "0 1000 40", "notfree": "1"}},
)

func TestAFastCapRunsFromFlagToFlag(t *testing.T) {
	level, catalog := gametest.OnHall(t, movement.CPM, false, "[fast_cap]\ntake = 'red'", withFlags)
	s := gametest.SessionAt(level)
	gametest.HoldUntil(t, s, gametest.Forward, 90, hasEnded)
	a, _, err := game.Open(s.Attempt().Recording(gametest.Noon), catalog, nil)
	gametest.Must(t, err)
	firstPast := func(y float64) (tick int) {
		for a.Samples()[tick].Origin().Y < y {
			tick++
		}
		return tick
	}
	gametest.Equal(t, "the result", a.Result(), game.Result{Score: float64(8*(firstPast(1000-36)-firstPast(400-36))) / 1000, Scored: true, Counts: true})
}

func TestAFlagIsDeafForASecondAndThenStartsTheClockAfresh(t *testing.T) {
	level, _ := gametest.OnHall(t, movement.VQ3, false, "[fast_cap]\ntake = 'red'", withFlags)
	s := gametest.SessionFrom(level, levels.Spot{Feet: movement.Vec{Y: 400}})
	for ticks, want := range map[int]int{1: 1, 126: 1, 127: 127} {
		s.Restart()
		gametest.Hold(s, gametest.Forward, 1)
		gametest.Hold(s, control.Keys{}, ticks-1)
		from, _ := s.Attempt().ClockStart()
		gametest.Equal(t, fmt.Sprint("the clock's start after ", ticks, " ticks"), from, want)
	}
}

func TestAFastCapIgnoresHomeWithoutTheFlagAndTheMapsTimers(t *testing.T) {
	level, _ := gametest.OnHall(t, movement.CPM, false, "[fast_cap]\ntake = 'blue'", withFlags)
	s := gametest.SessionAt(level)
	gametest.Hold(s, gametest.Forward, 1000)
	from, _ := s.Attempt().ClockStart()
	gametest.Equal(t, "the outcome", s.Attempt().Outcome(), judge.Playing)
	gametest.Near(t, "where the clock started", s.Attempt().Samples()[from].Origin().Y, 1000-36, 3)
}

func TestAFastCapForbidsPadsUnlessItAllowsThem(t *testing.T) {
	for _, spot := range []levels.Spot{gametest.BeforePad, gametest.BeforeTeleport} {
		for pads, want := range map[string]judge.Hazard{"false": judge.Forbidden, "true": judge.NoHazard} {
			level, _ := gametest.OnHall(t, movement.CPM, false, "[fast_cap]\ntake = 'red'\npads = "+pads, withFlags)
			s := gametest.SessionFrom(level, spot)
			gametest.Hold(s, gametest.Forward, 100)
			gametest.Equal(t, "the hazard at the "+spot.Name, s.Attempt().Judge().Hazard(), want)
		}
	}
}
