package practice

import (
	"testing"
	"time"

	"wishdir/movement"
)

func TestAPlanLastsTheDayAndThroughMidnight(t *testing.T) {
	plan := Plan{Began: noon.Add(11 * time.Hour), Ruleset: movement.Quake}
	for after, want := range map[time.Duration]bool{0: true, 2 * time.Hour: true, 10 * time.Hour: false, -time.Hour: false} {
		if plan.IsFor(plan.Began.Add(after), movement.Quake) != want {
			t.Errorf("after %v it is not %t", after, want)
		}
	}
	if plan.IsFor(plan.Began, movement.CPM) {
		t.Error("it is for another ruleset")
	}
}
