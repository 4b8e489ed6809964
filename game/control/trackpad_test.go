package control

import "testing"

func TestADeadTrackpadIsNoticedOnce(t *testing.T) {
	for works, want := range map[bool]int{false: 1, true: 0} {
		var watch PadWatch
		counts, warnings := 0.0, 0
		for tick := range 1000 {
			keys := Keys{Left: tick > 50}
			if works || tick < 55 {
				counts++
			}
			if watch.Dead(keys, counts, 1.0/72) {
				warnings++
			}
		}
		if warnings != want {
			t.Errorf("a pad that works (%v) got %d warnings", works, warnings)
		}
	}
}
