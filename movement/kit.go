package movement

import "time"

// A Power is something that an item gives for a time.
type Power uint8

// The powers.
const (
	NoPower Power = iota
	Haste         // only in Quake III
	Quad
	powerCount
)

// A kit is what a map's parts have given the player, or taken, apart from the weapons themselves.
type kit struct {
	// Counted are the weapons that were found in Quake III. Any other has endless rounds.
	Counted WeaponSet
	Rounds  [weaponCount]uint8
	// PowerEnds are on the clock, and 0 for a power that has not been found.
	PowerEnds  [powerCount]time.Duration
	HealthLost int16
	Points     int32
}

// Rounds returns how many shots are left in weapon, and false if they are endless.
func (s *State) Rounds(weapon Weapon) (_ int, counted bool) {
	return int(s.Works.kit.Rounds[weapon]), s.Works.kit.Counted.Has(weapon)
}

// PowerLeft returns the seconds for which the player has power from an item, and false if they do not.
func (s *State) PowerLeft(power Power) (_ float64, has bool) {
	end := s.Works.kit.PowerEnds[power]
	return max(0, end-s.Works.time.Clock).Seconds(), end != 0
}

func (s *State) hasQuad() bool { return s.Works.kit.PowerEnds[Quad] != 0 }

const mostRounds = 200

// gainRounds reports false if the player had all that they can hold.
func (f *frame) gainRounds(weapon Weapon, rounds int) bool {
	held := &f.Works.kit.Rounds[weapon]
	hadRoom := *held < mostRounds
	if hadRoom {
		*held = uint8(min(max(int(*held)+rounds, 0), mostRounds))
	}
	return hadRoom
}

// gainQuake3Weapon raises the rounds to amount, or by one if they are there already, unless amount is negative.
func (f *frame) gainQuake3Weapon(weapon Weapon, amount int) {
	if !f.Weapons.Has(weapon) {
		f.Weapons, f.report.Found = f.Weapons|WeaponsOf(weapon), weapon
		f.Works.kit.Counted |= WeaponsOf(weapon)
	}
	if amount >= 0 {
		f.gainRounds(weapon, max(1, amount-int(f.Works.kit.Rounds[weapon])))
	}
}

// spendRound reports whether the weapon in hand had one.
func (s *State) spendRound() bool {
	rounds, counted := s.Rounds(s.Weapon)
	if counted && rounds > 0 {
		s.Works.kit.Rounds[s.Weapon]--
	}
	return !counted || rounds > 0
}

// gainLauncher puts one of Quake's in the player's hands, even while they reload.
func (f *frame) gainLauncher(weapon Weapon) {
	f.Weapons |= WeaponsOf(weapon)
	if f.rules.ruleset == Quake || f.Weapon != RocketLauncher {
		f.Weapon = weapon
	}
}

func (f *frame) gainPower(power Power, seconds int) {
	end, clock := &f.Works.kit.PowerEnds[power], f.Works.time.Clock
	switch {
	case power == Haste && f.Haste && *end == 0: // it never runs out
		return
	case !f.rules.ruleset.IsQuake3():
		*end = clock
	case *end == 0:
		*end = clock.Truncate(time.Second)
	}
	*end = max(1, *end+time.Duration(seconds)*time.Second)
	f.Haste = f.Haste || power == Haste
}

// losePowers ends those whose time is up. In Quake III one lasts through the frame on which it ends.
func (f *frame) losePowers() {
	ends, clock := &f.Works.kit.PowerEnds, f.Works.time.Clock+time.Duration(edge)*time.Microsecond
	if f.rules.ruleset.IsQuake3() {
		clock -= time.Millisecond
	}
	for power := Haste; power < powerCount; power++ {
		if ends[power] != 0 && ends[power] <= clock {
			ends[power], f.Haste = 0, f.Haste && power != Haste
		}
	}
}
