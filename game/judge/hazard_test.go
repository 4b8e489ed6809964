package judge_test

import (
	"testing"

	"wishdir/game"
	"wishdir/game/gametest"
	"wishdir/game/judge"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

func TestWhatKilledThePlayerIsNamed(t *testing.T) {
	type keys = map[string]string
	over := func(bottom float64) *maptest.Box {
		return &maptest.Box{Low: movement.Vec{X: -64, Z: bottom}, High: movement.Vec{X: 64, Y: 128, Z: bottom + 32}}
	}
	for want, killer := range map[string]maptest.Entity{
		"You hit a kill zone":   {Keys: keys{"classname": "trigger_hurt", "dmg": "1000"}, Model: over(0)},
		"You ran out of health": {Keys: keys{"classname": "trigger_hurt", "dmg": "10"}, Model: over(0)},
		"You were crushed":      {Keys: keys{"classname": "func_bobbing", "height": "80"}, Model: over(100)},
	} {
		level, _ := gametest.OnHall(t, movement.VQ3, false, "", func(m *maptest.Map) { m.Entities = append(m.Entities, killer) })
		rules := movement.VQ3.Rules()
		a := game.NewAttempt(level, rules, level.Spawn(movement.VQ3, level.Spots[0]), 90)
		for a.Outcome() == judge.Playing && a.Seconds() < 5 {
			a.Step(rules.Command(0, 0, 90, false))
		}
		gametest.Equal(t, "the verdict", a.Verdict(), want)
	}
}
