package floorplan

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"wishdir/levels/edition"
	"wishdir/levels/maps"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

var games = map[maptest.Format]movement.Ruleset{maptest.BSP29: movement.Quake, maptest.IBSP: movement.VQ3}

// stageOf returns that of m under the last edition in which doors and lifts stand still, and so are part of a plan.
func stageOf(t testing.TB, m maptest.Map, format maptest.Format) *maps.Stage {
	t.Helper()
	parsed, err := maps.Parse("test", m.Bytes(format), nil)
	if err != nil {
		t.Fatal(err)
	}
	stage, err := parsed.Stage(maps.Setup{Ruleset: games[format], Edition: edition.Servers})
	if err != nil {
		t.Fatal(err)
	}
	return stage
}

func block(x0, x1, y0, y1, z0, z1 float64) maptest.Box {
	return maptest.Box{Low: movement.Vec{X: x0, Y: y0, Z: z0}, High: movement.Vec{X: x1, Y: y1, Z: z1}}
}

// mapOf returns a map of boxes, with a start at (0, −128).
func mapOf(boxes ...maptest.Box) maptest.Map {
	return maptest.Map{Boxes: boxes, Entities: []maptest.Entity{{Keys: map[string]string{"classname": "info_player_deathmatch", "origin": "0 -128 24"}}}}
}

func eachHall(t *testing.T, test func(t *testing.T, stage *maps.Stage, a *Atlas)) {
	for format, ruleset := range games {
		t.Run(ruleset.String(), func(t *testing.T) {
			stage := stageOf(t, maptest.Hall(format), format)
			test(t, stage, New(stage, ruleset, nil))
		})
	}
}

// heightOf returns the height of s at the place at, or NaN if s is nil.
func heightOf(s *Surface, at movement.Vec) float64 {
	if s == nil {
		return math.NaN()
	}
	return s.At(Point{at.X, at.Y})
}

func TestWhatACutShows(t *testing.T) {
	none := math.NaN()
	type shown struct {
		Solid      bool
		Floor, Top float64
		Liquid     movement.Liquid
	}
	eachHall(t, func(t *testing.T, _ *maps.Stage, a *Atlas) {
		for _, c := range []struct {
			name       string
			cut, x, y  float64
			solid      bool
			floor, top float64
			liquid     movement.Liquid
		}{
			{"the floor", 53.5, 0, 100, false, 0, none, 0},
			{"a wall", 53.5, 540, 100, true, none, none, 0},
			{"beyond the map", 53.5, 9000, 100, true, none, none, 0},
			{"under the walkway", 53.5, 0, 1100, false, 0, none, 0},
			{"through the walkway", 120.5, 0, 1100, true, 128, none, 0},
			{"on the walkway", 181.5, 0, 1100, false, 128, none, 0},
			{"a low step", 53.5, -400, 810, false, 32, none, 0},
			{"a high step", 53.5, -400, 950, true, 96, none, 0},
			{"a step beyond the headroom", -20.5, -400, 1010, true, none, none, 0},
			{"the lift", 53.5, 400, 950, false, 8, none, 0},
			{"the door", 53.5, 300, 1608, true, 128, none, 0},
			{"the pool", 53.5, 300, 500, false, -128, -8, movement.Water},
			{"in the pool", -50.5, 300, 500, false, -128, none, movement.Water},
			{"the lava", 53.5, -300, 500, false, -96, -32, movement.Lava},
		} {
			at := movement.Vec{X: c.x, Y: c.y}
			cell := a.Plan(Cut{Height: c.cut}).At(at)
			got := shown{cell.Solid, heightOf(cell.Floor, at), heightOf(cell.Top, at), cell.Liquid}
			if diff := cmp.Diff(shown{c.solid, c.floor, c.top, c.liquid}, got, cmpopts.EquateNaNs()); diff != "" {
				t.Errorf("%s (-want +got):\n%s", c.name, diff)
			}
		}
	})
}

