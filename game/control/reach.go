package control

import "wishdir/movement"

// A Reach is what a player can do besides running and jumping. With the zero Reach the view stays level, and the keys
// for weapons and crouching do nothing.
type Reach struct {
	// Up and Down bound the pitch.
	Up, Down float64
	Weapons  movement.WeaponSet
	Crouches bool
}

// Aims reports whether the view can leave the level.
func (r Reach) Aims() bool { return r.Up != r.Down }

var weaponActions = [...]Action{movement.RocketLauncher: Rocket, movement.GrenadeLauncher: Grenade, movement.PlasmaGun: Plasma}

// ActionOf returns the action that asks for weapon, which is not [movement.NoWeapon].
func ActionOf(weapon movement.Weapon) Action { return weaponActions[weapon] }
