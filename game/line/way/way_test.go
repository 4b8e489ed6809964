package way_test

import (
	"errors"
	"fmt"
	"hash/fnv"
	"math"
	"slices"
	"strings"
	"testing"

	"wishdir/game/gametest"
	"wishdir/game/line/way"
	"wishdir/levels"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

// block returns the text of a solid whose top is at that height.
func block(x0, y0, x1, y1, top int) string {
	return fmt.Sprintf("[[solid]]\nbox = [%d, %d, %d, %d]\nbottom = -400\ntop = %d\n", x0, y0, x1, y1, top)
}

// solids returns the level of parts, with a start at 0, 0.
func solids(t testing.TB, parts ...string) *levels.Level {
	return gametest.ParseLevel(t, "title = \"Test\"\nfall_z = -380\n[start]\nat = [0, 0]\nz = 0\n"+strings.Join(parts, ""))
}

// at returns the origin of a player whose feet are at x, y, z.
func at(x, y, z float64) movement.Vec { return movement.Vec{X: x, Y: y, Z: z + movement.FeetDepth} }

// finder returns a finder on level in ruleset, from the spot from to the origin to.
func finder(level *levels.Level, ruleset movement.Ruleset, from levels.Spot, to movement.Vec) *way.Finder {
	return way.New(level, level.Standard(ruleset), level.Spawn(ruleset, from), []way.Goal{way.Near(to, 48)})
}

// whole returns the way of f, which must pass every goal in short moves.
func whole(t testing.TB, f *way.Finder) way.Way {
	t.Helper()
	w, err := f.Find(nil)
	if gametest.Must(t, err); !w.Whole {
		t.Fatalf("the way ends at %.0f", w.Points[len(w.Points)-1].Origin)
	}
	for i, p := range w.Points[1:] {
		if p.By != way.Teleport {
			gametest.AtMost(t, "a move", p.Origin.Sub(w.Points[i].Origin).Len2D(), 80)
		}
	}
	return w
}

func uses(w way.Way, link way.Link) bool {
	return slices.ContainsFunc(w.Points, func(p way.Point) bool { return p.By == link })
}

func TestEachKindOfLinkOnSolids(t *testing.T) {
	const ramp = "[[solid]]\nbox = [-100, 100, 100, 300]\nbottom = -400\ntop = 0\nslope = [0, -1.5]\n"
	const pool = "[[liquid]]\nbox = [-100, 100, 100, 1300]\nbottom = -300\ntop = -8\n"
	walls := block(-140, -100, -100, 1500, 200) + block(100, -100, 140, 1500, 200)
	walk, fall := []way.Link{way.Walk}, []way.Link{way.Drop, way.Jump}
	for _, c := range []struct {
		name        string
		parts       []string
		to          movement.Vec
		by          []way.Link // of which it uses one
		least, most float64    // of its length
	}{
		{"open ground", []string{block(-900, -900, 900, 900, 0)}, at(700, 300, 0), walk, 700, 745},
		{"round a corner", []string{block(-600, -200, 900, 600, 0), block(-600, 100, 500, 140, 200)}, at(0, 300, 0), walk, 1000, 1180},
		{"out of a dead end", []string{block(-600, -600, 600, 900, 0), block(-140, -200, -100, 400, 200), block(100, -200, 140, 400, 200), block(-140, 400, 140, 440, 200)},
			at(0, 520, 0), walk, 950, 1250},
		{"through a slit", []string{block(-200, -200, 200, 500, 0), block(-900, 100, 27, 140, 200), block(69, 100, 900, 140, 200)}, at(0, 400, 0), walk, 350, 450},
		{"up a ledge", []string{block(-100, -100, 100, 200, 0), block(-100, 200, 100, 500, 40)}, at(0, 400, 40), []way.Link{way.Climb, way.Jump}, 350, 420},
		{"over a gap", []string{block(-100, -100, 100, 300, 0), block(-100, 550, 100, 900, 0)}, at(0, 800, 0), []way.Link{way.Jump}, 750, 820},
		{"down a drop", []string{block(-100, -100, 100, 100, 0), block(-100, 100, 100, 600, -200)}, at(0, 400, -200), fall, 350, 450},
		{"down a steep slope", []string{block(-100, -100, 100, 100, 0), ramp, block(-100, 300, 100, 600, -300)}, at(0, 340, -300), fall, 290, 400},
		{"across a pool", []string{block(-100, -100, 100, 100, 0), block(-100, 100, 100, 1300, -300), pool, walls, block(-100, 1300, 100, 1500, 0)}, at(0, 1400, 0), []way.Link{way.Swim}, 1350, 1450},
	} {
		t.Run(c.name, func(t *testing.T) {
			level := solids(t, c.parts...)
			gametest.InEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
				w := whole(t, finder(level, ruleset, level.Spots[0], c.to))
				gametest.AtLeast(t, "the length", w.Length(), c.least)
				gametest.AtMost(t, "the length", w.Length(), c.most)
				gametest.Equal(t, fmt.Sprint("it uses one of ", c.by), slices.ContainsFunc(c.by, func(by way.Link) bool { return uses(w, by) }), true)
				gametest.Equal(t, "it has leaps", len(w.Leaps) > 0, c.by[0] != way.Walk)
			})
		})
	}
}

