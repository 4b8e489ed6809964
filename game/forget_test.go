package game_test

import (
	"testing"

	. "wishdir/game"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/movement"
)

func TestAnHourOfFreePlayStaysLevel(t *testing.T) {
	level, catalog := gametest.BuiltIn(t, levels.FieldID)
	s := gametest.SessionAt(level)
	terms := s.Terms()
	terms.Assists = levels.SetOf(levels.AutoHop, levels.AutoKeys)
	s.SetTerms(terms)
	for tick := range 3600 * 72 {
		s.Tick(control.StandardMoves(), control.Keys{Forward: true}, float64(2*tick))
	}
	a := s.Attempt()
	gametest.Near(t, "the time", a.Seconds(), 3600, 0.5)
	gametest.AtMost(t, "the room for samples", cap(a.Samples()), 2*FreePlayMemory)
	gametest.AtMost(t, "the room for inputs", cap(a.Inputs()), 2*FreePlayMemory)
	gametest.AtMost(t, "the number of snapshots", len(a.Snapshots()), 130)
	gametest.AtMost(t, "the number of hops and landings", len(a.Hops())+len(a.Landings()), 1400)
	if again, _, err := Open(a.Recording(gametest.Noon), catalog, nil); err != nil || again.State() != a.State() {
		t.Errorf("what is kept does not replay: %v", err)
	}
}

func TestWanderingNeitherEndsNorGrows(t *testing.T) {
	tenMinutes := func(s *Session) int { return int(levels.LongestRun / s.Attempt().Rules().TickSeconds()) }
	circle := func(s *Session, ticks int) {
		for range ticks {
			s.Tick(control.StandardMoves(), gametest.Forward, s.Yaw()+15)
		}
	}
	for _, c := range []struct {
		name    string
		ruleset movement.Ruleset
		wander  func(*Session)
		scored  bool
		counts  bool
	}{
		{"standing before the line", movement.VQ3, func(s *Session) { gametest.Hold(s, control.Keys{}, 2*tenMinutes(s)) }, true, true},
		{"running before the line", movement.VQ3, func(s *Session) { circle(s, FreePlayMemory+10) }, true, false},
		{"a slow run", movement.VQ3, func(s *Session) {
			gametest.Hold(s, gametest.Forward, 100)
			gametest.Hold(s, control.Keys{}, tenMinutes(s)-2000)
		}, true, true},
		{"too slow to keep", movement.VQ3, func(s *Session) {
			gametest.Hold(s, gametest.Forward, 100)
			gametest.Hold(s, control.Keys{}, 2*tenMinutes(s))
		}, false, true},
		{"a slow way to an exit", movement.Quake, func(s *Session) { gametest.Hold(s, control.Keys{}, tenMinutes(s)-2000) }, true, true},
		{"too slow a way", movement.Quake, func(s *Session) { gametest.Hold(s, control.Keys{}, 2*tenMinutes(s)) }, true, false},
	} {
		level, catalog := gametest.OnHall(t, c.ruleset, true, "")
		s := gametest.SessionAt(level)
		a := s.Attempt()
		gametest.Hold(s, gametest.Forward, 1)
		if c.wander(s); gametest.HasEnded(a) || a.Len() > min(tenMinutes(s), replay.MaxTicks) {
			t.Errorf("%s: %q, with %d ticks kept", c.name, a.Verdict(), a.Len())
		}
		gametest.HoldUntil(t, s, gametest.Forward, 90, func(a *Attempt) bool { return gametest.HasEnded(a) || gametest.Past(1950)(a) })
		r, replayed := a.Result(), gametest.Reopen(t, a, catalog).Result()
		gametest.Equal(t, c.name, r, Result{Score: r.Score, Scored: c.scored, Counts: c.counts})
		if r.Counts {
			gametest.Equal(t, c.name+", replayed", replayed, r)
		} else if replayed.Counts {
			t.Errorf("%s: the replay counts, and the run did not", c.name)
		}
	}
}
