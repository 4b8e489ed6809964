package movement

// float is float64 in Quake and QuakeWorld, and float32 in Quake III, whose
// results depend on the order of the operations below.
type float interface{ float32 | float64 }

// frictionScale returns the share of its speed that a player keeps in a tick
// on the ground. Below stopSpeed, friction bites as hard as it would at it.
func frictionScale[T float](speed, stopSpeed, rate, seconds T) T {
	control := speed
	if control < stopSpeed {
		control = stopSpeed
	}
	if left := speed - T(control*rate*seconds); left > 0 {
		return left / speed
	}
	return 0
}

// pushAlong returns the speed that a tick adds along the wish direction. Only
// the speed already along it counts against the limit, which is the whole
// reason that strafing works.
func pushAlong[T float](along, limit, most T) T {
	room := limit - along
	if room <= 0 {
		return 0
	}
	if room < most {
		return room
	}
	return most
}