func TestEachKindOfLinkOnAMap(t *testing.T) {
	gametest.InEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
		hall, _ := gametest.OnHall(t, ruleset, false, "")
		from := func(x, y float64) levels.Spot { return levels.Spot{Feet: movement.Vec{X: x, Y: y}} }

		overhead := whole(t, finder(hall, ruleset, from(-200, 1060), at(-200, 1088, 128)))
		gametest.AtLeast(t, "the length of the way to the storey overhead", overhead.Length(), 300)
		onlyStairs := func(m *maptest.Map) {
			m.Patches = nil // a ramp jump off the hump would do
			m.Entities = slices.DeleteFunc(m.Entities, func(e maptest.Entity) bool { return e.Keys["classname"] == "trigger_push" })
		}
		plain, _ := gametest.OnHall(t, ruleset, false, "", onlyStairs)
		stairs := whole(t, finder(plain, ruleset, from(0, 1088), at(0, 1088, 128)))
		onStairs := func(p way.Point) bool { return p.Origin.X < -300 && p.Origin.Y < 1024 && p.Origin.Z > 80 }
		gametest.Equal(t, "it takes the stairs", slices.ContainsFunc(stairs.Points, onStairs), true)

		gametest.Equal(t, "it takes the pad", uses(whole(t, finder(hall, ruleset, gametest.BeforePad, at(-400, 1088, 128))), way.Pad), true)
		teleported := whole(t, finder(hall, ruleset, gametest.BeforeTeleport, at(0, 128, 0)))
		gametest.Equal(t, "it takes the teleporter", uses(teleported, way.Teleport), true)
		gametest.AtMost(t, "the length by the teleporter", teleported.Length(), 460)

		for _, p := range whole(t, finder(hall, ruleset, gametest.BeforeLava, at(-352, 700, 0))).Points {
			gametest.AtLeast(t, "the height over the lava", p.Origin.Z, 0)
		}
	})
}

func TestGoalsArePassedInOrder(t *testing.T) {
	const gates = "[[gate]]\nbox = [-50, 750, 50, 850]\n[[gate]]\nbox = [800, 0, 900, 100]\noptional = true\n[[gate]]\nbox = [-50, 250, 50, 350]\n"
	level := solids(t, block(-900, -900, 900, 900, 0), gates)
	w := whole(t, way.New(level, level.Standard(movement.VQ3), level.Spawn(movement.VQ3, level.Spots[0]), way.Goals(level, 0, false)))
	gametest.Near(t, "the length, there and back", w.Length(), 1230, 60)
	gametest.Equal(t, "the goals passed", w.Points[len(w.Points)-1].Passed, 2)
}

