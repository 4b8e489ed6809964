package movement_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	. "wishdir/movement"
)

func TestBadSolidsAreNamed(t *testing.T) {
	outline := func(corners ...[2]float64) Solid { return Solid{Outline: corners, Top: 1} }
	type p = [2]float64
	for want, solid := range map[string]Solid{
		"at least 3":       outline(p{0, 0}, p{1, 0}),
		"clockwise":        outline(p{0, 0}, p{0, 1}, p{1, 0}),
		"concave at [1 1]": outline(p{0, 0}, p{4, 0}, p{1, 1}, p{0, 4}),
		"twice":            outline(p{0, 0}, p{1, 0}, p{1, 0}, p{0, 1}),
		"doubles back":     outline(p{0, 0}, p{1, 0}, p{2, 0}),
		"crosses itself":   outline(p{10, 0}, p{-8, 6}, p{3, -10}, p{3, 10}, p{-8, -6}),
		"above the bottom": block(0, 0, 1, 1, 5, 5),
		"within":           block(0, 0, math.NaN(), 1, 0, 5),
	} {
		_, err := NewWorld([]Solid{ground(), solid})
		if text := fmt.Sprint(err); !strings.HasPrefix(text, "solid 2") || !strings.Contains(text, want) {
			t.Errorf("got %v, want solid 2 and %q", err, want)
		}
	}
}
