package coach

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/game/judge"
	"wishdir/game/ledger"
	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/movement"
)

// inTheLake starts at the bottom of a wide lake, with a bank far to the north.
func inTheLake(t *testing.T, ruleset movement.Ruleset, assists levels.Set[levels.Assist]) *game.Session {
	parsed, err := levels.Parse("lake.toml", []byte(`
solid = [{box = [-9000, -9000, 9000, 900]}, {box = [-9000, 900, 9000, 9000], top = 136}]
liquid = [{box = [-9000, -9000, 9000, 900], top = 128}]`), nil)
	must(t, err)
	return game.NewSession(parsed[0].Ready(), game.Terms{Rules: ruleset.Rules(), Pace: 1, Spot: parsed[0].Spots[0], Assists: assists})
}

func TestThrashingInWaterIsNoFaultOfTheHands(t *testing.T) {
	_, catalog := gametest.BuiltIn(t, levels.FieldID)
	for _, ruleset := range movement.Rulesets() {
		s := inTheLake(t, ruleset, 0)
		a := s.Attempt()
		for a.Seconds() < 8 {
			left := int(a.Seconds()*2)%2 == 0
			s.Tick(control.StandardMoves(), control.Keys{Forward: true, Left: left, Right: !left, Jump: a.Tick()%40 > 30}, s.Yaw()+1)
			if new(Cuer).Cue(a).Text != "" || a.Gauge().Verdict != ledger.Idle {
				t.Fatalf("%s at %.2f s: the cue is %q, and the gauge %v", ruleset, a.Seconds(), new(Cuer).Cue(a).Text, a.Gauge().Verdict)
			}
		}
		if hands := StudyOf(a).Technique(); hands != (Technique{}) {
			t.Errorf("%s: the hands were measured: %+v", ruleset, hands)
		}
		advice := Advise(a, catalog)
		if !advice.Blames || advice.Cause != levels.Water || advice.Drill == nil || advice.Drill.Ruleset != ruleset || !strings.HasPrefix(advice.Drill.ID, "out-of-the-pool") {
			t.Errorf("%s: %+v", ruleset, advice)
		}
		// A swim is no habit for a daily plan to work on.
		if habit, _ := StudyOf(a).Habit(); habit != nil {
			t.Errorf("%s: the habit is %s, want none", ruleset, habit)
		}
		if lost := slices.DeleteFunc(a.Ledger().Closed().Total.Ranked(0.5, nil), func(c levels.Cause) bool {
			return !ledger.Curable(c) || a.Ledger().Closed().Total.Lines[c] < 0
		}); len(lost) > 0 {
			t.Errorf("%s: speed was lost to %v, want no curable cause", ruleset, lost)
		}
	}
}

func TestAssistsLeaveSwimmingToThePlayer(t *testing.T) {
	for _, ruleset := range movement.Rulesets() {
		s := inTheLake(t, ruleset, levels.AllAssists)
		a := s.Attempt()
		for a.Seconds() < 12 && !(a.State().OnGround && a.State().Origin.Z > 136) {
			gametest.Hold(s, control.Keys{Forward: true, Jump: true}, 1)
		}
		if a.Seconds() >= 12 {
			t.Errorf("%s: still at %v", ruleset, a.State().Origin)
		}
	}
}

func TestAdviceOnTheWaterTracesBlamesTheWater(t *testing.T) {
	_, catalog := gametest.BuiltIn(t, levels.FieldID)
	paths, _ := filepath.Glob("../../movement/testdata/water/*/*.json.gz")
	blamed := 0
	for _, path := range paths {
		data, err := os.ReadFile(path)
		must(t, err)
		trace, err := replay.ParseTrace(path, data)
		must(t, err)
		advice := StudyTrace(trace).Advice(catalog, 0)
		switch {
		case advice.Blames && advice.Cause == levels.Water:
			blamed++
		case trace.Rules.Ruleset() == movement.QuakeWorld && (strings.Contains(path, "wading") || strings.Contains(path, "beach")):
			// These hop in the shallows, which QuakeWorld plays as land.
		case advice.Blames:
			t.Errorf("%s: %s", path, advice.Text())
		}
	}
	if blamed < 20 {
		t.Errorf("the water is named in only %d of %d", blamed, len(paths))
	}
}

func TestARunThroughWaterReplaysAndExports(t *testing.T) {
	level, catalog := gametest.BuiltIn(t, "out-of-the-pool-cpm")
	a := gametest.BotRun(level, bot.Expert())
	again, _, err := game.Open(a.Recording(gametest.Noon), catalog, nil)
	if must(t, err); again.Result() != a.Result() || a.Result().Medal != levels.Gold {
		t.Errorf("played %+v, and replayed %+v", a.Result(), again.Result())
	}
	text, err := game.TraceOf(a).Marshal()
	must(t, err)
	trace, err := replay.ParseTrace("pool.json", text)
	must(t, err)
	if states := trace.Run(); len(trace.Pools) != 2 || states[len(states)-1].Origin.Sub(a.State().Origin).Len() > 0.05 {
		t.Errorf("with %d pools, the trace ends at %v and not at %v", len(trace.Pools), states[len(states)-1].Origin, a.State().Origin)
	}
}

func TestTheFieldsPoolIsOutOfTheWayAndCanBeLeft(t *testing.T) {
	field, _ := gametest.BuiltIn(t, levels.FieldID)
	spot := field.Spots[slices.IndexFunc(field.Spots, func(s levels.Spot) bool { return s.Name == "Pool" })]
	if low, high := field.Pools[0].Bounds(); high.Y > -2000 || low.X < 2000 {
		t.Errorf("it lies from %v to %v", low, high)
	}
	for _, ruleset := range movement.Rulesets() {
		s := game.NewSession(field, game.Terms{Rules: field.Rules(ruleset.Rules()), Pace: 1, Spot: spot})
		var waded, leapt bool
		a := s.Attempt()
		for a.Seconds() < 12 {
			gametest.Hold(s, control.Keys{Forward: true, Jump: a.State().Immersion >= movement.ToTheWaist}, 1)
			waded, leapt = waded || a.State().OnGround && a.State().Immersion == movement.ToTheFeet, leapt || a.Last().Report.LeapsOut
		}
		if !waded || !leapt || a.State().Origin.Y < -2100 || a.Outcome() != judge.Playing {
			t.Errorf("%s: waded %v, leapt %v, and ended at %v", ruleset, waded, leapt, a.State().Origin)
		}
	}
}