func TestGatesInTheAirAreFlownThrough(t *testing.T) {
	const gates = "[[gate]]\nbox = [50, 340, 70, 360]\nabove = -60\nbelow = -20\n[[gate]]\nbox = [-10, 470, 10, 490]\nabove = -220\nbelow = -140\n" +
		"[[gate]]\nbox = [-50, 750, 50, 850]\nwhen = \"ground\"\n"
	level := solids(t, block(-100, -100, 100, 100, 0), block(-300, 100, 300, 900, -300), gates)
	w := whole(t, way.New(level, level.Standard(movement.QuakeWorld), level.Spawn(movement.QuakeWorld, level.Spots[0]), way.Goals(level, 0, false)))
	gametest.Equal(t, "the goals passed in its first flight", w.Points[w.Leaps[0].Last].Passed, 2)
}

func TestAMapsTimersAreGoals(t *testing.T) {
	hall, _ := gametest.OnHall(t, movement.CPM, true, "")
	beyond := hall.Spawn(movement.CPM, levels.Spot{Feet: movement.Vec{Y: 900}})
	for started, want := range map[bool]float64{false: 2290, true: 950} {
		w := whole(t, way.New(hall, hall.Standard(movement.CPM), beyond, way.Goals(hall, 0, started)))
		gametest.Near(t, fmt.Sprint("the length with the clock started: ", started), w.Length(), want, 60)
	}
}

func TestARaceGoesRoundANodeOutOfTurn(t *testing.T) {
	const race = "[race]\n[[gate]]\nbox = [-48, 900, 48, 996]\n[[gate]]\nbox = [-48, 200, 48, 296]\n"
	hall, _ := gametest.OnHall(t, movement.QuakeWorld, false, race)
	w := whole(t, way.New(hall, hall.Standard(movement.QuakeWorld), hall.Spawn(movement.QuakeWorld, gametest.HallStart), way.Goals(hall, 0, false)))
	for i, p := range w.Points[1:] {
		if p.Passed == 0 && hall.Gates[1].Outline.Touches(w.Points[i].Origin, p.Origin) {
			t.Errorf("it meets the finish at %.0f, before the checkpoint", p.Origin)
		}
	}
}

func TestARaceLeavesATeleporterThatLeadsIntoANodeOutOfTurn(t *testing.T) {
	const race = "[race]\n[[gate]]\nbox = [-48, 80, 48, 176]\n[[gate]]\nbox = [190, 80, 286, 176]\n"
	hall, _ := gametest.OnHall(t, movement.QuakeWorld, false, race)
	w := whole(t, way.New(hall, hall.Standard(movement.QuakeWorld), hall.Spawn(movement.QuakeWorld, gametest.BeforeTeleport), way.Goals(hall, 0, false)))
	gametest.Equal(t, "it takes the teleporter", uses(w, way.Teleport), false)
}

func TestWithNoWayItEndsAtTheNearestPlace(t *testing.T) {
	level := solids(t, block(-100, -100, 100, 300, 0), block(-100, 5000, 100, 5200, 0))
	w, err := finder(level, movement.QuakeWorld, level.Spots[0], at(0, 5100, 0)).Find(nil)
	gametest.Must(t, err)
	gametest.Equal(t, "whole", w.Whole, false)
	gametest.Near(t, "where it ends", w.Points[len(w.Points)-1].Origin.Y, 300, 32)
}

// horseshoe has a gap of that width straight ahead of the start, and a long way round it.
func horseshoe(t testing.TB, gap int) *levels.Level {
	return solids(t, block(-100, -700, 100, 40, 0), block(-100, 40+gap, 100, 240+gap, 0),
		block(100, -100, 700, 0, 0), block(600, 0, 700, 140+gap, 0), block(100, 140+gap, 700, 240+gap, 0))
}

