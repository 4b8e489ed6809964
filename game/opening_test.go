package game_test

import (
	"strings"
	"testing"

	. "wishdir/game"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/game/replay"
	"wishdir/movement"
)

func TestTakingOverFromAState(t *testing.T) {
	gametest.InEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
		level, catalog := gametest.OnHall(t, ruleset, true, "")
		other := gametest.SessionFrom(level, gametest.BeforeLava)
		gametest.Hold(other, gametest.Forward, 10)
		start := other.Attempt().State()
		gametest.Hold(other, control.Keys{Forward: true, Jump: true}, 20)
		handOver := other.Attempt().State()

		s := gametest.SessionAt(level)
		s.TakeOverAt(start, 90, TraceOf(other.Attempt()).Commands[10:])
		leadIn := func(when string) {
			t.Helper()
			if s.LeadIn() == 0 || s.Waiting() {
				t.Fatalf("%s, no lead-in plays", when)
			}
			gametest.HoldUntil(t, s, control.Keys{Back: true}, 0, func(*Attempt) bool { return s.LeadIn() == 0 })
			if a := s.Attempt(); a.State() != handOver || !a.Aids.Practice {
				t.Errorf("%s, it hands over at %+v with %+v", when, a.State(), a.Aids)
			}
		}
		leadIn("at first")
		gametest.Hold(s, gametest.Forward, 5)
		s.Rewind() // the jump is in the lead-in
		leadIn("after a rewind")
		s.Restart()
		leadIn("after a restart")

		gametest.HoldUntil(t, s, control.Keys{}, 90, func(a *Attempt) bool { return gametest.HasEnded(a) || a.State().OnGround })
		gametest.HoldUntil(t, s, gametest.Forward, 90, gametest.HasEnded)
		if a := gametest.Reopen(t, s.Attempt(), catalog); !strings.Contains(a.Verdict(), "lava") {
			t.Fatal(a.Verdict())
		}
		s.Restart()
		if gametest.Hold(s, control.Keys{}, 50); !s.Waiting() || s.Attempt().Tick() != 0 {
			t.Error("after a death the lead-in does not wait for a key")
		}
		gametest.Hold(s, gametest.Forward, 1)
		leadIn("after a death")

		s.StartAt(gametest.HallStart)
		gametest.Equal(t, "back at the start, having an opening", s.HasOpening(), false)
		gametest.Equal(t, "back at the start, waiting", s.Waiting(), true)
		gametest.Equal(t, "back at the start, the aids", s.Attempt().Aids, replay.Aids{})
	})
}
