package play

import (
	"strings"

	"wishdir/game/control"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// choosesGear reports whether the player may choose what they start with. A jump has its own.
func (s *sitting) choosesGear() bool {
	return s.level.Kind != levels.Jump && s.level.Drill == nil && !s.session.HasOpening()
}

// ownGear returns what the level gives at the spot in use.
func (s *sitting) ownGear() levels.Gear {
	return s.level.Spots[max(0, indexOfPlace(s.level.Spots, s.session.Terms().Spot))].Gear
}

// withChosenGear returns spot with the gear in use, if the player has chosen that. The gear of a spot with works was picked up.
func (s *sitting) withChosenGear(spot levels.Spot) levels.Spot {
	if inUse := s.session.Terms().Spot; inUse.Gear != s.ownGear() && inUse.Works == "" && spot.Works == "" {
		spot.Gear = inUse.Gear
	}
	return spot
}

// layOutGear offers the weapons of ruleset, and haste where it has that.
func (p *physicsPage) layOutGear(f *widget.Form, column *paint.Rect, gear *levels.Gear, ruleset movement.Ruleset) {
	f.Heading(column, "Weapons")
	for _, weapon := range ruleset.Weapons().List() {
		has := gear.Weapons.Has(weapon)
		if !f.Toggle(column.CutTop(36, 5), p.env.Keys.WithKey(shell.Sentence(weapon.Title()), control.ActionOf(weapon)), has) {
			continue
		}
		if gear.Weapons ^= movement.WeaponsOf(weapon); !has {
			gear.InHand = weapon
		}
		gear.Add(movement.NoWeapon) // which puts another in hand, if need be
	}
	if ruleset.IsQuake3() && f.Toggle(column.CutTop(36, 5), "Haste", gear.Haste) {
		gear.Haste = !gear.Haste
	}
	note := "With a weapon you also look up and down, and {fire} fires. Your own shots never kill you."
	if level := p.play.level; level.Kind != levels.FreePlay {
		note += " A run with other weapons than the level gives is practice."
	}
	f.Note(column, p.env.Keys.Fill(note))
}

// howToFire returns the first hint for a player who has weapon in hand.
func howToFire(weapon movement.Weapon) string {
	switch weapon {
	case movement.GrenadeLauncher:
		return "look down, fire with {fire}, and jump over the grenade just before it bursts"
	case movement.PlasmaGun:
		return "at a wall, look 70° down, jump, and hold {forward} and {fire}"
	}
	return "look down, then press {jump} and {fire} together"
}

// mostHints is how often a player who picks up a weapon, and never fires it, is told how. That takes the place of the coach's cues.
const mostHints = 3

// followWeapons takes in what the latest tick picked up, lost or fired.
func (h *hud) followWeapons() {
	a := h.Attempt()
	if a.Last().Report.Fired != movement.NoWeapon {
		h.armings = mostHints + 1
	}
	if a.Last().After.Weapons == h.weapons {
		return
	} else if h.weapons == 0 {
		h.armedAt, h.armings = a.Seconds(), h.armings+1
	}
	h.describe()
}

// foundWeaponHint returns [howToFire] for a while after a first weapon has been picked up, unless the player has fired before.
func (h *hud) foundWeaponHint() string {
	const showSeconds = 6
	a := h.Attempt()
	if weapon := a.Last().After.Weapon; weapon != movement.NoWeapon && h.armings <= mostHints && a.Seconds()-h.armedAt < showSeconds {
		return howToFire(weapon)
	}
	return ""
}

// describeKeys returns the keys for the corner of the screen: those of the weapons come first, if there is a choice.
func describeKeys(weapons movement.WeaponSet) string {
	list := weapons.List()
	if len(list) < 2 {
		return "{restart} restart · {rewind} rewind · {pause} menu"
	}
	var keys []string
	for _, weapon := range list {
		keys = append(keys, "{"+control.ActionOf(weapon).String()+"}")
	}
	return strings.Join(keys, " ") + " weapon · {restart} restart · {pause} menu"
}
