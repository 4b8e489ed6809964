package judge

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"wishdir/game/ledger"
	"wishdir/movement"
)

func TestTheClockTakesItsEventsInOrder(t *testing.T) {
	var c clock
	for tick, step := range []struct {
		movement.Report
		stops bool
	}{
		{Report: movement.Report{StoppedClock: true, Checkpoints: 4}}, // before the start
		{Report: movement.Report{StartedClock: true}},
		{Report: movement.Report{Checkpoints: 2}},
		{Report: movement.Report{StartedClock: true, StoppedClock: true}}, // afresh
		{Report: movement.Report{Checkpoints: 1 << 63}},
		{Report: movement.Report{Checkpoints: 1<<63 | 1}},
		{Report: movement.Report{StoppedClock: true}, stops: true},
	} {
		if c.watch(&ledger.Tick{Report: step.Report}, tick) != step.stops {
			t.Errorf("tick %d: stopped is not %v", tick, step.stops)
		}
	}
	want := clock{running: true, from: 3, passed: 1<<63 | 1, splits: [64]int32{0: 2, 63: 1}}
	if diff := cmp.Diff(want, c, cmp.AllowUnexported(clock{})); diff != "" {
		t.Errorf("the clock (-want +got):\n%s", diff)
	}
}
