package movement

import "math"

// flyAll is the world's turn for the count oldest missiles.
func (v volley) flyAll(count int) {
	for i := 0; i < count; {
		if v.takeTurn(&v.InFlight[i]) {
			i++
		} else {
			v.removeMissile(i)
			count--
		}
	}
}

// takeTurn moves m on by the tick, and reports whether it is still there.
func (v volley) takeTurn(m *Missile) bool {
	seconds, engine := v.seconds, v.rules.engine()
	if engine != idQuake {
		m.Life -= SpanOf(seconds)
	}
	if engine == todaysServer {
		if m.flownMillis += uint16(quakeWorldMillis(seconds)); m.flownMillis < shortestTurn {
			return true
		}
		seconds, m.flownMillis = float64(m.flownMillis)/1000, 0
	}
	if m.Life <= SpanOf(seconds)+onTheEdge { // its time is up before this turn's end
		if m.Weapon == GrenadeLauncher {
			v.explode(m)
		}
		return false
	}
	if engine == idQuake {
		m.Life -= SpanOf(seconds)
	}
	return m.Lying || v.fly(m, seconds)
}

// fly moves m for seconds, or until it hits something, and reports whether it is still there.
func (v volley) fly(m *Missile, seconds float64) bool {
	from, velocity := m.base.widen(), m.velocity.widen()
	if m.Weapon == GrenadeLauncher {
		velocity = limitVelocity(velocity).raised(-float64(v.rules.values[Gravity] * seconds))
	}
	hit := v.world.sweepMissile(from, from.Add(velocity.Scale(seconds)))
	m.base = hit.end.narrow()
	if m.Weapon == GrenadeLauncher {
		m.velocity = v.world.pushGrenade(hit.end, velocity).narrow()
		if hit.fraction < 1 {
			m.bounceQuake(hit.normal)
		}
		return true
	}
	if hit.fraction == 1 && !hit.startedInside {
		return true
	}
	if v.world.quake == nil || !v.world.quake.isSky(hit.end) {
		v.explode(m)
	}
	return false
}

// sweepMissile sweeps a point as Quake does, which QuakeWorld's servers keep for all but players.
func (w *World) sweepMissile(from, to Vec) quakeHit {
	near := w.around(from)
	return near.sweepPoint(from, to)
}

// pushGrenade returns the velocity that a pusher gives to a grenade at point, or else velocity.
func (w *World) pushGrenade(point, velocity Vec) Vec {
	if len(w.triggers) == 0 {
		return velocity
	}
	for _, index := range *w.nearTriggers.in(w.lattice.cubeAt(point.narrow())) {
		trigger := &w.triggers[index]
		if bounds := (box{trigger.Low, trigger.High}); bounds.misses(point, point) {
			continue
		}
		for i := range trigger.Effects {
			if e := &trigger.Effects[i]; e.Kind == Push {
				velocity = e.Velocity
			}
		}
	}
	return velocity
}

// bounceQuake halves m's speed across the surface with normal, and keeps all of that along it.
func (m *Missile) bounceQuake(normal Vec) {
	const overbounce, slowestBounce = 1.5, 60
	velocity := m.velocity.widen()
	velocity = snapTiny(velocity.Sub(normal.Scale(overbounce * velocity.Dot(normal))))
	if m.Lying = normal.Z > floorNormalZ && velocity.Z < slowestBounce; m.Lying {
		velocity = Vec{}
	}
	m.velocity = velocity.narrow()
}

// explode bursts m where it is. The distance is to the centre of the player's box, but the push is towards the origin.
func (v volley) explode(m *Missile) {
	const radius, fullDamage, ownShare, pushOfDamage, centre = quakeSplashRadius, 120, 0.5, 8, (HeadHeight - FeetDepth) / 2
	burst := Burst{Weapon: m.Weapon, At: m.base.widen()}
	if distance := v.Origin.raised(centre).Sub(burst.At).Len(); distance <= radius && v.isExposedTo(burst.At) {
		damage := float64((fullDamage - float64(distance/2)) * ownShare)
		burst.Health = int16(math.Ceil(damage))
		if away := v.Origin.Sub(burst.At); away != (Vec{}) {
			burst.Push = away.Scale(pushOfDamage * damage / away.Len())
			v.Velocity = v.Velocity.Add(burst.Push)
		}
	}
	v.report.Burst.add(burst)
}

// The places round the player's origin of which a blast must see one.
var (
	sightLines       = []Vec{{}, {15, 15, 0}, {-15, -15, 0}, {-15, 15, 0}, {15, -15, 0}}
	serverSightLines = []Vec{
		{}, {8, 8, 0}, {-8, -8, 0}, {-8, 8, 0}, {8, -8, 0},
		{8, 8, 16}, {-8, -8, 16}, {-8, 8, 16}, {8, -8, 16},
		{8, 8, -12}, {-8, -8, -12}, {-8, 8, -12}, {8, -8, -12},
	}
)

func (v volley) isExposedTo(blast Vec) bool {
	offsets := sightLines
	if v.rules.On(ServerRules) {
		offsets = serverSightLines
	}
	for _, offset := range offsets {
		if v.world.sweepMissile(blast, v.Origin.Add(offset)).fraction == 1 {
			return true
		}
	}
	return false
}
