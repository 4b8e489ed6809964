package overlay

import (
	"bytes"
	"context"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"wishdir/game/config"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

func TestTheSurveysWorkIsInProportionToTheSolids(t *testing.T) {
	solids := 5000
	if testing.Short() {
		solids = 500
	}
	for _, c := range crowds {
		calls := 0
		terrain := Survey(parse(t, c.text(solids)), func(float64) error { calls++; return nil })
		near := findNeighbours(terrain.pieces, nil)
		pairs, rims, corners := 0, 0, 0
		for i, p := range terrain.pieces {
			neighbours, _ := near.of(i, nil)
			pairs, rims, corners = pairs+len(neighbours), rims+len(p.rims), corners+len(p.outline)
		}
		// Work beyond a millisecond's worth in one piece would add calls.
		if pairs > 25*solids || rims > corners+5*pairs || calls < solids || calls > 2*solids {
			t.Errorf("%s: %d solids have %d neighbours and %d rims, and the monitor had %d calls", c.name, solids, pairs, rims, calls)
		}
	}
}

func TestNeighboursAreThePiecesWhoseBoxesMeet(t *testing.T) {
	scattered := crowd{solid: func(i, _ int) string {
		x, y := i*37%100*16, i*91%101*16
		return fmt.Sprintf("box=[%d,%d,%d,%d],top=%d", x, y, x+14+i%9*16, y+13+i%7*16, i%5)
	}}
	pieces := piecesOf(parse(t, scattered.text(300)))
	near := findNeighbours(pieces, nil)
	for i := range pieces {
		var want []*piece
		for j := range pieces {
			if j != i && pieces[j].overlaps(pieces[i].low, pieces[i].high, neighbourGap) {
				want = append(want, &pieces[j])
			}
		}
		if got, all := near.of(i, nil); !all || !slices.Equal(got, want) {
			t.Fatalf("piece %d has %d neighbours, want %d", i, len(got), len(want))
		}
	}
}

func TestEachStepOfAConeDropsToTheNext(t *testing.T) {
	text, err := os.ReadFile("testdata/cone100.toml")
	if err != nil {
		t.Fatal(err)
	}
	for i, p := range Survey(parse(t, text), nil).pieces {
		want := 4.0
		if i == 0 {
			want = math.Inf(1)
		}
		if len(p.rims) != len(p.outline) || slices.ContainsFunc(p.rims, func(r rim) bool { return r.drop != want }) {
			t.Fatalf("step %d has the rims %v", i, p.rims)
		}
	}
}

func TestAHeapKeepsTheGroundUnderIt(t *testing.T) {
	heap := crowd{solid: func(i, _ int) string {
		if i == 0 {
			return "box=[-900,-900,900,900],top=-50"
		}
		return "box=[-100,-100,100,100]"
	}}
	for _, p := range Survey(parse(t, heap.text(500)), nil).pieces[1:] {
		if len(p.rims) != 4 || p.rims[0].drop != 50 {
			t.Fatalf("the rims are %v", p.rims)
		}
	}
}

// One edge with thousands of neighbours is ordinary, and is measured in full.
func TestALongEdgeKeepsAllItsNeighbours(t *testing.T) {
	const teeth = 4999
	comb := crowd{solid: func(i, _ int) string {
		if i == teeth {
			return fmt.Sprintf("box=[-10,-100,%d,100],top=20", 40*teeth)
		}
		return fmt.Sprintf("box=[%d,100,%d,200]", 40*i, 40*i+20)
	}}
	shallow := 0
	for _, r := range Survey(parse(t, comb.text(teeth+1)), nil).pieces[teeth].rims {
		if r.drop == 20 {
			shallow++
		}
	}
	if shallow != teeth {
		t.Errorf("%d rims drop to a tooth, want %d", shallow, teeth)
	}
}

func TestRoofsAndWallsAreToldFromFloors(t *testing.T) {
	terrain := Survey(parse(t, []byte(`route = [{to = [[0, 500], [300, 800]]}]
		gate = [{disc = [-500, 0, 20]}]
		solid = [{box = [-900, -900, 900, 900]}, {box = [400, 0, 500, 100], top = 46},
			{box = [100, 0, 200, 100], bottom = 55, top = 101}, {box = [200, 0, 300, 100], bottom = 56, top = 102},
			{disc = [150, 650, 50], top = 301}, {disc = [250, 550, 50], top = 302}, {disc = [-500, 0, 50], top = 303}]`)), nil)
	for i, want := range []kind{floor, floor, wall, roof, floor, wall, floor} {
		if p := terrain.pieces[i]; p.kind != want {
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
		t.Errorf("got %v", err)
	}
	parse(t, heap.text(100))
}

func chosen(terrain *Terrain, view *paint.View) (shown, dressed int) {
	p := painter{Terrain: terrain, view: view}
	return p.choose(p.appendNear(nil))
}

func TestAFrameLeavesOutWhatIsHidden(t *testing.T) {
	picture := func(solids int) []byte {
		c := paint.Canvas{Theme: paint.ThemeOf(config.Standard)}
		terrain := Survey(parse(t, crowds[1].text(solids)), nil)
		drawAround(&c, terrain, 160, 90, 200)
		view := paint.Overview(c.Bounds(), movement.Vec{X: -200, Y: -200}, movement.Vec{X: 200, Y: 200})
		view.Clip = c.Bounds()
		if shown, _ := chosen(terrain, &view); shown != solids-1 {
			t.Errorf("of %d identical floors, those from %d up are drawn", solids, shown)
		}
		return c.Image().Pix
	}
	if !bytes.Equal(picture(1), picture(300)) {
		t.Error("many identical floors look unlike one")
	}
}

func TestAFrameDressesOnlyTheTopOfAHeap(t *testing.T) {
	view := paint.Overview(paint.Box(0, 0, 1280, 720), movement.Vec{X: -2000, Y: -2000}, movement.Vec{X: 2000, Y: 2000})
	view.Clip = paint.Box(0, 0, 1280, 720)
	for solids, all := range map[int]bool{100: true, 1000: false} {
		_, dressed := chosen(Survey(parse(t, crowds[2].text(solids)), nil), &view)
		if (dressed == 0) != all || solids-dressed < 100 {
			t.Errorf("of %d stacked discs, those from %d up are dressed", solids, dressed)
		}
	}
}
