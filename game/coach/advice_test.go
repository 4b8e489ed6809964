package coach

import (
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/coach/internal/whatif"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/game/judge"
	"wishdir/game/ledger"
	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/movement"
)

func TestEachCaseGetsTheAdviceThatItNames(t *testing.T) {
	_, catalog := gametest.BuiltIn(t, levels.FieldID)
	paths, _ := filepath.Glob("testdata/advice/*.json.gz")
	for _, path := range paths {
		trace := gametest.ReadTrace(t, path)
		want := regexp.MustCompile(`(?:should name|aim is) (\w+)`).FindStringSubmatch(trace.About)[1]
		if advice := StudyTrace(trace).Advice(catalog, 0); !advice.Blames || advice.Cause.String() != want || advice.Worth <= 0 {
			t.Errorf("%s: %s, worth %.0f: %s", path, advice.Cause, advice.Worth, advice.Text())
		}
	}
	if len(paths) != 27 {
		t.Errorf("there are %d cases", len(paths))
	}
}

func TestRecordedBeginnersAreToldTheirFault(t *testing.T) {
	_, catalog := gametest.BuiltIn(t, levels.FieldID)
	for name, want := range map[string]string{
		"timed-jumps-bunny-hop": "Press {jump} again before you land", "one-jump-silver-bunny-hop": "Keep hopping", "w-held-left-only-one-side": "Let go of {forward}",
	} {
		data, err := os.ReadFile("testdata/advice/" + name + ".wishdir")
		must(t, err)
		run, err := replay.Unmarshal(data)
		must(t, err)
		a, _, err := game.Open(run, catalog, nil)
		must(t, err)
		if advice := Advise(a, catalog); !strings.HasPrefix(advice.Text(), want) {
			t.Errorf("%s: %s", name, advice.Text())
		}
	}
}

func TestBotsWithLateJumpsAreToldOfThem(t *testing.T) {
	for _, id := range []string{"bunny-hop", "build-speed", "full-beat"} {
		level, catalog := gametest.BuiltIn(t, id)
		for i, who := range []bot.Character{bot.Novice(), bot.Learner(), bot.Expert()} {
			run := game.Demonstrate(level, gametest.Standard(level, level.Ruleset), who.Without(levels.LateJumps), 1, nil)
			if advice := Advise(run, catalog); advice.Cause != levels.LateJump {
				t.Errorf("%s, bot %d: %s", id, i, advice.Text())
			}
		}
	}
}

func TestHoppingBackwardsIsNoWrongKey(t *testing.T) {
	trace := gametest.ReadTrace(t, "testdata/advice/backwards.json.gz")
	if _, books := ledger.Hops(&trace.Rules, trace.World, trace.Start, trace.Commands); books.Total.Lines[levels.WrongKey] != 0 || books.Total.Lines[levels.UnderTurn] <= 0 {
		t.Errorf("the ledger has %.1f", books.Total.Lines)
	}
}

func TestAStayOnFootAtTheEndIsCounted(t *testing.T) {
	level, catalog := gametest.BuiltIn(t, levels.FieldID)
	for jump, want := range map[control.Keys]string{{Forward: true, Jump: true}: "Let go of {jump}, and press it again", {Forward: true}: "Keep hopping"} {
		s := gametest.SessionAt(level)
		gametest.Hold(s, control.Keys{Forward: true}, 40)
		gametest.Hold(s, control.Keys{Forward: true, Jump: true}, 1)
		gametest.Hold(s, jump, 10*72)
		gametest.Hold(s, control.Keys{Jump: jump.Jump}, 72)
		a := s.Attempt()
		total := a.Ledger().Closed().Total
		if advice := Advise(a, catalog); !strings.HasPrefix(advice.Text(), want) || math.Abs(total.StartSpeed+total.Net()) > 1e-6 {
			t.Errorf("%s, and a ledger that ends at %g", advice.Text(), total.StartSpeed+total.Net())
		}
	}
}

// A bot does as the drill says, so what it is told cannot be about the drill's own keys.
func TestNobodyIsBlamedForTheKeysThatTheDrillAsksFor(t *testing.T) {
	gametest.SkipIfShort(t)
	_, catalog := gametest.BuiltIn(t, levels.FieldID)
	for _, level := range catalog.Drills() {
		run := gametest.BotRun(level.Ready(), bot.Learner())
		s := StudyOf(run).(attemptStudy).analysis
		s.turnIsSet = false
		if advice := s.Advice(catalog, 0); advice.Blames && levels.SetOf(levels.NoKey, levels.ForwardHeld, levels.WeakerKeys, levels.WrongKey).Has(advice.Cause) {
			t.Errorf("%s: %s", level.ID, advice.Text())
		}
	}
}

