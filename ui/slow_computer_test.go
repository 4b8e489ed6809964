package ui

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"wishdir/levels"
)

// slowFrames runs count frames that each take a quarter of a second.
func (r *rig) slowFrames(count int) {
	for range count {
		r.host.rate = 4
		r.frame()
	}
}

func TestOnlySlowPlayLowersTheQuality(t *testing.T) {
	r := returning(t, "")
	got := map[string]int{}
	r.slowFrames(10)
	got["after slow menus"] = r.env.Display.Quality.Level()

	r.host.refusesMouse, r.host.unfocused = true, true
	r.open(levels.FieldID)
	r.slowFrames(10)
	got["in the background"] = r.env.QualityLevel()

	r.host.unfocused = false
	r.slowFrames(10)
	got["before the first attempt"] = r.env.QualityLevel()

	r.env.Open.Settings()
	r.slowFrames(2)
	got["in a menu at rest"] = r.env.QualityLevel()

	want := map[string]int{"after slow menus": 0, "in the background": 0, "before the first attempt": 1, "in a menu at rest": 0}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("the levels (-want +got):\n%s", diff)
	}
}
