package paint

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestALabelGivesWayToLaterOnesAndToReservedPlaces(t *testing.T) {
	var c Canvas
	var labels Labels
	draw := func() (shown []string) {
		c.Begin(400, 400, 1)
		c.Observe = func(m Mark) { shown = append(shown, m.Text) }
		white := Color{1, 1, 1, 1}
		labels.Text(Pt(100, 100), Left, Body, white, "earlier")
		labels.Text(Pt(100, 300), Left, Body, white, "apart")
		labels.Figure(Pt(110, 102), Left, Body, white, "%+.0f", 84)
		labels.Draw(&c)
		c.Observe = nil
		return shown
	}
	labels.Reserve(Box(90, 290, 100, 20))
	if diff := cmp.Diff([]string{"+84"}, draw()); diff != "" {
		t.Errorf("with a place reserved (-want +got):\n%s", diff)
	}
	if diff := cmp.Diff([]string{"+84", "apart"}, draw()); diff != "" {
		t.Errorf("in the next frame (-want +got):\n%s", diff)
	}
}
