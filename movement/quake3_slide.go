package movement

const (
	overclip      = 1.001
	mostLimits    = 5
	pressing      = 0.1  // a velocity with less than this along a normal presses on it
	sameSurface   = 0.99 // normals with a greater dot product count as one
	stairJumpRise = 370  // CPM steps a jumping player who rises no faster than this
)

// deflectQuake3 turns v along the surface with normal, and very slightly away from it.
func deflectQuake3(v, normal vec32) vec32 {
	into := v.dot(normal)
	if into < 0 {
		into *= overclip
	} else {
		into /= overclip
	}
	return v.sub(normal.scale(into))
}

// velocities are the two that a slide keeps. They differ only under gravity.
type velocities struct {
	travel vec32 // moves the box: the average over the tick
	final  vec32 // is left to the player
}

func (v velocities) deflected(normal vec32) velocities {
	return velocities{deflectQuake3(v.travel, normal), deflectQuake3(v.final, normal)}
}

func (v velocities) along(line vec32) velocities {
	return velocities{line.scale(line.dot(v.travel)), line.scale(line.dot(v.final))}
}

// fitted returns v turned so that it goes against none of the limits, or false
// if three of them pin the player.
func (v velocities) fitted(limits []vec32) (velocities, bool) {
	first := 0
	for first < len(limits) && v.travel.dot(limits[first]) >= pressing {
		first++
	}
	if first == len(limits) {
		return v, true
	}
	candidate := v.deflected(limits[first])
	for second, limit := range limits {
		if second == first || candidate.travel.dot(limit) >= pressing {
			continue
		}
		if candidate = candidate.deflected(limit); candidate.travel.dot(limits[first]) >= 0 {
			continue
		}
		candidate = v.along(limits[first].cross(limit).unit())
		for third, other := range limits {
			if third != first && third != second && candidate.travel.dot(other) < pressing {
				return velocities{}, false
			}
		}
	}
	return candidate, true
}

// slide moves the player through the tick along whatever is met, under gravity if falling is set, and reports
// whether anything was met.
func (t *quake3Tick) slide(falling bool) (obstructed bool) {
	var buffer [mostLimits]vec32
	limits := buffer[:0]
	v := velocities{t.velocity, t.velocity}
	if falling {
		v.final.z -= t.gravityStep()
		v.travel.z = float32((v.travel.z + v.final.z) * 0.5)
		if t.touching {
			v.travel = deflectQuake3(v.travel, t.contact)
		}
	}
	undeflected, seconds := v.final, t.in.seconds
	t.report.HitWall = false

	for range sweepsPerSlide {
		hit := t.near.sweepQuake3(t.shape(), t.origin, t.origin.add(v.travel.scale(seconds)))
		if hit.stuck {
			t.velocity = v.travel.flat()
			return true
		}
		t.origin = hit.end
		if hit.fraction == 1 {
			break
		}
		t.Works.bump(hit.mover)
		if !obstructed {
			// The slide's own course is a limit, so that it never turns back.
			if t.touching {
				limits = append(limits, t.contact)
			}
			limits, obstructed = append(limits, v.travel.unit()), true
		}
		seconds -= float32(seconds * hit.fraction)
		t.report.HitWall = t.report.HitWall || hit.normal.z >= 0 && hit.normal.z < floorNormalZ

		free := len(limits) < mostLimits
		switch {
		case !free:
		case metBefore(hit.normal, limits):
			v.travel = v.travel.add(hit.normal)
			if !falling {
				v.final = v.travel
			}
		default:
			limits = append(limits, hit.normal)
			v, free = v.fitted(limits)
		}
		if !free {
			t.velocity = vec32{}
			return true
		}
	}
	t.velocity = v.final
	if t.LandingMillis > 0 { // skimming
		t.velocity = undeflected
	}
	return obstructed
}

func metBefore(normal vec32, limits []vec32) bool {
	for _, limit := range limits {
		if normal.dot(limit) > sameSurface {
			return true
		}
	}
	return false
}

// displace slides. If anything is in the way it slides again from a step's
// height up, and keeps that whatever comes of it.
func (t *quake3Tick) displace(falling bool) {
	origin, velocity := t.origin, t.velocity
	if !t.slide(falling) {
		return
	}
	stairJump := t.has.stairJumps && t.JumpMillis > 0 && t.velocity.z <= stairJumpRise
	if t.velocity.z > 0 && !stairJump && t.near.sweepQuake3(t.shape(), origin, origin.raised(-StepHeight)).normal.z < floorNormalZ {
		return // rising clear of the ground
	}
	lift := t.near.sweepQuake3(t.shape(), origin, origin.raised(StepHeight))
	if lift.stuck {
		return
	}
	t.origin, t.velocity = lift.end, velocity
	t.slide(falling)

	drop := t.near.sweepQuake3(t.shape(), t.origin, t.origin.raised(-(lift.end.z - origin.z)))
	t.origin = drop.end
	if drop.fraction < 1 {
		rise := t.velocity.z
		t.velocity = deflectQuake3(t.velocity, drop.normal)
		if t.Boosted {
			t.velocity.z = rise
		}
	}
}
