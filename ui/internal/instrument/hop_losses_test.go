package instrument

import (
	"math"
	"testing"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/levels"
	"wishdir/movement"
)

func TestAHopsPartsAddUpToItsChange(t *testing.T) {
	catalog, _ := levels.BuiltIn()
	level, _ := catalog.Find("bunny-hop")
	for _, ruleset := range movement.Rulesets() {
		hops := game.Demonstrate(level.Ready(), ruleset.Rules(), bot.Novice(), 1, nil).Hops()
		if len(hops) < 5 {
			t.Fatalf("%s: only %d hops", ruleset, len(hops))
		}
		for i := range hops {
			parts, count, net := HopParts(&hops[i], ruleset)
			sum := parts[0].Change + parts[1].Change + parts[2].Change
			if want := math.Round(hops[i].EndSpeed) - math.Round(hops[i].StartSpeed); sum != want || net != want {
				t.Errorf("%s, hop %d: the parts %v make %g and the net is %g, want %g", ruleset, i+1, parts[:count], sum, net, want)
			}
			if ruleset == movement.Quake && (parts[1].Title != "friction" || parts[1].Change >= 0) {
				t.Errorf("hop %d: the landing's friction is %v, want a loss", i+1, parts[1])
			}
		}
	}
}
