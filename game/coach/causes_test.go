package coach_test

import (
	"testing"

	"wishdir/game/coach"
	"wishdir/game/gametest"
	"wishdir/levels"
)

func TestNobodyIsBlamedForWhatIsNotTheirs(t *testing.T) {
	for id, excused := range map[string]bool{"bunny-hop": true, "mouse-only": true, "power-hop": false, levels.GapsID: true} {
		level, _ := gametest.BuiltIn(t, id)
		if got := coach.Excused(gametest.SessionAt(level).Attempt()).Has(levels.LandingAim); got != excused {
			t.Errorf("%s: the landing's aim is excused: %v, want %v", id, got, excused)
		}
	}
}
