package line

import (
	"math"

	"wishdir/movement"
)

// yawOf stands in for [movement.Vec.Yaw], whose last bits differ between processors. It is good to a thousandth of a degree.
func yawOf(v movement.Vec) float64 {
	x, y := math.Abs(v.X), math.Abs(v.Y)
	var yaw float64
	switch {
	case x == 0 && y == 0:
	case y <= x:
		yaw = arctan(y / x)
	default:
		yaw = 90 - arctan(x/y)
	}
	if v.X < 0 {
		yaw = 180 - yaw
	}
	if v.Y < 0 {
		return -yaw
	}
	return yaw
}

// arctan returns the degrees whose tangent is t, from 0 to 1, by Abramowitz and Stegun's polynomial 4.4.49.
func arctan(t float64) float64 {
	tt := float64(t * t)
	term := func(coefficient, rest float64) float64 { return coefficient + float64(tt*rest) }
	return float64(180 / math.Pi * t * term(0.9998660, term(-0.3302995, term(0.1801410, term(-0.0851330, 0.0208351)))))
}

// bestAngle stands in for [movement.Thrust.BestAngle] in the same way.
func bestAngle(thrust *movement.Thrust, speed float64) float64 {
	along := max(thrust.Limit-thrust.Most, 0)
	if along >= speed {
		return 0
	}
	return yawOf(movement.Vec{X: along, Y: math.Sqrt(float64(speed*speed) - float64(along*along))})
}

func clamp(x, low, high float64) float64 {
	if x < low {
		return low
	}
	if x > high {
		return high
	}
	return x
}
