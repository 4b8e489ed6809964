package floorplan

import (
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

// The room has its floor at −96 and its ceiling at 128. Each thing in it begins at y = 0, and is cut at 53.5.
func TestWhatHangsInARoomIsNoWall(t *testing.T) {
	type shown struct {
		Roofed     bool
		Floor      float64
		Wall, Roof float64 // the lengths of line along y = 0
	}
	none, pool := math.NaN(), block(-256, 256, -256, 256, -96, -40)
	pool.Material = maptest.Water
	for name, c := range map[string]struct {
		boxes []maptest.Box
		want  shown
	}{
		"a beam":                      {[]maptest.Box{block(-64, 64, 0, 32, 16, 128)}, shown{true, -96, 0, 128}},
		"a beam with no room on it":   {[]maptest.Box{block(-64, 64, 0, 32, 16, 96)}, shown{true, -96, 0, 128}},
		"a beam that can be stood on": {[]maptest.Box{block(-64, 64, 0, 32, 16, 64)}, shown{false, 64, 0, 0}},
		"a beam over water":           {[]maptest.Box{block(-64, 64, 0, 32, 32, 128), pool}, shown{true, -96, 0, 128}},
		"a wall down to the water":    {[]maptest.Box{block(-64, 64, 0, 32, -32, 128), pool}, shown{false, none, 128, 0}},
		"a pillar":                    {[]maptest.Box{block(-64, 64, 0, 32, -96, 128)}, shown{false, none, 128, 0}},
		"a wall with a crack under":   {[]maptest.Box{block(-64, 64, 0, 32, -80, 128)}, shown{false, none, 128, 0}},
	} {
		for format, ruleset := range games {
			m := mapOf(append(c.boxes, block(-256, 256, -256, 256, -128, -96), block(-256, 256, -256, 256, 128, 512))...)
			plan, at := New(stageOf(t, m, format), ruleset, nil).Plan(Cut{Height: 53.5}), movement.Vec{Y: 16}
			cell := plan.At(at)
			got := shown{cell.Roofed, heightOf(cell.Floor, at), lengthAlong(plan, Wall, 0, -64, 64), lengthAlong(plan, Roof, 0, -64, 64)}
			if diff := cmp.Diff(c.want, got, cmpopts.EquateNaNs(), cmpopts.EquateApprox(0, 0.01)); diff != "" {
				t.Errorf("%s, %s (-want +got):\n%s", ruleset, name, diff)
			}
		}
	}
}

func TestTilesLookAlikeUntilTheCutChangesThem(t *testing.T) {
	for format, ruleset := range games {
		a := New(stageOf(t, mapOf(block(-256, 768, -256, 256, -32, 0), block(0, 32, 0, 32, 64, 512)), format), ruleset, nil)
		low, high := a.Plan(Cut{Height: 53.5}), a.Plan(Cut{Height: 93.5})
		for at, want := range map[Point]bool{{16, 16}: false, {600, 16}: true} {
			if got := low.Tile(a.tileAt(at)).LooksLike(high.Tile(a.tileAt(at))); got != want {
				t.Errorf("%s: at %v they look alike is %v, want %v", ruleset, at, got, want)
			}
		}
		tile := a.tileAt(Point{16, 16})
		high.Tile(tile).MarkShared(low.Tile(tile))
		for _, e := range high.Tile(tile).Edges {
			if e.Shared && e.Kind == Roof {
				t.Errorf("%s: %+v is not in the lower plan", ruleset, e)
			}
		}
		tile = a.tileAt(Point{600, 255.9})
		high.Tile(tile).MarkShared(low.Tile(tile))
		if edges := low.Tile(tile).Edges; len(edges) == 0 || !edges[0].Shared {
			t.Errorf("%s: the floor's own edge is not shared, among %+v", ruleset, edges)
		}
	}
}

func TestFootholdsAreSmallFloorsThatNeedAJump(t *testing.T) {
	m := mapOf(
		block(-512, 512, -512, 512, -32, 0),
		block(0, 8, 0, 32, 0, 64),                                    // a pillar
		block(100, 132, 0, 32, 0, 40), block(132, 164, 0, 32, 0, 48), // two that are one
		block(200, 232, 0, 32, 0, 16), block(232, 264, 0, 32, 0, 32), // stairs
		block(-500, -100, 0, 400, 0, 64),                                   // a wide ledge
		block(300, 332, 0, 32, 0, 64), block(200, 512, -99, 132, 100, 800), // one with no headroom
	)
	for format, ruleset := range games {
		stage := stageOf(t, m, format)
		got, _ := New(stage, ruleset, nil).Footholds(stage.World, ruleset, nil)
		want := []Foothold{
			{Low: movement.Vec{X: 100, Z: 40}, High: movement.Vec{X: 164, Y: 32, Z: 48}},
			{Low: movement.Vec{Z: 64}, High: movement.Vec{X: 8, Y: 32, Z: 64}},
		}
		if diff := cmp.Diff(want, got, cmpopts.IgnoreFields(Foothold{}, "Faces"), cmpopts.EquateApprox(0, 0.1)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", ruleset, diff)
		}
	}
}
