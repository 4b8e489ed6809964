package cli

import (
	"encoding/json"
	"testing"

	"wishdir/game/gametest"
)

func TestCoachPrintsTheRunUp(t *testing.T) {
	const straight = "../../game/demo/testdata/miss.qwd"
	var r report
	must(t, json.Unmarshal([]byte(succeed(t, "coach", straight, "--json")), &r))
	if r.Circle == nil {
		t.Fatal("there is no circle_jump")
	}
	c := r.Circle
	gametest.Equal(t, "the run-up", []any{c.Speed, c.IsCircle, c.Leads, c.Fault, c.Players.Speeds}, []any{320.0, false, false, "no_circle", [3]float64{376, 422, 473}})
	gametest.AtLeast(t, "the worth", c.Worth, 100)
	expect(t, straight, succeed(t, "coach", straight), "Took off at 320 u/s", "Slower than nine tenths", c.Text)
}

func TestCoachsFiguresAgreeWithItsWordsOnRealDemos(t *testing.T) {
	for name, words := range map[string][]string{
		"dm3_hilljump.qwd":                       {"Circle jump: 399 u/s\n", "Your first take-off was at 399 u/s"},
		"4_bunnyhop_ssj_3_2.qwd":                 {"you turn too slowly to the left", "your right turns are too fast"},
		"19_rocketjump_aerowalk_lg_ra_quick.qwd": {"no loss was found in 0.84 s", "on a path turning 352°", "Your view turned 457° a second, and your path 352°"},
	} {
		expect(t, name, succeed(t, "coach", gametest.Pairs(t, "demos", name)), words...)
	}
}

func TestCoachLeadsWithACircleJumpThatIsTheRun(t *testing.T) {
	var r report
	must(t, json.Unmarshal([]byte(succeed(t, "coach", gametest.Pairs(t, "demos", "dm2_bunny_to_gl.qwd"), "--json")), &r))
	want := adviceReport{Cause: "start", Text: r.Circle.Text, Drill: "circle-jump-quakeworld", Worth: r.Circle.Worth, Seconds: r.Advice.Seconds}
	gametest.Equal(t, "the advice", r.Advice, want)
}
