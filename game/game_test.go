package game

import (
	"math"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"wishdir/game/bot"
	"wishdir/game/control"
	"wishdir/game/ledger"
	"wishdir/game/replay"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/movement"
)

var noon = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func builtIn(t testing.TB, id string) (*levels.Level, *levels.Catalog) {
	catalog, err := levels.BuiltIn()
	must(t, err)
	level, err := catalog.Find(id)
	must(t, err)
	return level, catalog
}

func sessionAt(level *levels.Level) *Session {
	return NewSession(level, TermsOf(level, movement.Quake.Rules()))
}

func demo(level *levels.Level, who bot.Character) *Attempt {
	return Demonstrate(level, level.Rules(movement.Quake.Rules()), who, 1, nil)
}

func hold(s *Session, keys control.Keys, ticks int) {
	for range ticks {
		s.Tick(control.StandardMoves(), keys, s.Yaw())
	}
}

// follow plays a run's keys and view through the session, from where it stands.
func follow(s *Session, run *Attempt, until int) {
	for a := s.Attempt(); a.Tick() < min(until, run.Tick()) && a.Outcome() == Playing; {
		cmd := run.Inputs()[a.Tick()].Command(0)
		s.Tick(control.StandardMoves(), control.KeysOf(cmd), cmd.Yaw)
	}
}

func TestEveryDrillIsFair(t *testing.T) {
	if testing.Short() {
		t.Skip("the bots play every drill over twenty times")
	}
	_, catalog := builtIn(t, levels.FieldID)
	for _, level := range catalog.Drills() {
		t.Run(level.ID, func(t *testing.T) {
			t.Parallel()
			course, _ := catalog.CourseOf(level)
			fairness := Verify(level, course.Gentle)
			must(t, fairness.Check())
			isFinal := !course.Gentle && level.Drill.Order == len(catalog.Course(course.ID, level.Ruleset))
			if seconds := fairness.Expert.Score; isFinal && (!level.IsTimeTrial() || seconds < 15 || level.Drill.Marks[0] > 40) {
				t.Errorf("a final should take 15 to 40 s, and the expert takes %g", seconds)
			}
		})
	}
}

func TestASessionHalvesAKeyOnlyAsItIsPressed(t *testing.T) {
	level, _ := builtIn(t, levels.FieldID)
	s := NewSession(level, TermsOf(level, movement.Quake.Rules()))
	forward := func() float64 { return s.Attempt().Last().Command.Forward }
	for _, want := range []float64{200, 400, 400} {
		if hold(s, control.Keys{Forward: true}, 1); forward() != want {
			t.Errorf("tick %d asks for %g, want %g", s.Attempt().Tick(), forward(), want)
		}
	}
	hold(s, control.Keys{Forward: true}, 100)
	s.Rewind()
	for s.LeadIn() > 0 {
		hold(s, control.Keys{}, 1)
	}
	if hold(s, control.Keys{Forward: true}, 1); forward() != 400 {
		t.Errorf("a key held through a hand-over asks for %g", forward())
	}
}

func TestVerifyCanFail(t *testing.T) {
	level, _ := builtIn(t, "circle-jump")
	for marks, want := range map[[3]float64]string{{470, 500, 600}: "expert misses gold, and the learner misses bronze", {1, 2, 3}: "foil earns"} {
		easier, err := levels.Parse("x.toml", []byte(strings.Replace(level.Source, "[[solid]]", "[[solid]]\nbox = [-900, -900, 900, 2000]\n[[solid]]", 1)), nil)
		must(t, err)
		easier[0].Drill.Marks = marks
		if err := Verify(easier[0], false).Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("medals of %v: got %v, want %q", marks, err, want)
		}
	}
}

// The turn keys have one speed, so the novice's errors are not enough to show this.
func TestFirstStepsCanBePassedWithTheTurnKeys(t *testing.T) {
	_, catalog := builtIn(t, levels.FieldID)
	for _, level := range catalog.Course("first-steps", movement.Quake) {
		run := demo(level, bot.Novice().OnTurnKeys())
		if run.Result().Medal == levels.NoMedal {
			t.Errorf("%s: %s, %+v", level.ID, run.Verdict(), run.Result())
		}
		for i, in := range run.Inputs()[1:] {
			rate := math.Abs(float64(in.Yaw-run.Inputs()[i].Yaw)) * movement.YawStep * 72
			if rate > 1 && math.Abs(rate-140) > 1 && !level.Drill.Assists.Has(levels.AutoTurn) {
				t.Fatalf("%s: tick %d turned at %g° a second", level.ID, i, rate)
			}
		}
	}
}

