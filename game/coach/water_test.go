package coach_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"wishdir/game/coach"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
)

func TestThrashingInWaterIsNoFaultOfTechnique(t *testing.T) {
	catalog := gametest.Catalog(t)
	for _, ruleset := range movement.Rulesets() {
		s := gametest.InTheLake(t, ruleset, 0)
		a := s.Attempt()
		for a.Seconds() < 8 {
			left := int(a.Seconds()*2)%2 == 0
			s.Tick(control.StandardMoves(), control.Keys{Forward: true, Left: left, Right: !left, Jump: a.Tick()%40 > 30}, s.Yaw()+1)
			if new(coach.Cuer).Cue(a).Text != "" || a.Gauge().Verdict != ledger.Idle {
				t.Fatalf("%s at %.2f s: the cue is %q, and the gauge %v", ruleset, a.Seconds(), new(coach.Cuer).Cue(a).Text, a.Gauge().Verdict)
			}
		}
		gametest.Equal(t, ruleset.String()+": the technique", coach.StudyOf(a).Technique(), coach.Technique{})
		advice := coach.Advise(a, catalog)
		if advice.Drill == nil {
			t.Fatalf("%s: %q names no drill", ruleset, advice.Text())
		}
		gametest.Equal(t, ruleset.String()+": the cause", blamed(advice), "water")
		gametest.Equal(t, "the drill's ruleset", advice.Drill.Ruleset, ruleset)
		gametest.Says(t, "the drill", advice.Drill.ID, "out-of-the-pool")
		// A swim is no habit for a daily plan to work on.
		if habit, _ := coach.StudyOf(a).Habit(); habit != nil {
			t.Errorf("%s: the habit is %s, want none", ruleset, habit)
		}
		if lost := slices.DeleteFunc(a.Ledger().Closed().Total.Ranked(0.5, nil), func(c levels.Cause) bool {
			return !ledger.Curable(c) || a.Ledger().Closed().Total.Lines[c] < 0
		}); len(lost) > 0 {
			t.Errorf("%s: speed was lost to %v, want no curable cause", ruleset, lost)
		}
	}
}

func TestAdviceOnTheWaterTracesBlamesTheWater(t *testing.T) {
	catalog := gametest.Catalog(t)
	paths, _ := filepath.Glob("../../movement/testdata/water/*/*.json.gz")
	named := 0
	for _, path := range paths {
		trace := gametest.ReadTrace(t, path)
		advice := coach.StudyTrace(trace).Advice(catalog, 0)
		switch {
		case advice.Blames && advice.Cause == levels.Water:
			named++
		case trace.Rules.Ruleset() == movement.QuakeWorld && (strings.Contains(path, "wading") || strings.Contains(path, "beach")):
			// These hop in the shallows, which QuakeWorld plays as land.
		case advice.Blames:
			t.Errorf("%s: %s", path, advice.Text())
		}
	}
	if named < 20 {
		t.Errorf("the water is named in only %d of %d", named, len(paths))
	}
}
