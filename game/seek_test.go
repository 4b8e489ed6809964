package game_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/gametest"
)

func TestSeekingAlongARunIsSeeking(t *testing.T) {
	level, _ := gametest.BuiltIn(t, "quake-final")
	whole := game.Demonstrate(level, gametest.Standard(level, level.Ruleset), bot.Expert(), 0, nil)
	played, copied, end := whole.Clone(), whole.Clone(), whole.Tick()
	for _, tick := range []int{0, end / 2, 3, end - 1, end / 3, end/3 + 1, -5, end + 500} {
		played.Seek(tick)
		game.SeekAlong(copied, whole, tick)
		seen := func(a *game.Attempt) []any {
			var gates []float64
			for i := range level.Gates {
				seconds, _ := a.GateSeconds(i)
				gates = append(gates, seconds)
			}
			return []any{a.Tick(), a.State(), a.Samples(), a.Hops(), a.Landings(), a.NextGate(), gates}
		}
		if diff := cmp.Diff(seen(played), seen(copied), cmpopts.EquateComparable(game.Sample{}), cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("at tick %d (-want +got):\n%s", tick, diff)
		}
	}
}
