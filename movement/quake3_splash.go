package movement

const (
	pushPerKnockback = 5
	splashLift       = 24  // a push points at a place this far above the origin
	cpmRocketSpread  = 1.2 // scales the level part of a rocket's push

	leastKnockbackMillis, mostKnockbackMillis = 50, 200
)

// burst explodes a missile of weapon at the point at, and pushes the player if it reaches them.
func (f *quake3Frame) burst(weapon Weapon, at vec32) {
	burst := Burst{Weapon: weapon, At: at.widen()}
	if knockback := f.knockback(&quake3Weapons[weapon], at); knockback > 0 {
		way := f.Origin.narrow().sub(at).raised(splashLift).unit()
		if weapon == RocketLauncher && f.has.cpmWeapons {
			way = way.flat().scale(cpmRocketSpread).raised(way.z)
		}
		push := way.scale(float32(pushPerKnockback * knockback))
		f.Velocity, burst.Push = f.Velocity.narrow().add(push).widen(), push.widen()
		if f.LandingMillis == 0 {
			f.LandingMillis, f.KnockedBack = min(max(2*knockback, leastKnockbackMillis), mostKnockbackMillis), true
		}
	}
	f.report.Burst.add(burst)
}

// knockback returns how hard a burst of weapon at the point at strikes the player, or 0 if they are out of reach or hidden.
func (f *quake3Frame) knockback(weapon *quake3Weapon, at vec32) int {
	outline := f.outline()
	outside := func(x, low, high float32) float32 { return max(low-x, x-high, 0) }
	distance := vec32{
		outside(at.x, outline.low.x, outline.high.x),
		outside(at.y, outline.low.y, outline.high.y),
		outside(at.z, outline.low.z, outline.high.z),
	}.len()
	if distance >= weapon.radius {
		return 0
	}
	const aside = 15
	centre := outline.low.add(outline.high).scale(0.5)
	for _, offset := range [...]vec32{{}, {aside, aside, 0}, {aside, -aside, 0}, {-aside, aside, 0}, {-aside, -aside, 0}} {
		if f.world.sweepQuake3Point(at, centre.add(offset)).fraction == 1 {
			return int(weapon.splash * (1 - distance/weapon.radius))
		}
	}
	return 0
}

// outline returns the player's box as a burst sees it: at whole numbers, unless they were just teleported, and a unit larger.
func (f *quake3Frame) outline() box32 {
	origin, one := f.Origin.narrow(), vec32{1, 1, 1}
	if !f.report.Teleported {
		origin = origin.cut()
	}
	return box32{
		origin.sub(vec32{quake3HalfWidth, quake3HalfWidth, FeetDepth}).sub(one),
		origin.add(vec32{quake3HalfWidth, quake3HalfWidth, float32(f.HeadHeight())}).add(one),
	}
}
