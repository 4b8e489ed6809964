package movement_test

import (
	"fmt"
	"log"

	"wishdir/movement"
)

// One jump in Quake, holding the left key and turning with the best angle.
func Example() {
	rules := movement.Quake.Rules()
	world, err := movement.NewWorld([]movement.Solid{{
		Outline: [][2]float64{{-1000, -1000}, {1000, -1000}, {1000, 1000}, {-1000, 1000}},
		Bottom:  -64,
	}})
	if err != nil {
		log.Fatal(err)
	}
	state := movement.State{
		Origin:   movement.Vec{Z: movement.Quake.RestHeight()},
		Velocity: movement.Vec{X: 320},
		OnGround: true,
	}

	state, _ = movement.Step(&rules, world, state, rules.Command(400, 0, 0, true))
	ticks := 1
	for ; !state.OnGround; ticks++ {
		left := rules.Command(0, -350, 0, false)
		best := rules.Thrust(left, movement.InAir).BestAngle(state.Velocity.Speed())
		left.Yaw = state.Velocity.Yaw() + best - left.WishOffset()
		state, _ = movement.Step(&rules, world, state, left)
	}
	fmt.Printf("lands after %d ticks at %.0f u/s\n", ticks, state.Velocity.Speed())
	// Output: lands after 48 ticks at 380 u/s
}
