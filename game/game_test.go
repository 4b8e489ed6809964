package game_test

import (
	"math"
	"os"
	"reflect"
	"strings"
	"testing"

	. "wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/coach"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/game/judge"
	"wishdir/game/ledger"
	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/movement"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestASessionHalvesAKeyOnlyAsItIsPressed(t *testing.T) {
	level, _ := gametest.BuiltIn(t, levels.FieldID)
	s := NewSession(level, TermsOf(level, movement.Quake.Rules()))
	forward := func() float64 { return s.Attempt().Last().Command.Forward }
	for _, want := range []float64{200, 400, 400} {
		if gametest.Hold(s, control.Keys{Forward: true}, 1); forward() != want {
			t.Errorf("tick %d asks for %g, want %g", s.Attempt().Tick(), forward(), want)
		}
	}
	gametest.Hold(s, control.Keys{Forward: true}, 100)
	s.Rewind()
	for s.LeadIn() > 0 {
		gametest.Hold(s, control.Keys{}, 1)
	}
	if gametest.Hold(s, control.Keys{Forward: true}, 1); forward() != 400 {
		t.Errorf("a key held through a hand-over asks for %g", forward())
	}
}

func TestTheClockWaitsAndAFallPutsThePlayerBack(t *testing.T) {
	level, _ := gametest.BuiltIn(t, levels.GapsID)
	s := gametest.SessionAt(level)
	if gametest.Hold(s, control.Keys{Run: true}, 50); !s.Waiting() {
		t.Error("the clock started with no move")
	}
	if gametest.Hold(s, control.Keys{Forward: true}, 200); s.Attempt().Outcome() != judge.Fell {
		t.Errorf("running off the first platform: %s", s.Attempt().Verdict())
	}
	s.Restart()
	gametest.Follow(s, gametest.BotRun(level, bot.Expert()), 140)
	a := s.Attempt()
	for a.Judge().Falls() == 0 && a.Outcome() == judge.Playing {
		gametest.Hold(s, control.Keys{Forward: true}, 1)
	}
	if a.Outcome() != judge.Playing || a.State().Origin.Flat() != level.Gates[a.NextGate()-1].Respawn.Feet || s.Yaw() != 90 {
		t.Errorf("%s at %v", a.Verdict(), a.State().Origin)
	}
}

func TestAFlyingStartShowsItsSpeedBeforeTheFirstTick(t *testing.T) {
	level, _ := gametest.BuiltIn(t, "snap-zones")
	if last := gametest.SessionAt(level).Attempt().Last(); math.Round(last.Report.Coasting.Speed()) != 900 || last.Verdict() != ledger.Idle {
		t.Errorf("%+v", last.Report)
	}
}

func TestOnlyScoredGatesScore(t *testing.T) {
	level, _ := gametest.BuiltIn(t, "air-cap")
	for keys, want := range map[control.Keys]Result{{Forward: true}: {Counts: true}, {Right: true}: {Score: 3, Scored: true, Counts: true}} {
		s := gametest.SessionAt(level)
		if gametest.Hold(s, keys, 40*72); s.Attempt().Outcome() != judge.Finished || s.Attempt().Result() != want {
			t.Errorf("with %+v: %s, %+v", keys, s.Attempt().Verdict(), s.Attempt().Result())
		}
	}
}

func TestALoneKeyRuleNeedsThatKey(t *testing.T) {
	parsed, err := levels.Parse("x.toml", []byte(`start = {speed = 400, z = 900, airborne = true}
		solid = [{box = [-999, -99, 999, 999]}]
		gate = [{box = [-999, 400, 999, 420], keys = "right_alone"}]`), nil)
	must(t, err)
	for keys, want := range map[control.Keys]judge.Outcome{
		{Right: true}: judge.Finished, {Right: true, Forward: true}: judge.WrongKeys, {Left: true, Forward: true}: judge.WrongKeys, {Left: true}: judge.WrongKeys,
	} {
		s := gametest.SessionAt(parsed[0].Ready())
		if gametest.Hold(s, keys, 100); s.Attempt().Outcome() != want {
			t.Errorf("with %+v: %s", keys, s.Attempt().Verdict())
		}
	}
}

