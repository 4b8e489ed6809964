package gametest

import (
	"testing"

	"wishdir/game"
	"wishdir/levels"
	"wishdir/movement"
)

// RocketJumps returns an attempt at level, whose start must have the launcher. For each of delays the player jumps, fires behind them at
// pitch that many ticks later, and waits for three seconds.
func RocketJumps(level *levels.Level, pitch float64, delays ...int) *game.Attempt {
	const jumpAt = 30
	rules, start := level.Standard(level.Ruleset), level.Spots[0]
	a := game.NewAttempt(level, rules, level.Spawn(level.Ruleset, start), start.Yaw)
	for _, delay := range delays {
		for i := range 3 * rules.TicksPerSecond() {
			a.Step(rules.Sent(movement.Command{Yaw: start.Yaw + 180, Pitch: pitch, Jump: i == jumpAt, Fire: i == jumpAt+delay}))
		}
	}
	return a
}

// Range returns open ground in ruleset, with the rocket launcher. more is added to the level's file.
func Range(t testing.TB, ruleset movement.Ruleset, more string) *levels.Level {
	return ParseLevel(t, "ruleset = \""+ruleset.String()+"\"\n[start]\nweapons = [\"rocket\"]\n[[solid]]\nbox = [-4000, -4000, 4000, 4000]\n"+more)
}
