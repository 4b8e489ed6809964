package movement

const (
	pushPerKnockback = 5
	mostKnockback    = 200
	quadFactor       = 3
	splashLift       = 24  // a push points at a place this far above the origin
	cpmRocketSpread  = 1.2 // scales the level part of a rocket's push

	leastKnockbackMillis, mostKnockbackMillis = 50, 200
)

// burst explodes m at the point at. It pushes the player, and shoots the movers, that it reaches.
func (f *frame) burst(m *Missile, at vec32) {
	burst, weapon := Burst{Weapon: m.Weapon, At: at.widen()}, quake3Weapons[m.Weapon]
	if m.Quad {
		weapon.splash *= quadFactor
	}
	share := f.shareOfSplash(at, weapon.radius, f.outline(), 0)
	if knockback := min(int(weapon.splash*share), mostKnockback); knockback > 0 {
		way := f.Origin.narrow().sub(at).raised(splashLift).unit()
		if m.Weapon == RocketLauncher && f.rules.ruleset.mechanisms().cpmWeapons {
			way = way.flat().scale(cpmRocketSpread).raised(way.z)
		}
		push := way.scale(float32(pushPerKnockback * knockback))
		f.Velocity, burst.Push = f.Velocity.narrow().add(push).widen(), push.widen()
		if f.LandingMillis == 0 {
			f.LandingMillis, f.KnockedBack = min(max(2*knockback, leastKnockbackMillis), mostKnockbackMillis), true
		}
	}
	f.report.Burst.add(burst)
	if f.world.machinery == nil {
		return
	}
	for _, id := range f.world.machinery.shootable {
		if p := &f.world.machinery.parts[id]; f.shareOfSplash(at, weapon.radius, p.mover.outlineAt(f.Works.offsetOf(p).narrow()), id) > 0 {
			f.shoot(p)
		}
	}
}

// shareOfSplash returns how much of a burst with radius, at the point at, reaches outline, or 0 if that is too far or hidden.
// mover is the one whose outline it is, or 0 for the player's.
func (f *frame) shareOfSplash(at vec32, radius float32, outline box32, mover PartID) float32 {
	outside := func(x, low, high float32) float32 { return max(low-x, x-high, 0) }
	distance := vec32{
		outside(at.x, outline.low.x, outline.high.x),
		outside(at.y, outline.low.y, outline.high.y),
		outside(at.z, outline.low.z, outline.high.z),
	}.len()
	if distance >= radius {
		return 0
	}
	const aside = 15
	near, centre := f.around(at.widen()), outline.low.add(outline.high).scale(0.5)
	for i, offset := range [...]vec32{{}, {aside, aside, 0}, {aside, -aside, 0}, {-aside, aside, 0}, {-aside, -aside, 0}} {
		if hit := near.sweepQuake3Point(at, centre.add(offset)); hit.fraction == 1 || i == 0 && mover != 0 && hit.mover == mover {
			return 1 - distance/radius
		}
	}
	return 0
}

// outline returns the player's box as bursts and movers see it: a unit larger, and at whole numbers unless a teleporter or a
// mover has just placed them.
func (f *frame) outline() box32 {
	origin, one := f.Origin.narrow(), vec32{1, 1, 1}
	if !f.report.Teleported && !f.pushed {
		origin = origin.cut()
	}
	return box32{
		origin.sub(vec32{quake3HalfWidth, quake3HalfWidth, FeetDepth}).sub(one),
		origin.add(vec32{quake3HalfWidth, quake3HalfWidth, float32(f.HeadHeight())}).add(one),
	}
}