func TestTheClockWaitsAndAFallPutsThePlayerBack(t *testing.T) {
	level, _ := builtIn(t, levels.GapsID)
	s := sessionAt(level)
	if hold(s, control.Keys{Run: true}, 50); !s.Waiting() {
		t.Error("the clock started with no move")
	}
	if hold(s, control.Keys{Forward: true}, 200); s.Attempt().Outcome() != Fell {
		t.Errorf("running off the first platform: %s", s.Attempt().Verdict())
	}
	s.Restart()
	follow(s, demo(level, bot.Expert()), 140)
	a := s.Attempt()
	for a.Falls() == 0 && a.Outcome() == Playing {
		hold(s, control.Keys{Forward: true}, 1)
	}
	if a.Outcome() != Playing || a.State().Origin.Flat() != level.Gates[a.NextGate()-1].Respawn.Feet || s.Yaw() != 90 {
		t.Errorf("%s at %v", a.Verdict(), a.State().Origin)
	}
}

func TestAFlyingStartShowsItsSpeedBeforeTheFirstTick(t *testing.T) {
	level, _ := builtIn(t, "snap-zones")
	if last := sessionAt(level).Attempt().Last(); math.Round(last.Report.Coasting.Speed()) != 900 || last.Verdict() != ledger.Idle {
		t.Errorf("%+v", last.Report)
	}
}

func TestAFallHasItsOwnTip(t *testing.T) {
	_, catalog := builtIn(t, "run-and-stop")
	s := sessionAt(levels.Retired("run-and-stop")[0]) // which has no rail
	hold(s, control.Keys{Right: true}, 200)
	if a := s.Attempt(); a.Outcome() != Fell || !strings.Contains(a.Reason(catalog).Text(), "Stay on the grey path") {
		t.Errorf("%s: %s", a.Verdict(), a.Reason(catalog).Text())
	}
}

func TestOnlyScoredGatesScore(t *testing.T) {
	level, _ := builtIn(t, "air-cap")
	for keys, want := range map[control.Keys]Result{{Forward: true}: {Counts: true}, {Right: true}: {Score: 3, Scored: true, Counts: true}} {
		s := sessionAt(level)
		if hold(s, keys, 40*72); s.Attempt().Outcome() != Finished || s.Attempt().Result() != want {
			t.Errorf("with %+v: %s, %+v", keys, s.Attempt().Verdict(), s.Attempt().Result())
		}
	}
}

func TestALoneKeyRuleNeedsThatKey(t *testing.T) {
	parsed, err := levels.Parse("x.toml", []byte(`start = {speed = 400, z = 900, airborne = true}
		solid = [{box = [-999, -99, 999, 999]}]
		gate = [{box = [-999, 400, 999, 420], keys = "right_alone"}]`), nil)
	must(t, err)
	for keys, want := range map[control.Keys]Outcome{
		{Right: true}: Finished, {Right: true, Forward: true}: WrongKeys, {Left: true, Forward: true}: WrongKeys, {Left: true}: WrongKeys,
	} {
		s := sessionAt(parsed[0])
		if hold(s, keys, 100); s.Attempt().Outcome() != want {
			t.Errorf("with %+v: %s", keys, s.Attempt().Verdict())
		}
	}
}

func TestNobodyIsBlamedForWhatIsNotTheirs(t *testing.T) {
	for id, excused := range map[string]bool{"bunny-hop": true, "mouse-only": true, "power-hop": false, levels.GapsID: true} {
		level, _ := builtIn(t, id)
		if got := sessionAt(level).Attempt().Excused().Has(levels.LandingAim); got != excused {
			t.Errorf("%s: the landing's aim is excused: %v, want %v", id, got, excused)
		}
	}
}

