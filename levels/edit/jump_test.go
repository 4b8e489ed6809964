package edit

import (
	"math"
	"slices"
	"strings"
	"testing"

	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

// inEachGame runs a test on the sample map of Quake, and of Quake III.
func inEachGame(t *testing.T, test func(*testing.T, *levels.Level)) {
	for format, ruleset := range map[maptest.Format]movement.Ruleset{maptest.BSP29: movement.QuakeWorld, maptest.IBSP: movement.CPM} {
		t.Run(ruleset.String(), func(t *testing.T) {
			m, err := maps.Parse("hall", maptest.Sample(format), nil)
			must(t, err)
			file := levels.MapLevel{ID: "hall", Map: levels.MapRef{Name: m.Name, Hash: m.Hash, NoDoors: true, Timed: true}, Gravity: 700,
				Rulesets: []movement.Ruleset{ruleset}, Spots: []levels.Spot{{Feet: movement.Vec{Y: 64}, Yaw: 90}}}
			test(t, placed(t, &file, m))
		})
	}
}

func placed(t *testing.T, file *levels.MapLevel, m *maps.Map) *levels.Level {
	t.Helper()
	parsed, err := levels.Parse("x.toml", []byte(file.Text()), nil)
	must(t, err)
	level, err := parsed[0].On(m)
	must(t, err)
	return level
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestStoreysAreWhereThereIsMuchFloor(t *testing.T) {
	inEachGame(t, func(t *testing.T, level *levels.Level) {
		storeys := StoreysOf(level)
		if !slices.Contains(storeys, Storey{0, 1}) || storeys.Step(0, 1) != 128 || storeys.Step(128, -1) != 0 || storeys.Step(60, -1) != 0 {
			t.Errorf("got %v", storeys)
		}
		if lowest := storeys[0].Z; storeys.Step(lowest, -1) != lowest || storeys.Snap(120, 10) != 128 || storeys.Snap(100.2, 10) != 100 {
			t.Errorf("the ends or the snapping of %v are wrong", storeys)
		}
	})
}

func TestStanding(t *testing.T) {
	inEachGame(t, func(t *testing.T, level *levels.Level) {
		for name, c := range map[string]struct {
			at, want movement.Vec // at has the height of the floor shown
			fault    error
		}{
			"in the open":         {at: movement.Vec{X: 10.3, Y: 100}, want: movement.Vec{X: 10, Y: 100}},
			"by a wall":           {at: movement.Vec{X: 508, Y: 100}, want: movement.Vec{X: 495, Y: 100}},
			"just in a wall":      {at: movement.Vec{X: 518, Y: 100}, want: movement.Vec{X: 495, Y: 100}},
			"in a corner":         {at: movement.Vec{X: 510, Y: 2}, want: movement.Vec{X: 495, Y: 17}},
			"on the walkway":      {at: movement.Vec{Y: 1088, Z: 128}, want: movement.Vec{Y: 1088, Z: 128}},
			"under it":            {at: movement.Vec{Y: 1088}, want: movement.Vec{Y: 1088}},
			"across two stairs":   {at: movement.Vec{X: -384, Y: 828, Z: 32}, want: movement.Vec{X: -384, Y: 828, Z: 48}},
			"on the pool's floor": {at: movement.Vec{X: 320, Y: 480, Z: -128}, want: movement.Vec{X: 320, Y: 480, Z: -128}},
			"outside":             {at: movement.Vec{X: 900, Y: 100}, fault: errNoFloor},
			"in lava":             {at: movement.Vec{X: -352, Y: 528, Z: -96}, fault: errDeadly},
			"in a teleporter":     {at: movement.Vec{X: 416, Y: 1376}, fault: errTeleport},
		} {
			feet, err := Stand(level, c.at, func(at movement.Vec) (float64, bool) { return at.Z, math.Abs(at.X) < 512 })
			if err != c.fault || err == nil && (feet.Sub(c.want).Len2D() > 3 || feet.Z != c.want.Z) {
				t.Errorf("%s: got %v, %v", name, feet, err)
			} else if err == nil {
				must(t, level.CheckSpot(level.Ruleset, levels.Spot{Feet: feet}))
			}
		}
		if feet, err := Ground(level, movement.Vec{Y: 1088, Z: 200}); err != nil || feet.Z != 128 {
			t.Errorf("from over the walkway: got %v, %v", feet, err)
		}
		if CheckLanding(level, movement.Vec{X: 320, Y: 480, Z: -128}) != errUnder || CheckLanding(level, movement.Vec{Y: 480}) != nil {
			t.Error("only a dry floor is a landing")
		}
	})
}

func TestZoomKeepsItsPlaceAndPanKeepsToTheMap(t *testing.T) {
	inEachGame(t, func(t *testing.T, level *levels.Level) {
		f, about := FrameOf(level, movement.Vec{Y: 500, Z: 7}, 0.5), movement.Vec{X: 200, Y: 900}
		before := about.Sub(f.Centre).Flat().Scale(f.Scale)
		for _, times := range []float64{2, 1000} {
			if f.Zoom(times, about); about.Sub(f.Centre).Flat().Scale(f.Scale).Sub(before).Len() > 1e-6 || f.Scale > mostScale || f.Centre.Z != 7 {
				t.Errorf("after a zoom of %g: %+v", times, f)
			}
		}
		if f.Pan(movement.Vec{X: -1e6}); f.Centre.X < -600 {
			t.Errorf("panned to %v", f.Centre)
		}
		if f.FitAll(500, 500); f.Scale > 500.0/2048 || f.Scale < 500.0/2300 {
			t.Errorf("the whole map has a scale of %g", f.Scale)
		}
	})
}

func TestAJumpIsALevelThatReadsBack(t *testing.T) {
	inEachGame(t, func(t *testing.T, level *levels.Level) {
		jump := Jump{levels.Spot{Name: "Start", Feet: movement.Vec{X: -352, Y: 200, Z: 30.25}, Yaw: 90, Speed: 412.5, Airborne: true}, movement.Vec{X: -352, Y: 660}, 80}
		file, identity, err := jump.Level(level, "a \"pit\"\n[drill]")
		must(t, err)
		made := placed(t, file, level.Stage.Map)
		rules := made.Rules(made.Ruleset.Rules())
		if back, _ := JumpOf(made.File); back != jump || made.Identity() != identity || made.Drill != nil || made.Map.Timed || !made.Map.NoDoors || rules.Get(movement.Gravity) != 700 {
			t.Errorf("got %+v from\n%s", back, made.Source)
		}
		jump.Size++
		if other, _, _ := jump.Level(level, file.Title); other.ID == file.ID {
			t.Errorf("two jumps have the ID %s", file.ID)
		}
		jump.Start = levels.Spot{Feet: movement.Vec{X: -352, Y: 200}}
		for want, landing := range map[string]movement.Vec{
			"460 away, on the level. The gap on that line takes a flight of about 1": {X: -352, Y: 660}, "There is no gap": {Y: 200}, "and 128 up": {X: -200, Y: 1088, Z: 128}, "The start is on the landing": {X: -340, Y: 210},
		} {
			jump.Landing = landing
			if note, sound := jump.Survey(level); !strings.Contains(note, want) || sound == strings.HasPrefix(want, "The start") {
				t.Errorf("got %q, %v; want %q", note, sound, want)
			}
		}
	})
}

func TestFreeName(t *testing.T) {
	if got := FreeName("Spot", []string{"spot 1", "Spot 3"}); got != "Spot 2" {
		t.Errorf("got %q", got)
	}
}
