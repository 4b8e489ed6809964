package demo

import (
	"testing"

	"wishdir/game/coach"
	"wishdir/game/demo/demotest"
	"wishdir/game/gametest"
	"wishdir/movement"
)

func TestADemosGrenadeIsCoachedAsThePlayersOwn(t *testing.T) {
	for ticks, change := range map[int]string{6: "with the grenade right under you", 40: "ms before the burst"} {
		played, catalog := gametest.GrenadeJump(t, movement.CPM, ticks), gametest.Catalog(t)
		a := coachDemo(t, "grenade.dm_68", demotest.Demo{Rules: *played.Rules(), Map: "range", Ticks: gametest.TicksOf(played)}.Quake3())
		want, got := coach.Advise(played, catalog).Shot, coach.Advise(a, catalog).Shot
		gametest.Equal(t, "the weapon and delay", []any{got.Weapon, got.Millis()}, []any{movement.GrenadeLauncher, want.Millis()})
		gametest.Near(t, "how far ahead it lay", got.Lie.Ahead, want.Lie.Ahead, 2)
		gametest.Says(t, "the change", got.Headline, change)
		gametest.Near(t, "the height with that", got.Changed.Height, want.Changed.Height, 5)
	}
}
