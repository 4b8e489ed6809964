package coach_test

import (
	"math"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"

	"wishdir/game/bot"
	"wishdir/game/coach"
	"wishdir/game/gametest"
	"wishdir/game/ledger"
	"wishdir/game/proof"
	"wishdir/levels"
	"wishdir/movement"
)

func TestKeyTimingIsTheLagThatWasPlayed(t *testing.T) {
	const tick = 1000.0 / 72 // ms
	for _, lag := range []float64{-120, -40, 0, 40, 120} {
		got := coach.StudyOf(gametest.Weave(t, movement.Quake, 180, lag/1000)).Technique().KeyLag
		gametest.Equal(t, "the key lag", got, &lag, cmpopts.EquateApprox(0, tick))
	}
}

func TestEachWeaknessShowsInItsOwnFigure(t *testing.T) {
	level, _ := gametest.BuiltIn(t, "build-speed")
	measure := func(w ...coach.Weakness) coach.Technique {
		return coach.StudyOf(proof.PlayWith(level, gametest.Standard(level, level.Ruleset), 1, w...)).Technique()
	}
	sound := measure()
	gametest.AtLeast(t, "a sound hand's left turn", *sound.Left, 90)
	gametest.AtLeast(t, "a sound hand's right turn", *sound.Right, 90)
	gametest.AtMost(t, "a sound hand's key lag", *sound.KeyLag, 40)
	gametest.AtLeast(t, "a sound hand's jumps", sound.Jumps, 8)
	gametest.Equal(t, "a sound hand's jumps on time", sound.OnTime, sound.Jumps)
	gametest.Equal(t, "a sound hand's lean to the left", sound.LeftLean, ledger.Idle)
	lopsided := measure(coach.Weakness{Cause: levels.UnderTurn, Side: -1})
	gametest.AtLeast(t, "a lopsided hand's left turn", *lopsided.Left, 90)
	gametest.AtMost(t, "a lopsided hand's right turn", *lopsided.Right, 70)
	gametest.Equal(t, "a lopsided hand's leans", []ledger.Verdict{lopsided.LeftLean, lopsided.RightLean}, []ledger.Verdict{ledger.Idle, ledger.TooLittle})
	if h := measure(coach.Weakness{Cause: levels.Switch}); math.Abs(*h.KeyLag-150) > 25 {
		t.Errorf("keys 160 ms late have %.0f ms", *h.KeyLag)
	}
	if h := measure(coach.Weakness{Cause: levels.LateJump}); 4*h.OnTime > h.Jumps {
		t.Errorf("timed jumps have %d of %d", h.OnTime, h.Jumps)
	}
}

func TestTheCircleJumpIsTheSpeedAtTakeOff(t *testing.T) {
	level, _ := gametest.BuiltIn(t, "q3-circle-jump")
	run, takeOff := gametest.BotRun(level, bot.Expert()), 0.0
	for _, sample := range run.Samples() {
		if sample.Jumped { // each of the drill's jumps has its own run-up
			takeOff = max(takeOff, math.Round(sample.Speed()))
		}
	}
	if got := coach.StudyOf(run).Technique().CircleJump; got != takeOff || got < 400 {
		t.Errorf("got %v for a take-off at %v", got, takeOff)
	}
	if got := coach.StudyOf(gametest.Weave(t, movement.Quake, 180, 0)).Technique().CircleJump; got != 0 {
		t.Errorf("a plain start has a circle jump of %v", got)
	}
}

func TestWhatAnAssistDidIsNotThePlayersTechnique(t *testing.T) {
	type shown struct{ Jumps, Left, Right, KeyLag bool }
	level, _ := gametest.BuiltIn(t, "bunny-hop")
	run := proof.PlayWith(level, gametest.Standard(level, level.Ruleset), 1)
	for assist, want := range map[levels.Assist]shown{
		levels.AutoHop:  {Left: true, Right: true, KeyLag: true},
		levels.AutoKeys: {Jumps: true, Left: true, Right: true},
		levels.AutoTurn: {Jumps: true},
	} {
		run.Aids.Assists = levels.SetOf(assist)
		got := coach.StudyOf(run).Technique()
		gametest.Equal(t, "the figures with "+assist.Title(), shown{got.Jumps > 0, got.Left != nil, got.Right != nil, got.KeyLag != nil}, want)
	}
}

func TestTheTechniqueFollowsASeek(t *testing.T) {
	level, _ := gametest.BuiltIn(t, "bunny-hop")
	run := proof.PlayWith(level, gametest.Standard(level, level.Ruleset), 1)
	whole := coach.StudyOf(run).Technique().Jumps
	run.Seek(run.Len() / 2)
	half := coach.StudyOf(run).Technique().Jumps
	run.Seek(run.Len())
	if half >= whole || coach.StudyOf(run).Technique().Jumps != whole {
		t.Errorf("%d jumps, then %d half way, then %d", whole, half, coach.StudyOf(run).Technique().Jumps)
	}
}