func TestARunUpToACircleJumpIsNotBlamed(t *testing.T) {
	for _, id := range []string{"circle-jump", "gap-ladder", "edge-band", "q3-circle-jump"} {
		level, catalog := builtIn(t, id)
		run := demo(level, bot.Expert())
		if run.Ledger().Total.Lines[levels.OnFoot] <= 0 {
			t.Errorf("%s: the expert lost nothing on foot", id)
		}
		if advice := run.study().advise(catalog); advice.Blames && advice.Cause == levels.OnFoot {
			t.Errorf("%s: the advice is %q", id, advice.Text())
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
		level, catalog := builtIn(t, c.id)
		s := sessionAt(level)
		hold(s, c.keys, c.ticks)
		if a := s.Attempt(); !strings.Contains(a.Verdict(), c.want) || a.Result().Scored || a.Reason(catalog).Text() != level.Drill.Tip {
			t.Errorf("%s: %s: %s", c.id, a.Verdict(), a.Reason(catalog).Text())
		}
	}
	s := sessionAt(parseLevel(t, `solid = [{box = [-99, -99, 99, 999]}]
		gate = [{box = [-99, 900, 99, 930], keys = "jump_released"}]`))
	if hold(s, control.Keys{Jump: true}, 60); !strings.Contains(s.Attempt().Verdict(), "held {jump}") {
		t.Error(s.Attempt().Verdict())
	}
	if a := demo(levels.Retired("first-gaps")[0], bot.Expert().Without(levels.NoStrafing)); a.Verdict() != "Too slow: 320 u/s, and the gate needs 330" {
		t.Error(a.Verdict())
	}
}

func TestSeekingGivesTheSameAsPlaying(t *testing.T) {
	level, _ := builtIn(t, "quake-final")
	whole := demo(level, bot.Learner())
	scrubbed := whole.Clone()
	for _, tick := range []int{700, 3, 512, 511, 0, 1300, 1299, whole.Tick()} {
		played := NewAttempt(level, *whole.Rules(), whole.run.Start, level.Spots[0].Yaw)
		for _, in := range whole.Inputs()[:tick] {
			played.Step(in.Command(whole.Rules().TickSeconds()))
		}
		scrubbed.Seek(tick)
		same := func(a, b any) bool {
			return reflect.ValueOf(a).Len()+reflect.ValueOf(b).Len() == 0 || reflect.DeepEqual(a, b)
		}
		if scrubbed.now != played.now || !same(scrubbed.samples, played.samples) || !same(scrubbed.hops, played.hops) ||
			!same(scrubbed.landings, played.landings) || !same(scrubbed.gateTicks, played.gateTicks) {
			t.Fatalf("they differ at tick %d", tick)
		}
	}
}

func TestRewindAndSpots(t *testing.T) {
	level, catalog := builtIn(t, levels.GapsID)
	expert, s := demo(level, bot.Expert()), sessionAt(level)
	follow(s, expert, 300)
	takeOff, _ := s.Attempt().LatestTakeOff()
	s.SaveSpot()
	if s.Rewind(); math.Abs(s.LeadIn()-0.5) > 0.02 {
		t.Errorf("the lead-in lasts %g s", s.LeadIn())
	}
	hold(s, control.Keys{Back: true}, 36) // ignored: the recording plays
	a := s.Attempt()
	if s.LeadIn() != 0 || a.Tick() >= takeOff || a.Tick() < takeOff-20 || a.samples[a.Tick()] != expert.samples[a.Tick()] {
		t.Fatalf("control came back at tick %d, and the take-off was at %d", a.Tick(), takeOff)
	}
	hold(s, control.Keys{Back: true}, 100)
	if _, _, err := Open(a.Recording(noon), catalog, nil); err != nil {
		t.Errorf("the spliced run does not replay: %v", err)
	}
	s.LoadSpot()
	follow(s, expert, expert.Tick())
	if r := s.Attempt().Result(); !r.Scored || r.Score != expert.Result().Score || r.Counts {
		t.Errorf("from the spot: %+v", r)
	}
}

func TestWhatCounts(t *testing.T) {
	level, _ := builtIn(t, levels.GapsID)
	expert := demo(level, bot.Expert())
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
		s := sessionAt(level)
		follow(s, expert, 10)
		terms := s.Terms()
		c.change(s, &terms)
		s.SetTerms(terms)
		if follow(s, expert, expert.Tick()); s.Attempt().Result().Counts != c.counts || s.TicksPerSecond() != int(72*terms.Pace) {
			t.Errorf("%s: %+v at %d TPS", name, s.Attempt().Aids, s.TicksPerSecond())
		}
	}
}

func TestPhysicsChangeLiveInFreePlay(t *testing.T) {
	level, _ := builtIn(t, levels.FieldID)
	s := sessionAt(level)
	hold(s, control.Keys{Forward: true}, 50)
	terms, before := s.Terms(), s.Attempt().State()
	must(t, terms.Rules.Set(movement.Friction, 0))
	s.SetTerms(terms)
	if hold(s, control.Keys{}, 72); math.Abs(s.Attempt().State().Origin.Sub(before.Origin).Speed()-320) > 0.01 {
		t.Errorf("with no friction the player went from %v to %v", before.Origin, s.Attempt().State().Origin)
	}
	terms.Rules = movement.CPM.Rules()
	if s.SetTerms(terms); s.Attempt().State() != level.Spawn(movement.CPM, level.Spots[0]) || s.TicksPerSecond() != 125 {
		t.Error("another ruleset did not respawn the player")
	}
}

func TestGhostGap(t *testing.T) {
	level, _ := builtIn(t, "one-side") // its laps pass the same places
	run, s := demo(level, bot.Novice()), sessionAt(level)
	s.Race(NewGhost("self", run))
	hold(s, control.Keys{Forward: true, Back: true}, 72) // a second spent standing
	for _, in := range run.Inputs()[:run.Tick()-20] {
		s.Tick(control.StandardMoves(), control.KeysOf(in.Command(0)), in.Command(0).Yaw)
		if behind, known := s.Ghost().Behind(); s.Attempt().Seconds() > 3 && (!known || math.Abs(behind-1) > 0.05) {
			t.Fatalf("at %.1f s the player is %.2f s behind", s.Attempt().Seconds(), behind)
		}
	}
}