func TestEachWayToFailSaysWhy(t *testing.T) {
	for _, c := range []struct {
		id    string
		keys  control.Keys
		ticks int
		want  string
	}{
		{"zig-zag", control.Keys{Jump: true}, 5, "No jumping"},
		{"run-and-stop", control.Keys{Jump: true}, 61 * 72, "Out of time"},
	} {
		level, catalog := gametest.BuiltIn(t, c.id)
		s := gametest.SessionAt(level)
		gametest.Hold(s, c.keys, c.ticks)
		if a := s.Attempt(); !strings.Contains(a.Verdict(), c.want) || a.Result().Scored || coach.Advise(a, catalog).Text() != level.Drill.Tip {
			t.Errorf("%s: %s: %s", c.id, a.Verdict(), coach.Advise(a, catalog).Text())
		}
	}
	s := gametest.SessionAt(gametest.ParseLevel(t, `solid = [{box = [-99, -99, 99, 999]}]
		gate = [{box = [-99, 900, 99, 930], keys = "jump_released"}]`))
	if gametest.Hold(s, control.Keys{Jump: true}, 60); !strings.Contains(s.Attempt().Verdict(), "held {jump}") {
		t.Error(s.Attempt().Verdict())
	}
	if a := gametest.BotRun(levels.Retired("first-gaps")[0].Ready(), bot.Expert().Without(levels.NoStrafing)); a.Verdict() != "Too slow: 320 u/s, and the gate needs 330" {
		t.Error(a.Verdict())
	}
}

func TestSeekingGivesTheSameAsPlaying(t *testing.T) {
	level, _ := gametest.BuiltIn(t, "quake-final")
	whole := gametest.BotRun(level, bot.Learner())
	scrubbed := whole.Clone()
	for _, tick := range []int{700, 3, 512, 511, 0, 1300, 1299, whole.Tick()} {
		played := NewAttempt(level, *whole.Rules(), whole.Start(), level.Spots[0].Yaw)
		for _, in := range whole.Inputs()[:tick] {
			played.Step(in.Command(whole.Rules().TickSeconds()))
		}
		scrubbed.Seek(tick)
		same := func(a, b any) bool {
			return reflect.ValueOf(a).Len()+reflect.ValueOf(b).Len() == 0 || reflect.DeepEqual(a, b)
		}
		if scrubbed.Now() != played.Now() || !same(scrubbed.Samples(), played.Samples()) || !same(scrubbed.Hops(), played.Hops()) ||
			!same(scrubbed.Landings(), played.Landings()) || !same(scrubbed.GateTicks(), played.GateTicks()) {
			t.Fatalf("they differ at tick %d", tick)
		}
	}
}

