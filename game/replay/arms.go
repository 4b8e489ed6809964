package replay

import (
	"errors"
	"fmt"
	"math"

	"wishdir/movement"
)

// withoutArms returns s less all that weapons, haste, crouching and Quake's lean put in it.
func withoutArms(s movement.State) movement.State {
	s.Arm(0, movement.NoWeapon)
	s.ArmedMillis, s.MissileCount, s.InFlight = 0, 0, [movement.MostMissiles]movement.Missile{}
	s.Recoil, s.BodyRight, s.Crouched, s.Haste = 0, [3]float32{}, false, false
	return s
}

// checkArms says why a run in ruleset cannot start with what [withoutArms] takes from s, if it cannot.
func checkArms(s *movement.State, ruleset movement.Ruleset) error {
	const farthest, mostRecoil, longestReload, longestLife = 1e8, 2, 2 * movement.Second, 15 * movement.Second
	has := ruleset.Weapons()
	switch {
	case s.Weapons&^has != 0 || s.Weapon != movement.NoWeapon && !has.Has(s.Weapon) || s.Wanted > movement.PlasmaGun:
		return fmt.Errorf("a weapon in %s must be %s", ruleset, weaponNumbers(ruleset))
	case !ruleset.IsQuake3() && (s.Haste || s.Crouched):
		return fmt.Errorf("%s has no haste and no crouching", ruleset)
	case s.Phase > movement.WeaponRaising || s.Reload < -longestReload || s.Reload > longestReload:
		return errors.New(`"phase" must be from 0 to 3, and "reload" within ±2 seconds`)
	case s.ArmedMillis < 0:
		return errors.New(`"armed_ms" must not be negative`)
	case !within(mostRecoil, s.Recoil) || !within(1, s.BodyRight[:]...):
		return errors.New(`"recoil" must be within ±2, and each part of "body_right" within ±1`)
	}
	for i, m := range s.Missiles() {
		stored := m.Stored()
		if !has.Has(m.Weapon) || m.Life < -longestLife || m.Life > longestLife || !within(farthest, stored.Base[:]...) || !within(farthest, stored.Velocity[:]...) {
			return fmt.Errorf("missile %d has a weapon, a place, a velocity or a life that %s cannot give it", i+1, ruleset)
		}
	}
	return nil
}

func weaponNumbers(ruleset movement.Ruleset) string {
	if ruleset.Weapons().Has(movement.PlasmaGun) {
		return "1 for rockets, 2 for grenades, 3 for plasma, or 0"
	}
	return "1 for rockets, 2 for grenades, or 0"
}

// within reports whether each of numbers is one, and no further than limit from 0.
func within(limit float64, numbers ...float32) bool {
	for _, x := range numbers {
		if !(math.Abs(float64(x)) <= limit) {
			return false
		}
	}
	return true
}
