package movement

import "math"

// flyAll is the world's turn for the count oldest missiles.
func (f *frame) flyAll(count int) {
	for i := 0; i < count; {
		if f.flyOn(&f.InFlight[i]) {
			i++
		} else {
			f.removeMissile(i)
			count--
		}
	}
}

// flyOn moves m on by the tick, and reports whether it is still there.
func (f *frame) flyOn(m *Missile) bool {
	seconds, engine := f.seconds, f.rules.engine()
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
			f.explode(m)
		}
		return false
	}
	if engine == idQuake {
		m.Life -= SpanOf(seconds)
	}
	return m.Lying || f.fly(m, seconds)
}

// fly moves m for seconds, or until it hits something, and reports whether it is still there.
func (f *frame) fly(m *Missile, seconds float64) bool {
	from, velocity := m.base.widen(), m.velocity.widen()
	if m.Weapon == GrenadeLauncher {
		velocity = limitVelocity(velocity).raised(-float64(f.rules.values[Gravity] * seconds))
	}
	hit := f.sweepMissile(from, from.Add(velocity.Scale(seconds)))
	m.base = hit.end.narrow()
	if m.Weapon == GrenadeLauncher {
		m.velocity = f.pushGrenade(hit.end, velocity).narrow()
		if hit.fraction < 1 {
			m.bounceQuake(hit.normal)
		}
		return true
	}
	if hit.fraction == 1 && !hit.startedInside {
		return true
	}
	if f.world.quake == nil || !f.world.quake.isSky(hit.end) {
		f.shoot(f.world.machinery.part(hit.mover))
		f.explode(m)
	}
	return false
}

// sweepMissile sweeps a point as Quake does, which QuakeWorld's servers keep for all but players.
func (f *frame) sweepMissile(from, to Vec) quakeHit {
	near := f.around(from)
	return near.sweepPoint(from, to)
}

// pushGrenade returns the velocity that a pusher gives to a grenade at point, or else velocity.
func (f *frame) pushGrenade(point, velocity Vec) Vec {
	w := f.world
	if len(w.triggers) == 0 {
		return velocity
	}
	for _, index := range *w.nearTriggers.in(w.lattice.cubeAt(point.narrow())) {
		trigger := &w.triggers[index]
		if bounds := (box{trigger.Low, trigger.High}); bounds.misses(point, point) {
			continue
		}
		if p := w.machinery.part(trigger.Part); p != nil && f.Works.marked(p.goneMark) {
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
func (f *frame) explode(m *Missile) {
	const radius, fullDamage, ownShare, quadFactor, centre = quakeSplashRadius, 120, 0.5, 4, (HeadHeight - FeetDepth) / 2
	burst := Burst{Weapon: m.Weapon, At: m.base.widen()}
	if distance := f.Origin.raised(centre).Sub(burst.At).Len(); distance <= radius && f.isExposedTo(burst.At) {
		damage := float64((fullDamage - float64(distance/2)) * ownShare)
		if f.hasQuad() {
			damage *= quadFactor
		}
		burst.Push, burst.Health = f.hurt(damage, burst.At)
	}
	f.report.Burst.add(burst)
	if f.world.machinery != nil {
		f.blastMovers(burst.At)
	}
}

// hurt pushes the player straight away from source, by damage. It returns the push, and the health that it would cost.
func (f *frame) hurt(damage float64, source Vec) (push Vec, health int16) {
	const pushOfDamage = 8
	if away := f.Origin.Sub(source); away != (Vec{}) {
		push = away.Scale(pushOfDamage * damage / away.Len())
		f.Velocity = f.Velocity.Add(push)
	}
	return push, int16(math.Ceil(damage))
}

// blastMovers shoots those whose centres an explosion at blast reaches.
func (f *frame) blastMovers(blast Vec) {
	for _, id := range f.world.machinery.shootable {
		p := &f.world.machinery.parts[id]
		if centre := p.mover.centreAt(f.Works.offsetOf(p)); centre.Sub(blast).Len() <= quakeSplashRadius {
			if hit := f.sweepMissile(blast, centre); hit.fraction == 1 || hit.mover == id {
				f.shoot(p)
			}
		}
	}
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

func (f *frame) isExposedTo(blast Vec) bool {
	offsets := sightLines
	if f.rules.On(ServerRules) {
		offsets = serverSightLines
	}
	for _, offset := range offsets {
		if f.sweepMissile(blast, f.Origin.Add(offset)).fraction == 1 {
			return true
		}
	}
	return false
}
