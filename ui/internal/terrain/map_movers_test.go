package terrain

import (
	"math"
	"slices"
	"testing"

	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/levels"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
	"wishdir/ui/internal/terrain/internal/floorplan"
)

type keys = map[string]string

// amongWorks puts a player in the hall of [gametest.AddWorks], with their feet at x and y on the floor.
func amongWorks(t *testing.T, ruleset movement.Ruleset, x, y, yaw float64) *shot {
	level, _ := gametest.OnHall(t, ruleset, false, "", gametest.AddWorks)
	return newShot(level, ruleset, levels.Spot{Feet: movement.Vec{X: x, Y: y}, Yaw: yaw}, 1280, 720)
}

// play gives keys for seconds, without drawing.
func (s *shot) play(keys control.Keys, seconds float64) *shot {
	a := s.Attempt
	for until := a.Seconds() + seconds - 1e-6; a.Seconds() < until; {
		a.Step(control.StandardMoves().Command(a.Rules(), keys, a.StartYaw()))
	}
	return s
}

func (s *shot) checkWords(t *testing.T, when string, shown bool, words ...string) {
	t.Helper()
	for _, word := range words {
		if slices.Contains(s.texts, word) != shown {
			t.Errorf("%s: the words are %q; want %q among them to be %v", when, s.texts, word, shown)
		}
	}
}

func TestAFloorThatIsOnlyAMoverIsDrawnWhereItIs(t *testing.T) {
	s := amongWorks(t, movement.Quake, -352, 300, 90).look()
	floor, lava := s.at(-224, 416), s.at(-240, 570)
	checkAlike(t, "the train", s.at(-496, 570), floor, 0.02)
	checkWarm(t, "the lava", lava, true)
	s.play(control.Keys{}, 2.7).look()
	checkAlike(t, "the train, at its far stop", s.at(-240, 570), floor, 0.02)
	checkAlike(t, "the lava that it has left", s.at(-496, 570), lava, 0.1)

	for x, want := range map[float64]float64{-450: 0, -240: -96} {
		got, _ := s.terrain.FloorShown(movement.Vec{X: x, Y: 530})
		gametest.Equal(t, "the floor that the overview shows", math.Round(got), want)
	}
}

func TestMoversMoveBetweenTicks(t *testing.T) {
	s := amongWorks(t, movement.Quake, -352, 300, 90).play(control.Keys{}, 1)
	trainAt := func(behind float64) float64 {
		s.Behind = behind
		s.draw(0)
		placed := s.terrain.ground.(*mapView).placed
		return placed[slices.IndexFunc(placed, func(p placedMover) bool { return p.Kind == movement.Train })].Offset.X
	}
	if got, want := trainAt(0)-trainAt(0.5), 90*s.Attempt.Rules().TickSeconds()/2; math.Abs(got-want) > 0.01 {
		t.Errorf("half a tick moves the train by %g, want %g", got, want)
	}
}

func TestAMoverBesideALedgeTakesItsEdgeFrictionAway(t *testing.T) {
	bridge := maptest.Entity{Keys: keys{"classname": "func_door", "targetname": "never", "angle": "0"}, Model: new(block(-128, 0, 200, 400, -16, 0))}
	s := onMap(t, movement.Quake, maptest.Map{Boxes: []maptest.Box{block(-128, 128, 0, 200, -32, 0), block(-256, 256, 0, 600, -232, -200)}, Entities: []maptest.Entity{bridge}})
	s.width, s.height, s.ShowEdges = 1280, 720, true
	s.look()
	isRed := func(x, y float64) bool {
		var sum float32
		for i := range 40 {
			c := s.at(x+float64(i), y)
			sum += c.R - c.G
		}
		return sum > 0
	}
	gametest.Equal(t, "the bands at the bridged ledge, the open one, the bridge's near end and its far end",
		[]bool{isRed(-90, 192), isRed(40, 192), isRed(-90, 208), isRed(-90, 392)}, []bool{false, true, false, true})
}

func TestADoorIsAWallUntilItsButtonOpensIt(t *testing.T) {
	s := amongWorks(t, movement.Quake, -280, 688, 180).look()
	checkWarm(t, "the shut door", s.at(-32, 1016), true)
	s.checkWords(t, "at first", true, "button")
	s.checkWords(t, "at first", false, "pressed")
	floor := s.at(-32, 928)
	s.play(control.Keys{Forward: true}, 0.6).play(control.Keys{Back: true}, 0.6).play(control.Keys{}, 1.5).look()
	checkAlike(t, "where the door was", s.at(-32, 1012), floor, 0.02)
	s.checkWords(t, "once it is pressed", true, "pressed")
}

func TestALinkShowsOnlyNearItsEnds(t *testing.T) {
	for y, want := range map[float64]bool{620: true, 200: false} {
		s := amongWorks(t, movement.Quake, -200, y, 90)
		s.height = 1440
		s.look()
		dotted := false
		for share := 0.3; share < 0.4; share += 0.002 {
			at := movement.Vec{X: -392, Y: 688}.Lerp(movement.Vec{Y: 1016}, share)
			dotted = dotted || luminance(s.at(at.X, at.Y)) > 2*luminance(s.at(-224, 416))
		}
		gametest.Equal(t, "whether the button is joined to its door", dotted, want)
	}
}

