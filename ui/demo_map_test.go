package ui

import (
	"bytes"
	"testing"

	"github.com/google/go-cmp/cmp"

	"wishdir/game/intake"
	"wishdir/game/store"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

func TestPicturesOfADemoOnItsMap(t *testing.T) { takeTour(t, (*tour).demoOnItsMap) }

// watchMiss opens the viewer on a demo that jumps too early for the hall's pit, and stops it in the air.
func (r *rig) watchMiss() {
	r.dropDemos("miss.qwd")
	r.press("Replay")
	r.settle()
	r.wait(1.2)
	r.tap("Space")
}

func (t *tour) demoOnItsMap() {
	t.press("I know how to strafe")
	t.env.Screens.Home()
	t.dropDemos("miss.qwd")
	t.expect("Drop its map here too")
	t.addHall(maptest.BSP29)
	t.watchMiss()
	t.checkAtRest("demo-on-map", "Take over · Q", "Race it", "Practise this jump")
	t.press("Practise this jump")
	t.settle()
	t.checkAtRest("demo-jump", "Landing")
}

// addHall adds the sample map under the name that the demos have, and returns to the title.
func (r *rig) addHall(format maptest.Format) {
	r.env.Screens.Home()
	r.drop("HALL.bsp", maptest.Sample(format))
	r.env.Screens.Home()
	r.settle()
}

func TestAMissedJumpIsTakenOverAndMade(t *testing.T) {
	r := returning(t, "")
	r.addHall(maptest.BSP29)
	r.watchMiss()
	r.tap("Q")
	r.settle()
	r.hold("W", true)
	p := r.playing()
	if rules := p.Attempt().Rules(); rules.Ruleset() != movement.QuakeWorld || !p.Attempt().Aids.Practice {
		t.Fatalf("it is %s, with %+v", rules.Ruleset(), p.Attempt().Aids)
	}
	for frames := 0; p.Attempt().State().Origin.Y < 700; frames++ {
		state := p.Attempt().State()
		if r.hold("Space", state.Origin.Y > 435); frames > 400 {
			t.Fatalf("the player is at %v", state.Origin)
		}
		r.frame()
	}
	if p.Attempt().Judge().Falls() > 0 || p.Attempt().Seconds() > 2.5 {
		t.Errorf("it took %.2f s", p.Attempt().Seconds())
	}
}

func TestADemoIsRacedOnItsMap(t *testing.T) {
	r := returning(t, "")
	r.addHall(maptest.IBSP)
	r.dropDemos("lane.dm_68")
	r.press("Replay")
	r.settle()
	r.press("Race it")
	r.settle()
	type race struct {
		OnAMap, Practice bool
		Ruleset          movement.Ruleset
	}
	a := r.playing().Attempt()
	if diff := cmp.Diff(race{OnAMap: true, Ruleset: movement.VQ3}, race{a.Level.Stage != nil, a.Aids.Practice, a.Rules().Ruleset()}); diff != "" {
		t.Fatalf("the race (-want +got):\n%s", diff)
	}
	r.hold("W", true)
	r.wait(1.5)
	r.expect("model")
}

func TestARaceWithAnUntimedDemoWaitsForAKey(t *testing.T) {
	r := returning(t, "")
	r.addHall(maptest.BSP29)
	r.watchMiss()
	r.press("Race it")
	r.settle()
	if r.wait(1); r.playing().Attempt().Tick() != 0 {
		t.Errorf("it has played %d ticks", r.playing().Attempt().Tick())
	}
}

func TestADemoOfAnotherGameIsNotPutOnAMapOfItsName(t *testing.T) {
	r := returning(t, "")
	r.addHall(maptest.IBSP)
	if r.watchMiss(); r.sees("Take over") {
		t.Error("a demo of QuakeWorld is on a map of Quake III")
	}
}

func TestADemoDroppedWithItsMapIsShownOnIt(t *testing.T) {
	r := returning(t, "")
	r.next.Files = append(r.next.Files, intake.Bytes("miss.qwd", demoFile(t, "miss.qwd")), intake.Bytes("hall.bsp", maptest.Sample(maptest.BSP29)))
	r.settle()
	if r.expect("hall · model"); r.sees("Drop its map") {
		t.Error("it asks for the map that came with it")
	}
	r.press("Replay")
	r.settle()
	r.expect("Practise this jump")
}

func TestAMapDroppedOnItsDemoStaysWithTheDemo(t *testing.T) {
	for _, inViewer := range []bool{false, true} {
		r := returning(t, "")
		r.dropDemos("miss.qwd")
		if inViewer {
			r.press("Replay")
		}
		r.drop("hall.bsp", maptest.Sample(maptest.BSP29))
		if !inViewer {
			r.press("Replay")
		}
		r.frame()
		r.settle()
		r.expect("Practise this jump")
	}
}

func TestAMapOpensInTheQuakeWorldOfItsDemoUnlessAnotherWasChosen(t *testing.T) {
	for chooses, want := range map[bool]movement.Ruleset{false: movement.QuakeWorld, true: movement.Quake} {
		data := store.Memory{}
		r := newRig(t, data)
		r.press("I know how to strafe")
		r.addHall(maptest.BSP29)
		hash, _ := r.env.Maps.Named("hall", false)
		if chooses {
			r.env.Maps.SetRuleset(hash, movement.Quake)
			r.env.Save(r.env.Maps)
		}
		r.dropDemos("miss.qwd")

		r = newRig(t, data)
		r.drop("hall.bsp", maptest.Sample(maptest.BSP29))
		r.press("Play")
		r.settle()
		if got := r.playing().Attempt().Rules().Ruleset(); got != want {
			t.Errorf("with a choice %t, the map opens in %s, want %s", chooses, got, want)
		}
	}
}

func TestADemosOwnPhysicsAreNotCalledChanged(t *testing.T) {
	r := returning(t, "")
	r.addHall(maptest.BSP29)
	r.drop("old.qwd", bytes.Replace(demoFile(t, "miss.qwd"), []byte(`\hostname\\map\hall`), []byte(`\pm_ktjump\0.500000`), 1))
	r.press("Replay")
	r.settle()
	r.tap("Q")
	r.settle()
	if r.expect("QuakeWorld · 77 TPS"); r.playing().Attempt().IsStandard() || r.sees("changed") {
		t.Errorf("under %v it shows: %s", r.playing().Attempt().Rules(), r.text())
	}
}
