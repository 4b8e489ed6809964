package game_test

import (
	"testing"

	"wishdir/game"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/game/judge"
	"wishdir/levels"
	"wishdir/levels/edit"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

func withEntities(entities ...maptest.Entity) func(*maptest.Map) {
	return func(m *maptest.Map) { m.Entities = append(m.Entities, entities...) }
}

func spotIn(s *game.Session) levels.Spot {
	return s.Level.SpotOf(new(s.Attempt().State()), new(s.Attempt().Start()), 90)
}

func TestOnlyASpotWithNothingGainedCanSetATime(t *testing.T) {
	level, _ := gametest.OnHall(t, movement.CPM, true, "", func(m *maptest.Map) { m.Entities[0].Keys["target"] = "kit" }, withEntities(
		maptest.Entity{Keys: map[string]string{"classname": "target_give", "targetname": "kit", "target": "gun"}},
		maptest.Entity{Keys: map[string]string{"classname": "weapon_plasmagun", "targetname": "gun", "origin": "0 2000 24"}},
		maptest.Entity{Keys: map[string]string{"classname": "weapon_rocketlauncher", "origin": "0 500 24"}},
	))
	s := gametest.SessionAt(level)
	gametest.Hold(s, gametest.Forward, 10)
	gametest.Hold(s, control.Keys{}, 100)
	handedOut := spotIn(s)
	gametest.Equal(t, "what the start hands out", handedOut.Gear.Weapons, movement.WeaponsOf(movement.PlasmaGun))
	gametest.HoldUntil(t, s, gametest.Forward, 90, gametest.Past(600))
	pickedUp := spotIn(s)
	gametest.HoldUntil(t, s, gametest.Forward, 90, gametest.HasEnded)
	gametest.Equal(t, "whether the plain run counts", s.Attempt().Result().Counts, true)

	lift := levels.Spot{Feet: movement.Vec{X: 384, Y: 960, Z: 128}}
	for name, c := range map[string]struct {
		spot   levels.Spot
		counts bool
	}{
		"a bare spot": {gametest.BeforePad, true}, "what the start hands out": {handedOut, true},
		"a weapon picked up": {pickedUp, false}, "a raised lift": {level.WithFloorAt(lift, lift.Feet), false},
	} {
		a := gametest.SessionFrom(level, c.spot).Attempt()
		gametest.Near(t, name+": the distance from the spot", a.State().Origin.Sub(c.spot.Feet).Len(), movement.FeetDepth, 1)
		gametest.Equal(t, name+": whether it is practice", a.Aids.Practice, !c.counts)
	}
	rounds, counted := new(level.Spawn(movement.CPM, pickedUp)).Rounds(movement.RocketLauncher)
	gametest.Equal(t, "the rockets at the spot", []any{rounds, counted}, []any{10, true})
}

func TestASpotsWorksAreIgnoredWhereThePartsAreOthers(t *testing.T) {
	onlyInCPM := withEntities(maptest.Entity{Keys: map[string]string{"classname": "item_quad", "origin": "0 500 24", "notvq3": "1"}})
	lift := levels.Spot{Feet: movement.Vec{X: 384, Y: 960, Z: 128}}
	cpm, _ := gametest.OnHall(t, movement.CPM, true, "", onlyInCPM)
	for ruleset, want := range map[movement.Ruleset]float64{movement.ProMode: 128, movement.VQ3: 8} {
		level, _ := gametest.OnHall(t, ruleset, true, "", onlyInCPM)
		gametest.Near(t, ruleset.String()+": the feet", level.Spawn(ruleset, cpm.WithFloorAt(lift, lift.Feet)).Origin.Z-movement.FeetDepth, want, 1)
	}
}

// outcomeOf marks jump on base as the overview does, and plays it with the keys that it is given for each moment.
func outcomeOf(t *testing.T, base *levels.Level, jump edit.Jump, keys func(*game.Attempt) control.Keys) *game.Attempt {
	jump.Size, jump.Start.Yaw = 64, 90
	jump.Start = jump.Readied(base)
	s := gametest.SessionAt(gametest.Marked(t, base, jump))
	for range 20 * s.TicksPerSecond() {
		s.Tick(control.StandardMoves(), keys(s.Attempt()), 90)
	}
	return s.Attempt()
}

func TestAJumpIsJudgedOnMovers(t *testing.T) {
	box := func(x0, x1, y0, y1, z0, z1 float64) *maptest.Box {
		return &maptest.Box{Low: movement.Vec{X: x0, Y: y0, Z: z0}, High: movement.Vec{X: x1, Y: y1, Z: z1}}
	}
	jumpsAt := func(y float64) func(*game.Attempt) control.Keys {
		return func(a *game.Attempt) control.Keys { return control.Keys{Forward: true, Jump: a.State().Origin.Y > y} }
	}
	gametest.InEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
		base, _ := gametest.OnHall(t, ruleset, false, "", func(m *maptest.Map) {
			m.Boxes = append(m.Boxes, *box(-128, 128, 200, 400, 0, 200), *box(-128, 128, 1300, 1500, 0, 200), *box(-128, 128, 1628, 1800, 0, 200))
		}, withEntities(
			maptest.Entity{Keys: map[string]string{"classname": "func_plat", "height": "192"}, Model: box(-128, 128, 1500, 1628, 184, 200)},
			maptest.Entity{Keys: map[string]string{"classname": "func_train", "target": "a", "speed": "200"}, Model: box(0, 128, 0, 256, 0, 16)},
			maptest.Entity{Keys: map[string]string{"classname": "path_corner", "targetname": "a", "target": "b", "origin": "-64 500 100"}},
			maptest.Entity{Keys: map[string]string{"classname": "path_corner", "targetname": "b", "target": "a", "origin": "-64 560 100"}},
		))

		// The train is marked where it begins, and met elsewhere.
		a := outcomeOf(t, base, edit.Jump{Start: levels.Spot{Feet: movement.Vec{Y: 230, Z: 200}}, Landing: movement.Vec{Y: 600, Z: 116}}, jumpsAt(390))
		gametest.Equal(t, "a jump on to a train", []any{a.Outcome(), a.Level.Platform().Roams()}, []any{judge.Finished, true})

		a = outcomeOf(t, base, edit.Jump{Start: levels.Spot{Feet: movement.Vec{Y: 1400, Z: 200}}, Landing: movement.Vec{Y: 1590, Z: 200}}, jumpsAt(1405))
		gametest.Equal(t, "a jump on to a raised lift", a.Outcome(), judge.Finished)

		fromLift := edit.Jump{Start: levels.Spot{Feet: movement.Vec{Y: 1530, Z: 200}}, Landing: movement.Vec{Y: 1740, Z: 200}}
		a = outcomeOf(t, base, fromLift, jumpsAt(1560))
		gametest.Equal(t, "a jump from a raised lift", []any{a.Outcome(), a.Level.Platform().OnFoot}, []any{judge.Finished, levels.WalkStraight})

		// A hop on the way to the lift does not make a ride the jump.
		byLift := edit.Jump{Start: levels.Spot{Feet: movement.Vec{X: 384, Y: 660}}, Landing: movement.Vec{X: 384, Y: 1090, Z: 128}}
		stairless, _ := gametest.OnHall(t, ruleset, false, "", func(m *maptest.Map) { m.Boxes = m.Boxes[:len(m.Boxes)-8] })
		a = outcomeOf(t, stairless, byLift, func(a *game.Attempt) control.Keys {
			at := a.State().Origin
			return control.Keys{Forward: at.Y < 900 || at.Z > 151, Jump: a.Tick() == 5}
		})
		gametest.Equal(t, "a ride", []any{a.Outcome(), a.Judge().WalkedIn()}, []any{judge.Fell, true})
	})
}

