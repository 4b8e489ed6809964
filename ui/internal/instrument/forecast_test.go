package instrument

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"wishdir/game"
	"wishdir/game/gametest"
	"wishdir/game/judge"
	"wishdir/levels"
	"wishdir/movement"
)

func TestTheSecondRingIsWhereTheNextHopLands(t *testing.T) {
	for _, ruleset := range movement.Rulesets() {
		for _, floorEnds := range []int{2000, 400} {
			level := gametest.ParseLevel(t, fmt.Sprintf("[start]\nspeed = 450\n[[solid]]\nbox = [-200, -200, 200, %d]", floorEnds))
			rules := ruleset.Rules()
			a := game.NewAttempt(level, rules, level.Spawn(ruleset, level.Spots[0]), 90)
			var f forecast
			for hop := range 2 {
				a.Step(rules.Command(0, 0, 90, true))
				if hop == 0 {
					f.update(a)
					f.hopAfter()
				}
				for !a.State().OnGround && a.Outcome() == judge.Playing {
					a.Step(rules.Command(0, 0, 90, false))
				}
			}
			type ending struct{ Shown, ForeseenToMiss, Fell bool }
			short := floorEnds == 400
			if diff := cmp.Diff(ending{true, short, short}, ending{f.next.shown, f.next.misses, a.Outcome() == judge.Fell}); diff != "" {
				t.Errorf("%s, on a floor that ends at %d (-want +got):\n%s", ruleset, floorEnds, diff)
			}
			if landed := a.State().Origin; !short && f.next.at.Sub(landed).Len() > 1 {
				t.Errorf("%s: the ring is at %v, want it where the hop ended, at %v", ruleset, f.next.at, landed)
			}
		}
	}
}

func TestTheCloseUpFindsTheFloorOfEitherGamesMap(t *testing.T) {
	for _, ruleset := range []movement.Ruleset{movement.Quake, movement.VQ3} {
		level, _ := gametest.OnHall(t, ruleset, false, "")
		origin := level.Spawn(ruleset, level.Spots[0]).Origin
		floor, _ := level.World.GroundBelow(origin)
		got := level.World.Body(false).Openings(nil, movement.Vec{X: origin.X, Y: origin.Y, Z: floor - 14}, 100)
		if diff := cmp.Diff([]movement.Opening{{Bottom: floor, Top: floor + 86}}, got, cmpopts.EquateApprox(0, 0.2)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", ruleset, diff)
		}
	}
}

func TestTheRingAllowsForAMovingFloor(t *testing.T) {
	level, _ := gametest.OnHall(t, movement.QuakeWorld, false, "", gametest.AddWorks)
	rules := movement.QuakeWorld.Rules()
	endings := map[string]bool{}
	for wait := 0; wait < 400; wait += 20 {
		a := game.NewAttempt(level, rules, level.Spawn(rules.Ruleset(), levels.Spot{Feet: movement.Vec{X: -352, Y: 180}, Yaw: 90}), 90)
		for range wait {
			a.Step(rules.Command(0, 0, 90, false))
		}
		for a.State().Origin.Y < 310 {
			a.Step(rules.Command(400, 0, 90, false))
		}
		var f forecast
		f.update(a)
		floor, then := f.movingFloor()
		var foreseen movement.Vec
		if floor != 0 {
			foreseen = level.World.MoverIn(then, floor).Offset
		}
		for a.Step(rules.Command(0, 0, 90, true)); !a.State().OnGround && a.Outcome() == judge.Playing; {
			a.Step(rules.Command(0, 0, 90, false))
		}
		end := &a.Last().After
		switch gametest.Equal(t, "whether it lands", f.Lands, a.Outcome() == judge.Playing); {
		case f.Lands:
			endings["lands"] = true
			gametest.Equal(t, "the ring", f.Path[f.end], end.Origin)
			gametest.Equal(t, "the floor's outline", foreseen, level.World.MoverIn(end, end.Riding()).Offset)
		case floor != 0:
			endings["the floor will have gone"] = true
		}
	}
	gametest.Equal(t, "the endings that were seen", endings, map[string]bool{"lands": true, "the floor will have gone": true})
}

func TestAForecastIsRenewedWhileOnlyTheMapMoves(t *testing.T) {
	level, _ := gametest.OnHall(t, movement.Quake, false, "", gametest.AddWorks)
	rules := movement.Quake.Rules()
	a := game.NewAttempt(level, rules, level.Spawn(rules.Ruleset(), level.Spots[0]), 90)
	var f forecast
	for range 20 {
		a.Step(rules.Command(0, 0, 90, false))
		f.update(a)
		jumped := a.Clone()
		for tick := range f.Path {
			jumped.Step(rules.Command(0, 0, 0, tick == 0))
		}
		gametest.Equal(t, "the map at the landing", f.worldAt(len(f.Path)).Works, jumped.State().Works)
	}
}
