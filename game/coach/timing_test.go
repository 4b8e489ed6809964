package coach_test

import (
	"testing"

	"wishdir/game/coach"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/levels"
)

func TestTimingMeters(t *testing.T) {
	level, _ := gametest.BuiltIn(t, levels.FieldID)
	for _, offset := range []int{-3, 0, 2} {
		s := gametest.SessionAt(level)
		for tick := range 60 { // tick 48 is the first on the ground
			gametest.Hold(s, control.Keys{Jump: tick < 10, Forward: tick == 48+offset}, 1)
		}
		if got, tapped := coach.ForwardTap(s.Attempt(), 8); !tapped || got != offset {
			t.Errorf("ForwardTap = %d, %t, want %d, true", got, tapped, offset)
		}
		gametest.Near(t, "the ticks for which jump was held", 72*coach.JumpHeld(s.Attempt()), 9, 0.5)
	}
}
