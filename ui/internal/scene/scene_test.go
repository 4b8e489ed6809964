package scene

import (
	"bytes"
	"testing"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/coach"
	"wishdir/game/config"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/terrain"
)

type plainWords struct{}

func (plainWords) Fill(text string) string { return text }

func (plainWords) Key(control.Action) string { return "K" }

// A walk is a player, and a scene with every instrument that follows them.
type walk struct {
	Scene
	canvas paint.Canvas
}

func walkFrom(level *levels.Level, spot levels.Spot) *walk {
	w := &walk{canvas: paint.Canvas{Theme: paint.ThemeOf(config.Standard)}}
	w.Settings, w.Words, w.Terrain, w.Instruments = &config.Config{Zoom: 1}, plainWords{}, terrain.Survey(level, nil), levels.AllInstruments
	w.Attempt = game.NewAttempt(level, level.Ruleset.Rules(), level.Spawn(level.Ruleset, spot), spot.Yaw)
	w.Pose = w.Attempt.Pose(0)
	return w
}

// step plays a tick and draws its frame.
func (w *walk) step(keys control.Keys, yaw float64) {
	w.Attempt.Step(control.StandardMoves().Command(w.Attempt.Rules(), keys, yaw))
	w.Pose = w.Attempt.Pose(float64(w.Attempt.Tick()))
	w.draw(w.Attempt.Rules().TickSeconds())
}

func (w *walk) draw(seconds float64) {
	w.canvas.Begin(1280, 720, 1)
	w.Draw(&w.canvas, w.canvas.Bounds(), seconds, 0, 0)
}

func TestEachInstrumentDrawsSomethingOfItsOwn(t *testing.T) {
	catalog, _ := levels.BuiltIn()
	level, _ := catalog.Find(levels.GapsID)
	run := game.Demonstrate(level.Ready(), movement.Quake.Rules(), bot.Novice().Without(levels.LateJumps), 1, nil)
	for run.Seek(150); (new(coach.Cuer).Cue(run).Text == "" || len(run.Hops()) == 0) && run.Advance(); {
	}
	draw := func(instruments levels.Set[levels.Instrument]) []byte {
		c := paint.Canvas{Theme: paint.ThemeOf(config.Standard)}
		c.Begin(384, 216, 0.3)
		s := Scene{Settings: &config.Config{Zoom: 1}, Words: plainWords{}, Terrain: terrain.Survey(level.Ready(), nil), Attempt: run, Pose: run.Pose(1e9), Instruments: instruments}
		s.Draw(&c, c.Bounds(), 0, 0, 0)
		return c.Image().Pix
	}
	all, none := draw(levels.AllInstruments), draw(0)
	for _, id := range levels.AllInstruments.Members() {
		if bytes.Equal(draw(levels.SetOf(id)), none) || bytes.Equal(draw(levels.AllInstruments.With(id, false)), all) {
			t.Errorf("switching %s changes nothing", id)
		}
	}
}

func TestDrawingALevelDoesNotAllocate(t *testing.T) {
	for name, text := range map[string]string{
		"at speed": `start = {speed = 900}
			solid = [{disc = [0, 0, 900]}, {box = [100, 100, 200, 200], top = 84}, {box = [-300, 0, -100, 300], slope = [0, 0.5]},
				{box = [-400, 400, 400, 500], bottom = 112, top = 128}]`,
		"under water": `start = {at = [100, -60], z = -160}
			solid = [{box = [-300, -300, 300, 200], top = -160}, {box = [-300, 200, 300, 300], top = 8}]
			liquid = [{box = [-300, -300, 300, 250], top = 0}]`,
	} {
		level := gametest.ParseLevel(t, text)
		w := walkFrom(level, level.Spots[0])
		if count := testing.AllocsPerRun(5, func() { w.draw(0); w.draw(0.01) }); count > 0 {
			t.Errorf("%s, a still and a frame make %g allocations", name, count)
		}
	}
}

func TestDrawingAMapDoesNotAllocate(t *testing.T) {
	for _, ruleset := range []movement.Ruleset{movement.Quake, movement.VQ3} {
		level, _ := gametest.OnHall(t, ruleset, false, "")
		w := walkFrom(level, levels.Spot{Feet: movement.Vec{Y: 700}, Yaw: 90})
		for range 60 {
			w.step(control.Keys{Forward: true}, 90)
		}
		climb := func() {
			for i := range 20 {
				w.RaiseCut = float64(8 * i)
				w.draw(0.016)
			}
		}
		for range 10 { // the plans take turns, and each has buffers to grow
			climb()
		}
		if allocations := testing.AllocsPerRun(5, climb); allocations > 0 {
			t.Errorf("%s: twenty frames make %g allocations", ruleset, allocations)
		}
	}
}

func TestAimingAndFiringDoNotAllocate(t *testing.T) {
	for _, ruleset := range []movement.Ruleset{movement.QuakeWorld, movement.CPM} {
		level, _ := gametest.OnHall(t, ruleset, false, "")
		for _, weapon := range ruleset.Weapons().List() {
			w := walkFrom(level, levels.Spot{Feet: movement.Vec{Y: 700}, Yaw: 90, Gear: levels.Gear{Weapons: movement.WeaponsOf(weapon)}})
			for range 200 {
				w.step(control.Keys{Fire: true, Pitch: 20}, 90)
			}
			if allocations := testing.AllocsPerRun(20, func() { w.Pose.Pitch++; w.draw(0.016) }); allocations > 0 {
				t.Errorf("%s, %s: a frame makes %g allocations", ruleset, weapon, allocations)
			}
		}
	}
}

func TestDrawingMoversAndItemsDoesNotAllocate(t *testing.T) {
	level, _ := gametest.OnHall(t, movement.QuakeWorld, false, "", gametest.AddWorks)
	for name, feet := range map[string]movement.Vec{"over the train": {X: -450, Y: 330}, "past the weapon": {X: 60, Y: 640}, "on the lift": {X: 384, Y: 880}} {
		w := walkFrom(level, levels.Spot{Feet: feet, Yaw: 90})
		for tick := range 30 {
			w.step(control.Keys{Forward: tick < 20, Jump: tick == 20 && feet.X < 0}, 90)
		}
		for range 60 { // the cut settles
			w.draw(0.016)
		}
		w.Behind = 0.5
		if allocations := testing.AllocsPerRun(20, func() { w.draw(0.016) }); allocations > 0 {
			t.Errorf("%s, a frame makes %g allocations", name, allocations)
		}
	}
}
