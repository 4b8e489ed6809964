package movement

const (
	// quake3StartClock is the game's clock, in milliseconds, when a run begins.
	quake3StartClock = 1000
	// headStartMillis is how much of its path a missile covers in the frame of its launch.
	headStartMillis = 50

	bounceShare  = 0.65 // of a grenade's speed
	restingSpeed = 40
	restingSlope = 0.2 // a grenade can lie on a surface that faces up more than this
)

// A quake3Frame is the part of a command that follows the player's move and the triggers.
type quake3Frame struct {
	*State
	world  *World
	has    *mechanisms
	report *Report
	millis int
}

// flyQuake3Missiles moves the missiles through a frame of millis, oldest first. The last launched of them are new.
// Those that burst push the player.
func flyQuake3Missiles(rules *Rules, world *World, state *State, millis, launched int, report *Report) {
	state.ArmedMillis += int32(millis)
	f := quake3Frame{state, world, rules.ruleset.mechanisms(), report, millis}
	for i := 0; i < int(state.MissileCount); {
		if f.fly(&state.InFlight[i], i >= int(state.MissileCount)-launched) {
			i++
		} else {
			state.removeMissile(i)
		}
	}
}

// fly reports whether m is still there at the end of the frame.
func (f *quake3Frame) fly(m *Missile, isNew bool) bool {
	before, after := int(m.flownMillis), int(m.flownMillis)+f.millis
	if isNew {
		after = headStartMillis
	} else {
		m.Life -= Span(f.millis) * Millisecond
	}
	switch hit := f.world.sweepQuake3Missile(m.pathAt(before), m.pathAt(after)); {
	case hit.fraction == 1 || m.Lying:
		m.flownMillis = uint16(after)
	case hit.sky:
		return false
	case m.Weapon == GrenadeLauncher:
		f.bounce(m, after, hit)
	default:
		f.burst(m.Weapon, burstPoint(hit.end, m.base))
		return false
	}
	if m.Life <= 0 {
		f.burst(m.Weapon, m.pathAt(int(m.flownMillis)).cut())
	}
	return m.Life > 0
}

// bounce turns the grenade m away from hit. Without that, it would have been flownMillis from its base by now.
func (f *quake3Frame) bounce(m *Missile, flownMillis int, hit pointHit) {
	now := quake3StartClock + int(f.ArmedMillis)
	struck := int(float32(now-f.millis) + float32(float32(f.millis)*hit.fraction))
	velocity := m.velocityAt(flownMillis - (now - struck))
	velocity = velocity.add(hit.normal.scale(-2 * velocity.dot(hit.normal))).scale(bounceShare)
	m.flownMillis = 0
	if hit.normal.z > restingSlope && velocity.len() < restingSpeed {
		m.base, m.velocity, m.Lying = hit.end, vec32{}, true
	} else {
		m.base, m.velocity = hit.end.add(hit.normal), velocity
	}
}

// burstPoint makes whole numbers of at, where a missile from base struck. Only where they are positive is that a
// rounding towards base.
func burstPoint(at, base vec32) vec32 {
	whole := func(at, base float32) float32 {
		if base > at {
			return cut(at) + 1
		}
		return cut(at)
	}
	return vec32{whole(at.x, base.x), whole(at.y, base.y), whole(at.z, base.z)}
}
