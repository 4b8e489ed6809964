package terrain

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"wishdir/movement"
)

// The band is drawn along rims with a deep drop, so those must be found exactly.
func TestRimsFollowTheNeighbours(t *testing.T) {
	level := parse(t, []byte(`solid = [
		{box = [-100, -100, 100, 100]}, {box = [100, -100, 200, -20]}, {box = [100, 20, 200, 100], top = -30}]`))
	east := map[float64]float64{}
	for _, p := range prismsOf(level).pieces {
		for _, r := range p.rims {
			if r.from.X == 100 && r.to.X == 100 && r.outward.X > 0.5 {
				east[r.drop] += r.to.Sub(r.from).Len()
			}
		}
	}
	if diff := cmp.Diff(map[float64]float64{30: 80, math.Inf(1): 40}, east, cmpopts.EquateApprox(0, 1e-6)); diff != "" {
		t.Errorf("the east edge's lengths by drop (-want +got):\n%s", diff)
	}
}

func TestEachStepOfAConeDropsToTheNext(t *testing.T) {
	text, err := os.ReadFile("testdata/cone100.toml")
	if err != nil {
		t.Fatal(err)
	}
	for i, p := range prismsOf(parse(t, text)).pieces {
		want := 4.0
		if i == 0 {
			want = math.Inf(1)
		}
		if len(p.rims) != len(p.outline) || slices.ContainsFunc(p.rims, func(r rim) bool { return r.drop != want }) {
			t.Fatalf("step %d has the rims %v, want %d that drop by %g", i, p.rims, len(p.outline), want)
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
	for _, p := range prismsOf(parse(t, heap.text(500))).pieces[1:] {
		if len(p.rims) != 4 || p.rims[0].drop != 50 {
			t.Fatalf("the rims are %v, want 4 that drop by 50", p.rims)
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
	for _, r := range prismsOf(parse(t, comb.text(teeth+1))).pieces[teeth].rims {
		if r.drop == 20 {
			shallow++
		}
	}
	if shallow != teeth {
		t.Errorf("%d rims drop to a tooth, want %d", shallow, teeth)
	}
}

func TestAPieceClipsALineAsItsOutlineDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, c := range crowds {
		for _, p := range prismsOf(parse(t, c.text(20))).pieces {
			for range 500 {
				// From the centre to beyond a corner, and now and then exactly on it.
				a := p.outline.Centre().Lerp(p.outline.Corner(random.IntN(64)), float64(random.IntN(13))/8)
				b := a.Add(movement.Direction(float64(random.IntN(24) * 15)).Scale(random.ExpFloat64() * 200))
				enter, leave := p.clip(a, b)
				if wantEnter, wantLeave := p.outline.Clip(a, b); enter != wantEnter || leave != wantLeave {
					t.Fatalf("%s: %v to %v is inside from %g to %g, want %g to %g", c.name, a, b, enter, leave, wantEnter, wantLeave)
				}
			}
		}
	}
}
