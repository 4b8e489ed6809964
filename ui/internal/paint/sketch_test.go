package paint

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestThinningKeepsWhatShows(t *testing.T) {
	row := func(y, width float64) (s Sketch) {
		for x := 0.0; x < 600; x += 6 {
			s = append(s, Segment{From: Pt(x, y), To: Pt(x+6, y), Width: width})
		}
		return s
	}
	lone, under, top := row(50, 1), row(10, 1), row(10, 2)
	if diff := cmp.Diff(slices.Concat(lone, top), slices.Concat(lone, slices.Repeat(under, 100), top).Thinned()); diff != "" {
		t.Errorf("a long sketch (-want +got):\n%s", diff)
	}
	if diff := cmp.Diff(slices.Concat(under, top), slices.Concat(under, top).Thinned()); diff != "" {
		t.Errorf("a short sketch (-want +got):\n%s", diff)
	}
}
