package compare_test

import (
	"testing"

	"wishdir/game"
	"wishdir/game/compare"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

func TestAWaitForADoorIsNotCalledStanding(t *testing.T) {
	// Only the run that keeps to the left sets the door off early.
	level, _ := gametest.OnHall(t, movement.VQ3, true, "", func(m *maptest.Map) {
		trigger := func(low, high movement.Vec) maptest.Entity {
			return maptest.Entity{Keys: map[string]string{"classname": "trigger_multiple", "target": "slow", "wait": "30"}, Model: &maptest.Box{Low: low, High: high}}
		}
		m.Entities = append(m.Entities, trigger(movement.Vec{X: -64, Y: 600}, movement.Vec{X: -32, Y: 616, Z: 64}), trigger(movement.Vec{X: -8, Y: 1300}, movement.Vec{X: 8, Y: 1316, Z: 64}),
			maptest.Entity{
				Keys:  map[string]string{"classname": "func_door", "angle": "-2", "speed": "200", "targetname": "slow", "wait": "9"},
				Model: &maptest.Box{Low: movement.Vec{X: -512, Y: 1400}, High: movement.Vec{X: 512, Y: 1416, Z: 384}},
			})
	})
	run := func(sidestep int) *game.Attempt {
		s := gametest.SessionAt(level)
		gametest.Hold(s, control.Keys{Left: true}, sidestep)
		gametest.Hold(s, control.Keys{}, 60)
		gametest.HoldUntil(t, s, gametest.Forward, 90, gametest.HasEnded)
		return s.Attempt()
	}
	c, err := compare.Runs(run(0), run(14), nil)
	gametest.Must(t, err)
	section := &c.Sections[c.Decisive()]
	gametest.Equal(t, "the cause", section.Reason.Cause, compare.Mover)
	gametest.Says(t, "why", section.Why(), "longer on a door")
}
