package maps

import (
	"slices"
	"strings"

	"wishdir/levels/textfile"
)

// Maps are made for many games and their mods, so no list of classes is complete. One that is not known is judged by
// its shape and the beginning of its name.
var (
	activePrefixes = []string{"func_", "trigger_", "target_", "shooter_", "trap_", "monster_", "df_", "defrag_", "misc_explobox", "misc_fireball", "holdable_teleporter"}
	// harmless are those that neither move nor time a player, or only mark a place.
	harmless = []string{
		"func_illusionary", "func_group", "func_detail", "func_episodegate", "race_route_start", "race_route_marker",
		"trigger_monsterjump", "trigger_custom_monsterjump", "trigger_setskill",
		"target_position", "target_location", "target_speaker", "target_print", "target_smallprint",
	}
)

// mayMatter reports whether e, whose class does nothing here, could move or time the player in the real game.
func mayMatter(e *entity) bool {
	name := e.Class()
	isActive := slices.ContainsFunc(activePrefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
	return name != "" && !slices.Contains(harmless, name) && (isActive || e.model != nil)
}

// unsupported lists the class of e in [Stage.Unsupported].
func unsupported(b *stageBuilder, e *entity) {
	const longest = 40
	name := textfile.Plain(e.Class(), longest)
	if strings.HasPrefix(name, "monster_") {
		name = "monster_*"
	}
	b.Unsupported = appendNew(b.Unsupported, name)
}

// partly lists the class of e in [Stage.Unsupported], with the way in which e uses it and the stage does not.
func (b *stageBuilder) partly(e *entity, way string) {
	b.Unsupported = appendNew(b.Unsupported, e.Class()+" ("+way+")")
}

// ifItSwitches names e, which only passes a signal on, unless all that it could signal is a light, a sound or the like.
func ifItSwitches(b *stageBuilder, e *entity) {
	const mostTried = 64
	for _, targets := range [...][]*entity{b.targets(e), b.byName[b.foldName(e.Entity["killtarget"])]} {
		if len(targets) > mostTried || slices.ContainsFunc(targets, mayMatter) {
			unsupported(b, e)
		}
	}
}

func noteKeptSpeed(b *stageBuilder, e *entity) {
	const keepsSpeed = 1
	if e.Flag(keepsSpeed) {
		b.partly(e, "keeping speed")
	}
}

// pushing places an item, of kind and with name, that would move the player. It is listed in [Stage.Idle], and in Quake III
// by its title in [Stage.Weapons].
func pushing(kind ItemKind, name, title string) placeFunc {
	return func(b *stageBuilder, e *entity) {
		item(kind, name)(b, e)
		if !b.Race {
			b.Idle = appendNew(b.Idle, e.Class())
		}
		if b.Map.Quake3 {
			b.Weapons = appendNew(b.Weapons, title)
		}
	}
}

// appendNew appends name to list, unless it is there or the list is longer than any real map's.
func appendNew(list []string, name string) []string {
	const longest = 200
	if len(list) == longest || slices.Contains(list, name) {
		return list
	}
	return append(list, name)
}
