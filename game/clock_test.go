package game_test

import (
	"fmt"
	"math"
	"testing"

	. "wishdir/game"
	"wishdir/game/career"
	"wishdir/game/coach"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/movement"
)

func clockRuns(a *Attempt) bool {
	_, started := a.ClockStart()
	return started
}

func TestAnExitStopsAClockThatRunsFromTheFirstKey(t *testing.T) {
	for _, ruleset := range []movement.Ruleset{movement.Quake, movement.QuakeWorld} {
		level, catalog := gametest.OnHall(t, ruleset, true, "")
		s := gametest.SessionAt(level)
		gametest.Hold(s, control.Keys{}, 50)
		gametest.HoldUntil(t, s, gametest.Forward, 90, gametest.HasEnded)
		a := gametest.Reopen(t, s.Attempt(), catalog)
		r := a.Result()
		if !r.Scored || !r.Counts || math.Abs(r.Score-a.Seconds()) > 0.005 || r.Score < 5.5 || r.Score > 5.8 || FormatScoreAt(level.File, r.Score) != fmt.Sprintf("%.2f s", r.Score) {
			t.Errorf("%s: %+v after %g s", ruleset, r, a.Seconds())
		}

		untimed, _ := gametest.OnHall(t, ruleset, false, "")
		s = gametest.SessionAt(untimed)
		if gametest.HoldUntil(t, s, gametest.Forward, 90, gametest.Past(1950)); gametest.HasEnded(s.Attempt()) {
			t.Errorf("%s: the exit ends free play", ruleset)
		}
	}
}

func TestTimersTimeFromTheLastStart(t *testing.T) {
	level, catalog := gametest.OnHall(t, movement.VQ3, true, "")
	straight := gametest.SessionAt(level)
	if gametest.Hold(straight, gametest.Forward, 10); clockRuns(straight.Attempt()) || straight.Attempt().Score() != 0 {
		t.Error("the clock runs before the line")
	}
	gametest.HoldUntil(t, straight, gametest.Forward, 90, gametest.HasEnded)

	// This one turns back after the first checkpoint, and begins again.
	s := gametest.SessionAt(level)
	a := s.Attempt()
	gametest.HoldUntil(t, s, gametest.Forward, 90, gametest.Past(800))
	firstTry, split := a.Tick(), a.Judge().Checkpoints()
	gametest.HoldUntil(t, s, gametest.Forward, -90, func(a *Attempt) bool { return a.State().Origin.Y < 80 })
	if split == 0 || a.Judge().Checkpoints() != 0 {
		t.Errorf("checkpoints %b, and %b after the line", split, a.Judge().Checkpoints())
	}
	gametest.Hold(s, control.Keys{}, 100)
	gametest.HoldUntil(t, s, gametest.Forward, 90, gametest.HasEnded)
	from, _ := a.ClockStart()
	millis := 8 * (a.Tick() - from)
	if r := a.Result(); !r.Counts || !r.Scored || FormatScoreAt(level.File, r.Score) != fmt.Sprintf("%d.%03d s", millis/1000, millis%1000) || math.Abs(r.Score-straight.Attempt().Score()) > 0.017 {
		t.Errorf("%+v in %d ms, against %g s", r, millis, straight.Attempt().Score())
	}
	if entry, _ := career.EntryOf(a, coach.StudyOf(a), gametest.Noon); *entry.Score != a.Score() {
		t.Errorf("the book has %g", *entry.Score)
	}
	again := gametest.Reopen(t, a, catalog)
	for number := range 2 {
		mine, passed := a.Split(number)
		if replayed, _ := again.Split(number); !passed || mine != replayed || mine < 1.5 || mine > 3.4 {
			t.Errorf("split %d is %g, and %g in the replay", number, mine, replayed)
		}
	}
	if again.Seek(firstTry); again.Judge().Checkpoints() != split || math.Abs(again.ClockSeconds()-2) > 0.1 {
		t.Errorf("back in the first try: %b at %g s", again.Judge().Checkpoints(), again.ClockSeconds())
	}
}

