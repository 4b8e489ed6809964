package game

import (
	"math"
	"reflect"
	"testing"

	"wishdir/game/bot"
	"wishdir/game/ledger"
	"wishdir/game/store"
	"wishdir/levels"
)

func TestKeyTimingIsTheLagThatWasPlayed(t *testing.T) {
	const tick = 1000.0 / 72 // ms
	for _, lag := range []float64{-120, -40, 0, 40, 120} {
		if got := weave(t, 180, lag/1000).Hands().KeyLag; got == nil || math.Abs(*got-lag) > tick {
			t.Errorf("keys %.0f ms after the mouse were measured as %v", lag, *got)
		}
	}
}

func TestEachWeaknessShowsInItsOwnFigure(t *testing.T) {
	level, _ := builtIn(t, "build-speed")
	hands := func(w ...Weakness) Hands { return PlayWith(level, standard(level, level.Ruleset), 1, w...).Hands() }
	sound := hands()
	if *sound.Left < 90 || *sound.Right < 90 || *sound.KeyLag > 40 || sound.OnTime != sound.Jumps || sound.Jumps < 8 || sound.LeftLean != ledger.Idle {
		t.Errorf("a sound hand has %+v", sound)
	}
	if h := hands(Weakness{levels.UnderTurn, -1}); *h.Left < 90 || *h.Right > 70 || h.LeftLean != ledger.Idle || h.RightLean != ledger.TooLittle {
		t.Errorf("a slow right turn has %.0f%% and %.0f%%: %+v", *h.Left, *h.Right, h)
	}
	if h := hands(Weakness{Cause: levels.Switch}); math.Abs(*h.KeyLag-150) > 25 {
		t.Errorf("keys 160 ms late have %.0f ms", *h.KeyLag)
	}
	if h := hands(Weakness{Cause: levels.LateJump}); 4*h.OnTime > h.Jumps {
		t.Errorf("timed jumps have %d of %d", h.OnTime, h.Jumps)
	}
}

func TestTheCircleJumpIsTheSpeedAtTakeOff(t *testing.T) {
	level, _ := builtIn(t, "q3-circle-jump")
	run, takeOff := demo(level, bot.Expert()), 0.0
	for _, sample := range run.Samples() {
		if sample.Jumped { // each of the drill's jumps has its own run-up
			takeOff = max(takeOff, math.Round(sample.Speed()))
		}
	}
	if got := run.Hands().CircleJump; got != takeOff || got < 400 {
		t.Errorf("got %v for a take-off at %v", got, takeOff)
	}
	if got := weave(t, 180, 0).Hands().CircleJump; got != 0 {
		t.Errorf("a plain start has a circle jump of %v", got)
	}
}

func TestWhatAnAssistDidIsNotTheHands(t *testing.T) {
	level, _ := builtIn(t, "bunny-hop")
	with := func(assist levels.Assist) Hands {
		run := PlayWith(level, standard(level, level.Ruleset), 1)
		run.Aids.Assists = levels.SetOf(assist)
		return run.Hands()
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

func TestTheHandsAreStoredAndExported(t *testing.T) {
	level, catalog := builtIn(t, "build-speed")
	run, data := PlayWith(level, standard(level, level.Ruleset), 1, Weakness{Cause: levels.LateJump}), store.Memory{}
	_, err := record(openCareer(t, catalog, data), run, 0, false, noon)
	must(t, err)
	reopened, other := openCareer(t, catalog, data), openCareer(t, catalog, store.Memory{})
	export, err := reopened.Book.Export(nil)
	must(t, err)
	_, err = other.Book.Import("export.json", export, nil)
	must(t, err)
	for _, career := range []*Career{reopened, other} {
		e := career.Book.Entries()[0]
		if !reflect.DeepEqual(e.Hands, run.Hands().Hands) || e.Left == nil || *e.Habit != levels.LateJump || e.Worth != math.Round(run.Reason(catalog).Worth) {
			t.Errorf("got %+v", e)
		}
	}
}

func TestTheHandsFollowASeek(t *testing.T) {
	level, _ := builtIn(t, "bunny-hop")
	run := PlayWith(level, standard(level, level.Ruleset), 1)
	whole := run.Hands().Jumps
	run.Seek(run.Len() / 2)
	half := run.Hands().Jumps
	run.Seek(run.Len())
	if half >= whole || run.Hands().Jumps != whole {
		t.Errorf("%d jumps, then %d half way, then %d", whole, half, run.Hands().Jumps)
	}
}
