package terrain

import (
	"context"
	"strings"
	"testing"

	"wishdir/levels"
)

func TestTheSurveysWorkIsInProportionToTheSolids(t *testing.T) {
	solids := 5000
	if testing.Short() {
		solids = 500
	}
	for _, c := range crowds {
		calls := 0
		pieces := Survey(parse(t, c.text(solids)), func(float64) error { calls++; return nil }).ground.(*prisms).pieces
		near := findNeighbours(pieces, nil)
		pairs, rims, corners := 0, 0, 0
		for i, p := range pieces {
			neighbours, _ := near.of(i, nil)
			pairs, rims, corners = pairs+len(neighbours), rims+len(p.rims), corners+len(p.outline)
		}
		if most := 25 * solids; pairs > most {
			t.Errorf("%s: there are %d neighbours, want at most %d", c.name, pairs, most)
		}
		if most := corners + 5*pairs; rims > most {
			t.Errorf("%s: there are %d rims, want at most %d", c.name, rims, most)
		}
		// Work beyond a millisecond's worth in one piece would add calls.
		if calls < solids || calls > 2*solids {
			t.Errorf("%s: the monitor had %d calls, want from %d to %d", c.name, calls, solids, 2*solids)
		}
	}
}

func TestRoofsAndWallsAreToldFromFloors(t *testing.T) {
	pieces := prismsOf(parse(t, []byte(`route = [{to = [[0, 500], [300, 800]]}]
		gate = [{disc = [-500, 0, 20]}]
		solid = [{box = [-900, -900, 900, 900]}, {box = [400, 0, 500, 100], top = 46},
			{box = [100, 0, 200, 100], bottom = 55, top = 101}, {box = [200, 0, 300, 100], bottom = 56, top = 102},
			{disc = [150, 650, 50], top = 301}, {disc = [250, 550, 50], top = 302}, {disc = [-500, 0, 50], top = 303}]`))).pieces
	for i, want := range []pieceKind{floorPiece, floorPiece, wallPiece, roofPiece, floorPiece, wallPiece, floorPiece} {
		if p := pieces[i]; p.kind != want {
			t.Errorf("the solid with a top of %g is of kind %d, want %d", p.Top, p.kind, want)
		}
	}
}

func TestTheMonitorEndsASurvey(t *testing.T) {
	level := parse(t, crowds[2].text(50))
	for last := 1; last <= 50; last++ {
		calls := 0
		if terrain := Survey(level, func(float64) error {
			if calls++; calls >= last {
				return context.Canceled
			}
			return nil
		}); terrain != nil || calls != last {
			t.Fatalf("told to end at call %d, it made %d; a terrain came back: %v", last, calls, terrain != nil)
		}
	}
}

func TestCheckpointsOnAHugeHeapAreRefused(t *testing.T) {
	heap := crowds[1]
	heap.rest = "gate=[" + strings.Repeat("{disc=[0,0,50],respawn={at=[0,0]}},", 200) + "]\n"
	if _, err := levels.Parse("x.toml", heap.text(1000), nil); err == nil || !strings.Contains(err.Error(), "too many overlap") {
		t.Errorf("got %v, want a refusal because too many overlap", err)
	}
	parse(t, heap.text(100))
}

// An operation parses a level and surveys it.
func BenchmarkOpen(b *testing.B) {
	eachCrowd(b, func(b *testing.B, text []byte) {
		for b.Loop() {
			Survey(parse(b, text), nil)
		}
	})
}
