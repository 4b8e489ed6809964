package instrument

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"wishdir/game"
	"wishdir/game/gametest"
	"wishdir/game/judge"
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
