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

// flyQuake3Missiles moves the missiles through a frame of millis, oldest first. The last launched of them are new.
// Those that burst push the player.
func (f *frame) flyQuake3Missiles(millis, launched int) {
	if f.world.machinery == nil {
		f.ArmedMillis += int32(millis)
	} else {
		f.ArmedMillis = f.Works.millis() - quake3StartClock
	}
	for i := 0; i < int(f.MissileCount); {
		if f.flyQuake3(&f.InFlight[i], millis, i >= int(f.MissileCount)-launched) {
			i++
		} else {
			f.removeMissile(i)
		}
	}
}

// flyQuake3 reports whether m is still there at the end of a frame of millis.
func (f *frame) flyQuake3(m *Missile, millis int, isNew bool) bool {
	before, after := int(m.flownMillis), int(m.flownMillis)+millis
	if isNew {
		after = headStartMillis
	} else {
		m.Life -= Span(millis) * Millisecond
	}
	near := f.around(m.pathAt(before).widen())
	hit := near.sweepQuake3Missile(m.pathAt(before), m.pathAt(after))
	switch shootable := !hit.sky && f.shoot(f.world.machinery.part(hit.mover)); {
	case hit.fraction == 1 || m.Lying && !shootable:
		m.flownMillis = uint16(after)
	case hit.sky:
		return false
	case m.Weapon == GrenadeLauncher && !shootable:
		f.bounce(m, millis, after, hit)
	default:
		f.burst(m, burstPoint(hit.end, m.base))
		return false
	}
	if m.Life <= 0 {
		f.burst(m, m.pathAt(int(m.flownMillis)).cut())
	}
	return m.Life > 0
}

// bounce turns the grenade m away from hit, in a frame of millis. Without that, it would have been flownMillis from its base by now.
func (f *frame) bounce(m *Missile, millis, flownMillis int, hit pointHit) {
	now := quake3StartClock + int(f.ArmedMillis)
	struck := int(float32(now-millis) + float32(float32(millis)*hit.fraction))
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
