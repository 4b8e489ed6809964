package movement

// float is float64 in Quake and QuakeWorld, and float32 in Quake III, whose
// results depend on the order of the operations below.
type float interface{ float32 | float64 }

// frictionScale returns the share of speed that a player keeps after seconds on the ground, with friction at rate.
// Below stopSpeed, friction takes as much as it would at stopSpeed.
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

// pushAlong returns the speed, up to most, that a tick adds along the wish direction. Only along, the speed
// already in that direction, counts against limit, which is the whole reason that strafing works.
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