func TestALiftSaysWhereItIsAndWhereItGoes(t *testing.T) {
	inBothGames(t, func(t *testing.T, ruleset movement.Ruleset) {
		inHall(t, ruleset, 384, 740, 0, 90).look().checkWords(t, "from the floor", true, "lift +8", "to +128")
		inHall(t, ruleset, 384, 1130, 128, 270).look().checkWords(t, "from the walkway", true, "lift −120", "to your floor")
		inHall(t, ruleset, 320, 1450, 64, 90).look().checkWords(t, "before the door", true, "stays shut")
	})
}

func TestRidingALiftKeepsItsColourAndTheCut(t *testing.T) {
	inBothGames(t, func(t *testing.T, ruleset movement.Ruleset) {
		s := inHall(t, ruleset, 384, 960, 8, 90)
		s.width, s.height, s.ShowEdges = 320, 480, false
		first := s.look().at(352, 930)
		for tick := 0; s.Attempt.Seconds() < 1.4; tick++ {
			s.step(control.Keys{}, 90)
			feet := s.standpoint.feet
			if cut := s.cut.blend(func(plan *floorplan.Plan) float64 { return plan.Height }); math.Abs(cut-cutAbove(feet)) > 32 {
				t.Fatalf("with the feet at %g the cut is at %g", feet, cut)
			} else if s.Height > 0.5 || !s.OverFloor {
				t.Fatalf("with the feet at %g the player is %g over their floor", feet, s.Height)
			}
			if tick%4 == 0 {
				s.picture = s.canvas.Image()
				checkAlike(t, "the lift", s.at(352, 930), first, 0.02)
			}
		}
		gametest.Equal(t, "the feet, at the end", math.Round(s.standpoint.feet), 128)
	})
}

func TestAPillarOnAFloorShowsItsTop(t *testing.T) {
	s := onMap(t, movement.VQ3, maptest.Map{Boxes: []maptest.Box{block(-400, 400, 0, 600, -32, 0), block(-64, 64, 200, 328, 0, 160)}})
	checkWarm(t, "the top of the pillar", s.look().at(-45, 215), true)
}

func TestItemsAreTakenAndComeBack(t *testing.T) {
	for ruleset, gone := range map[movement.Ruleset]string{movement.Quake: "taken", movement.QuakeWorld: "RL in 30 s"} {
		s := amongWorks(t, ruleset, 60, 600, 90).look()
		s.checkWords(t, "at first", true, "RL")
		s.play(control.Keys{Forward: true}, 0.8).look().checkWords(t, "once it is taken", true, gone)
		s.play(control.Keys{}, 30).look().checkWords(t, "30 s later", ruleset == movement.QuakeWorld, "RL")
	}
}

func TestWhatIsSwitchedOffOrHiddenIsNotDrawn(t *testing.T) {
	zone := func(x, y float64) *maptest.Box { return new(block(x-50, x+50, y, y+100, 0, 64)) }
	s := onMap(t, movement.CPM, maptest.Map{Boxes: []maptest.Box{block(-400, 400, 0, 900, -32, 0)}, Entities: []maptest.Entity{
		{Keys: keys{"classname": "trigger_multiple", "target": "on", "wait": "100"}, Model: zone(0, 120)},
		{Keys: keys{"classname": "trigger_hurt", "targetname": "on", "spawnflags": "3"}, Model: zone(-200, 400)},
		{Keys: keys{"classname": "item_haste", "targetname": "on", "origin": "0 500 24"}},
		{Keys: keys{"classname": "trigger_push_velocity", "spawnflags": "3", "speed": "100"}, Model: zone(200, 400)},
	}})
	s.width, s.height = 1280, 720
	s.look().checkWords(t, "at first", false, "hurts", "Haste", "taken", "checkpoint")
	s.checkWords(t, "at first", true, "boost")
	s.play(control.Keys{Forward: true}, 0.6).look().checkWords(t, "after the trigger", true, "hurts", "Haste")
}

func TestAPadsArcEndsOnAMoverOnlyWhileThatIsThere(t *testing.T) {
	s := onMap(t, movement.VQ3, maptest.Map{Boxes: []maptest.Box{block(-400, 400, 0, 900, -32, 0)}, Entities: []maptest.Entity{
		{Keys: keys{"classname": "trigger_push", "target": "apex"}, Model: new(block(-32, 32, 168, 232, 0, 16))},
		{Keys: keys{"classname": "target_position", "targetname": "apex", "origin": "0 400 256"}},
		{Keys: keys{"classname": "func_bobbing", "spawnflags": "1", "height": "300", "speed": "8"}, Model: new(block(-64, 64, 450, 650, 84, 100))},
	}})
	heights := map[float64]bool{}
	for range 8 {
		s.play(control.Keys{}, 0.5).draw(0)
		arc := s.terrain.ground.(*mapView).arc
		heights[100*math.Round((arc[len(arc)-1].Z-movement.FeetDepth)/100)] = true
	}
	gametest.Equal(t, "the heights at which the arc ends", heights, map[float64]bool{0: true, 100: true})
}
