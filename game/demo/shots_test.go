package demo

import (
	"testing"

	"wishdir/game/coach"
	"wishdir/game/demo/demotest"
	"wishdir/game/gametest"
	"wishdir/movement"
)

func TestADemosShotIsCoachedAsThePlayersOwn(t *testing.T) {
	level, catalog := gametest.Range(t, movement.CPM, ""), gametest.Catalog(t)
	played := gametest.RocketJumps(level, 75, 12)
	a := coachDemo(t, "shot.dm_68", demotest.Demo{Rules: *played.Rules(), Map: "range", Ticks: gametest.TicksOf(played)}.Quake3())
	want, got := coach.Advise(played, catalog).Shot, coach.Advise(a, catalog).Shot
	gametest.Equal(t, "the weapon, delay and change", []any{got.Weapon, got.Millis(), got.Headline}, []any{want.Weapon, want.Millis(), want.Headline})
	gametest.Near(t, "the pitch", got.Pitch, want.Pitch, 0.01)
	gametest.Near(t, "the push", got.Push, want.Push, 2)

	h, err := TrackOf(a).HandOver(level, 45)
	gametest.Must(t, err)
	state := h.Start
	for _, cmd := range h.LeadIn {
		state, _ = movement.Step(&h.Rules, level.World, state, cmd)
	}
	gametest.Equal(t, "the weapon handed over", state.Weapon, movement.RocketLauncher)
	gametest.Near(t, "the rise handed over", state.Velocity.Z, TrackOf(a).ticks.Tick(45).Before.Velocity.Z, 2)
}
