package runview

import (
	"math"
	"testing"

	"wishdir/game"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/movement"
)

func TestAFuseCountsFourEvenBeatsToItsBurst(t *testing.T) {
	level := gametest.ParseLevel(t, "[start]\nweapons = [\"grenade\"]\n[[solid]]\nbox = [-2000, -2000, 2000, 2000]")
	for _, ruleset := range movement.Rulesets() {
		a := game.NewAttempt(level, ruleset.Rules(), level.Spawn(ruleset, level.Spots[0]), 90)
		var beats []float64
		for a.Blasts()[0].Weapon == movement.NoWeapon && a.Seconds() < 3 {
			a.Step(control.StandardMoves().Command(a.Rules(), control.Keys{Fire: a.Tick() == 0}, 90))
			if fuseTicks(a.Last()) {
				beats = append(beats, a.Seconds())
			}
		}
		var halvesLeft []float64
		for _, at := range beats {
			halvesLeft = append(halvesLeft, math.Round(20*(a.Seconds()-at))/10)
		}
		gametest.Equal(t, ruleset.String()+": half seconds before the burst", halvesLeft, []float64{4, 3, 2, 1})
	}
}