func TestRewindAndSpots(t *testing.T) {
	level, catalog := gametest.BuiltIn(t, levels.GapsID)
	expert, s := gametest.BotRun(level, bot.Expert()), gametest.SessionAt(level)
	gametest.Follow(s, expert, 300)
	takeOff, _ := s.Attempt().LatestTakeOff()
	s.SaveSpot()
	if s.Rewind(); math.Abs(s.LeadIn()-0.5) > 0.02 {
		t.Errorf("the lead-in lasts %g s", s.LeadIn())
	}
	gametest.Hold(s, control.Keys{Back: true}, 36) // ignored: the recording plays
	a := s.Attempt()
	if s.LeadIn() != 0 || a.Tick() >= takeOff || a.Tick() < takeOff-20 || a.Samples()[a.Tick()] != expert.Samples()[a.Tick()] {
		t.Fatalf("control came back at tick %d, and the take-off was at %d", a.Tick(), takeOff)
	}
	gametest.Hold(s, control.Keys{Back: true}, 100)
	if _, _, err := Open(a.Recording(gametest.Noon), catalog, nil); err != nil {
		t.Errorf("the spliced run does not replay: %v", err)
	}
	s.LoadSpot()
	gametest.Follow(s, expert, expert.Tick())
	if r := s.Attempt().Result(); !r.Scored || r.Score != expert.Result().Score || r.Counts {
		t.Errorf("from the spot: %+v", r)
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

func TestPhysicsChangeLiveInFreePlay(t *testing.T) {
	level, _ := gametest.BuiltIn(t, levels.FieldID)
	s := gametest.SessionAt(level)
	gametest.Hold(s, control.Keys{Forward: true}, 50)
	terms, before := s.Terms(), s.Attempt().State()
	must(t, terms.Rules.Set(movement.Friction, 0))
	s.SetTerms(terms)
	if gametest.Hold(s, control.Keys{}, 72); math.Abs(s.Attempt().State().Origin.Sub(before.Origin).Len2D()-320) > 0.01 {
		t.Errorf("with no friction the player went from %v to %v", before.Origin, s.Attempt().State().Origin)
	}
	terms.Rules = movement.CPM.Rules()
	if s.SetTerms(terms); s.Attempt().State() != level.Spawn(movement.CPM, level.Spots[0]) || s.TicksPerSecond() != 125 {
		t.Error("another ruleset did not respawn the player")
	}
}

func TestGhostGap(t *testing.T) {
	level, _ := gametest.BuiltIn(t, "one-side") // its laps pass the same places
	run, s := gametest.BotRun(level, bot.Novice()), gametest.SessionAt(level)
	s.Race(NewGhost("self", run))
	gametest.Hold(s, control.Keys{Forward: true, Back: true}, 72) // a second spent standing
	for _, in := range run.Inputs()[:run.Tick()-20] {
		s.Tick(control.StandardMoves(), control.KeysOf(in.Command(0)), in.Command(0).Yaw)
		if behind, known := s.Ghost().Behind(); s.Attempt().Seconds() > 3 && (!known || math.Abs(behind-1) > 0.05) {
			t.Fatalf("at %.1f s the player is %.2f s behind", s.Attempt().Seconds(), behind)
		}
	}
}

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
	if cap(a.Samples()) > 2*FreePlayMemory || cap(a.Inputs()) > 2*FreePlayMemory || len(a.Snapshots()) > 130 || len(a.Hops())+len(a.Landings()) > 1400 || math.Round(a.Seconds()) != 3600 {
		t.Errorf("after %g s: %d samples, %d snapshots, %d hops", a.Seconds(), cap(a.Samples()), len(a.Snapshots()), len(a.Hops()))
	}
	if again, _, err := Open(a.Recording(gametest.Noon), catalog, nil); err != nil || again.State() != a.State() {
		t.Errorf("what is kept does not replay: %v", err)
	}
}

func TestAReplayNeverPlaysWrongInSilence(t *testing.T) {
	level, catalog := gametest.BuiltIn(t, levels.GapsID)
	moved, err := levels.Parse("gaps.toml", []byte(strings.Replace(level.Source, "480]", "470]", 1)), nil)
	must(t, err)
	for want, change := range map[string]func(*replay.Run){
		"shown on the level as it was": func(run *replay.Run) {
			*run = *gametest.BotRun(moved[0].Ready(), bot.Expert()).Recording(gametest.Noon)
		},
		"has changed since this run": func(run *replay.Run) { run.LevelPrint++ },
		"does not have":              func(run *replay.Run) { run.LevelID, run.LevelSource = "other", "" },
		"the physics has changed":    func(run *replay.Run) { must(t, run.Rules.Set(movement.Gravity, 801)) },
		"no longer plays as it was":  func(run *replay.Run) { run.Inputs[len(run.Inputs)-1].Yaw += 300 },
	} {
		run := gametest.BotRun(level, bot.Expert()).Recording(gametest.Noon)
		change(run)
		_, note, err := Open(run, catalog, nil)
		if err != nil {
			note = err.Error()
		}
		if !strings.Contains(note, want) {
			t.Errorf("got %q, want %q", note, want)
		}
	}
}

// Runs recorded in the first format must play to the same result for good.
func TestFormat1(t *testing.T) {
	_, catalog := gametest.BuiltIn(t, levels.FieldID)
	for file, want := range map[string]float64{
		"format1-gaps.wishdir":              17.13,
		"format1-gaps.link":                 17.13,
		"format1-quakeworld-final.wishdir":  24.73,
		"format1-overbounce.wishdir":        4.93,
		"format1-ice-promode.wishdir":       1665,
		"format1-promode-final-cpm.wishdir": 30.43,
	} {
		data, err := os.ReadFile("testdata/" + file)
		must(t, err)
		run, err := replay.Unmarshal(data)
		if !replay.IsReplay(data) {
			run, err = replay.ParseLink(string(data))
		}
		must(t, err)
		a, _, err := Open(run, catalog, nil)
		must(t, err)
		if a.Result().Score != want {
			t.Errorf("%s scores %g, want %g", file, a.Result().Score, want)
		}
	}
}
