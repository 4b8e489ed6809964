package gametest

import (
	"math/rand/v2"
	"os"
	"testing"

	"wishdir/game"
	"wishdir/game/control"
	"wishdir/game/judge"
	"wishdir/levels"
	"wishdir/levels/edit"
	"wishdir/movement"
)

// ReadLevel returns the level in the file at path. Its map, if it has one, is the [PairedMap] of that name, whichever
// build of it the file was made on.
func ReadLevel(t testing.TB, path string) *levels.Level {
	t.Helper()
	text, err := os.ReadFile(path)
	Must(t, err)
	parsed, err := levels.Parse(path, text, nil)
	if Must(t, err); parsed[0].Map == nil {
		return parsed[0].Ready()
	}
	m := PairedMap(t, parsed[0].Map.Name)
	parsed[0].Map.Hash = m.Hash
	level, err := parsed[0].On(m)
	Must(t, err)
	return level
}

// Marked returns jump as a level on the map of base.
func Marked(t testing.TB, base *levels.Level, jump edit.Jump) *levels.Level {
	t.Helper()
	made, err := jump.Level(base)
	Must(t, err)
	parsed, err := levels.Parse("jump.toml", []byte(made.Text()), nil)
	Must(t, err)
	level, err := parsed[0].On(base.Stage.Map)
	Must(t, err)
	return level
}

// RandomJump returns a jump on the map of base, with a gap or a ledge between two floors that are a few hops apart.
func RandomJump(t testing.TB, base *levels.Level, random *rand.Rand) *levels.Level {
	t.Helper()
	const tries = 100000
	lift := movement.Vec{Z: base.Ruleset.RestHeight()}
	for range tries {
		face := &base.Stage.Faces[random.IntN(len(base.Stage.Faces))]
		if face.Normal.Z < 0.7 {
			continue
		}
		start, err := edit.Ground(base, face.Low.Lerp(face.High, random.Float64()))
		if err != nil || edit.CheckLanding(base, start) != nil {
			continue
		}
		yaw := float64(random.IntN(360))
		landing, err := edit.Ground(base, start.Add(movement.Direction(yaw).Scale(250+400*random.Float64())).Add(movement.Vec{Z: 48}))
		if err != nil || landing.Z < start.Z-200 || edit.CheckLanding(base, landing) != nil || base.WayBetween(start.Add(lift), landing.Add(lift)).Gap == 0 {
			continue
		}
		return Marked(t, base, edit.Jump{Start: levels.Spot{Feet: start, Yaw: yaw}, Landing: landing, Size: edit.UsualLanding})
	}
	t.Fatalf("%s has no jump", base.Map.Name)
	return nil
}

// Dash runs straight ahead from the start of level, askew degrees to the left, for at most five seconds. It presses jump
// for each of the ticks in jumps, which count from 0.
func Dash(level *levels.Level, askew float64, jumps ...int) *game.Attempt {
	s := game.NewSession(level, game.TermsOf(level, level.Standard(level.Ruleset)))
	a := s.Attempt()
	for a.Outcome() == judge.Playing && a.Seconds() < 5 {
		jump := len(jumps) > 0 && jumps[0] <= a.Tick()
		if jump {
			jumps = jumps[1:]
		}
		s.Tick(control.StandardMoves(), control.Keys{Forward: true, Jump: jump}, level.Spots[0].Yaw+askew)
	}
	return a
}
