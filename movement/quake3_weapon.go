package movement

import "math"

// A quake3Weapon holds the figures of one weapon.
type quake3Weapon struct {
	reload, hastedReload, life Span
	speed                      float32
	splash, radius             float32 // the knockback of a full hit, and how far it reaches
}

var quake3Weapons = [weaponCount]quake3Weapon{
	RocketLauncher:  {reload: 800 * Millisecond, hastedReload: 615 * Millisecond, life: 15 * Second, speed: 900, splash: 100, radius: 120},
	GrenadeLauncher: {reload: 800 * Millisecond, hastedReload: 615 * Millisecond, life: 2500 * Millisecond, speed: 700, splash: 100, radius: 150},
	PlasmaGun:       {reload: 100 * Millisecond, hastedReload: 76 * Millisecond, life: 10 * Second, speed: 2000, splash: 15, radius: 20},
}

const (
	loweringTime   = 200 * Millisecond
	raisingTime    = 250 * Millisecond
	emptyClickTime = 500 * Millisecond

	muzzleReach    = 14
	grenadeLoft    = 0.2
	cpmRocketSpeed = 1000
)

// workWeapon changes, reloads or fires the weapon.
func (t *quake3Tick) workWeapon() {
	if t.in.weapon != NoWeapon {
		t.Wanted = t.in.weapon
	}
	if t.Reload > 0 {
		t.Reload -= Span(t.in.millis) * Millisecond
	}
	busy := t.Phase == WeaponLowering || t.Phase == WeaponFiring && t.Reload > 0
	if t.Wanted != t.Weapon && t.Weapons.Has(t.Wanted) && !busy {
		t.changeWeapon(WeaponLowering, loweringTime)
	}
	switch {
	case t.Reload > 0:
	case t.Phase == WeaponLowering:
		t.changeWeapon(WeaponRaising, raisingTime)
		t.Weapon = t.Wanted
		if !t.Weapons.Has(t.Wanted) {
			t.Weapon = NoWeapon
		}
	case t.Phase == WeaponRaising:
		t.Phase = WeaponReady
	case !t.in.fire:
		t.Phase, t.Reload = WeaponReady, 0
	case t.Weapon == NoWeapon || !t.spendRound():
		t.Phase, t.Reload = WeaponFiring, t.Reload+emptyClickTime
	default:
		t.shoot()
	}
}

// changeWeapon begins phase, which lasts for span in the rulesets where a change takes time.
func (t *quake3Tick) changeWeapon(phase WeaponPhase, span Span) {
	t.Phase = phase
	if !t.has.cpmWeapons {
		t.Reload += span
	}
}

func (t *quake3Tick) shoot() {
	weapon := &quake3Weapons[t.Weapon]
	reload, speed := weapon.reload, weapon.speed
	if t.Haste {
		reload = weapon.hastedReload
	}
	t.Phase, t.Reload, t.report.Fired = WeaponFiring, t.Reload+reload, t.Weapon

	t.shots++
	aim := t.aim
	muzzle := t.origin.cut().raised(t.quake3EyeHeight()).add(aim.scale(muzzleReach)).cut()
	if t.Weapon == GrenadeLauncher {
		aim = aim.raised(grenadeLoft).unit()
	} else if t.Weapon == RocketLauncher && t.has.cpmWeapons {
		speed = cpmRocketSpeed
	}
	t.addMissile(Missile{Weapon: t.Weapon, base: muzzle, velocity: aim.unit().scale(speed).cut(), Life: weapon.life, Quad: t.hasQuad()})
}

// cut drops the fraction of x, towards zero. It never returns −0.
func cut(x float32) float32 { return float32(math.Trunc(float64(x))) + 0 }

func (a vec32) cut() vec32 { return vec32{cut(a.x), cut(a.y), cut(a.z)} }
