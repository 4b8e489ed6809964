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

// GrenadeJump returns an attempt in a Quake III ruleset, on open ground, in which the player drops a grenade, stays where they are,
// and jumps that many ticks before it bursts.
func GrenadeJump(t testing.TB, ruleset movement.Ruleset, ticks int) *game.Attempt {
	const dropAt, fuse = 30, 313
	level := ParseLevel(t, "ruleset = \""+ruleset.String()+"\"\n[start]\nweapons = [\"grenade\"]\n[[solid]]\nbox = [-4000, -4000, 4000, 4000]\n")
	rules, start := level.Standard(ruleset), level.Spots[0]
	a := game.NewAttempt(level, rules, level.Spawn(ruleset, start), start.Yaw)
	for i := range 2 * fuse {
		a.Step(rules.Sent(movement.Command{Yaw: start.Yaw, Pitch: 90, Jump: i == dropAt+fuse-ticks, Fire: i == dropAt}))
	}
	return a
}
