package game

import (
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"wishdir/game/bot"
	"wishdir/game/control"
	"wishdir/game/internal/playermodel"
	"wishdir/game/internal/whatif"
	"wishdir/game/ledger"
	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/movement"
)

func readTrace(t testing.TB, path string) *replay.Trace {
	data, err := os.ReadFile(path)
	must(t, err)
	trace, err := replay.ParseTrace(path, data)
	must(t, err)
	return trace
}

func TestEachCaseGetsTheAdviceThatItNames(t *testing.T) {
	_, catalog := builtIn(t, levels.FieldID)
	paths, _ := filepath.Glob("testdata/advice/*.json.gz")
	for _, path := range paths {
		trace := readTrace(t, path)
		want := regexp.MustCompile(`(?:should name|aim is) (\w+)`).FindStringSubmatch(trace.About)[1]
		if advice := AdviseOnTrace(trace, catalog); !advice.Blames || advice.Cause.String() != want || advice.Worth <= 0 {
			t.Errorf("%s: %s, worth %.0f: %s", path, advice.Cause, advice.Worth, advice.Text())
		}
	}
	if len(paths) != 27 {
		t.Errorf("there are %d cases", len(paths))
	}
}

func TestRecordedBeginnersAreToldTheirFault(t *testing.T) {
	_, catalog := builtIn(t, levels.FieldID)
	for name, want := range map[string]string{
		"timed-jumps-bunny-hop": "Press {jump} again before you land", "one-jump-silver-bunny-hop": "Keep hopping", "w-held-left-only-one-side": "Let go of {forward}",
	} {
		data, err := os.ReadFile("testdata/advice/" + name + ".wishdir")
		must(t, err)
		run, err := replay.Unmarshal(data)
		must(t, err)
		a, _, err := Open(run, catalog, nil)
		must(t, err)
		if advice := a.Reason(catalog); !strings.HasPrefix(advice.Text(), want) {
			t.Errorf("%s: %s", name, advice.Text())
		}
	}
}

func TestBotsWithLateJumpsAreToldOfThem(t *testing.T) {
	for _, id := range []string{"bunny-hop", "build-speed", "full-beat"} {
		level, catalog := builtIn(t, id)
		for i, who := range []bot.Character{bot.Novice(), bot.Learner(), bot.Expert()} {
			run := Demonstrate(level, standard(level, level.Ruleset), who.Without(levels.LateJumps), 1, nil)
			if advice := run.Reason(catalog); advice.Cause != levels.LateJump {
				t.Errorf("%s, bot %d: %s", id, i, advice.Text())
			}
		}
	}
}

func TestHoppingBackwardsIsNoWrongKey(t *testing.T) {
	trace := readTrace(t, "testdata/advice/backwards.json.gz")
	if _, books := ledger.Hops(&trace.Rules, trace.World, trace.Start, trace.Commands); books.Total.Lines[levels.WrongKey] != 0 || books.Total.Lines[levels.UnderTurn] <= 0 {
		t.Errorf("the ledger has %.1f", books.Total.Lines)
	}
}

func TestAStayOnFootAtTheEndIsCounted(t *testing.T) {
	level, catalog := builtIn(t, levels.FieldID)
	for jump, want := range map[control.Keys]string{{Forward: true, Jump: true}: "Let go of {jump}, and press it again", {Forward: true}: "Keep hopping"} {
		s := sessionAt(level)
		hold(s, control.Keys{Forward: true}, 40)
		hold(s, control.Keys{Forward: true, Jump: true}, 1)
		hold(s, jump, 10*72)
		hold(s, control.Keys{Jump: jump.Jump}, 72)
		a := s.Attempt()
		total := a.Ledger().Closed().Total
		if advice := a.Reason(catalog); !strings.HasPrefix(advice.Text(), want) || math.Abs(total.StartSpeed+total.Net()) > 1e-6 {
			t.Errorf("%s, and a ledger that ends at %g", advice.Text(), total.StartSpeed+total.Net())
		}
	}
}

