package game_test

import (
	"testing"

	. "wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/game/judge"
	"wishdir/levels"
	"wishdir/movement"
)

func TestOnlyScoredGatesScore(t *testing.T) {
	level, _ := gametest.BuiltIn(t, "air-cap")
	for keys, want := range map[control.Keys]Result{{Forward: true}: {Counts: true}, {Right: true}: {Score: 3, Scored: true, Counts: true}} {
		s := gametest.SessionAt(level)
		if gametest.Hold(s, keys, 40*72); s.Attempt().Outcome() != judge.Finished || s.Attempt().Result() != want {
			t.Errorf("with %+v: %s, %+v", keys, s.Attempt().Verdict(), s.Attempt().Result())
		}
	}
}

func TestWhatCounts(t *testing.T) {
	level, _ := gametest.BuiltIn(t, levels.GapsID)
	expert := gametest.BotRun(level, bot.Expert())
	for name, c := range map[string]struct {
		change func(*Session, *Terms)
		counts bool
	}{
		"plain":        {func(*Session, *Terms) {}, true},
		"slow motion":  {func(_ *Session, terms *Terms) { terms.Pace = 0.5 }, false},
		"auto-hop":     {func(_ *Session, terms *Terms) { terms.Assists = levels.SetOf(levels.AutoHop) }, false},
		"one hitch":    {func(s *Session, _ *Terms) { s.Dropped(500) }, true},
		"small drops":  {func(s *Session, _ *Terms) { s.Dropped(15); s.Dropped(15) }, true},
		"a slow frame": {func(s *Session, _ *Terms) { s.Dropped(60); s.Dropped(60) }, false},
	} {
		s := gametest.SessionAt(level)
		gametest.Follow(s, expert, 10)
		terms := s.Terms()
		c.change(s, &terms)
		s.SetTerms(terms)
		if gametest.Follow(s, expert, expert.Tick()); s.Attempt().Result().Counts != c.counts || s.TicksPerSecond() != int(72*terms.Pace) {
			t.Errorf("%s: %+v at %d TPS", name, s.Attempt().Aids, s.TicksPerSecond())
		}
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
			gametest.Must(t, terms.Rules.Set(movement.MaxSpeed, 400))
			s.SetTerms(terms)
		}, true, false},
	} {
		level, catalog := gametest.OnHall(t, c.ruleset, true, "")
		s := gametest.SessionFrom(level, c.spot)
		if c.meddle != nil {
			c.meddle(s)
		}
		gametest.HoldUntil(t, s, gametest.Forward, 90, func(a *Attempt) bool { return gametest.HasEnded(a) || gametest.Past(1950)(a) })
		r := s.Attempt().Result()
		gametest.Equal(t, c.name, r, Result{Score: r.Score, Scored: c.scored, Counts: c.counts})
		gametest.Equal(t, c.name+", replayed", gametest.Reopen(t, s.Attempt(), catalog).Result(), r)
		if c.meddle == nil { // the start itself gives it away
			s.Attempt().Aids.Practice = false
			if r := gametest.Reopen(t, s.Attempt(), catalog).Result(); r.Counts != c.counts {
				t.Errorf("%s, with the mark taken off: %+v", c.name, r)
			}
		}
	}
}
