package coach_test

import (
	"math"
	"strings"
	"testing"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/coach"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/game/judge"
	"wishdir/game/proof"
	"wishdir/levels"
)

func TestOnlyARunWithAClockIsCoachedInSeconds(t *testing.T) {
	for id, want := range map[string]bool{"quakeworld-final": true, "corners": true, "strafe-pads": true, "build-speed": false, "run-and-stop": false} {
		level, catalog := gametest.BuiltIn(t, id)
		a := gametest.BotRun(level, bot.Learner())
		gametest.Equal(t, id+": the outcome", a.Outcome(), judge.Finished)
		advice := coach.Advise(a, catalog)
		if (advice.Sheet != nil) != want || want && advice.Blames != strings.HasPrefix(advice.Headline, "Up to ") {
			t.Errorf("%s: %q, with the sheet %v", id, advice.Text(), advice.Sheet != nil)
		}
	}
}

func TestACleanRunIsToldWhatIsLeft(t *testing.T) {
	catalog := gametest.Catalog(t)
	const ground = "ruleset = \"quakeworld\"\nsolid = [{box = [-1e5, -1e5, 1e5, 1e5]}]\nstart = {at = [0, 0], yaw = 90, speed = 500}\nroute = [{to = [[0, 9e4]]}]\n"
	timed := coach.Advise(gametest.BotRun(gametest.ParseLevel(t, ground+"gate = [{box = [-900, 3000, 900, 3100]}]"), bot.Expert()), catalog)
	gametest.Says(t, "the advice with a clock", timed.Text(), "A clean run: no fault cost as much as 0.02 s. What is left is")
	level, _ := gametest.BuiltIn(t, "build-speed")
	gametest.Says(t, "the advice with none", coach.StudyTrace(game.TraceOf(gametest.BotRun(level, bot.Expert()))).Advice(catalog, 0).Text(), "A clean run. What is left is")
}

func TestAFaultOfOneSideIsNotBlamedOnBoth(t *testing.T) {
	const ground = "ruleset = \"quakeworld\"\nsolid = [{box = [-1e5, -1e5, 1e5, 1e5]}]\nstart = {at = [0, 0], yaw = 90, speed = 700}\ngate = [{box = [-9e4, 5000, 9e4, 5100]}]"
	for _, slow := range []int{1, -1} {
		s, yaw := gametest.SessionAt(gametest.ParseLevel(t, ground)), 90.0
		for a := s.Attempt(); !gametest.HasEnded(a); {
			side, rate := slow, 80.0
			if math.Mod(a.Seconds()+0.7, 1.85) >= 1.4 {
				side, rate = -slow, 250
			}
			yaw += float64(side) * rate * a.Rules().TickSeconds()
			s.Tick(control.StandardMoves(), control.Keys{Left: side > 0, Right: side < 0, Jump: a.State().OnGround}, yaw)
		}
		name, other, catalog := coach.SideName(slow), coach.SideName(-slow), gametest.Catalog(t)
		timed := coach.Advise(s.Attempt(), catalog)
		gametest.Says(t, "the headline", timed.Headline, "you turn too fast to the "+other)
		gametest.Says(t, "the detail", timed.Detail, "your "+name+" turns are too slow")
	}
	level, catalog := gametest.BuiltIn(t, "build-speed")
	lopsided := proof.PlayWith(level, gametest.Standard(level, level.Ruleset), 1, coach.Weakness{Cause: levels.UnderTurn, Side: -1}, coach.Weakness{Cause: levels.OverTurn})
	gametest.Says(t, "the headline with no clock", coach.Advise(lopsided, catalog).Headline, "Turn a little slower, but only to the left.")
}

func TestStaleAdviceInSecondsGivesWay(t *testing.T) {
	level, catalog := gametest.BuiltIn(t, "quakeworld-final")
	study := coach.StudyOf(proof.PlayWith(level, level.Standard(level.Ruleset), 1))
	first := study.Advice(catalog, 0)
	next := study.Advice(catalog, levels.SetOf(first.Cause))
	if first.Seconds == 0 || next.Cause == first.Cause || next.Seconds > first.Seconds {
		t.Errorf("%q is followed by %q", first.Headline, next.Headline)
	}
}