func TestTheExpertBeginsItsTapATickBeforeLanding(t *testing.T) {
	level, _ := gametest.BuiltIn(t, "power-hop")
	run, taps := gametest.BotRun(level, bot.Expert()), 0
	for i := 2; i < run.Tick(); i++ {
		if samples, inputs := run.Samples(), run.Inputs(); samples[i].OnGround && !samples[i-1].OnGround && samples[i+1].Jumped {
			taps++
			if inputs[i-2].Forward != 0 || inputs[i-1].Forward != 200 || inputs[i].Forward != 400 {
				t.Errorf("the landing at tick %d has %+v", i, inputs[i-2:i+1])
			}
		}
	}
	if taps < 3 {
		t.Errorf("only %d landings", taps)
	}
}

func TestAnUncuredReplayIsTheRun(t *testing.T) {
	paths, _ := filepath.Glob("../../movement/testdata/*/*human*.json.gz")
	for _, path := range paths {
		trace := gametest.ReadTrace(t, path)
		var run whatif.Run
		run.Reset(&trace.Rules)
		state := trace.Start
		var real []float64
		for _, cmd := range trace.Commands {
			tick := ledger.Play(&trace.Rules, trace.World, state, cmd)
			run.Add(&tick)
			state, real = tick.After, append(real, tick.After.Velocity.Speed())
		}
		compared := 0
		for i, speed := range run.Speeds(whatif.Cure{Cause: levels.Rounding}) {
			if math.Abs(speed-real[i]) > 1 {
				t.Fatalf("%s: tick %d replays at %g, and was %g", path, i, speed, real[i])
			} else if !math.IsNaN(speed) {
				compared++
			}
		}
		if compared < len(real)/4 {
			t.Errorf("%s: only %d ticks were compared", path, compared)
		}
	}
	if len(paths) != 5 {
		t.Errorf("there are %d traces", len(paths))
	}
}

func TestTheCuredRunIsFasterOnRealPhysicsToo(t *testing.T) {
	_, catalog := gametest.BuiltIn(t, levels.FieldID)
	paths, _ := filepath.Glob("testdata/advice/*_[1-5].json.gz")
	for _, path := range paths {
		advice := StudyTrace(gametest.ReadTrace(t, path)).Advice(catalog, 0)
		was, cured := advice.Cured.OnOpenGround()
		if gain := gametest.LaterSpeed(cured) - gametest.LaterSpeed(was); gain < advice.Worth/3 || was.Tick() != cured.Tick() {
			t.Errorf("%s: the cure is worth %.0f, and adds %.0f to %.0f", path, advice.Worth, gain, gametest.LaterSpeed(was))
		}
	}
}

func TestTheCueEndsWhenItIsObeyed(t *testing.T) {
	level, _ := gametest.BuiltIn(t, "bunny-hop")
	var cuer Cuer
	s := gametest.SessionAt(level)
	gametest.Hold(s, control.Keys{Forward: true}, 30)
	for cuer.Cue(s.Attempt()).Text == "" {
		gametest.Hold(s, control.Keys{Forward: true, Jump: s.Attempt().State().OnGround}, 1)
	}
	cause := cuer.Cue(s.Attempt()).Cause
	gametest.Hold(s, control.Keys{Left: true}, 12)
	if after := cuer.Cue(s.Attempt()); cause != levels.ForwardHeld || after.Text != "" {
		t.Errorf("the cue was for %s, and once forward is up it is %q", cause, after.Text)
	}
}

func TestNobodyIsBlamedForWhatIsNotTheirs(t *testing.T) {
	for id, excused := range map[string]bool{"bunny-hop": true, "mouse-only": true, "power-hop": false, levels.GapsID: true} {
		level, _ := gametest.BuiltIn(t, id)
		if got := Excused(gametest.SessionAt(level).Attempt()).Has(levels.LandingAim); got != excused {
			t.Errorf("%s: the landing's aim is excused: %v, want %v", id, got, excused)
		}
	}
}

func TestARunUpToACircleJumpIsNotBlamed(t *testing.T) {
	for _, id := range []string{"circle-jump", "gap-ladder", "edge-band", "q3-circle-jump"} {
		level, catalog := gametest.BuiltIn(t, id)
		run := gametest.BotRun(level, bot.Expert())
		if run.Ledger().Total.Lines[levels.OnFoot] <= 0 {
			t.Errorf("%s: the expert lost nothing on foot", id)
		}
		if advice := StudyOf(run).(attemptStudy).analysis.Advice(catalog, 0); advice.Blames && advice.Cause == levels.OnFoot {
			t.Errorf("%s: the advice is %q", id, advice.Text())
		}
	}
}

func TestAFallHasItsOwnTip(t *testing.T) {
	_, catalog := gametest.BuiltIn(t, "run-and-stop")
	s := gametest.SessionAt(levels.Retired("run-and-stop")[0].Ready()) // which has no rail
	gametest.Hold(s, control.Keys{Right: true}, 200)
	if a := s.Attempt(); a.Outcome() != judge.Fell || !strings.Contains(Advise(a, catalog).Text(), "Stay on the grey path") {
		t.Errorf("%s: %s", a.Verdict(), Advise(a, catalog).Text())
	}
}

