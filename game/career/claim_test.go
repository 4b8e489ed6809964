package career

import (
	"testing"

	"wishdir/game/demo"
	"wishdir/game/demo/demotest"
	"wishdir/game/gametest"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/movement"
)

func TestAClaimedDemoCountsOnceAndEarnsNothing(t *testing.T) {
	catalog := gametest.Catalog(t)
	lateKeys := gametest.Weave(t, movement.QuakeWorld, 190, 0.12)
	written := demotest.Demo{Rules: *lateKeys.Rules(), Map: "runway", Ticks: gametest.TicksOf(lateKeys), FTEX: demotest.Wide}
	file, err := demo.Read("late.qwd", written.QWD(), nil)
	gametest.Must(t, err)
	a, err := demo.Play(file, 0, nil)
	gametest.Must(t, err)
	data := store.Memory{}
	for range 2 {
		player := openCareer(t, catalog, data)
		player.Claim(demo.TrackOf(a), demo.Results(a), gametest.Noon)
		gametest.Must(t, player.Save())
	}
	entries := openCareer(t, catalog, data).Book.Entries()
	if len(entries) == 0 || len(entries) != len(demo.Results(a)) {
		t.Fatalf("the book has %d results of %d", len(entries), len(demo.Results(a)))
	}
	for _, e := range entries {
		type result struct {
			Level            string
			FromDemo, Counts bool
			Medal            levels.Medal
			Habit            *levels.Cause
		}
		gametest.Equal(t, "a result", result{e.Level, demo.IsResult(e), e.Counts, e.Medal, e.Habit}, result{Level: "real.demo.quakeworld", FromDemo: true, Habit: new(levels.Switch)})
		if e.KeyLag == nil {
			t.Fatal("a result has no key lag")
		}
		gametest.AtLeast(t, "its key lag", *e.KeyLag, 80)
	}
}
