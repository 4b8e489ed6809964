package instrument

import (
	"testing"

	"wishdir/game"
	"wishdir/game/config"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/terrain"
)

// runNorthInHall starts a player in the test hall with their feet at feet, and holds forward until done.
func runNorthInHall(t *testing.T, ruleset movement.Ruleset, feet movement.Vec, done func(*game.Attempt) bool) *game.Attempt {
	level, _ := gametest.OnHall(t, ruleset, false, "")
	a := game.NewAttempt(level, ruleset.Rules(), level.Spawn(ruleset, levels.Spot{Feet: feet}), 90)
	for !done(a) {
		a.Step(control.StandardMoves().Command(a.Rules(), control.Keys{Forward: true}, 90))
	}
	return a
}

// stillFrame returns a frame of the latest tick of a, with north up and an empty canvas.
func stillFrame(a *game.Attempt, shown levels.Set[levels.Instrument]) *Frame {
	f := &Frame{Terrain: terrain.Survey(a.Level, nil), Shown: shown}
	f.Canvas = &paint.Canvas{Theme: paint.ThemeOf(config.Standard)}
	f.Canvas.Begin(1280, 720, 1)
	f.Attempt, f.Pose = a, a.Pose(float64(a.Tick()))
	area := f.Canvas.Bounds()
	f.View = paint.View{Clip: area, Scale: 0.75, Centre: f.Pose.Origin, Anchor: area.At(0.5, 0.67), Up: movement.Vec{Y: 1}}
	f.Update()
	return f
}
