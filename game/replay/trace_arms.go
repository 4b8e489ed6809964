package replay

import (
	"fmt"
	"math"

	"wishdir/movement"
)

// traceArms is what [withoutArms] takes from a start. What follows Haste is needed only in the middle of a run.
type traceArms struct {
	Weapon  number   `json:"weapon,omitzero"`
	Weapons []number `json:"weapons,omitempty"`
	Haste   flag     `json:"haste,omitzero"`

	Crouched    bool                 `json:"crouched,omitzero"`
	Wanted      *number              `json:"wanted,omitempty"` // if it is not the weapon in hand
	Phase       movement.WeaponPhase `json:"phase,omitzero"`
	Reload      float64              `json:"reload,omitzero"`
	ArmedMillis int32                `json:"armed_ms,omitzero"`
	Recoil      float32              `json:"recoil,omitzero"`
	BodyRight   [3]float32           `json:"body_right,omitzero"`
	Missiles    []traceMissile       `json:"missiles,omitempty"`
}

type traceMissile struct {
	Weapon      movement.Weapon `json:"weapon"`
	Base        [3]float32      `json:"base"`
	Velocity    [3]float32      `json:"velocity"`
	FlownMillis uint16          `json:"flown_ms,omitzero"`
	Life        float64         `json:"life"`
	Lying       bool            `json:"lying,omitzero"`
	Quad        bool            `json:"quad,omitzero"`
}

func traceArmsOf(s *movement.State) traceArms {
	a := traceArms{
		Weapon: number(s.Weapon), Haste: flag(s.Haste), Crouched: s.Crouched, ArmedMillis: s.ArmedMillis,
		Phase: s.Phase, Reload: s.Reload.Seconds(), Recoil: s.Recoil, BodyRight: s.BodyRight,
	}
	for _, w := range s.Weapons.List() {
		a.Weapons = append(a.Weapons, number(w))
	}
	if s.Wanted != s.Weapon {
		a.Wanted = new(number(s.Wanted))
	}
	for _, missile := range s.Missiles() {
		m := missile.Stored()
		a.Missiles = append(a.Missiles, traceMissile{m.Weapon, m.Base, m.Velocity, m.FlownMillis, m.Life.Seconds(), m.Lying, m.Quad})
	}
	return a
}

// read adds a to s, the start of a run in ruleset.
func (a *traceArms) read(s *movement.State, ruleset movement.Ruleset) error {
	named := append([]number{a.Weapon}, a.Weapons...)
	var owned movement.WeaponSet
	for _, n := range named {
		weapon, err := weaponOf(n, ruleset)
		if err != nil {
			return err
		}
		owned |= movement.WeaponsOf(weapon)
	}
	s.Arm(owned, movement.Weapon(a.Weapon))
	if a.Wanted != nil {
		var err error
		if s.Wanted, err = weaponOf(*a.Wanted, ruleset); err != nil {
			return err
		}
	}
	s.Haste, s.Crouched, s.ArmedMillis = bool(a.Haste), a.Crouched, a.ArmedMillis
	s.Phase, s.Reload, s.Recoil, s.BodyRight = a.Phase, spanOf(a.Reload), a.Recoil, a.BodyRight
	if len(a.Missiles) > movement.MostMissiles {
		return fmt.Errorf("there are %d missiles, and the limit is %d", len(a.Missiles), movement.MostMissiles)
	}
	s.MissileCount = uint8(len(a.Missiles))
	for i, m := range a.Missiles {
		s.InFlight[i] = movement.StoredMissile{Weapon: m.Weapon, Base: m.Base, Velocity: m.Velocity, FlownMillis: m.FlownMillis, Life: spanOf(m.Life), Lying: m.Lying, Quad: m.Quad}.Missile()
	}
	return checkArms(s, ruleset)
}

// weaponOf returns the weapon of ruleset that has the number n, which is none for 0.
func weaponOf(n number, ruleset movement.Ruleset) (movement.Weapon, error) {
	for weapon := range movement.PlasmaGun + 1 {
		if n == number(weapon) && (weapon == movement.NoWeapon || ruleset.Weapons().Has(weapon)) {
			return weapon, nil
		}
	}
	return movement.NoWeapon, fmt.Errorf("a weapon in %s must be %s, not %g", ruleset, weaponNumbers(ruleset), n)
}

// spanOf returns seconds, held to what a span can be.
func spanOf(seconds float64) movement.Span {
	longest := movement.Span(math.MaxInt32).Seconds()
	return movement.SpanOf(min(max(seconds, -longest), longest))
}
