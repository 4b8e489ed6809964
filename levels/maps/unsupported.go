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

// appendNew appends name to list, unless it is there or the list is longer than any real map's.
func appendNew(list []string, name string) []string {
	const longest = 200
	if len(list) == longest || slices.Contains(list, name) {
		return list
	}
	return append(list, name)
}