func TestAnOpenCellsFloorIsWhatASweepFinds(t *testing.T) {
	eachHall(t, func(t *testing.T, stage *maps.Stage, a *Atlas) {
		random, compared := rand.New(rand.NewPCG(1, 2)), 0
		for range 40 {
			plan := a.Plan(Cut{Height: float64(random.IntN(400)-100) + 0.5})
			for range 100 {
				// The middles of squares of 16 are clear of every edge.
				at := movement.Vec{X: float64(random.IntN(60)*16 - 504), Y: float64(random.IntN(128)*16 + 8), Z: plan.Height}
				if cell := plan.At(at); !cell.Solid {
					if ground, found := stage.World.GroundBelow(at); !found || !(math.Abs(ground-heightOf(cell.Floor, at)) < 0.5) {
						t.Fatalf("at %v the plan has %g, and a sweep %g", at, heightOf(cell.Floor, at), ground)
					}
					compared++
				}
			}
		}
		if compared < 2000 {
			t.Errorf("only %d places were open", compared)
		}
	})
}

// lengthAlong adds up the edges of kind in p that lie along y, with x from left to right.
func lengthAlong(p *Plan, kind EdgeKind, y, left, right float64) (length float64) {
	for tile := range p.tiles {
		for _, e := range p.Tile(tile).Edges {
			if e.Kind == kind && math.Abs(e.From.Y-y) < 0.01 && math.Abs(e.To.Y-y) < 0.01 {
				length += max(0, min(max(e.From.X, e.To.X), right)-max(min(e.From.X, e.To.X), left))
			}
		}
	}
	return length
}

func TestEdgesAreWholeAndHaveNoSeams(t *testing.T) {
	eachHall(t, func(t *testing.T, _ *maps.Stage, a *Atlas) {
		for _, c := range []struct {
			name                        string
			kind                        EdgeKind
			cut, y, left, right, length float64
		}{
			{"the first wall", Wall, 53.5, 0, -600, 600, 1024},
			{"the first step", Step, 53.5, 768, -600, 600, 128},
			{"a step above the cut", Step, 53.5, 928, -600, 0, 128},
			{"where the cut meets the stairs", Wall, 53.5, 864, -600, 0, 0},
			{"the pool's bank", Ledge, 53.5, 320, -600, 600, 256},
			{"the walkway from below", Overhead, 53.5, 1152, -600, 600, 1024},
			{"the walkway from on it", Ledge, 181.5, 1152, -600, 600, 1024},
			{"a seam in the floor", Step, 53.5, 1472, -600, 0, 0},
		} {
			if length := lengthAlong(a.Plan(Cut{Height: c.cut}), c.kind, c.y, c.left, c.right); math.Abs(length-c.length) > 0.01 {
				t.Errorf("%s has %g units of edge, not %g", c.name, length, c.length)
			}
		}
		plan := a.Plan(Cut{Height: 53.5})
		for tile := range plan.tiles {
			for _, e := range plan.Tile(tile).Edges {
				along := e.To.Vec().Sub(e.From.Vec())
				left := e.From.lerp(e.To, 0.5).Vec().Add(movement.Vec{X: -along.Y, Y: along.X}.Scale(0.5 / along.Len()))
				if e.Kind == Ledge && e.Floor.IsLevel() && along.Len() > 4 && plan.At(left).Floor != e.Floor {
					t.Fatalf("the floor of %+v is not on its left", e)
				}
			}
		}
	})
}

func TestARoomUnderAWallIsShown(t *testing.T) {
	m := mapOf(block(-256, 256, -256, 0, -128, 0), block(-256, 256, 0, 256, -128, -96), block(-256, 256, 0, 256, 0, 512))
	for format, ruleset := range games {
		a, at := New(stageOf(t, m, format), ruleset, nil), movement.Vec{Y: 100}
		want := Cell{Solid: true, Roofed: true, Floor: &Surface{Base: -96}}
		if diff := cmp.Diff(want, a.Plan(Cut{Height: 53.5}).At(at), cmpopts.IgnoreFields(Cell{}, "Corners")); diff != "" {
			t.Errorf("%s: the cell (-want +got):\n%s", ruleset, diff)
		}
		if length := lengthAlong(a.Plan(Cut{Height: 53.5}), Wall, 0, -600, 600); math.Abs(length-512) > 0.01 {
			t.Errorf("%s: the wall over it has %g units of line, want 512", ruleset, length)
		}
		if cell := a.Plan(Cut{Height: 53.5, Whole: true}).At(at); heightOf(cell.Floor, at) != -96 {
			t.Errorf("%s: the whole plan has %+v, want a floor at −96", ruleset, cell)
		}
	}
}

