package movement_test

import (
	"crypto/sha256"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"wishdir/levels/edition"
	"wishdir/levels/maps"
	"wishdir/levels/maps/maptest"
	. "wishdir/movement"
)

func orFail(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func formatFor(ruleset Ruleset) maptest.Format {
	switch ruleset {
	case Quake:
		return maptest.BSP29
	case QuakeWorld:
		return maptest.BSP2
	}
	return maptest.IBSP
}

// stageOf returns one on which nothing moves, as stored runs need it.
func stageOf(t testing.TB, ruleset Ruleset, source maptest.Map, doors bool) *maps.Stage {
	t.Helper()
	return stageUnder(t, maps.Setup{Ruleset: ruleset, Edition: edition.Servers, NoDoors: !doors}, source)
}

func stageUnder(t testing.TB, setup maps.Setup, source maptest.Map) *maps.Stage {
	t.Helper()
	m, err := maps.Parse("test", source.Bytes(formatFor(setup.Ruleset)), nil)
	orFail(t, err)
	stage, err := m.Stage(setup)
	orFail(t, err)
	return stage
}

// on returns a player who stands on the first floor below a height of 300.
func on(t testing.TB, stage *maps.Stage, ruleset Ruleset, x, y float64) *player {
	t.Helper()
	p := &player{rules: ruleset.Rules(), world: stage.World}
	p.dt = p.rules.TickSeconds()
	if p.Origin, p.OnGround = p.world.Drop(ruleset, Vec{x, y, 300}); !p.OnGround {
		t.Fatalf("no floor at %g, %g", x, y)
	}
	return p
}

// inHall runs test under each ruleset, in [maptest.Hall] with the entities more added, as it stands still and as it moves.
func inHall(t *testing.T, test func(t *testing.T, ruleset Ruleset, at func(x, y float64) *player), more ...maptest.Entity) {
	for _, ruleset := range Rulesets() {
		t.Run(ruleset.String(), func(t *testing.T) {
			hall := maptest.Hall(formatFor(ruleset))
			hall.Entities = append(hall.Entities, more...)
			for _, stage := range []*maps.Stage{stageOf(t, ruleset, hall, true), stageUnder(t, maps.Usual(ruleset), hall)} {
				test(t, ruleset, func(x, y float64) *player { return on(t, stage, ruleset, x, y) })
			}
		})
	}
}

// runUntil holds forward, and fails if it takes ten seconds.
func (p *player) runUntil(t *testing.T, yaw float64, done func() bool) {
	t.Helper()
	for seconds := 0.0; !done(); seconds += p.dt {
		if p.tick(1, 0, yaw, false); seconds > 10 {
			t.Fatalf("it never happened: %+v", p.State)
		}
	}
}

func (p *player) runFor(seconds, yaw float64) *player {
	for range int(seconds / p.dt) {
		p.tick(1, 0, yaw, false)
	}
	return p
}

func (p *player) feet() float64 { return p.Origin.Z - p.rules.Ruleset().RestHeight() }

// entity returns one of class with model. pairs are its keys and values in turn.
func entity(model *maptest.Box, class string, pairs ...string) maptest.Entity {
	keys := map[string]string{"classname": class}
	for pair := range slices.Chunk(pairs, 2) {
		keys[pair[0]] = pair[1]
	}
	return maptest.Entity{Keys: keys, Model: model}
}

// crate stands in the hall's lane, round (0, 400).
func crate() *maptest.Box { return &maptest.Box{Low: Vec{-64, 336, 0}, High: Vec{64, 464, 100}} }

func TestTheLaneCrossesTheTimers(t *testing.T) {
	inHall(t, func(t *testing.T, ruleset Ruleset, at func(x, y float64) *player) {
		p, events := at(0, 64), []string{}
		p.runUntil(t, 90, func() bool {
			switch r := p.report; {
			case r.StartedClock:
				events = append(events, "start")
			case r.Checkpoints != 0:
				events = append(events, fmt.Sprintf("%02b", r.Checkpoints))
			case r.HitWall || r.Killed || r.Wet:
				t.Fatalf("at %v: %+v", p.Origin, r)
			}
			return p.report.StoppedClock
		})
		want, edge := []string{}, 1856.0-16-2 // Quake's triggers reach two units past their brushes
		if ruleset.IsQuake3() {
			want, edge = []string{"start", "01", "10"}, 1856-15
		}
		if diff := cmp.Diff(want, events); diff != "" {
			t.Errorf("events (-want +got):\n%s", diff)
		}
		if past := p.Origin.Y - edge; past < 0 || past > 321*p.dt {
			t.Errorf("it finished at y = %g, want within a tick past %g", p.Origin.Y, edge)
		}
	})
}

func TestAnExitInTheVoidIsNoFinish(t *testing.T) {
	for y, finishes := range map[float64]bool{400: true, -900: false} {
		hall := maptest.Hall(maptest.BSP29)
		hall.Entities = slices.DeleteFunc(hall.Entities, func(e maptest.Entity) bool { return e.Keys["classname"] == "trigger_changelevel" })
		hall.Entities = append(hall.Entities, entity(&maptest.Box{Low: Vec{0, y, 0}, High: Vec{64, y + 64, 64}}, "trigger_changelevel"))
		if stageOf(t, Quake, hall, true).Has(StopClock) != finishes {
			t.Errorf("with an exit at y = %g, a finish should be %v", y, finishes)
		}
	}
}

func TestTeleporters(t *testing.T) {
	inHall(t, func(t *testing.T, ruleset Ruleset, at func(x, y float64) *player) {
		p := at(416, 1280)
		p.runUntil(t, 90, func() bool { return p.report.Teleported })
		speed := 300.0
		if ruleset.IsQuake3() {
			speed = 400
		}
		if want := (Vec{256, 128, 27}); p.Origin != want {
			t.Fatalf("it leads to %v, want %v", p.Origin, want)
		}
		if want := (Vec{X: -speed}); p.Velocity.Sub(want).Len() > 1e-3 {
			t.Fatalf("it gives the velocity %v, want %v", p.Velocity, want)
		}
		if math.Abs(p.report.Yaw) != 180 {
			t.Fatalf("it turns the view to %g, want 180", p.report.Yaw)
		}
		// Each game keeps the speed for a moment, in its own way.
		switch ruleset {
		case Quake:
			p.tick(-1, 0, 180, false)
			figure(t, "speed after a tick of the back key", p.speed(), 300, 3)
		case QuakeWorld:
			p.tick(0, 1, 180, false)
			figure(t, "speed to the side after a tick of that key", p.Velocity.Y, 0, 3)
		default:
			count(t, "ticks before friction", p.ticksUntil(0, func() bool { return p.speed() < 399 }), 160/8)
		}
	})
}

func TestPadsAndPushersThrowOnToTheWalkway(t *testing.T) {
	inHall(t, func(t *testing.T, ruleset Ruleset, at func(x, y float64) *player) {
		p := at(-416, 1312)
		p.tick(0, 0, 0, false)
		want := Vec{0, -620 * math.Cos(75*math.Pi/180), 620 * math.Sin(75*math.Pi/180)}
		if seconds := math.Sqrt((256 - 8) / 400.0); ruleset.IsQuake3() {
			want = Vec{0, -128 / seconds, 800 * seconds}
		}
		if !p.report.Launched || p.Velocity.Sub(want).Len() > 1e-3 {
			t.Fatalf("launched at %v, want %v", p.Velocity, want)
		}
		p.ticksUntil(0, func() bool { return !p.OnGround })
		flight := Predict(&p.rules, p.world, p.State, -1000, make([]Vec, 1000))
		p.ticksUntil(0, func() bool { return p.report.Landed })
		if math.Abs(p.feet()-128) > 0.5 || flight.Path[len(flight.Path)-1] != p.Origin {
			t.Errorf("landed at %v, after predicting %v", p.Origin, flight.Path[len(flight.Path)-1])
		}
	})
}

func TestWhatStandsInTheWay(t *testing.T) {
	inHall(t, func(t *testing.T, ruleset Ruleset, at func(x, y float64) *player) {
		reach := ruleset.HalfWidth()
		figure(t, "y at the door", at(400, 1500).runFor(1, 90).Origin.Y, 1600-reach, 0)
		figure(t, "y at the clip", at(480, 1500).runFor(1, 90).Origin.Y, 1664-reach, 0)
		figure(t, "the lift's top", at(384, 960).feet(), 8, 2)
		figure(t, "the top of the stairs", at(-384, 700).runFor(1.25, 90).feet(), 128, 0)
		open := stageOf(t, ruleset, maptest.Hall(formatFor(ruleset)), false)
		if p := on(t, open, ruleset, 400, 1500).runFor(1, 90); p.Origin.Y < 1700 {
			t.Errorf("stopped at %v with no doors", p.Origin)
		}
		if z, found := open.World.GroundBelow(Vec{0, 1100, 300}); !found || math.Abs(z-128) > 0.01 {
			t.Errorf("the walkway is at %g", z)
		}
	})
}

func TestWhereSolidEntitiesStand(t *testing.T) {
	const absent = 0
	for _, c := range []struct {
		entity        maptest.Entity
		quake, quake3 float64 // the height of the crate's top
	}{
		{entity(crate(), "func_wall"), 100, absent},
		{entity(crate(), "func_static", "origin", "0 0 20"), absent, 120},
		{entity(crate(), "func_button", "origin", "0 0 -20"), 80, 80},
		{entity(crate(), "func_illusionary"), absent, absent},
		{entity(crate(), "func_door_secret"), 100, absent},
		{entity(crate(), "func_bobbing"), absent, 100},
		{entity(crate(), "func_plat"), 8, 6},
		{entity(crate(), "func_plat", "lip", "20"), 8, 18},
		{entity(crate(), "func_plat", "height", "0"), 8, 100},
		{entity(crate(), "func_plat", "height", "30"), 70, 70},
		{entity(crate(), "func_plat", "height", "30", "targetname", "a"), 100, 70},
		{entity(crate(), "func_door"), absent, absent},
		{entity(crate(), "func_door", "health", "5"), 100, 100},
		{entity(crate(), "func_door", "health", "0"), absent, absent},
		{entity(crate(), "func_door", "targetname", "a", "spawnflags", "1", "angle", "-2"), 8, 6},
		{entity(crate(), "func_door", "targetname", "a", "spawnflags", "1", "angle", "-1", "lip", "0"), 192, 202},
		{entity(crate(), "func_train", "target", "corner"), 130, absent},
		{entity(crate(), "func_train", "target", "above"), absent, 140},
		{entity(crate(), "func_button", "notfree", "1"), 100, absent},
		{entity(crate(), "func_button", "gametype", "team ctf"), 100, absent},
		{entity(crate(), "func_button", "gametype", "team ffa"), 100, 100},
		{entity(crate(), "FUNC_STATIC", "ORIGIN", "0 0 1"), absent, 101},
	} {
		t.Run(fmt.Sprint(c.entity.Keys), func(t *testing.T) {
			inHall(t, func(t *testing.T, ruleset Ruleset, at func(x, y float64) *player) {
				want := c.quake
				if ruleset.IsQuake3() {
					want = c.quake3
				}
				figure(t, "the top", at(0, 400).feet(), want, 2)
			}, c.entity, entity(nil, "path_corner", "targetname", "corner", "origin", "-64 336 30"), entity(nil, "path_corner", "targetname", "above", "origin", "0 0 40"))
		})
	}
}

func TestRulesetsLeaveOutEntities(t *testing.T) {
	for without, keys := range map[Ruleset][]string{Quake: {"spawnflags", "256"}, QuakeWorld: {"spawnflags", "2048"}, VQ3: {"notvq3", "1"}, CPM: {"notcpm", "1"}} {
		inHall(t, func(t *testing.T, ruleset Ruleset, at func(x, y float64) *player) {
			if gone := at(0, 400).feet() < 1; gone != (ruleset == without) && ruleset != ProMode {
				t.Errorf("with %v, left out is %v", keys, gone)
			}
		}, entity(crate(), "func_button", keys...))
	}
}

func TestWhatTriggersDo(t *testing.T) {
	const nothing = ""
	for _, c := range []struct {
		entities      []maptest.Entity
		quake, quake3 string
	}{
		{[]maptest.Entity{entity(crate(), "trigger_hurt", "dmg", "200")}, "killed", "killed"},
		{[]maptest.Entity{entity(crate(), "trigger_hurt", "dmg", "100", "spawnflags", "1")}, "killed", nothing},
		{[]maptest.Entity{entity(crate(), "trigger_push", "angle", "-1")}, "launched at 10000", nothing},
		{[]maptest.Entity{entity(crate(), "trigger_push", "angle", "360", "speed", "50")}, "launched at 500", nothing},
		{[]maptest.Entity{entity(crate(), "trigger_push")}, "launched at 0", nothing},
		{[]maptest.Entity{entity(crate(), "trigger_push", "target", "a"), entity(nil, "info_notnull", "targetname", "a", "origin", "0 0 50")}, "launched at 0", nothing},
		{[]maptest.Entity{entity(crate(), "trigger_teleport", "target", "nowhere")}, nothing, nothing},
		{[]maptest.Entity{entity(crate(), "trigger_teleport", "target", "EXIT")}, nothing, "teleported"},
		{[]maptest.Entity{entity(crate(), "trigger_teleport", "target", "exit", "targetname", "switch")}, nothing, "teleported"},
		{[]maptest.Entity{entity(crate(), "trigger_teleport", "target", "exit", "spawnflags", "1")}, "teleported", nothing},
		{[]maptest.Entity{entity(crate(), "trigger_multiple", "target", "a"), entity(nil, "target_teleporter", "targetname", "a", "target", "exit")}, nothing, "teleported"},
		{[]maptest.Entity{entity(crate(), "trigger_multiple", "target", "a"), entity(nil, "target_push", "targetname", "a", "angle", "-1")}, nothing, "launched at 1000"},
		{[]maptest.Entity{
			entity(crate(), "trigger_multiple", "target", "a"), entity(nil, "target_relay", "targetname", "a", "target", "a"),
			entity(nil, "target_fragsFilter", "targetname", "a", "target", "b", "frags", "0"), entity(nil, "target_kill", "targetname", "b"),
		}, nothing, "killed"},
	} {
		t.Run(fmt.Sprint(c.entities[0].Keys), func(t *testing.T) {
			inHall(t, func(t *testing.T, ruleset Ruleset, at func(x, y float64) *player) {
				p, got, want := at(0, 400), nothing, c.quake
				if ruleset.IsQuake3() {
					want = c.quake3
				}
				switch p.tick(0, 0, 0, false); {
				case p.report.Killed:
					got = "killed"
				case p.report.Teleported:
					got = "teleported"
				case p.report.Launched:
					got = fmt.Sprintf("launched at %.0f", p.Velocity.Len())
				}
				if got != want {
					t.Errorf("got %q, want %q", got, want)
				}
			}, c.entities...)
		})
	}
}

func TestLiquidsOnMaps(t *testing.T) {
	inHall(t, func(t *testing.T, ruleset Ruleset, at func(x, y float64) *player) {
		p := at(-352, 300)
		p.runUntil(t, 90, func() bool { return p.Liquid == Lava })

		p = at(-352, 300)
		p.runUntil(t, 90, func() bool { return p.Origin.Y > 440 })
		p.tick(1, 0, 90, true)
		if p.runUntil(t, 90, func() bool { return p.OnGround }); p.Origin.Y < 608 || p.Liquid != NoLiquid {
			t.Errorf("the jump over the pit ended at %v", p.Origin)
		}

		p = at(320, 480)
		if p.tick(0, 0, 0, false); p.Immersion != ToTheEyes || p.Liquid != Water {
			t.Fatalf("at the bottom of the pool: %+v", p.State)
		}
		for i := 0; !p.WaterJump && i < 1000; i++ {
			p.tick(1, 0, 90, true)
		}
		p.runUntil(t, 90, func() bool { return p.OnGround && p.Origin.Y > 660 })
	})
}

func TestPatchesAndSlickFloors(t *testing.T) {
	stage := stageOf(t, VQ3, maptest.Hall(maptest.IBSP), true)
	// The curve is 48 high, and is cut once: its facets meet at the top.
	figure(t, "the hump's top", on(t, stage, VQ3, 224, 1408).feet(), 48, 1)
	figure(t, "halfway up, under the box's leading edge", on(t, stage, VQ3, 224, 1344-15).feet(), 24, 1)

	under := on(t, stage, VQ3, 100, 1408)
	if under.runFor(0.5, 0); under.Origin.X > 160 {
		t.Errorf("the hump's rim let the player through to %v", under.Origin)
	}
	if stage.World.Blocked(VQ3, Vec{224, 1408, 48}) {
		t.Error("a facet has an inside")
	}
	p := on(t, stage, VQ3, -400, 1600).moving(200)
	if p.tick(0, 0, 0, false); p.report.Footing != OnSlick || p.speed() != 200 {
		t.Errorf("on the slick floor: %v at %g", p.report.Footing, p.speed())
	}
}

func TestPatchesAreOneSided(t *testing.T) {
	row := func(y float64) []Vec { return []Vec{{-64, y, 200}, {0, y, 200}, {64, y, 200}} }
	hall := maptest.Hall(maptest.IBSP)
	hall.Patches = []maptest.Patch{{Rows: [][]Vec{row(336), row(400), row(464)}}}
	p := on(t, stageOf(t, VQ3, hall, true), VQ3, 0, 400)
	figure(t, "from above", p.feet(), 200, 2)
	p.State = State{Origin: Vec{0, 400, 100}, Velocity: Vec{Z: 500}}
	p.ticksUntil(0, func() bool { return p.OnGround })
	figure(t, "after rising through it", p.feet(), 200, 0)
}

func TestQuakeFreesAPlayerInASolid(t *testing.T) {
	for ruleset, want := range map[Ruleset]Vec{Quake: {-1, 400, 24}, QuakeWorld: {0, 401, 24}} {
		p := on(t, stageOf(t, ruleset, maptest.Hall(formatFor(ruleset)), true), ruleset, 0, 400)
		p.State = State{Origin: Vec{0, 401, 23.875}}
		if ruleset == Quake {
			p.Origin.Z = 21
		}
		if p.tick(0, 0, 0, false); p.Origin.Sub(want).Len() > 0.01 {
			t.Errorf("%s: freed to %v, want %v", ruleset, p.Origin, want)
		}
	}
}

// acrossHall returns places all over it.
func acrossHall() (places []Vec) {
	for i := range 8 * 16 {
		places = append(places, Vec{float64(i%8*128 - 448), float64(i/8*128 + 64), float64(i % 3 * 50)})
	}
	return places
}

// roam plays seeded keys from just above each of places, at up to the speed of a fast pad, and calls visit with
// each tick.
func roam(stage *maps.Stage, ruleset Ruleset, places []Vec, visit func(before State, cmd Command, p *player)) {
	random := rand.New(rand.NewPCG(uint64(ruleset), 7))
	whole := func(most int) float64 { return float64(random.IntN(2*most+1) - most) }
	for _, place := range places {
		p := &player{rules: ruleset.Rules(), world: stage.World}
		p.dt = p.rules.TickSeconds()
		p.Origin = place.Add(Vec{whole(20), whole(20), 60})
		p.Velocity = Vec{whole(600), whole(600), whole(300)}.Scale(float64(random.IntN(4)))
		var cmd Command
		for tick := range 200 {
			if tick%25 == 0 {
				cmd = p.command(min(1, whole(1)+1), whole(1), whole(180), random.IntN(3) == 0)
			}
			before := p.State
			cmd.Yaw += 0.75
			p.State, p.report = Step(&p.rules, p.world, p.State, cmd)
			visit(before, cmd, p)
		}
	}
}

// awkwardHall has curves and angles whose every bit depends on the order of the loader's arithmetic.
func awkwardHall(t testing.TB, ruleset Ruleset) *maps.Stage {
	random := rand.New(rand.NewPCG(3, 4))
	hall := maptest.Hall(formatFor(ruleset))
	for _, y := range []float64{100, 700, 1650} {
		var bumps maptest.Patch
		for i := range 5 {
			var row []Vec
			for j := range 5 {
				odd := func(most int) float64 { return float64(random.IntN(7*most)) / 7 }
				row = append(row, Vec{float64(80*j-180) + odd(30), y + float64(70*i) + odd(30), odd(90)})
			}
			bumps.Rows = append(bumps.Rows, row)
		}
		hall.Patches = append(hall.Patches, bumps)
	}
	across := func(y float64) *maptest.Box {
		return &maptest.Box{Low: Vec{-500, y, 0}, High: Vec{100.3, y + 40.7, 33.3}}
	}
	hall.Entities = append(hall.Entities,
		entity(crate(), "func_door", "targetname", "a", "spawnflags", "1", "angles", "13.3 71.7 0", "lip", "3.3"),
		entity(across(640), "trigger_push", "angles", "-33.3 101.7 0", "speed", "77.7", "target", "b"),
		entity(across(1400), "trigger_teleport", "target", "b"),
		entity(nil, "info_teleport_destination", "targetname", "b", "origin", "33.3 900.7 211.1", "angles", "-11.1 -47.3 0"))
	return stageOf(t, ruleset, hall, true)
}

// Replays on maps depend on these bits, which the loaders have a part in.
func TestSameBitsEverywhereOnMaps(t *testing.T) {
	const pinned = "c3ee0ef36cf7685a53c80cad16255f9c75aa39a0c2ee463b2dbab3e50a847528"
	sum := sha256.New()
	for _, ruleset := range Rulesets() {
		var teleports, launches, strokes int
		roam(awkwardHall(t, ruleset), ruleset, acrossHall(), func(_ State, _ Command, p *player) {
			hashState(sum, p.motion())
			switch {
			case p.report.Teleported:
				teleports++
			case p.report.Launched:
				launches++
			case p.report.Swam:
				strokes++
			}
		})
		if min(teleports, launches, strokes) == 0 {
			t.Errorf("%s: %d teleports, %d launches and %d strokes", ruleset, teleports, launches, strokes)
		}
	}
	if got := fmt.Sprintf("%x", sum.Sum(nil)); got != pinned {
		t.Errorf("the states hash to %s, want %s", got, pinned)
	}
}
