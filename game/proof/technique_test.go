package proof

import (
	"math"
	"testing"

	"wishdir/game/bot"
	"wishdir/game/coach"
	"wishdir/game/gametest"
	"wishdir/game/ledger"
	"wishdir/levels"
)

func TestKeyTimingIsTheLagThatWasPlayed(t *testing.T) {
	const tick = 1000.0 / 72 // ms
	for _, lag := range []float64{-120, -40, 0, 40, 120} {
		if got := coach.StudyOf(weave(t, 180, lag/1000)).Technique().KeyLag; got == nil || math.Abs(*got-lag) > tick {
			t.Errorf("keys %.0f ms after the mouse were measured as %v", lag, *got)
		}
	}
}

func TestEachWeaknessShowsInItsOwnFigure(t *testing.T) {
	level, _ := gametest.BuiltIn(t, "build-speed")
	hands := func(w ...coach.Weakness) coach.Technique {
		return coach.StudyOf(PlayWith(level, gametest.Standard(level, level.Ruleset), 1, w...)).Technique()
	}
	sound := hands()
	if *sound.Left < 90 || *sound.Right < 90 || *sound.KeyLag > 40 || sound.OnTime != sound.Jumps || sound.Jumps < 8 || sound.LeftLean != ledger.Idle {
		t.Errorf("a sound hand has %+v", sound)
	}
	if h := hands(coach.Weakness{Cause: levels.UnderTurn, Side: -1}); *h.Left < 90 || *h.Right > 70 || h.LeftLean != ledger.Idle || h.RightLean != ledger.TooLittle {
		t.Errorf("a slow right turn has %.0f%% and %.0f%%: %+v", *h.Left, *h.Right, h)
	}
	if h := hands(coach.Weakness{Cause: levels.Switch}); math.Abs(*h.KeyLag-150) > 25 {
		t.Errorf("keys 160 ms late have %.0f ms", *h.KeyLag)
	}
	if h := hands(coach.Weakness{Cause: levels.LateJump}); 4*h.OnTime > h.Jumps {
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
	if got := coach.StudyOf(weave(t, 180, 0)).Technique().CircleJump; got != 0 {
		t.Errorf("a plain start has a circle jump of %v", got)
	}
}

func TestWhatAnAssistDidIsNotTheHands(t *testing.T) {
	level, _ := gametest.BuiltIn(t, "bunny-hop")
	with := func(assist levels.Assist) coach.Technique {
		run := PlayWith(level, gametest.Standard(level, level.Ruleset), 1)
		run.Aids.Assists = levels.SetOf(assist)
		return coach.StudyOf(run).Technique()
	}
	if h := with(levels.AutoHop); h.Jumps != 0 || h.Left == nil || h.KeyLag == nil {
		t.Errorf("auto-hop: %+v", h)
	}
	if h := with(levels.AutoKeys); h.Jumps == 0 || h.Left == nil || h.KeyLag != nil {
		t.Errorf("auto-keys: %+v", h)
	}
	if h := with(levels.AutoTurn); h.Jumps == 0 || h.Left != nil || h.Right != nil || h.KeyLag != nil {
		t.Errorf("auto-turn: %+v", h)
	}
}

func TestTheHandsFollowASeek(t *testing.T) {
	level, _ := gametest.BuiltIn(t, "bunny-hop")
	run := PlayWith(level, gametest.Standard(level, level.Ruleset), 1)
	whole := coach.StudyOf(run).Technique().Jumps
	run.Seek(run.Len() / 2)
	half := coach.StudyOf(run).Technique().Jumps
	run.Seek(run.Len())
	if half >= whole || coach.StudyOf(run).Technique().Jumps != whole {
		t.Errorf("%d jumps, then %d half way, then %d", whole, half, coach.StudyOf(run).Technique().Jumps)
	}
}
