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

func TestCoachLeadsWithACircleJumpThatIsTheRun(t *testing.T) {
	var r report
	must(t, json.Unmarshal([]byte(succeed(t, "coach", gametest.Pairs(t, "demos", "dm2_bunny_to_gl.qwd"), "--json")), &r))
	want := adviceReport{Cause: "start", Text: r.Circle.Text, Drill: "circle-jump-quakeworld", Worth: r.Circle.Worth, Seconds: r.Advice.Seconds}
	gametest.Equal(t, "the advice", r.Advice, want)
}
