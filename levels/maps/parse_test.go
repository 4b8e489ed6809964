package maps_test

import (
	"context"
	"errors"
	"testing"

	"wishdir/levels/maps"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

func TestParseEndsAtAnyStop(t *testing.T) {
	for name, format := range map[string]maptest.Format{"Quake": maptest.BSP29, "Quake III": maptest.IBSP} {
		t.Run(name, func(t *testing.T) {
			// The pillars make the lumps long enough for reports in the middle of them.
			hall := maptest.Hall(format)
			for i := range 150 {
				low := movement.Vec{X: float64(i%10*64 - 320), Y: float64(i/10*64 + 700)}
				hall.Boxes = append(hall.Boxes, maptest.Box{Low: low, High: low.Add(movement.Vec{X: 16, Y: 16, Z: 16})})
			}
			data := hall.Bytes(format)

			total := 0
			if _, err := maps.Parse("hall", data, func(float64) error { total++; return nil }); err != nil || total < 5 {
				t.Fatalf("the whole parse made %d reports and returned %v, want at least 5 and no error", total, err)
			}
			for stopAt := 1; stopAt <= total; stopAt++ {
				reports := 0
				m, err := maps.Parse("hall", data, func(float64) error {
					if reports++; reports >= stopAt {
						return context.Canceled
					}
					return nil
				})
				if m != nil || !errors.Is(err, context.Canceled) {
					t.Fatalf("stopped at report %d: got a map: %t, and %v; want only the monitor's error", stopAt, m != nil, err)
				}
				if reports > stopAt {
					t.Fatalf("stopped at report %d: it carried on to report %d", stopAt, reports)
				}
			}
		})
	}
}

// Levels and replays name a map by its hash.
func TestTheHashNeverChanges(t *testing.T) {
	if got := maps.HashOf([]byte("123456789")); got != 0x995dc9bbdf1939fa {
		t.Errorf("got %x", got)
	}
}

func TestLargeVersion29MapsUseTheSignBit(t *testing.T) {
	const last = 40_000
	nodes := records(last+1, 8, func(int) []any { return []any{0, int16(-1), int16(-1)} })
	copy(nodes, fieldBytes(0, uint16(last), uint16(last)))
	copy(nodes[8*last:], fieldBytes(0, int16(movement.QuakeSolid), int16(movement.QuakeSolid)))
	m, err := maps.Parse("large", bspBytes(maptest.Sample(maptest.BSP29)).withLump(9, nodes), nil)
	if err != nil {
		t.Fatal(err)
	}
	if stage, _ := m.Stage(maps.Usual(movement.Quake)); !stage.World.Blocked(movement.Quake, movement.Vec{Y: 64, Z: 100}) {
		t.Errorf("clip node %d was not reached", last)
	}
}
