package game_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"

	. "wishdir/game"
	"wishdir/game/career"
	"wishdir/game/coach"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/movement"
)

func clockRuns(a *Attempt) bool {
	_, started := a.ClockStart()
	return started
}

func TestAnExitStopsAClockThatRunsFromTheFirstKey(t *testing.T) {
	for _, ruleset := range []movement.Ruleset{movement.Quake, movement.QuakeWorld} {
		level, catalog := gametest.OnHall(t, ruleset, true, "")
		s := gametest.SessionAt(level)
		gametest.Hold(s, control.Keys{}, 50)
		gametest.HoldUntil(t, s, gametest.Forward, 90, gametest.HasEnded)
		a := gametest.Reopen(t, s.Attempt(), catalog)
		r := a.Result()
		gametest.Equal(t, ruleset.String()+": the result", r, Result{Score: a.Seconds(), Scored: true, Counts: true}, cmpopts.EquateApprox(0, 0.005))
		gametest.Near(t, ruleset.String()+": the time", r.Score, 5.65, 0.15)
		gametest.Equal(t, ruleset.String()+": the time as shown", FormatScoreAt(level.File, r.Score), fmt.Sprintf("%.2f s", r.Score))

		untimed, _ := gametest.OnHall(t, ruleset, false, "")
		s = gametest.SessionAt(untimed)
		if gametest.HoldUntil(t, s, gametest.Forward, 90, gametest.Past(1950)); gametest.HasEnded(s.Attempt()) {
			t.Errorf("%s: the exit ends free play", ruleset)
		}
	}
}

func TestTimersTimeFromTheLastStart(t *testing.T) {
	level, catalog := gametest.OnHall(t, movement.VQ3, true, "")
	straight := gametest.SessionAt(level)
	if gametest.Hold(straight, gametest.Forward, 10); clockRuns(straight.Attempt()) || straight.Attempt().Score() != 0 {
		t.Error("the clock runs before the line")
	}
	gametest.HoldUntil(t, straight, gametest.Forward, 90, gametest.HasEnded)

	// This one turns back after the first checkpoint, and begins again.
	s := gametest.SessionAt(level)
	a := s.Attempt()
	gametest.HoldUntil(t, s, gametest.Forward, 90, gametest.Past(800))
	firstTry, split := a.Tick(), a.Judge().Checkpoints()
	gametest.HoldUntil(t, s, gametest.Forward, -90, func(a *Attempt) bool { return a.State().Origin.Y < 80 })
	if split == 0 || a.Judge().Checkpoints() != 0 {
		t.Errorf("checkpoints %b, and %b after the line", split, a.Judge().Checkpoints())
	}
	gametest.Hold(s, control.Keys{}, 100)
	gametest.HoldUntil(t, s, gametest.Forward, 90, gametest.HasEnded)
	from, _ := a.ClockStart()
	millis := 8 * (a.Tick() - from)
	gametest.Equal(t, "the result, beside a straight run's", a.Result(), Result{Score: straight.Attempt().Score(), Scored: true, Counts: true}, cmpopts.EquateApprox(0, 0.017))
	gametest.Equal(t, "the time as shown", FormatScoreAt(level.File, a.Result().Score), fmt.Sprintf("%d.%03d s", millis/1000, millis%1000))
	if entry, _ := career.EntryOf(a, coach.StudyOf(a), gametest.Noon); *entry.Score != a.Score() {
		t.Errorf("the book has %g", *entry.Score)
	}
	again := gametest.Reopen(t, a, catalog)
	for number := range 2 {
		mine, passed := a.Split(number)
		if !passed {
			t.Errorf("checkpoint %d was not passed", number)
		}
		replayed, _ := again.Split(number)
		gametest.Near(t, fmt.Sprint("split ", number), mine, 2.45, 0.95)
		gametest.Equal(t, fmt.Sprint("split ", number, " in the replay"), replayed, mine)
	}
	if again.Seek(firstTry); again.Judge().Checkpoints() != split || math.Abs(again.ClockSeconds()-2) > 0.1 {
		t.Errorf("back in the first try: %b at %g s", again.Judge().Checkpoints(), again.ClockSeconds())
	}
}