func TestAnHourOfFreePlayStaysLevel(t *testing.T) {
	level, catalog := builtIn(t, levels.FieldID)
	s := sessionAt(level)
	terms := s.Terms()
	terms.Assists = levels.SetOf(levels.AutoHop, levels.AutoKeys)
	s.SetTerms(terms)
	for tick := range 3600 * 72 {
		s.Tick(control.StandardMoves(), control.Keys{Forward: true}, float64(2*tick))
	}
	a := s.Attempt()
	if cap(a.samples) > 2*freePlayMemory || cap(a.run.Inputs) > 2*freePlayMemory || len(a.snapshots) > 130 || len(a.hops)+len(a.landings) > 1400 || math.Round(a.Seconds()) != 3600 {
		t.Errorf("after %g s: %d samples, %d snapshots, %d hops", a.Seconds(), cap(a.samples), len(a.snapshots), len(a.hops))
	}
	if again, _, err := Open(a.Recording(noon), catalog, nil); err != nil || again.State() != a.State() {
		t.Errorf("what is kept does not replay: %v", err)
	}
}

func TestAReplayNeverPlaysWrongInSilence(t *testing.T) {
	level, catalog := builtIn(t, levels.GapsID)
	moved, err := levels.Parse("gaps.toml", []byte(strings.Replace(level.Source, "480]", "470]", 1)), nil)
	must(t, err)
	for want, change := range map[string]func(*replay.Run){
		"shown on the level as it was": func(run *replay.Run) { *run = *demo(moved[0], bot.Expert()).Recording(noon) },
		"has changed since this run":   func(run *replay.Run) { run.LevelPrint++ },
		"does not have":                func(run *replay.Run) { run.LevelID, run.LevelSource = "other", "" },
		"the physics has changed":      func(run *replay.Run) { must(t, run.Rules.Set(movement.Gravity, 801)) },
		"no longer plays as it was":    func(run *replay.Run) { run.Inputs[len(run.Inputs)-1].Yaw += 300 },
	} {
		run := demo(level, bot.Expert()).Recording(noon)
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
	_, catalog := builtIn(t, levels.FieldID)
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

func TestCareer(t *testing.T) {
	level, catalog := builtIn(t, "bunny-hop")
	data := store.Memory{}
	career, err := OpenCareer(catalog, data)
	must(t, err)
	for i, c := range []struct {
		who     bot.Character
		aids    replay.Aids
		newBest bool
	}{{bot.Novice(), replay.Aids{}, true}, {bot.Expert(), replay.Aids{Practice: true}, false}, {bot.Learner(), replay.Aids{}, true}, {bot.Novice(), replay.Aids{}, false}} {
		run := demo(level, c.who)
		run.Aids = c.aids
		if got, err := record(career, run, 1, i == 0, noon.Add(time.Duration(i)*time.Minute)); err != nil || got != (Achievement{NewBest: c.newBest, Bare: i == 0}) {
			t.Errorf("run %d: %+v, %v", i, got, err)
		}
	}
	career, err = OpenCareer(catalog, data)
	must(t, err)
	standing, learner := career.Standing(level, movement.Quake), demo(level, bot.Learner()).Result()
	if *standing.Best.Score != learner.Score || career.Best(level, movement.Quake, nil).Result().Score != learner.Score || standing.Medal != learner.Medal || !standing.Bare {
		t.Errorf("got %+v", standing)
	}
	if next := career.Suggest(career.LastPlayed()); next.ID != "hop-spacing" {
		t.Errorf("it suggests %s", next.ID)
	}
}

func TestTimingMeters(t *testing.T) {
	level, _ := builtIn(t, levels.FieldID)
	for _, offset := range []int{-3, 0, 2} {
		s := sessionAt(level)
		for tick := range 60 { // tick 48 is the first on the ground
			hold(s, control.Keys{Jump: tick < 10, Forward: tick == 48+offset}, 1)
		}
		if got, tapped := s.Attempt().ForwardTap(8); !tapped || got != offset || math.Round(s.Attempt().JumpHeld()*72) != 9 {
			t.Errorf("a tap %d ticks off reads %d, with jump held for %g s", offset, got, s.Attempt().JumpHeld())
		}
	}
}

// record notes and saves an attempt, as the play screen does.
func record(c *Career, a *Attempt, step int, bare bool, now time.Time) (Achievement, error) {
	got := c.Note(a, Rivals{c.Best(a.Level, a.Rules().Ruleset(), nil), c.Expert(a.Level, *a.Rules(), nil)}, step, bare, now)
	return got, c.Save()
}
