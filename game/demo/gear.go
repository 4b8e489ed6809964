package demo

import (
	"wishdir/levels"
	"wishdir/movement"
)

// GearIn returns what a player must be given to play s on level: what the demo's player used, less what they had picked up on the
// way by then.
func (t *Track) GearIn(level *levels.Level, s Stretch) levels.Gear {
	const early = 0.1 // seconds by which a demo may show something before its player is seen to reach it
	gear := t.gearUsedIn(level, s)
	_, had := t.momentOn(level, s.From)
	weapons, haste := had.Weapons, had.Haste
	for _, found := range t.findsIn(level, s) {
		if found.gear.Weapons&gear.Weapons&^weapons == 0 && (haste || !found.gear.Haste) {
			continue
		}
		sooner := t.gearUsedIn(level, Stretch{s.From, max(s.From, t.ticks.TicksAt(t.ticks.Seconds(found.tick)-early))})
		gear.Weapons &^= found.gear.Weapons &^ weapons &^ sooner.Weapons
		gear.Haste = gear.Haste && (haste || !found.gear.Haste || sooner.Haste)
		weapons, haste = weapons|found.gear.Weapons, haste || found.gear.Haste
	}
	gear.Add(movement.NoWeapon) // which puts another in hand, if need be
	return gear
}

// gearUsedIn returns what the player used in s on level: each weapon of the player's that pushed them, with the first in hand, and haste if they
// had any. A push whose shot cannot be told goes to the weapon that they fired about then.
func (t *Track) gearUsedIn(level *levels.Level, s Stretch) (gear levels.Gear) {
	for _, weapon := range t.ticks.Blasts(s.From, s.To) {
		gear.Add(weapon)
	}
	for tick := s.From; tick < min(s.To, t.ticks.Len()); tick++ {
		if held := t.ticks.Sent(tick).Weapon; held != movement.NoWeapon && !gear.Weapons.Has(held) && t.isStrayPushAt(level, tick) {
			gear.Add(held)
		}
		if _, haste := t.ticks.PlainRulesAt(tick); haste {
			gear.Haste = true
		}
	}
	return gear
}

// findsIn lists what the player picks up in s on level.
func (t *Track) findsIn(level *levels.Level, s Stretch) (finds []find) {
	if f, _ := t.followingOn(level, nil); f != nil {
		for _, found := range f.finds {
			if found.tick > s.From && found.tick <= s.To {
				finds = append(finds, found)
			}
		}
	}
	return finds
}

// foundIn sums up [Track.findsIn].
func (t *Track) foundIn(level *levels.Level, s Stretch) (gear levels.Gear) {
	for _, found := range t.findsIn(level, s) {
		gear.Weapons, gear.Haste = gear.Weapons|found.gear.Weapons, gear.Haste || found.gear.Haste
	}
	return gear
}

// gearFor returns what a player who takes over on level has as leadIn begins: given, which is the gear of the whole demo, any weapon
// that has been picked up and pushes in it, and that moment's haste. In hand is the one that was then held, or else the first.
func (t *Track) gearFor(level *levels.Level, given levels.Gear, leadIn Stretch) levels.Gear {
	_, had := t.momentOn(level, leadIn.From)
	for _, weapon := range t.ticks.Blasts(0, t.ticks.Len()) {
		if had.Weapons.Has(weapon) {
			given.Add(weapon)
		}
	}
	if held := t.ticks.Sent(leadIn.To).Weapon; given.Weapons.Has(held) {
		given.InHand = held
	}
	_, hasted := t.ticks.PlainRulesAt(leadIn.To)
	given.Haste = hasted && !t.foundIn(level, leadIn).Haste
	return given
}

// GearToRace returns what a player must be given at the start of level to race run, on the way to which they may pick things up.
func (t *Track) GearToRace(level *levels.Level, run TimedRun) levels.Gear {
	gear := t.GearIn(level, Stretch{run.From, run.To})
	before := t.foundIn(level, Stretch{t.UnbrokenRound(level, run.From).From, run.From})
	gear.Weapons, gear.Haste = gear.Weapons&^before.Weapons, gear.Haste && !before.Haste
	gear.Add(movement.NoWeapon)
	return gear
}
