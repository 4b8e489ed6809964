package game

import (
	"fmt"
	"math"
	"os"
	"testing"

	"wishdir/game/control"
	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/movement"
)

func clockRuns(a *Attempt) bool {
	_, started := a.ClockStart()
	return started
}

func TestTheClockTakesItsEventsInOrder(t *testing.T) {
	var c clock
	for tick, step := range []struct {
		movement.Report
		stops bool
	}{
		{Report: movement.Report{StoppedClock: true, Checkpoints: 4}}, // before the start
		{Report: movement.Report{StartedClock: true}},
		{Report: movement.Report{Checkpoints: 2}},
		{Report: movement.Report{StartedClock: true, StoppedClock: true}}, // afresh
		{Report: movement.Report{Checkpoints: 1 << 63}},
		{Report: movement.Report{Checkpoints: 1<<63 | 1}},
		{Report: movement.Report{StoppedClock: true}, stops: true},
	} {
		if c.watch(&step.Report, tick) != step.stops {
			t.Errorf("tick %d: stopped is not %v", tick, step.stops)
		}
	}
	if want := (clock{true, 3, 1<<63 | 1, [64]int32{0: 2, 63: 1}}); c != want {
		t.Errorf("got %+v", c)
	}
}

func TestAnExitStopsAClockThatRunsFromTheFirstKey(t *testing.T) {
	for _, ruleset := range []movement.Ruleset{movement.Quake, movement.QuakeWorld} {
		level, catalog := onHall(t, ruleset, true, "")
		s := sessionAt(level)
		hold(s, control.Keys{}, 50)
		holdUntil(t, s, forward, 90, hasEnded)
		a := reopen(t, s.Attempt(), catalog)
		r := a.Result()
		if !r.Scored || !r.Counts || math.Abs(r.Score-a.Seconds()) > 0.005 || r.Score < 5.5 || r.Score > 5.8 || FormatScoreAt(level, r.Score) != fmt.Sprintf("%.2f s", r.Score) {
			t.Errorf("%s: %+v after %g s", ruleset, r, a.Seconds())
		}

		untimed, _ := onHall(t, ruleset, false, "")
		s = sessionAt(untimed)
		if holdUntil(t, s, forward, 90, past(1950)); hasEnded(s.Attempt()) {
			t.Errorf("%s: the exit ends free play", ruleset)
		}
	}
}

func TestTimersTimeFromTheLastStart(t *testing.T) {
	level, catalog := onHall(t, movement.VQ3, true, "")
	straight := sessionAt(level)
	if hold(straight, forward, 10); clockRuns(straight.Attempt()) || straight.Attempt().Score() != 0 {
		t.Error("the clock runs before the line")
	}
	holdUntil(t, straight, forward, 90, hasEnded)

	// This one turns back after the first checkpoint, and begins again.
	s := sessionAt(level)
	a := s.Attempt()
	holdUntil(t, s, forward, 90, past(800))
	firstTry, split := a.Tick(), a.Checkpoints()
	holdUntil(t, s, forward, -90, func(a *Attempt) bool { return a.State().Origin.Y < 80 })
	if split == 0 || a.Checkpoints() != 0 {
		t.Errorf("checkpoints %b, and %b after the line", split, a.Checkpoints())
	}
	hold(s, control.Keys{}, 100)
	holdUntil(t, s, forward, 90, hasEnded)
	from, _ := a.ClockStart()
	millis := 8 * (a.Tick() - from)
	if r := a.Result(); !r.Counts || !r.Scored || FormatScoreAt(level, r.Score) != fmt.Sprintf("%d.%03d s", millis/1000, millis%1000) || math.Abs(r.Score-straight.Attempt().Score()) > 0.017 {
		t.Errorf("%+v in %d ms, against %g s", r, millis, straight.Attempt().Score())
	}
	if entry, _ := a.Entry(noon); *entry.Score != a.Score() {
		t.Errorf("the book has %g", *entry.Score)
	}
	again := reopen(t, a, catalog)
	for number := range 2 {
		mine, passed := a.Split(number)
		if replayed, _ := again.Split(number); !passed || mine != replayed || mine < 1.5 || mine > 3.4 {
			t.Errorf("split %d is %g, and %g in the replay", number, mine, replayed)
		}
	}
	if again.Seek(firstTry); again.Checkpoints() != split || math.Abs(again.ClockSeconds()-2) > 0.1 {
		t.Errorf("back in the first try: %b at %g s", again.Checkpoints(), again.ClockSeconds())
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
		{"rewound", movement.CPM, aside, func(s *Session) { hold(s, forward, 5); s.Rewind() }, true, false},
		{"other physics", movement.CPM, aside, func(s *Session) {
			terms := s.Terms()
			must(t, terms.Rules.Set(movement.MaxSpeed, 400))
			s.SetTerms(terms)
		}, true, false},
	} {
		level, catalog := onHall(t, c.ruleset, true, "")
		s := sessionFrom(level, c.spot)
		if c.meddle != nil {
			c.meddle(s)
		}
		holdUntil(t, s, forward, 90, func(a *Attempt) bool { return hasEnded(a) || past(1950)(a) })
		if r := s.Attempt().Result(); r.Scored != c.scored || r.Counts != c.counts || reopen(t, s.Attempt(), catalog).Result() != r {
			t.Errorf("%s: %+v", c.name, r)
		}
		if c.meddle == nil { // the start itself gives it away
			s.Attempt().Aids.Practice = false
			if r := reopen(t, s.Attempt(), catalog).Result(); r.Counts != c.counts {
				t.Errorf("%s, with the mark taken off: %+v", c.name, r)
			}
		}
	}
}

