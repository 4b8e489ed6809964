package runview

import (
	"math"
	"testing"

	"wishdir/game"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/sound"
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

func TestPickupsButtonsAndDoorsAreHeardOnce(t *testing.T) {
	level, _ := gametest.OnHall(t, movement.Quake, false, "", gametest.AddWorks)
	rules := movement.Quake.Rules()
	a := game.NewAttempt(level, rules, level.Spawn(rules.Ruleset(), levels.Spot{Feet: movement.Vec{X: 150, Y: 672}}), 163)
	var cues []sound.Cue
	for a.Seconds() < 3 {
		a.Step(control.StandardMoves().Command(&rules, control.Keys{Forward: true}, movement.Vec{X: -392, Y: 688}.Sub(a.State().Origin).Yaw()))
		if cue, heard := cueOfWorks(level, a.Last()); heard {
			cues = append(cues, cue)
		}
	}
	gametest.Equal(t, "the sounds", cues, []sound.Cue{sound.Pickup, sound.Button, sound.Door})
}