func TestPatchesAndClipsOfQuake3(t *testing.T) {
	m := maptest.Hall(maptest.IBSP)
	row := func(z float64) []movement.Vec {
		return []movement.Vec{{X: -100, Y: 1800, Z: z}, {Y: 1800, Z: z}, {X: 100, Y: 1800, Z: z}}
	}
	m.Patches = append(m.Patches, maptest.Patch{Rows: [][]movement.Vec{row(0), row(64), row(128)}})
	a := New(stageOf(t, m, maptest.IBSP), movement.VQ3, nil)
	plan := a.Plan(Cut{Height: 81.5})
	if length := lengthAlong(plan, Wall, 1800, -400, 400); math.Abs(length-200) > 2.01 {
		t.Errorf("an upright patch has %g units of wall, want 200", length)
	}
	if diff := cmp.Diff(&Surface{Base: 64, Invisible: true}, plan.At(movement.Vec{X: 480, Y: 1700}).Floor); diff != "" {
		t.Errorf("the clip's top (-want +got):\n%s", diff)
	}
	if ice := plan.At(movement.Vec{X: -300, Y: 1600}).Floor; ice == nil || !ice.Slick {
		t.Errorf("the slick floor is %+v", ice)
	}
}

func TestALeafOutsideTheTreeMakesNoWall(t *testing.T) {
	m := maptest.Hall(maptest.IBSP)
	m.Entities = append(m.Entities, maptest.Entity{
		Keys:  map[string]string{"classname": "trigger_multiple"},
		Model: &maptest.Box{Low: movement.Vec{X: -64, Y: 64}, High: movement.Vec{X: 64, Y: 192, Z: 128}},
	})
	stage := stageOf(t, m, maptest.IBSP)
	_, world := stage.Trees()
	trigger := slices.IndexFunc(world.Brushes, func(b movement.Brush) bool { return b.Blocks && b.Low == movement.Vec{X: -64, Y: 64} })
	world.Leaves = append(world.Leaves, movement.Leaf{Brushes: []int32{int32(trigger)}})
	if cell := New(stage, movement.VQ3, nil).Plan(Cut{Height: 53.5}).At(movement.Vec{Y: 100}); trigger < 0 || cell.Solid {
		t.Errorf("in brush %d the cell is %+v", trigger, cell)
	}
}

func TestNewCutsUseOldMemory(t *testing.T) {
	eachHall(t, func(t *testing.T, _ *maps.Stage, a *Atlas) {
		climb := func() {
			for height := 0.5; height < 40*plansKept; height += 20 {
				plan := a.Plan(Cut{Height: height})
				for tile := range plan.tiles {
					plan.Make(tile)
				}
			}
		}
		if allocations := testing.AllocsPerRun(3, climb); allocations > 0 {
			t.Errorf("a climb makes %g allocations", allocations)
		}
	})
}

func TestSortingCanBeEnded(t *testing.T) {
	if New(stageOf(t, maptest.Hall(maptest.BSP29), maptest.BSP29), movement.Quake, func(float64) error { return context.Canceled }) != nil {
		t.Error("New went on after its monitor had stopped it")
	}
}

// A few nodes that share their children can cut every tile into thousands of pieces.
func TestATangledTreeTakesBoundedWork(t *testing.T) {
	const nodes = 2000
	tangle := &movement.QuakeMap{Models: []movement.QuakeModel{{}}}
	for i := range int32(nodes) {
		normal := movement.Direction(137.5 * float64(i))
		tangle.Planes = append(tangle.Planes, movement.Plane{Normal: [3]float32{float32(normal.X), float32(normal.Y)}, Dist: float32(i)})
		tangle.PointNodes = append(tangle.PointNodes, movement.Node{Plane: i, Front: i + 1, Back: i + 2})
	}
	tangle.PointNodes = append(tangle.PointNodes, movement.Node{Front: movement.QuakeSolid, Back: movement.QuakeSolid}, movement.Node{Front: movement.QuakeEmpty, Back: movement.QuakeEmpty})
	a := &Atlas{quake: tangle}
	a.cutter.Atlas = a
	a.divide(box{Point{-2000, -2000}, Point{2000, 2000}})
	plan, work := a.Plan(Cut{}), 0
	for tile := range plan.tiles {
		work += plan.Make(tile)
	}
	if work < mostPlanWork || work > 2*mostPlanWork {
		t.Errorf("it took %d, want from %d to twice that", work, mostPlanWork)
	}
}
