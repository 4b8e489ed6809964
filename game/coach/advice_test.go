package coach_test

import (
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/coach"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/game/internal/playermodel"
	"wishdir/game/judge"
	"wishdir/game/ledger"
	"wishdir/game/proof"
	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/movement"
)

// blamed returns the name of the cause that advice blames, or "".
func blamed(advice coach.Advice) string {
	if !advice.Blames {
		return ""
	}
	return advice.Cause.String()
}

func TestEachCaseGetsTheAdviceThatItNames(t *testing.T) {
	catalog := gametest.Catalog(t)
	paths, _ := filepath.Glob("testdata/advice/*.json.gz")
	for _, path := range paths {
		trace := gametest.ReadTrace(t, path)
		want := regexp.MustCompile(`(?:should name|aim is) (\w+)`).FindStringSubmatch(trace.About)[1]
		advice := coach.StudyTrace(trace).Advice(catalog, 0)
		gametest.Equal(t, path+": the cause", blamed(advice), want)
		gametest.AtLeast(t, path+": the worth", advice.Worth, 1)
	}
	if len(paths) != 27 {
		t.Errorf("there are %d cases", len(paths))
	}
}

func TestRecordedBeginnersAreToldTheirFault(t *testing.T) {
	catalog := gametest.Catalog(t)
	for name, want := range map[string]string{
		"timed-jumps-bunny-hop": "Press {jump} again before you land", "one-jump-silver-bunny-hop": "Keep hopping", "w-held-left-only-one-side": "Let go of {forward}",
	} {
		data, err := os.ReadFile("testdata/advice/" + name + ".wishdir")
		gametest.Must(t, err)
		run, err := replay.Unmarshal(data)
		gametest.Must(t, err)
		a, _, err := game.Open(run, catalog, nil)
		gametest.Must(t, err)
		if advice := coach.Advise(a, catalog); !strings.HasPrefix(advice.Text(), want) {
			t.Errorf("%s: %s", name, advice.Text())
		}
	}
}

func TestBotsWithLateJumpsAreToldOfThem(t *testing.T) {
	for _, id := range []string{"bunny-hop", "build-speed", "full-beat"} {
		level, catalog := gametest.BuiltIn(t, id)
		for i, who := range []bot.Character{bot.Novice(), bot.Learner(), bot.Expert()} {
			run := game.Demonstrate(level, gametest.Standard(level, level.Ruleset), who.Without(levels.LateJumps), 1, nil)
			if advice := coach.Advise(run, catalog); advice.Cause != levels.LateJump {
				t.Errorf("%s, bot %d: %s", id, i, advice.Text())
			}
		}
	}
}

func TestHoppingBackwardsIsNoWrongKey(t *testing.T) {
	trace := gametest.ReadTrace(t, "testdata/advice/backwards.json.gz")
	if _, sums := ledger.Hops(&trace.Rules, trace.World, trace.Start, trace.Commands); sums.Total.Lines[levels.WrongKey] != 0 || sums.Total.Lines[levels.UnderTurn] <= 0 {
		t.Errorf("the ledger has %.1f", sums.Total.Lines)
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
		if advice := coach.Advise(a, catalog); !strings.HasPrefix(advice.Text(), want) || math.Abs(total.StartSpeed+total.Net()) > 1e-6 {
			t.Errorf("%s, and a ledger that ends at %g", advice.Text(), total.StartSpeed+total.Net())
		}
	}
}

func TestAFallHasItsOwnTip(t *testing.T) {
	_, catalog := gametest.BuiltIn(t, "run-and-stop")
	s := gametest.SessionAt(levels.Retired("run-and-stop")[0].Ready()) // which has no rail
	gametest.Hold(s, control.Keys{Right: true}, 200)
	if a := s.Attempt(); a.Outcome() != judge.Fell || !strings.Contains(coach.Advise(a, catalog).Text(), "Stay on the grey path") {
		t.Errorf("%s: %s", a.Verdict(), coach.Advise(a, catalog).Text())
	}
}

func TestEarlyAndLateKeysGetDifferentWords(t *testing.T) {
	catalog := gametest.Catalog(t)
	for lag, want := range map[float64]string{0.12: "sooner. Your key came about 1", -0.12: "later. Your key came about 1"} {
		if advice := coach.Advise(gametest.Weave(t, movement.Quake, 190, lag), catalog); advice.Cause != levels.Switch || !strings.Contains(advice.Text(), want) {
			t.Errorf("with a lag of %g s: %s", lag, advice.Text())
		}
	}
}

func TestNobodyIsToldToPressTheTurnKeysHarder(t *testing.T) {
	catalog := gametest.Catalog(t)
	slowTurn := gametest.Weave(t, movement.Quake, 100, 0)
	if advice := coach.Advise(slowTurn, catalog); advice.Cause != levels.UnderTurn || slowTurn.Gauge().Verdict != ledger.TooLittle {
		t.Errorf("a slow mouse: %s", advice.Text())
	}
	keyed := game.NewAttempt(slowTurn.Level, *slowTurn.Rules(), slowTurn.Recording(gametest.Noon).Start, 90)
	keyed.GaugeTerms.KeyTurn = 100
	for _, in := range slowTurn.Inputs() {
		keyed.Step(in.Command(1.0 / 72))
		if keyed.Gauge().Verdict == ledger.TooLittle {
			t.Fatalf("the gauge asks for more at %.2f s", keyed.Seconds())
		}
	}
	if advice := coach.Advise(keyed, catalog); advice.Blames && advice.Cause == levels.UnderTurn {
		t.Errorf("slow keys: %s", advice.Text())
	}
}

func TestTheTapIsNamedOnlyWhereItIsTaught(t *testing.T) {
	for id, named := range map[string]bool{"power-hop": true, "bunny-hop": false} {
		level, catalog := gametest.BuiltIn(t, id)
		if advice := coach.Advise(gametest.BotRun(level, bot.Learner().Without(levels.NoForwardTap)), catalog); (advice.Blames && advice.Cause == levels.LandingAim) != named {
			t.Errorf("%s: %s", id, advice.Text())
		}
	}
}

func TestStaleAdviceGivesWay(t *testing.T) {
	level, catalog := gametest.BuiltIn(t, "bunny-hop")
	who := playermodel.Newcomer()
	who.Jumps, who.Rate = playermodel.Timed, 100
	a, _ := proof.PlayModel(level, gametest.Standard(level, level.Ruleset), who, proof.Heeding{}, 1, 60)
	gametest.Equal(t, "the cause at first", blamed(coach.Advise(a, catalog)), "late_jump")
	if next := coach.StudyOf(a).Advice(catalog, levels.SetOf(levels.LateJump)); !next.Blames || next.Cause == levels.LateJump {
		t.Errorf("once that is stale the advice is %q, want another cause", next.Text())
	}
}

func BenchmarkAdvice(b *testing.B) {
	catalog := gametest.Catalog(b)
	for _, ruleset := range movement.Rulesets() {
		b.Run(ruleset.String(), func(b *testing.B) {
			who, level := playermodel.Newcomer(), gametest.Runway(b)
			who.Jumps, who.Rate, who.AimBias, who.DropsKey = playermodel.Timed, 110, -8, ruleset.IsQuake3() // so that most cures are tried
			run, _ := proof.PlayModel(level, gametest.Standard(level, ruleset), who, proof.Heeding{}, 1, 20)
			for b.Loop() {
				coach.Advise(run, catalog)
			}
		})
	}
}