func TestWhichTimedRunsCount(t *testing.T) {
	aside := levels.Spot{Feet: movement.Vec{X: 60, Y: 100}, Yaw: 90}
	running, dropping := aside, aside
	running.Speed, dropping.Airborne, dropping.Feet.Z = 600, true, 200
	for _, c := range []struct {
		name           string
		ruleset        movement.Ruleset
		spot           levels.Spot
		meddle         func(*Session)
		scored, counts bool
	}{
		{"a standstill before the line", movement.CPM, aside, nil, true, true},
		{"at speed", movement.CPM, running, nil, true, false},
		{"from the air", movement.CPM, dropping, nil, true, false},
		{"past the line", movement.CPM, levels.Spot{Feet: movement.Vec{Y: 400}, Yaw: 90}, nil, false, true},
		{"with no line", movement.Quake, aside, nil, true, false},
		{"rewound", movement.CPM, aside, func(s *Session) { gametest.Hold(s, gametest.Forward, 5); s.Rewind() }, true, false},
		{"other physics", movement.CPM, aside, func(s *Session) {
			terms := s.Terms()
			must(t, terms.Rules.Set(movement.MaxSpeed, 400))
			s.SetTerms(terms)
		}, true, false},
	} {
		level, catalog := gametest.OnHall(t, c.ruleset, true, "")
		s := gametest.SessionFrom(level, c.spot)
		if c.meddle != nil {
			c.meddle(s)
		}
		gametest.HoldUntil(t, s, gametest.Forward, 90, func(a *Attempt) bool { return gametest.HasEnded(a) || gametest.Past(1950)(a) })
		if r := s.Attempt().Result(); r.Scored != c.scored || r.Counts != c.counts || gametest.Reopen(t, s.Attempt(), catalog).Result() != r {
			t.Errorf("%s: %+v", c.name, r)
		}
		if c.meddle == nil { // the start itself gives it away
			s.Attempt().Aids.Practice = false
			if r := gametest.Reopen(t, s.Attempt(), catalog).Result(); r.Counts != c.counts {
				t.Errorf("%s, with the mark taken off: %+v", c.name, r)
			}
		}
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
		if r.Scored != c.scored || r.Counts != c.counts || r.Counts && replayed != r || replayed.Counts != r.Counts {
			t.Errorf("%s: %+v, and %+v in the replay", c.name, r, replayed)
		}
	}
}

func TestAGhostWaitsAtTheStartLine(t *testing.T) {
	level, _ := gametest.OnHall(t, movement.ProMode, true, "")
	s := gametest.SessionAt(level)
	gametest.Hold(s, gametest.Forward, 1)
	gametest.Hold(s, control.Keys{}, 300)
	gametest.HoldUntil(t, s, gametest.Forward, 90, gametest.HasEnded)
	ghost := NewGhost("best", s.Attempt())
	s.Restart()
	s.Race(ghost)
	a := s.Attempt()
	gametest.Hold(s, gametest.Forward, 20)
	if _, racing := ghost.Behind(); racing || math.Abs(ghost.At(a.Seconds()).Origin.Y-200) > 45 {
		t.Errorf("before the line it is at %v", ghost.At(a.Seconds()).Origin)
	}
	check := func(when string, want float64) {
		t.Helper()
		behind, racing := ghost.Behind()
		if ahead := (ghost.At(a.Seconds()).Origin.Y - a.State().Origin.Y) / 320; !racing || math.Abs(behind-want) > 0.05 || math.Abs(ahead-want) > 0.05 {
			t.Errorf("%s the player is %g s behind, and the ghost %g s ahead", when, behind, ahead)
		}
	}
	gametest.HoldUntil(t, s, gametest.Forward, 90, gametest.Past(500))
	check("at the same pace", 0)
	gametest.Hold(s, control.Keys{}, 125)
	gametest.HoldUntil(t, s, gametest.Forward, 90, gametest.Past(1300))
	check("after a rest", 0.9)
	s.Rewind()
	a = s.Attempt()
	gametest.HoldUntil(t, s, gametest.Forward, 90, gametest.Past(1400))
	check("after a rewind", 0.9)
}

func TestAGhostIsFollowedThroughATeleport(t *testing.T) {
	level, _ := gametest.OnHall(t, movement.VQ3, false, "")
	s := gametest.SessionFrom(level, gametest.BeforeTeleport)
	gametest.Hold(s, gametest.Forward, 300)
	ghost := NewGhost("replay", s.Attempt())
	s.Restart()
	s.Race(ghost)
	gametest.Hold(s, control.Keys{Left: true, Right: true, Back: true}, 1)
	gametest.Hold(s, control.Keys{}, 124)
	gametest.HoldUntil(t, s, gametest.Forward, 90, gametest.HasTeleported)
	gametest.Hold(s, gametest.Forward, 30)
	if behind, racing := ghost.Behind(); !racing || math.Abs(behind-1) > 0.05 {
		t.Errorf("%g s behind", behind)
	}
}