func TestWanderingNeitherEndsNorGrows(t *testing.T) {
	tenMinutes := func(s *Session) int { return int(levels.LongestRun / s.Attempt().Rules().TickSeconds()) }
	circle := func(s *Session, ticks int) {
		for range ticks {
			s.Tick(control.StandardMoves(), forward, s.Yaw()+15)
		}
	}
	for _, c := range []struct {
		name    string
		ruleset movement.Ruleset
		wander  func(*Session)
		scored  bool
		counts  bool
	}{
		{"standing before the line", movement.VQ3, func(s *Session) { hold(s, control.Keys{}, 2*tenMinutes(s)) }, true, true},
		{"running before the line", movement.VQ3, func(s *Session) { circle(s, freePlayMemory+10) }, true, false},
		{"a slow run", movement.VQ3, func(s *Session) { hold(s, forward, 100); hold(s, control.Keys{}, tenMinutes(s)-2000) }, true, true},
		{"too slow to keep", movement.VQ3, func(s *Session) { hold(s, forward, 100); hold(s, control.Keys{}, 2*tenMinutes(s)) }, false, true},
		{"a slow way to an exit", movement.Quake, func(s *Session) { hold(s, control.Keys{}, tenMinutes(s)-2000) }, true, true},
		{"too slow a way", movement.Quake, func(s *Session) { hold(s, control.Keys{}, 2*tenMinutes(s)) }, true, false},
	} {
		level, catalog := onHall(t, c.ruleset, true, "")
		s := sessionAt(level)
		a := s.Attempt()
		hold(s, forward, 1)
		if c.wander(s); hasEnded(a) || a.Len() > min(tenMinutes(s), replay.MaxTicks) {
			t.Errorf("%s: %q, with %d ticks kept", c.name, a.Verdict(), a.Len())
		}
		holdUntil(t, s, forward, 90, func(a *Attempt) bool { return hasEnded(a) || past(1950)(a) })
		r, replayed := a.Result(), reopen(t, a, catalog).Result()
		if r.Scored != c.scored || r.Counts != c.counts || r.Counts && replayed != r || replayed.Counts != r.Counts {
			t.Errorf("%s: %+v, and %+v in the replay", c.name, r, replayed)
		}
	}
}

func TestAGhostWaitsAtTheStartLine(t *testing.T) {
	level, _ := onHall(t, movement.ProMode, true, "")
	s := sessionAt(level)
	hold(s, forward, 1)
	hold(s, control.Keys{}, 300)
	holdUntil(t, s, forward, 90, hasEnded)
	ghost := NewGhost("best", s.Attempt())
	s.Restart()
	s.Race(ghost)
	a := s.Attempt()
	hold(s, forward, 20)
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
	holdUntil(t, s, forward, 90, past(500))
	check("at the same pace", 0)
	hold(s, control.Keys{}, 125)
	holdUntil(t, s, forward, 90, past(1300))
	check("after a rest", 0.9)
	s.Rewind()
	a = s.Attempt()
	holdUntil(t, s, forward, 90, past(1400))
	check("after a rewind", 0.9)
}

func TestAGhostIsFollowedThroughATeleport(t *testing.T) {
	level, _ := onHall(t, movement.VQ3, false, "")
	s := sessionFrom(level, beforeTeleport)
	hold(s, forward, 300)
	ghost := NewGhost("replay", s.Attempt())
	s.Restart()
	s.Race(ghost)
	hold(s, control.Keys{Left: true, Right: true, Back: true}, 1)
	hold(s, control.Keys{}, 124)
	holdUntil(t, s, forward, 90, hasTeleported)
	hold(s, forward, 30)
	if behind, racing := ghost.Behind(); !racing || math.Abs(behind-1) > 0.05 {
		t.Errorf("%g s behind", behind)
	}
}

func TestADemoIsRacedByItsOwnTimes(t *testing.T) {
	data, err := os.ReadFile("testdata/demos/slow.dem")
	must(t, err)
	file, err := ReadDemo("slow.dem", data, nil)
	must(t, err)
	run, err := PlayDemo(file, 0, nil)
	must(t, err)
	from := run.Len() / 3
	ghost := NewGhostFrom("them", run, from)
	level, _ := onHall(t, movement.Quake, false, "")
	s := sessionAt(level)
	s.Race(ghost)
	hold(s, forward, 10)
	for tick := from; tick <= run.Len(); tick++ {
		if at := ghost.At(run.SecondsAt(tick) - run.SecondsAt(from)).Origin; at.Sub(run.Samples()[tick].Origin()).Len() > 1e-3 {
			t.Fatalf("at tick %d it is at %v, and not %v", tick, at, run.Samples()[tick].Origin())
		}
	}
	if ghost.At(1e6) != run.Pose(float64(run.Len())) || ghost.At(-1) != run.Pose(float64(from)) {
		t.Error("it leaves its run")
	}
}
