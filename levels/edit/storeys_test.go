package edit

import (
	"slices"
	"testing"

	"wishdir/levels"
)

func TestStoreysAreWhereThereIsMuchFloor(t *testing.T) {
	inEachGame(t, func(t *testing.T, level *levels.Level) {
		storeys := StoreysOf(level)
		if !slices.Contains(storeys, Storey{0, 1}) {
			t.Errorf("the storeys are %v, want the largest at 0", storeys)
		}
		lowest := storeys[0].Z
		for name, c := range map[string]struct{ got, want float64 }{
			"a step up from the floor":       {storeys.Step(0, 1), 128},
			"a step down from the walkway":   {storeys.Step(128, -1), 0},
			"a step down from between them":  {storeys.Step(60, -1), 0},
			"a step down from the lowest":    {storeys.Step(lowest, -1), lowest},
			"a snap near the walkway":        {storeys.Snap(120, 10), 128},
			"a snap with no storey in reach": {storeys.Snap(100.2, 10), 100},
		} {
			if c.got != c.want {
				t.Errorf("%s gives %g, want %g", name, c.got, c.want)
			}
		}
	})
}
