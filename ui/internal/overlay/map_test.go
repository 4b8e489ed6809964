package overlay

import (
	"bytes"
	"context"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/config"
	"wishdir/game/control"
	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

// levelOn returns free play on a map, from its first start unless a spot is given.
func levelOn(t testing.TB, data []byte, ruleset movement.Ruleset, spots ...levels.Spot) *levels.Level {
	t.Helper()
	m, err := maps.Parse("test", data, nil)
	if err != nil {
		t.Fatal(err)
	}
	stage, err := m.Stage(ruleset, true)
	if err != nil {
		t.Fatal(err)
	}
	start := stage.Starts[0]
	spots = append(spots, levels.Spot{Feet: start.Origin.Add(movement.Vec{Z: 1 - movement.FeetDepth}), Yaw: start.Yaw})
	file := levels.MapLevel{ID: "test", Title: "Test", Map: levels.MapRef{Name: m.Name, Hash: m.Hash}, Rulesets: []movement.Ruleset{ruleset}, Spots: spots[:1]}
	parsed, err := levels.Parse("test.toml", []byte(file.Text()), nil)
	if err != nil {
		t.Fatal(err)
	}
	level, err := parsed[0].On(m)
	if err != nil {
		t.Fatal(err)
	}
	return level
}

// realMap returns the .bsp in one of the sample files.
func realMap(t testing.TB, name string) []byte {
	t.Helper()
	folder := os.Getenv("WISHDIR_MAPS")
	if folder == "" {
		t.Skip("WISHDIR_MAPS names no folder")
	}
	data, err := os.ReadFile(filepath.Join(folder, "files", name))
	if err != nil {
		t.Fatal(err)
	}
	file, err := maps.Open(name, bytes.NewReader(data), int64(len(data)))
	if err == nil {
		data, err = file.Read(file.Names()[0])
	}
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// A walk is a player on a map, and the scene that has followed them.
type walk struct {
	shot
	run *game.Attempt
}

func walkOn(level *levels.Level, instruments levels.Set[levels.Instrument]) *walk {
	spot := level.Spots[0]
	w := &walk{run: game.NewAttempt(level, level.Ruleset.Rules(), level.Spawn(level.Ruleset, spot), spot.Yaw)}
	w.scene = &Scene{Settings: &config.Config{Zoom: 1}, Words: plainWords{}, Terrain: Survey(level, nil), Attempt: w.run, Pose: w.run.Pose(0), Instruments: instruments}
	w.canvas.Theme = paint.ThemeOf(config.Standard)
	return w
}

// inHall starts a walk in the sample map.
func inHall(t testing.TB, ruleset movement.Ruleset, x, y, z, yaw float64) *walk {
	format := maptest.BSP29
	if ruleset.IsQuake3() {
		format = maptest.IBSP
	}
	level := levelOn(t, maptest.Sample(format), ruleset, levels.Spot{Feet: movement.Vec{X: x, Y: y, Z: z}, Yaw: yaw})
	return walkOn(level, levels.SetOf(levels.JumpArc, levels.Edges))
}

// step plays a tick and draws its frame.
func (w *walk) step(keys control.Keys, yaw float64) {
	w.run.Step(control.StandardMoves().Command(w.run.Rules(), keys, yaw))
	w.scene.Pose = w.run.Pose(1e9)
	w.draw(w.run.Rules().TickSeconds())
}

func (w *walk) draw(seconds float64) {
	w.canvas.Begin(1280, 720, 1)
	w.scene.Draw(&w.canvas, w.canvas.Bounds(), seconds, 0, 0)
}

// look takes the picture, and the words in it.
func (w *walk) look() *walk {
	w.texts, w.canvas.Observe = nil, func(m paint.Mark) {
		if m.Text != "" && m.Color.A > 0.1 {
			w.texts = append(w.texts, m.Text)
		}
	}
	w.canvas.Begin(1280, 720, 1)
	w.scene.DrawWorld(&w.canvas, w.canvas.Bounds(), 0)
	w.picture, w.canvas.Observe = w.canvas.Image(), nil
	return w
}

var bothGames = []movement.Ruleset{movement.Quake, movement.VQ3}

func TestAMapIsShadedFromThePlayersStorey(t *testing.T) {
	for _, ruleset := range bothGames {
		under, on := inHall(t, ruleset, -100, 900, 0, 90).look(), inHall(t, ruleset, -100, 1100, 128, 270).look()
		floor := under.at(-224, 928)
		if !alike(under.at(-224, 1120), floor, 0.01) || !alike(on.at(-224, 1120), floor, 0.01) || luminance(on.at(-224, 928)) > 0.7*luminance(floor) {
			t.Errorf("%s: the floor is %v, under the walkway %v; from there it is %v, and the floor %v", ruleset, floor, under.at(-224, 1120), on.at(-224, 1120), on.at(-224, 928))
		}
		if low, high := under.at(-416, 816), under.at(-416, 912); luminance(low) < 1.2*luminance(floor) || isWarm(low) || !isWarm(high) {
			t.Errorf("%s: a low step is %v, and a high one %v", ruleset, low, high)
		}
		if rock, line := under.at(-560, 900), under.at(-512, 900); luminance(rock) > 0.3*luminance(floor) || luminance(line) < 3*luminance(floor) {
			t.Errorf("%s: the wall is %v, and its line %v", ruleset, rock, line)
		}
		under.scene.RaiseCut = 128
		if under.look(); !alike(under.at(-224, 1120), floor, 0.01) || !alike(under.at(-224, 928), on.at(-224, 928), 0.01) {
			t.Errorf("%s: with the cut raised the walkway is %v, and the floor %v", ruleset, under.at(-224, 1120), under.at(-224, 928))
		}
	}
}

func TestAMapsLedgesHaveEdgeFriction(t *testing.T) {
	redness := func(w *walk) (sum float32) {
		for x := -300.0; x < -200; x++ {
			sum += w.at(x, 1144).R - w.at(x, 1088).R
		}
		return sum / 100
	}
	if quake, quake3 := redness(inHall(t, movement.Quake, 0, 1100, 128, 90).look()), redness(inHall(t, movement.VQ3, 0, 1100, 128, 90).look()); quake < 0.08 || quake3 > 0.02 {
		t.Errorf("the walkway's edge is redder by %g in Quake, and %g in Quake III", quake, quake3)
	}
}

func TestTriggersAreNamedUnlessTheyAreHidden(t *testing.T) {
	for _, ruleset := range bothGames {
		w := inHall(t, ruleset, 0, 1400, 0, 90).look()
		for _, name := range []string{"teleporter A", "pad", "finish"} {
			if !slices.Contains(w.texts, name) {
				t.Errorf("%s: %q is not among %q", ruleset, name, w.texts)
			}
		}
		if w.scene.RaiseCut = -240; slices.Contains(w.look().texts, "teleporter A") {
			t.Errorf("%s: from far below there is still %q", ruleset, w.texts)
		}
		fixtures := w.scene.Terrain.chart.fixtures
		arc := fixtures[slices.IndexFunc(fixtures, func(f fixture) bool { return f.kind == launcher })].arc
		if len(arc) < 5 || math.Abs(arc[len(arc)-1].Z-128-movement.FeetDepth) > 8 {
			t.Errorf("%s: the pad's arc is %v", ruleset, arc)
		}
	}
}

func TestTheCutKeepsUpOnStairsAndStillInAHop(t *testing.T) {
	for _, ruleset := range bothGames {
		w := inHall(t, ruleset, -384, 700, 0, 90)
		for w.run.State().Origin.Y < 1090 && w.run.Tick() < 500 {
			w.step(control.Keys{Forward: true}, 90)
			if w.scene.slicer.plan.At(w.scene.Pose.Origin).Solid {
				t.Fatalf("%s: the player is in a wall at %v", ruleset, w.scene.Pose.Origin)
			}
		}
		w = inHall(t, ruleset, 0, 100, 0, 90)
		for tick := range 300 {
			if w.step(control.Keys{Forward: true, Jump: tick%2 == 0}, 90); w.scene.slicer.plan.Height != cutAbove(0) {
				t.Fatalf("%s: a hop moves the cut to %g", ruleset, w.scene.slicer.plan.Height)
			}
		}
	}
}

func TestAPadCarriesTheCutOnlyToTheLanding(t *testing.T) {
	w := inHall(t, movement.VQ3, -416, 1312, 0, 270)
	highest, highestCut := 0.0, 0.0
	for range 250 {
		w.step(control.Keys{}, 270)
		highest, highestCut = max(highest, w.scene.standpoint.feet), max(highestCut, w.scene.slicer.plan.Height)
	}
	if highest < 200 || highestCut != cutAbove(128) {
		t.Errorf("the feet rose to %g, and the cut to %g", highest, highestCut)
	}
}

func TestTheLandingIsForeseenOnAMap(t *testing.T) {
	for _, ruleset := range bothGames {
		runUp := func(x, y, z, yaw float64) *walk {
			w := inHall(t, ruleset, x, y, z, yaw)
			for w.run.Seconds() < 0.25 {
				w.step(control.Keys{Forward: true}, yaw)
			}
			return w.look()
		}
		if w := runUp(0, 1050, 128, 90); !slices.Contains(w.texts, "−128") {
			t.Errorf("%s: a jump off the walkway says %q", ruleset, w.texts)
		}
		if w := runUp(-352, 250, 0, 90); !slices.Contains(w.texts, "miss") {
			t.Errorf("%s: a jump into the lava says %q", ruleset, w.texts)
		}
		if w := runUp(320, 180, 0, 90); !slices.Contains(w.texts, "splash") {
			t.Errorf("%s: a jump into the pool says %q", ruleset, w.texts)
		}
		w := runUp(416, 1200, 0, 90)
		if f := &w.scene.forecast; !f.Lands || f.Path[f.end].Y > 200 {
			t.Errorf("%s: a jump into the teleporter ends at %v", ruleset, f.Path[f.end])
		}
		// Nothing is drawn on the way from the teleporter to its exit.
		w.scene.Instruments = levels.SetOf(levels.Edges)
		with := w.picture
		w.look()
		for part := 0.17; part < 0.23; part += 0.001 {
			at := w.scene.view.Show(movement.Vec{X: 416, Y: 1328}.Lerp(movement.Vec{X: 256, Y: 128}, part))
			if with.At(int(at.X), int(at.Y)) != w.picture.At(int(at.X), int(at.Y)) {
				t.Fatalf("%s: the jump arc draws at %v", ruleset, at)
			}
		}
	}
}

func TestTheTakeOffZoneIsForGapsAndNotForWalls(t *testing.T) {
	for _, ruleset := range bothGames {
		zoneAfter := func(x, y float64) (coach.TakeOffZone, bool) {
			w := inHall(t, ruleset, x, y, 0, 90)
			for range 16 {
				w.step(control.Keys{Forward: true}, 90)
			}
			return new(coach.ZoneFinder).Zone(w.run)
		}
		if zone, found := zoneAfter(-352, 200); !found || math.Abs(zone.Gap-160) > 2 {
			t.Errorf("%s: before the lava the zone is %+v", ruleset, zone)
		}
		if zone, found := zoneAfter(320, 1480); found {
			t.Errorf("%s: before the door the zone is %+v", ruleset, zone)
		}
	}
}

func TestQuakesInvisibleGroundShowsUnderThePlayer(t *testing.T) {
	w := inHall(t, movement.Quake, 480, 1728, 64, 90).look()
	if beside, away := w.at(458, 1750), w.at(416, 1750); luminance(beside) < 1.3*luminance(away) {
		t.Errorf("the clip is %v, and the floor below it %v", beside, away)
	}
}

func TestOverviewsOfAMap(t *testing.T) {
	w := inHall(t, movement.Quake, 0, 64, 0, 90)
	picture := func(terrain *Terrain, run *game.Attempt) (water, lit int) {
		w.canvas.Begin(240, 160, 1)
		terrain.Overview(&w.canvas, w.canvas.Bounds(), run, nil)
		for pixel := range slices.Chunk(w.canvas.Image().Pix, 4) {
			if pixel[2] > 40 {
				lit++
			}
			if pixel[2] > 90 && pixel[0] < pixel[2]/2 {
				water++
			}
		}
		return water, lit
	}
	wholeWater, lit := picture(w.scene.Terrain, nil)
	if wholeWater < 500 || lit < 240*160/2 {
		t.Errorf("the whole map lights %d pixels, with %d of water", lit, wholeWater)
	}
	for range 120 {
		w.step(control.Keys{Forward: true}, 90)
	}
	if water, _ := picture(w.scene.Terrain, w.run); water < 2*wholeWater {
		t.Errorf("a run beside the pool shows %d pixels of it, and the whole map %d", water, wholeWater)
	}
	if Survey(w.run.Level, func(float64) error { return context.Canceled }) != nil {
		t.Error("a survey went on after its monitor had ended it")
	}
}

func TestDrawingAMapDoesNotAllocate(t *testing.T) {
	for _, ruleset := range bothGames {
		w := inHall(t, ruleset, 0, 700, 0, 90)
		w.scene.Instruments = levels.AllInstruments
		for range 60 {
			w.step(control.Keys{Forward: true}, 90)
		}
		climb := func() {
			for i := range 20 {
				w.scene.RaiseCut = float64(8 * i)
				w.draw(0.016)
			}
		}
		if allocations := testing.AllocsPerRun(5, climb); allocations > 0 {
			t.Errorf("%s: twenty frames make %g allocations", ruleset, allocations)
		}
	}
}

var sampleMaps = []struct {
	file    string
	ruleset movement.Ruleset
}{{"dm3.bsp", movement.Quake}, {"lq1m1.bsp", movement.Quake}, {"kaos2.bsp", movement.VQ3}, {"oa_spirit3.bsp", movement.VQ3}}

// An operation makes the triangles of a frame with every instrument, and a new forecast. The player
// hops where the map is busiest, with the view as wide as at 700 u/s. While climbing, the cut never rests.
func BenchmarkMapFrame(b *testing.B) {
	for _, sample := range sampleMaps {
		for _, name := range []string{"level", "climbing"} {
			b.Run(sample.file+"/"+name, func(b *testing.B) {
				data := realMap(b, sample.file)
				w := walkOn(levelOn(b, data, sample.ruleset, busiestSpot(levelOn(b, data, sample.ruleset))), levels.AllInstruments)
				w.scene.Settings.Zoom = 0.5
				for tick := range 150 {
					w.step(control.Keys{Forward: true, Left: true, Jump: tick%2 == 0}, float64(2*tick))
				}
				b.ReportAllocs()
				for frame := 0; b.Loop(); frame++ {
					if w.scene.forecast.attempt = nil; name == "climbing" {
						w.scene.RaiseCut = math.Abs(float64(4*(frame%64)-128)) - 64
					}
					w.draw(1.0 / 60)
				}
			})
		}
	}
}

// busiestSpot returns a place to stand with as many faces round it as any.
func busiestSpot(level *levels.Level) (spot levels.Spot) {
	most := 0
	for _, place := range findTerraces(level.Stage) {
		count := 0
		for i := range level.Stage.Faces {
			if away := level.Stage.Faces[i].Low.Sub(place); away.Len2D() < 1500 && math.Abs(away.Z) < 200 {
				count++
			}
		}
		if count > most && !level.World.Blocked(level.Ruleset, place.Add(movement.Vec{Z: movement.FeetDepth + 1})) && level.World.LiquidAt(place.Add(movement.Vec{Z: 1})) == movement.NoLiquid {
			most, spot.Feet = count, place
		}
	}
	return spot
}

// An operation prepares a map for drawing, or makes the triangles of its picture in a list.
func BenchmarkMapPicture(b *testing.B) {
	for _, sample := range sampleMaps {
		b.Run(sample.file+"/survey", func(b *testing.B) {
			level := levelOn(b, realMap(b, sample.file), sample.ruleset)
			for b.Loop() {
				Survey(level, nil)
			}
		})
		b.Run(sample.file+"/draw", func(b *testing.B) {
			terrain, c := Survey(levelOn(b, realMap(b, sample.file), sample.ruleset), nil), paint.Canvas{Theme: paint.ThemeOf(config.Standard)}
			for b.Loop() {
				c.Begin(240, 160, 1)
				terrain.Overview(&c, c.Bounds(), nil, nil)
			}
		})
	}
}
