package ui

import (
	"fmt"
	"strings"
	"testing"

	"wishdir/game"
	"wishdir/game/demo/demotest"
	"wishdir/game/gametest"
	"wishdir/game/intake"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

// hallRoute returns a route of KTX called name, from the hall's start through nodes, each an x and a y.
func hallRoute(name string, nodes ...[2]int) string {
	text := "race_route_add_start\nrace_add_route_node 0 64 24 0 90\n"
	for _, at := range nodes {
		text += fmt.Sprintf("race_add_route_node %d %d 24 0 0\n", at[0], at[1])
	}
	return text + fmt.Sprintf("race_set_route_name %q \"start\\215finish\"\nrace_set_route_weapon_mode raceWeaponNo\nrace_route_add_end\n", name)
}

func TestPicturesOfARace(t *testing.T) {
	takeTour(t, func(t *tour) {
		t.press("I know how to strafe")
		t.env.Screens.Home()
		t.drop("hall.route", []byte(hallRoute("The lane", [2]int{0, 500}, [2]int{0, 1400})+hallRoute("Round the pool", [2]int{320, 800}, [2]int{0, 1400})))
		t.checkAtRest("race-no-map", "hall.route is kept", `needs the map "hall"`)
		t.env.Screens.Home()
		t.drop("hall.bsp", maptest.Sample(maptest.BSP29))
		t.checkAtRest("race-page", "hall: The lane", "1 checkpoint and 20 s to finish", "start-finish")
		t.press("Play")
		t.checkAtRest("race-start", "KTX RACE", "QuakeWorld", "0.000 s")
		t.expectNo("changed")
		t.runForward(func(a *game.Attempt) bool { return a.Tick() > 1 })
		t.wait(0.5)
		slow := game.FormatScoreAt(t.playing().Attempt().Level.File, t.runForward(isOver).Score())
		t.wait(2)
		t.checkAtRest("race-finish", "Finished", slow, "New best")
		t.tap("R")
		t.runForward(func(a *game.Attempt) bool { return a.NextGate() == 1 })
		t.check("race-split", "Checkpoint 1.", "ahead of best", "best "+slow)

		t.tap("Escape")
		t.checkAtRest("race-pause", "hall: The lane")
		t.choose("Race", "hall: Round the pool")
		t.press("Resume")
		t.runForward(isOver)
		t.checkAtRest("race-missed", "You missed checkpoint 1", "Touch the checkpoints in order")

		again := t.relaunch()
		again.expect("KTX RACE", "hall: Round the pool")
		again.showTab("Maps")
		again.expect("2 races")
		again.env.Screens.Home()
		again.press("Progress")
		again.expect("hall: Round the pool · QuakeWorld")
	})
}

func TestARaceThatIsSentNeedsOnlyItsMap(t *testing.T) {
	r := returning(t, "")
	r.drop("hall.route", []byte(hallRoute("The lane", [2]int{0, 500})))
	r.drop("hall.bsp", maptest.Sample(maptest.BSP29))
	r.settle()
	run := r.runForward(isOver)
	friend := newRig(t, store.Memory{})
	friend.addHall(maptest.BSP29)
	friend.drop("run.wishdir", run.Recording(r.env.Today()).Marshal())
	friend.press("Race it")
	if got := friend.runForward(isOver).Result(); got != run.Result() {
		t.Errorf("the friend gets %+v, want %+v", got, run.Result())
	}
	friend.env.Screens.Home()
	friend.pasteLink("#" + intake.LevelLink(run.Level.ID))
	friend.expect(".route file")
}

func TestPicturesOfAFastCap(t *testing.T) {
	takeTour(t, func(t *tour) {
		hall := maptest.Hall(maptest.IBSP)
		for _, e := range [][2]string{{"redflag", "0 1500 40"}, {"blueflag", "0 600 40"}, {"redplayer", "0 1700 24"}, {"blueplayer", "100 100 24"}} {
			hall.Entities = append(hall.Entities, maptest.Entity{Keys: map[string]string{"classname": "team_CTF_" + e[0], "origin": e[1], "angle": "90"}})
		}
		t.press("I know how to strafe")
		t.env.Screens.Home()
		t.drop("hall.bsp", hall.Bytes(maptest.IBSP))
		t.choose("Race", "hall: blue to red, with weapons")
		t.checkAtRest("cap-armed-page", "rockets, grenades and plasma", "mode 2")
		t.choose("Race", "hall: blue to red")
		t.checkAtRest("cap-page", "from the blue flag to the red one", "mode 1")
		t.press("Play")
		t.checkAtRest("cap-start", "FAST CAP", "Take the blue flag", "not started")

		// The demo stands at y 300, runs up the lane, and is timed from one flag to the other.
		s := gametest.SessionFrom(t.playing().Attempt().Level, levels.Spot{Feet: movement.Vec{Y: 300}, Yaw: 90})
		gametest.Hold(s, gametest.Forward, 1000)
		from, _ := s.Attempt().ClockStart()
		played := demotest.Demo{Rules: *s.Attempt().Rules(), Map: "hall", Name: "Ranger", Ticks: gametest.TicksOf(s.Attempt()), Timed: true, TimedFrom: from}
		t.env.Screens.Home()
		t.drop("cap.dm_68", played.DeFRaG())
		t.press("Replay")
		t.settle()
		t.press("Race it")
		t.checkAtRest("cap-race", "FAST CAP", "hall: blue to red")
		a := t.runForward(isOver, t.inMotion("cap"))
		if start := a.Samples()[0].Origin(); start.Sub(movement.Vec{Y: 300}).Len2D() > 1 || a.Result() != s.Attempt().Result() || strings.Contains(a.Level.ID, "pads") {
			t.t.Errorf("it starts at %v on %s with %+v, want the demo's start and %+v", start, a.Level.ID, a.Result(), s.Attempt().Result())
		}
		t.wait(2)
		t.checkAtRest("cap-finish", "Finished", "New best")
	})
}

func TestPicturesOfARaceWithWeapons(t *testing.T) {
	takeTour(t, func(t *tour) {
		t.press("I know how to strafe")
		t.env.Screens.Home()
		t.drop("hall.route", []byte(strings.Replace(hallRoute("The lane", [2]int{0, 500}, [2]int{0, 1400}), "raceWeaponNo", "raceWeapon2s", 1)))
		t.env.Screens.Home()
		t.drop("hall.bsp", maptest.Sample(maptest.BSP29))
		t.env.Screens.Home()
		t.showTab("Maps")
		t.press("Options")
		t.checkAtRest("race-armed-page", "rocket launcher", "from 2 s on the clock")
		t.press("Play")
		t.checkAtRest("race-armed-start", "You can fire from 2 s", "not ready")
		t.expectNo("look down")
	})
}