func TestTimingMeters(t *testing.T) {
	level, _ := gametest.BuiltIn(t, levels.FieldID)
	for _, offset := range []int{-3, 0, 2} {
		s := gametest.SessionAt(level)
		for tick := range 60 { // tick 48 is the first on the ground
			gametest.Hold(s, control.Keys{Jump: tick < 10, Forward: tick == 48+offset}, 1)
		}
		if got, tapped := ForwardTap(s.Attempt(), 8); !tapped || got != offset || math.Round(JumpHeld(s.Attempt())*72) != 9 {
			t.Errorf("a tap %d ticks off reads %d, with jump held for %g s", offset, got, JumpHeld(s.Attempt()))
		}
	}
}

// The zone's promise is checked against the physics: a running jump from its ends clears the
// gap, and one from well before it does not.
func TestTheTakeOffZoneIsWhereAJumpClearsTheGap(t *testing.T) {
	level := gametest.ParseLevel(t, `ruleset = "quake"
		solid = [{box = [-200, -100, 200, 800]}, {box = [-200, 940, 200, 2000]}]
		gate = [{box = [-200, 940, 200, 2000], when = "ground"}]`)
	runTo := func(y float64) *game.Session {
		s := gametest.SessionAt(level)
		for s.Attempt().State().Origin.Y < y {
			gametest.Hold(s, control.Keys{Forward: true}, 1)
		}
		return s
	}
	zone, found := new(ZoneFinder).Zone(runTo(400).Attempt())
	if !found || math.Abs(zone.Gap-140) > 1 {
		t.Fatalf("got %+v", zone)
	}
	near, far := zone.Outline[0][1], zone.Outline[1][1]
	for y, want := range map[float64]judge.Outcome{near: judge.Finished, far - 5: judge.Finished, near - 60: judge.Fell} {
		s := runTo(y)
		if gametest.Hold(s, control.Keys{Forward: true, Jump: true}, 200); s.Attempt().Outcome() != want {
			t.Errorf("from %.0f, with the zone at %.0f to %.0f: %s", y, near, far, s.Attempt().Verdict())
		}
	}
}

func TestTriggersAreNeitherBlamedNorCredited(t *testing.T) {
	gametest.InEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
		level, catalog := gametest.OnHall(t, ruleset, false, "")
		for _, spot := range []levels.Spot{gametest.BeforeTeleport, gametest.BeforePad} {
			// Fast and straight, with a jump at the start and one after: only the map and the ground change the speed.
			spot.Speed = 450
			if spot.Name == "Pad" {
				spot.Feet.Y, spot.Speed = 1560, 350
			}
			s := gametest.SessionFrom(level, spot)
			a := s.Attempt()
			gametest.Hold(s, control.Keys{Jump: true}, 1)
			gametest.HoldUntil(t, s, control.Keys{}, s.Yaw(), func(a *game.Attempt) bool { return a.Last().Thrown() })
			gametest.HoldUntil(t, s, control.Keys{}, s.Yaw(), func(a *game.Attempt) bool { return !a.Last().Thrown() && a.State().OnGround })
			gametest.HoldUntil(t, s, control.Keys{Jump: true}, s.Yaw(), func(a *game.Attempt) bool { return len(a.Hops()) > 0 })

			hop := a.Hops()[0]
			if math.Abs(hop.StartSpeed+hop.Net()-hop.EndSpeed) > 1e-6 {
				t.Errorf("%s: the ledger does not close: %+v", spot.Name, hop)
			}
			if math.Abs(hop.Lines[levels.Triggers]) < 20 || math.Abs(hop.Lines[levels.Contact])+math.Abs(hop.Lines[levels.Rounding])+math.Abs(hop.AirGain) > 3 {
				t.Errorf("%s: %+v", spot.Name, hop)
			}
			trace := game.TraceOf(a)
			if hops, _ := ledger.Hops(&trace.Rules, trace.World, trace.Start, trace.Commands); hops[0] != hop {
				t.Errorf("%s: its trace has %+v", spot.Name, hops[0])
			}
			for _, s := range []*analysis{StudyOf(a).(attemptStudy).analysis, StudyTrace(trace).(*analysis)} {
				s.Advice(catalog, 0)
				if worth := s.run.Try(levels.Contact).Worth; math.Abs(worth) > 1 {
					t.Errorf("%s: keeping clear of walls is worth %g", spot.Name, worth)
				}
				for _, g := range s.meter.inputs {
					if math.Abs(g.won) > 1 {
						t.Errorf("%s: the hands won %g with no key", spot.Name, g.won)
					}
				}
			}
		}
	})
}
