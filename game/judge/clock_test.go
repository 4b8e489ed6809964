package judge

import (
	"testing"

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
		if c.watch(&step.Report, tick) != step.stops {
			t.Errorf("tick %d: stopped is not %v", tick, step.stops)
		}
	}
	if want := (clock{true, 3, 1<<63 | 1, [64]int32{0: 2, 63: 1}}); c != want {
		t.Errorf("got %+v", c)
	}
}
