package movement

// MostMissiles is how many can be in flight. It leaves room for every grenade that a player can have out, and one more.
const MostMissiles = 6

// A Missile is a rocket, a grenade or a ball of plasma in flight.
type Missile struct {
	// In Quake III, base and velocity are those of the launch or the last bounce, flownMillis ago. In Quake and
	// QuakeWorld they are those of its last turn, which only today's servers can put off.
	base, velocity vec32
	// Life is the time left until it bursts or vanishes by itself: a grenade's fuse.
	Life        Span
	flownMillis uint16
	Weapon      Weapon // that fired it
	Lying       bool   // a grenade has come to rest
	Quad        bool   // it was fired with Quake III's
}

// Origin returns where m is.
func (m *Missile) Origin() Vec { return m.pathAt(int(m.flownMillis)).widen() }

// Velocity returns that of m, which is zero once it is lying.
func (m *Missile) Velocity() Vec { return m.velocityAt(int(m.flownMillis)).widen() }

// quake3MissileGravity holds whatever the map's gravity is.
const quake3MissileGravity = 800

// pathAt returns where m is, millis after it was at its base, if it strikes nothing.
func (m *Missile) pathAt(millis int) vec32 {
	seconds := float32(float32(millis) * 0.001)
	at := m.base.add(m.velocity.scale(seconds))
	if m.falls() {
		at.z -= float32(float32(quake3MissileGravity/2*seconds) * seconds)
	}
	return at
}

// velocityAt returns the velocity of m, millis after it was at its base.
func (m *Missile) velocityAt(millis int) vec32 {
	if !m.falls() {
		return m.velocity
	}
	return m.velocity.raised(-float32(quake3MissileGravity * float32(float32(millis)*0.001)))
}

func (m *Missile) falls() bool { return m.Weapon == GrenadeLauncher && !m.Lying }

// Missiles returns those in flight, oldest first. The slice is part of s.
func (s *State) Missiles() []Missile { return s.InFlight[:s.MissileCount] }

// addMissile launches m. With no room left, it takes the place of the plasma furthest from the player or, if there
// is none, of the furthest rocket. A player can overtake a rocket, but hardly plasma.
func (s *State) addMissile(m Missile) {
	if s.MissileCount == MostMissiles {
		furthest, distance, kind := 0, 0.0, RocketLauncher
		for i := range s.InFlight {
			old := &s.InFlight[i]
			if d := old.Origin().Sub(s.Origin).Len(); old.Weapon == kind && d > distance || old.Weapon == PlasmaGun && kind != PlasmaGun {
				furthest, distance, kind = i, d, old.Weapon
			}
		}
		s.removeMissile(furthest)
	}
	s.InFlight[s.MissileCount] = m
	s.MissileCount++
}

// removeMissile keeps the order of the others, and clears the spare place so that equal states compare equal.
func (s *State) removeMissile(index int) {
	copy(s.InFlight[index:], s.InFlight[index+1:s.MissileCount])
	s.MissileCount--
	s.InFlight[s.MissileCount] = Missile{}
}

// A Burst is what the missiles that exploded in one tick did.
type Burst struct {
	// Weapon and At are of the one that pushed hardest. Weapon is [NoWeapon] if none exploded.
	Weapon Weapon
	// Early says that a push came before the player's move, as in id's QuakeWorld, and not after it.
	Early bool
	// Health is what they would cost in Quake and QuakeWorld, without armour.
	Health int16
	At     Vec
	// Push is the velocity that they added. It is zero if none reached the player.
	Push Vec
}

// add takes in other, which happened in the same tick.
func (b *Burst) add(other Burst) {
	if b.Weapon == NoWeapon || other.Push.Len() > b.Push.Len() {
		b.Weapon, b.At, b.Early = other.Weapon, other.At, other.Early
	}
	b.Push, b.Health = b.Push.Add(other.Push), b.Health+other.Health
}
