package career

import (
	"os"
	"testing"

	"wishdir/game/demo"
	"wishdir/game/gametest"
	"wishdir/game/store"
	"wishdir/levels"
)

func TestAClaimedDemoCountsOnceAndEarnsNothing(t *testing.T) {
	_, catalog := gametest.BuiltIn(t, levels.FieldID)
	bytes, err := os.ReadFile("../demo/testdata/late.qwd")
	must(t, err)
	file, err := demo.Read("late.qwd", bytes, nil)
	must(t, err)
	a, err := demo.Play(file, 0, nil)
	must(t, err)
	data := store.Memory{}
	for range 2 {
		player := openCareer(t, catalog, data)
		player.Claim(demo.TrackOf(a), demo.Results(a), gametest.Noon)
		must(t, player.Save())
	}
	entries := openCareer(t, catalog, data).Book.Entries()
	if len(entries) == 0 || len(entries) != len(demo.Results(a)) {
		t.Fatalf("the book has %d results of %d", len(entries), len(demo.Results(a)))
	}
	for _, e := range entries {
		if !demo.IsResult(e) || e.Level != "real.demo.quakeworld" || e.Counts || e.Medal != levels.NoMedal || e.Habit == nil || *e.Habit != levels.Switch || e.KeyLag == nil || *e.KeyLag < 80 {
			t.Errorf("a result is %+v", e)
		}
	}
}
