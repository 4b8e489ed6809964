package overlay

import (
	"fmt"
	"testing"

	"wishdir/game"
	"wishdir/game/judge"
	"wishdir/levels"
	"wishdir/movement"
)

func TestTheSecondRingIsWhereTheNextHopLands(t *testing.T) {
	for _, ruleset := range movement.Rulesets() {
		for _, floorEnds := range []int{2000, 400} {
			parsed, err := levels.Parse("x.toml", fmt.Appendf(nil, "[start]\nspeed = 450\n[[solid]]\nbox = [-200, -200, 200, %d]", floorEnds), nil)
			if err != nil {
				t.Fatal(err)
			}
			rules := ruleset.Rules()
			a := game.NewAttempt(parsed[0].Ready(), rules, parsed[0].Ready().Spawn(ruleset, parsed[0].Spots[0]), 90)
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
			fell := a.Outcome() == judge.Fell
			if !f.next.shown || f.next.misses != fell || fell != (floorEnds == 400) || !fell && f.next.at.Sub(a.State().Origin).Len() > 1 {
				t.Errorf("%s: the ring is %+v, and the hop ended at %v", ruleset, f.next, a.State().Origin)
			}
		}
	}
}
