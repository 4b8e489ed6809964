package movement

import "math"

// YawStep is the finest turn that a game's client can send, in degrees.
const YawStep = 360.0 / 65536

const radiansPerDegree = math.Pi / 180

// WrapAngle returns the angle in [−180, 180) that points the same way as degrees.
func WrapAngle(degrees float64) float64 {
	return degrees - float64(360*math.Floor((degrees+180)/360))
}

// Direction returns the level unit vector that points along yaw.
func Direction(yaw float64) Vec {
	sin, cos := sincos(float64(WrapAngle(yaw) * radiansPerDegree))
	return Vec{cos, sin, 0}
}

// Aim returns the unit vector for pitch, which is positive downwards, and yaw, rounded as the game of r does.
func (r Ruleset) Aim(pitch, yaw float64) Vec {
	if !r.IsQuake3() {
		tilt := Direction(pitch)
		return Direction(yaw).Scale(tilt.X).raised(-tilt.Y)
	}
	aim, _ := (&quake3Input{yaw: float32(yaw), pitch: float32(pitch)}).axes()
	return aim.widen()
}

// roundYaw returns the multiple of YawStep in [−180, 180) that is nearest to yaw.
func roundYaw(yaw float64) float64 {
	return WrapAngle(float64(math.Floor(yaw/YawStep+0.5) * YawStep))
}

// sincos stands in for math.Sincos, whose last bits differ between processors.
// It reduces the angle to within 45° of an axis and sums the Taylor series,
// which is good to 1e-13 there.
func sincos(radians float64) (sin, cos float64) {
	quarters := math.Floor(float64(radians*(2/math.Pi)) + 0.5)
	x := radians - float64(quarters*(math.Pi/2))
	xx := float64(x * x)
	term := func(coefficient, rest float64) float64 { return coefficient + float64(xx*rest) }
	sin = float64(x * term(1, term(-1.0/6, term(1.0/120, term(-1.0/5040,
		term(1.0/362880, term(-1.0/39916800, 1.0/6227020800)))))))
	cos = term(1, term(-1.0/2, term(1.0/24, term(-1.0/720,
		term(1.0/40320, term(-1.0/3628800, term(1.0/479001600, -1.0/87178291200)))))))
	switch int(quarters) & 3 {
	case 1:
		return cos, -sin
	case 2:
		return -sin, -cos
	case 3:
		return -cos, sin
	}
	return sin, cos
}
