package proof

import (
	"math"
	"slices"
	"strings"
	"testing"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/coach"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/game/internal/playermodel"
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
)

// weave hops on open ground, turning at one rate. Its key changes so many seconds after its turn.
func weave(t *testing.T, rate, keyLag float64) *game.Attempt {
	const half = 0.6 // seconds to each side
	s, yaw := gametest.SessionAt(gametest.Runway(t)), 90.0
	gametest.Hold(s, control.Keys{Forward: true}, 40)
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
	_, catalog := gametest.BuiltIn(t, levels.FieldID)
	for lag, want := range map[float64]string{0.12: "sooner. Your key came about 1", -0.12: "later. Your key came about 1"} {
		if advice := coach.Advise(weave(t, 190, lag), catalog); advice.Cause != levels.Switch || !strings.Contains(advice.Text(), want) {
			t.Errorf("with a lag of %g s: %s", lag, advice.Text())
		}
	}
}

func TestNobodyIsToldToPressTheTurnKeysHarder(t *testing.T) {
	_, catalog := gametest.BuiltIn(t, levels.FieldID)
	slow := weave(t, 100, 0)
	if advice := coach.Advise(slow, catalog); advice.Cause != levels.UnderTurn || slow.Gauge().Verdict != ledger.TooLittle {
		t.Errorf("a slow mouse: %s", advice.Text())
	}
	keyed := game.NewAttempt(slow.Level, *slow.Rules(), slow.Recording(gametest.Noon).Start, 90)
	keyed.GaugeTerms.KeyTurn = 100
	for _, in := range slow.Inputs() {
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
	a, _ := PlayModel(level, gametest.Standard(level, level.Ruleset), who, Heeding{}, 1, 60)
	if first, next := coach.Advise(a, catalog), coach.StudyOf(a).Advice(catalog, levels.SetOf(levels.LateJump)); first.Cause != levels.LateJump || !next.Blames || next.Cause == levels.LateJump {
		t.Errorf("first %q, then %q", first.Text(), next.Text())
	}
}

// cues lists the cue's changes through a run.
func cues(a *game.Attempt) (shown []coach.Cue) {
	var cuer coach.Cuer
	a = a.Clone()
	a.Seek(0)
	for last := (coach.Cue{}); a.Advance(); last = cuer.Cue(a) {
		if cue := cuer.Cue(a); cue != last && cue.Text != "" {
			shown = append(shown, cue)
		}
	}
	return shown
}

func TestTheCueIsSilentInAGoodRun(t *testing.T) {
	gametest.SkipIfShort(t)
	_, catalog := gametest.BuiltIn(t, levels.FieldID)
	for _, level := range catalog.Drills() {
		if shown := cues(gametest.BotRun(level.Ready(), bot.Expert())); len(shown) > 0 {
			t.Errorf("the expert in %s is told %v", level.ID, shown)
		}
	}
}

func TestTheCueIsOneAHopAndObeyingItHelps(t *testing.T) {
	level, _ := gametest.BuiltIn(t, "bunny-hop")
	who := playermodel.Newcomer()
	who.Jumps = playermodel.Timed
	speed := func(heeds Heeding) (mean float64) {
		const hands = 20
		for seed := range uint64(hands) {
			a, _ := PlayModel(level, gametest.Standard(level, level.Ruleset), who, heeds, seed, 60)
			shown := slices.DeleteFunc(cues(a), func(c coach.Cue) bool { return strings.HasPrefix(c.Text, "let go of {jump}") })
			if len(shown) > a.Ledger().Open.Number || slices.ContainsFunc(shown, func(c coach.Cue) bool { return c.Cause == levels.UnderTurn || c.Cause == levels.OverTurn }) {
				t.Fatalf("%d hops had the cues %v", a.Ledger().Open.Number, shown)
			}
			mean += gametest.LaterSpeed(a) / hands
		}
		return mean
	}
	if ignoring, obeying := speed(Heeding{}), speed(Heeding{Cue: true}); obeying < ignoring+50 {
		t.Errorf("obeying the cue gives %.0f u/s, and ignoring it %.0f", obeying, ignoring)
	}
}

func BenchmarkAdvice(b *testing.B) {
	_, catalog := gametest.BuiltIn(b, levels.FieldID)
	for _, ruleset := range movement.Rulesets() {
		b.Run(ruleset.String(), func(b *testing.B) {
			who, level := playermodel.Newcomer(), gametest.Runway(b)
			who.Jumps, who.Rate, who.AimBias, who.DropsKey = playermodel.Timed, 110, -8, ruleset.IsQuake3() // so that most cures are tried
			run, _ := PlayModel(level, gametest.Standard(level, ruleset), who, Heeding{}, 1, 20)
			for b.Loop() {
				coach.Advise(run, catalog)
			}
		})
	}
}