// weave hops on open ground, turning at one rate. Its key changes so many seconds after its turn.
func weave(t *testing.T, rate, keyLag float64) *Attempt {
	const half = 0.6 // seconds to each side
	s, yaw := sessionAt(runway(t)), 90.0
	hold(s, control.Keys{Forward: true}, 40)
	side := func(seconds float64) float64 { return math.Copysign(1, math.Cos(math.Pi*seconds/half)) }
	for tick := range 720 {
		seconds, state := float64(tick)/72, s.Attempt().State()
		yaw += side(seconds) * rate / 72
		key := side(seconds - keyLag)
		s.Tick(control.StandardMoves(), control.Keys{Left: key > 0, Right: key < 0, Jump: state.OnGround}, yaw)
	}
	return s.Attempt()
}

func TestEarlyAndLateKeysGetDifferentWords(t *testing.T) {
	_, catalog := builtIn(t, levels.FieldID)
	for lag, want := range map[float64]string{0.12: "sooner. Your key came about 1", -0.12: "later. Your key came about 1"} {
		if advice := weave(t, 190, lag).Reason(catalog); advice.Cause != levels.Switch || !strings.Contains(advice.Text(), want) {
			t.Errorf("with a lag of %g s: %s", lag, advice.Text())
		}
	}
}

func TestNobodyIsToldToPressTheTurnKeysHarder(t *testing.T) {
	_, catalog := builtIn(t, levels.FieldID)
	slow := weave(t, 100, 0)
	if advice := slow.Reason(catalog); advice.Cause != levels.UnderTurn || slow.Gauge().Verdict != ledger.TooLittle {
		t.Errorf("a slow mouse: %s", advice.Text())
	}
	keyed := NewAttempt(slow.Level, *slow.Rules(), slow.run.Start, 90)
	keyed.GaugeTerms.KeyTurn = 100
	for _, in := range slow.Inputs() {
		keyed.Step(in.Command(1.0 / 72))
		if keyed.Gauge().Verdict == ledger.TooLittle {
			t.Fatalf("the gauge asks for more at %.2f s", keyed.Seconds())
		}
	}
	if advice := keyed.Reason(catalog); advice.Blames && advice.Cause == levels.UnderTurn {
		t.Errorf("slow keys: %s", advice.Text())
	}
}

// A bot does as the drill says, so what it is told cannot be about the drill's own keys.
func TestNobodyIsBlamedForTheKeysThatTheDrillAsksFor(t *testing.T) {
	skipIfShort(t)
	_, catalog := builtIn(t, levels.FieldID)
	for _, level := range catalog.Drills() {
		run := demo(level, bot.Learner())
		s := run.study()
		s.turnIsSet = false
		if advice := s.advise(catalog); advice.Blames && levels.SetOf(levels.NoKey, levels.ForwardHeld, levels.WeakerKeys, levels.WrongKey).Has(advice.Cause) {
			t.Errorf("%s: %s", level.ID, advice.Text())
		}
	}
}

func TestTheTapIsNamedOnlyWhereItIsTaught(t *testing.T) {
	for id, named := range map[string]bool{"power-hop": true, "bunny-hop": false} {
		level, catalog := builtIn(t, id)
		if advice := demo(level, bot.Learner().Without(levels.NoForwardTap)).Reason(catalog); (advice.Blames && advice.Cause == levels.LandingAim) != named {
			t.Errorf("%s: %s", id, advice.Text())
		}
	}
}

