package movement

import (
	"fmt"
	"math"
	"strings"
)

// A Weapon is one whose shots push the player.
type Weapon uint8

// The weapons. Append-only: traces, replays and fingerprints hold their numbers.
const (
	NoWeapon Weapon = iota
	RocketLauncher
	GrenadeLauncher
	PlasmaGun // only in Quake III
	weaponCount
)

var weaponNames = [weaponCount]struct{ name, title string }{
	{"none", "no weapon"}, {"rocket", "rocket launcher"}, {"grenade", "grenade launcher"}, {"plasma", "plasma gun"},
}

// String returns the name used in files, such as "rocket".
func (w Weapon) String() string { return weaponNames[w].name }

// Title returns the name shown to players, such as "rocket launcher".
func (w Weapon) Title() string { return weaponNames[w].title }

// ParseWeapon returns the weapon called name, in any letter case.
func ParseWeapon(name string) (Weapon, error) {
	for _, w := range AllWeapons.List() {
		if strings.EqualFold(name, w.String()) {
			return w, nil
		}
	}
	return NoWeapon, fmt.Errorf("unknown weapon %q: use rocket, grenade or plasma", name)
}

// A WeaponSet has a bit for the number of each weapon in it.
type WeaponSet uint8

// AllWeapons holds every weapon of any ruleset.
const AllWeapons WeaponSet = 1<<weaponCount - 2

// WeaponsOf returns the set of weapons, without [NoWeapon].
func WeaponsOf(weapons ...Weapon) WeaponSet {
	var set WeaponSet
	for _, w := range weapons {
		set |= 1 << w
	}
	return set & AllWeapons
}

// Has reports whether w is in s.
func (s WeaponSet) Has(w Weapon) bool { return s&AllWeapons&(1<<w) != 0 }

// List returns the weapons in s, in the order of their numbers.
func (s WeaponSet) List() []Weapon {
	var list []Weapon
	for w := range weaponCount {
		if s.Has(w) {
			list = append(list, w)
		}
	}
	return list
}

// Weapons returns those that r has.
func (r Ruleset) Weapons() WeaponSet {
	if r.IsQuake3() {
		return AllWeapons
	}
	return WeaponsOf(RocketLauncher, GrenadeLauncher)
}

// A WeaponPhase is what Quake III's weapon is doing.
type WeaponPhase uint8

// The phases. Append-only: replays hold their numbers.
const (
	WeaponReady WeaponPhase = iota
	WeaponFiring
	WeaponLowering
	WeaponRaising
)

// Arm gives s the weapons owned, and puts inHand in its hands, ready to fire.
func (s *State) Arm(owned WeaponSet, inHand Weapon) {
	s.Weapons, s.Weapon, s.Wanted = owned|WeaponsOf(inHand), inHand, inHand
	s.Phase, s.Reload = WeaponReady, 0
}

// A Span is a time of up to 21 s. It is exact in milliseconds, and half the size of a float64.
type Span int32

// The units of a [Span].
const (
	Millisecond Span = 100_000
	Second           = 1000 * Millisecond
)

// SpanOf returns the span nearest to seconds.
func SpanOf(seconds float64) Span { return Span(math.Round(seconds * float64(Second))) }

// Seconds returns the length of s.
func (s Span) Seconds() float64 { return float64(s) / float64(Second) }

// SplashRadius returns how far from its burst a shot of w pushes under r.
func (r Ruleset) SplashRadius(w Weapon) float64 {
	if r.IsQuake3() {
		return float64(quake3Weapons[w].radius)
	}
	return quakeSplashRadius
}

const quakeSplashRadius = 160
