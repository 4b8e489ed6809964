package proof

import (
	"fmt"
	"testing"

	"wishdir/game/gametest"
	"wishdir/levels"
)

func TestAShortcutThatEarnsAMedalFailsTheDrill(t *testing.T) {
	level, _ := gametest.BuiltIn(t, "bunny-hop")
	released := levels.Retired(level.ID)[0]
	if got := tryShortcut(released.Ready(), levels.OneCircleJump).Result(); got.Medal == levels.NoMedal {
		t.Errorf("a lap on foot and one jump no longer finds the earlier version's hole: %+v", got)
	}
	if got := tryShortcut(level, levels.OneCircleJump); got.Result().Medal != levels.NoMedal || got.Verdict() != fmt.Sprintf("Only %d of 8 strafed hops in a row", got.Judge().HopsInARow()) {
		t.Errorf("%s: %+v", got.Verdict(), got.Result())
	}
}