func TestTheExpertBeginsItsTapATickBeforeLanding(t *testing.T) {
	level, _ := builtIn(t, "power-hop")
	run, taps := demo(level, bot.Expert()), 0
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

func TestStaleAdviceGivesWay(t *testing.T) {
	level, catalog := builtIn(t, "bunny-hop")
	who := playermodel.Newcomer()
	who.Jumps, who.Rate = playermodel.Timed, 100
	a, _ := playByHand(level, standard(level, level.Ruleset), who, heeding{}, 1, 60)
	if first, next := a.Reason(catalog), a.ReasonAfter(catalog, levels.SetOf(levels.LateJump)); first.Cause != levels.LateJump || !next.Blames || next.Cause == levels.LateJump {
		t.Errorf("first %q, then %q", first.Text(), next.Text())
	}
}

func TestAnUncuredReplayIsTheRun(t *testing.T) {
	paths, _ := filepath.Glob("../movement/testdata/*/*human*.json.gz")
	for _, path := range paths {
		trace := readTrace(t, path)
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
	_, catalog := builtIn(t, levels.FieldID)
	paths, _ := filepath.Glob("testdata/advice/*_[1-5].json.gz")
	for _, path := range paths {
		advice := AdviseOnTrace(readTrace(t, path), catalog)
		was, cured := advice.Cured.OnOpenGround()
		if gain := laterSpeed(cured) - laterSpeed(was); gain < advice.Worth/3 || was.Tick() != cured.Tick() {
			t.Errorf("%s: the cure is worth %.0f, and adds %.0f to %.0f", path, advice.Worth, gain, laterSpeed(was))
		}
	}
}

// cues lists the cue's changes through a run.
func cues(a *Attempt) (shown []Cue) {
	a = a.Clone()
	a.Seek(0)
	for last := (Cue{}); a.Advance(); last = a.Cue() {
		if cue := a.Cue(); cue != last && cue.Text != "" {
			shown = append(shown, cue)
		}
	}
	return shown
}

func TestTheCueIsSilentInAGoodRun(t *testing.T) {
	skipIfShort(t)
	_, catalog := builtIn(t, levels.FieldID)
	for _, level := range catalog.Drills() {
		if shown := cues(demo(level, bot.Expert())); len(shown) > 0 {
			t.Errorf("the expert in %s is told %v", level.ID, shown)
		}
	}
}

func TestTheCueIsOneAHopAndEndsWhenItIsObeyed(t *testing.T) {
	level, _ := builtIn(t, "bunny-hop")
	who := playermodel.Newcomer()
	who.Jumps = playermodel.Timed
	speed := func(heeds heeding) (mean float64) {
		const hands = 20
		for seed := range uint64(hands) {
			a, _ := playByHand(level, standard(level, level.Ruleset), who, heeds, seed, 60)
			shown := slices.DeleteFunc(cues(a), func(c Cue) bool { return strings.HasPrefix(c.Text, "let go of {jump}") })
			if len(shown) > a.Ledger().Open.Number || slices.ContainsFunc(shown, func(c Cue) bool { return turnCauses.Has(c.Cause) }) {
				t.Fatalf("%d hops had the cues %v", a.Ledger().Open.Number, shown)
			}
			mean += laterSpeed(a) / hands
		}
		return mean
	}
	if ignoring, obeying := speed(heeding{}), speed(heeding{cue: true}); obeying < ignoring+50 {
		t.Errorf("obeying the cue gives %.0f u/s, and ignoring it %.0f", obeying, ignoring)
	}

	s := sessionAt(level)
	hold(s, control.Keys{Forward: true}, 30)
	for s.Attempt().Cue().Text == "" {
		hold(s, control.Keys{Forward: true, Jump: s.Attempt().State().OnGround}, 1)
	}
	cause := s.Attempt().Cue().Cause
	hold(s, control.Keys{Left: true}, 12)
	if after := s.Attempt().Cue(); cause != levels.ForwardHeld || after.Text != "" {
		t.Errorf("the cue was for %s, and once forward is up it is %q", cause, after.Text)
	}
}

func BenchmarkAdvice(b *testing.B) {
	_, catalog := builtIn(b, levels.FieldID)
	for _, ruleset := range movement.Rulesets() {
		b.Run(ruleset.String(), func(b *testing.B) {
			who, level := playermodel.Newcomer(), runway(b)
			who.Jumps, who.Rate, who.AimBias, who.DropsKey = playermodel.Timed, 110, -8, ruleset.IsQuake3() // so that most cures are tried
			run, _ := playByHand(level, standard(level, ruleset), who, heeding{}, 1, 20)
			for b.Loop() {
				run.Reason(catalog)
			}
		})
	}
}