func TestADoubtedLeapIsLeftOut(t *testing.T) {
	level := solids(t, block(-40, -40, 40, 200, 0), block(-40, 400, 40, 600, 0), block(40, -40, 500, 40, 0), block(420, 40, 500, 520, 0), block(40, 520, 500, 600, 0))
	f := finder(level, movement.QuakeWorld, level.Spots[0], at(0, 560, 0))
	first := whole(t, f)
	gametest.AtMost(t, "the length over the gap", first.Length(), 560)
	f.Doubt(first.Leaps[0])
	gametest.AtLeast(t, "the length with the doubt", new(whole(t, f)).Length(), first.Length()+40)
}

func TestABolderFinderJumpsWhatAnotherGoesRound(t *testing.T) {
	level := horseshoe(t, 420)
	f := finder(level, movement.QuakeWorld, level.Spots[0], at(0, 520, 0))
	gametest.AtLeast(t, "the length", new(whole(t, f)).Length(), 650)
	gametest.AtMost(t, "the bolder length", new(whole(t, f.Bolder())).Length(), 600)
}

func TestARunUpLeadsAwayFromTheGoalFirst(t *testing.T) {
	level := solids(t, block(-100, -700, 100, 40, 0), block(-100, 380, 100, 600, 0))
	f := finder(level, movement.QuakeWorld, level.Spots[0], at(0, 480, 0))
	direct := whole(t, f)
	longer, found, err := f.WithRunUp(direct, 0, nil)
	gametest.Must(t, err)
	gametest.Equal(t, "there is room", found, true)
	gametest.AtMost(t, "where it turns", longer.Points[longer.Turn].Origin.Y, -400)
	gametest.Equal(t, "the take-off", longer.Points[longer.Leaps[0].First].Origin, direct.Leaps[0].From)

	ledge := solids(t, block(-10, -10, 10, 10, 0), block(-100, 200, 100, 600, 0))
	f = finder(ledge, movement.QuakeWorld, ledge.Spots[0], at(0, 480, 0))
	_, found, _ = f.WithRunUp(whole(t, f), 0, nil)
	gametest.Equal(t, "there is room on a pillar", found, false)
}

func TestAMonitorStopsIt(t *testing.T) {
	level, stop, calls := horseshoe(t, 420), errors.New("stop"), 0
	_, err := finder(level, movement.VQ3, level.Spots[0], at(0, 9000, 0)).Find(func(float64) error {
		if calls++; calls < 3 {
			return nil
		}
		return stop
	})
	gametest.Equal(t, "it was stopped", errors.Is(err, stop), true)
	gametest.Equal(t, "the calls", calls, 3)
}

func TestSameBitsEverywhereOnAWay(t *testing.T) {
	sum := fnv.New64a()
	for _, ruleset := range movement.Rulesets() {
		hall, _ := gametest.OnHall(t, ruleset, false, "")
		goals := []way.Goal{way.Near(at(-352, 700, 0), 48), way.Near(at(300, 1088, 128), 48), way.Near(at(320, 480, -128), 48), way.Near(at(-300, 1600, 0), 48)}
		w := whole(t, way.New(hall, hall.Standard(ruleset), hall.Spawn(ruleset, gametest.BeforeLava), goals))
		for _, p := range w.Points {
			fmt.Fprint(sum, math.Float64bits(p.Origin.X), math.Float64bits(p.Origin.Y), math.Float64bits(p.Origin.Z), p.By)
		}
	}
	gametest.Equal(t, "the hash of the ways", fmt.Sprintf("%016x", sum.Sum64()), "887c543002714490")
}

func BenchmarkUpAStorey(b *testing.B) {
	hall, _ := gametest.OnHall(b, movement.QuakeWorld, false, "")
	for b.Loop() {
		whole(b, finder(hall, movement.QuakeWorld, gametest.HallStart, at(300, 1088, 128)))
	}
}
