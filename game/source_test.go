package game_test

import (
	"testing"

	"wishdir/game/gametest"
	"wishdir/game/ledger"
	"wishdir/movement"
)

func TestRevisitingAllocatesNothingForEachTick(t *testing.T) {
	a := gametest.Weave(t, movement.Quake, 190, 0)
	allocations := func(end int) float64 {
		return testing.AllocsPerRun(2, func() { a.Source().Revisit(a, 0, end, func(*ledger.Tick) {}, func() {}) })
	}
	gametest.Equal(t, "the allocations for the whole run, beside those for one tick", allocations(a.Tick()), allocations(1))
}
