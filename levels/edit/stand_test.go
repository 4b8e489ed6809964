package edit

import (
	"math"
	"testing"

	"wishdir/levels"
	"wishdir/movement"
)

func TestStanding(t *testing.T) {
	inEachGame(t, func(t *testing.T, level *levels.Level) {
		for name, c := range map[string]struct {
			at, want movement.Vec // at has the height of the floor shown
			fault    error
		}{
			"in the open":         {at: movement.Vec{X: 10.3, Y: 100}, want: movement.Vec{X: 10, Y: 100}},
			"by a wall":           {at: movement.Vec{X: 508, Y: 100}, want: movement.Vec{X: 495, Y: 100}},
			"just in a wall":      {at: movement.Vec{X: 518, Y: 100}, want: movement.Vec{X: 495, Y: 100}},
			"in a corner":         {at: movement.Vec{X: 510, Y: 2}, want: movement.Vec{X: 495, Y: 17}},
			"on the walkway":      {at: movement.Vec{Y: 1088, Z: 128}, want: movement.Vec{Y: 1088, Z: 128}},
			"under it":            {at: movement.Vec{Y: 1088}, want: movement.Vec{Y: 1088}},
			"across two stairs":   {at: movement.Vec{X: -384, Y: 828, Z: 32}, want: movement.Vec{X: -384, Y: 828, Z: 48}},
			"on the pool's floor": {at: movement.Vec{X: 320, Y: 480, Z: -128}, want: movement.Vec{X: 320, Y: 480, Z: -128}},
			"outside":             {at: movement.Vec{X: 900, Y: 100}, fault: errNoFloor},
			"in lava":             {at: movement.Vec{X: -352, Y: 528, Z: -96}, fault: errDeadly},
			"in a teleporter":     {at: movement.Vec{X: 416, Y: 1376}, fault: errTeleport},
		} {
			feet, err := Stand(level, c.at, func(at movement.Vec) (float64, bool) { return at.Z, math.Abs(at.X) < 512 })
			switch {
			case err != c.fault:
				t.Errorf("%s: got the error %v, want %v", name, err, c.fault)
			case err != nil:
			case feet.Sub(c.want).Len2D() > 3 || feet.Z != c.want.Z:
				t.Errorf("%s: the feet are at %v, want within 3 of %v and at its height", name, feet, c.want)
			default:
				must(t, level.CheckSpot(level.Ruleset, levels.Spot{Feet: feet}))
			}
		}
		if feet, err := Ground(level, movement.Vec{Y: 1088, Z: 200}); err != nil || feet.Z != 128 {
			t.Errorf("from over the walkway: got %v, %v", feet, err)
		}
		if CheckLanding(level, movement.Vec{X: 320, Y: 480, Z: -128}) != errUnder || CheckLanding(level, movement.Vec{Y: 480}) != nil {
			t.Error("only a dry floor is a landing")
		}
	})
}
