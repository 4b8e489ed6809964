package quakecfg

import (
	"slices"

	"wishdir/game/control"
)

var (
	// choosingCommands take a weapon's number. ezQuake's take several, the most wanted first.
	choosingCommands = []string{"weapon", "impulse", "+fire", "+fire_ar"}
	changingCommands = append([]string{"weapnext", "weapprev"}, choosingCommands...)
	firingCommands   = []string{"+attack", "+fire", "+fire_ar"}
	// pitchingCommands are how a script throws the view down and back.
	pitchingCommands = []string{"cl_pitchspeed", "centerview", "force_centerview"}
)

// weaponNumbers has each family's number for the weapons that push.
var weaponNumbers = map[Family]map[control.Action]string{
	QuakeFamily:  {control.Rocket: "7", control.Grenade: "6"},
	Quake3Family: {control.Rocket: "5", control.Grenade: "4", control.Plasma: "8"},
}

// choiceOf returns the name under which [script.reach] lists the choice of the weapon with number.
func choiceOf(number string) string { return "weapon " + number }

func reachesAny(reached map[string]bool, commands []string) bool {
	return slices.ContainsFunc(commands, func(command string) bool { return reached[command] })
}

func isLook(action control.Action) bool {
	return action == control.LookUp || action == control.LookDown
}

// readWeapons returns what is left of actions, or added to them, by the weapon commands in reached, which the bind of
// key leads to. A script that moves or aims for the player as it handles a weapon is listed as skipped.
func (f *Findings) readWeapons(reached map[string]bool, actions []control.Action, key string) (_ []control.Action, isScript bool) {
	fires, changes, pitches := reachesAny(reached, firingCommands), reachesAny(reached, changingCommands), reachesAny(reached, pitchingCommands)
	moves := slices.ContainsFunc(actions, func(action control.Action) bool { return action != control.Fire })
	aims := pitches || reached["+lookdown"]
	switch {
	case fires && reached["+jump"] && !aims && !changes:
		f.skip("the shot of %s, which is a rocket-jump script: here it only jumps", key)
		return []control.Action{control.Jump}, true
	case fires && (reached["+jump"] || aims):
		f.skip("%s is a rocket-jump script: here you aim, jump and fire yourself", key)
		return nil, true
	case moves && (pitches || changes):
		f.skip("%s is a weapon script", key)
		return nil, true
	}
	return f.withWeapon(reached, actions), false
}

// withWeapon returns actions with the weapon that the commands in reached choose, and with fire if they shoot it.
// A key that shoots some other weapon does nothing here, and nor does one that goes through several.
func (f *Findings) withWeapon(reached map[string]bool, actions []control.Action) []control.Action {
	var chosen []control.Action
	for action, number := range weaponNumbers[f.Family] {
		if reached[choiceOf(number)] {
			chosen = append(chosen, action)
		}
	}
	switch {
	case !reachesAny(reached, choosingCommands):
		return actions
	case len(chosen) != 1:
		return nil
	case reachesAny(reached, firingCommands):
		return append(chosen, control.Fire)
	}
	return chosen
}