func TestLongPlayStillCountsOnlyIfNothingWasGained(t *testing.T) {
	level, _ := gametest.OnHall(t, movement.CPM, true, "", func(m *maptest.Map) { m.Entities[0].Keys["target"] = "kit" }, withEntities(
		maptest.Entity{Keys: map[string]string{"classname": "target_give", "targetname": "kit", "target": "gun"}},
		maptest.Entity{Keys: map[string]string{"classname": "weapon_plasmagun", "targetname": "gun", "origin": "0 2000 24"}},
		maptest.Entity{Keys: map[string]string{"classname": "weapon_rocketlauncher", "origin": "0 150 24", "wait": "-1"}},
	))
	for ticksForward, practice := range map[int]bool{1: false, 30: true} {
		s := gametest.SessionAt(level)
		gametest.Hold(s, gametest.Forward, ticksForward)
		gametest.Hold(s, control.Keys{}, 33000)
		a := s.Attempt()
		gametest.AtMost(t, "the ticks that are kept", a.Len(), 30000)
		gametest.Equal(t, "whether it is armed, and practice", []bool{a.State().Weapons.Has(movement.RocketLauncher), a.Aids.Practice}, []bool{practice, practice})
	}
}

func TestJudgingAJumpAmongMoversAllocatesNothing(t *testing.T) {
	base, _ := gametest.OnHall(t, movement.CPM, false, "")
	s := gametest.SessionAt(gametest.Marked(t, base, edit.Jump{Start: gametest.HallStart, Landing: movement.Vec{X: 384, Y: 960, Z: 8}, Size: 64}))
	hops := func() {
		gametest.Hold(s, control.Keys{Jump: true}, 1)
		gametest.Hold(s, control.Keys{}, 90)
	}
	gametest.Equal(t, "the allocations of a hop", testing.AllocsPerRun(30, hops), 0) // over so many, the growth of its lists rounds to none
}
