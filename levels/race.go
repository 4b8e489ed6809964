package levels

import (
	"slices"

	"wishdir/levels/maps"
	"wishdir/levels/textfile"
	"wishdir/movement"
)

// A Race is what makes a level's gates the nodes of a KTX race. The racer starts at the very spot, doors are gone, and
// the run fails in slime or at a node out of turn.
type Race struct {
	Timeout float64 // seconds
	// HoldFire is the seconds on the clock before the weapons of the start can fire.
	HoldFire float64
	Marked   maps.MarkedTeleporters
}

// IsMapMode reports whether f is a race or a fast cap, for which a map is set up in a way of its own.
func (f *File) IsMapMode() bool { return f.Race != nil || f.FastCap.Take != maps.NoTeam }

// readRace reads the [race] table of file, if it has one, once its gates are known. The level is for rulesets.
func (d *draft) readRace(file *textfile.Table, rulesets []movement.Ruleset) {
	if !file.Has("race") {
		return
	}
	t := file.Table("race")
	d.Race = &Race{Timeout: maps.UsualTimeout}
	t.Number("timeout", &d.Race.Timeout, maps.ShortestTimeout, maps.LongestTimeout)
	t.Number("hold_fire", &d.Race.HoldFire, 0, maps.LongestHoldFire)
	readExits(t, "failing", &d.Race.Marked.Failing)
	readExits(t, "finishing", &d.Race.Marked.Finishing)
	file.Refuse("drill", "a race keeps the server's own rules, and cannot be a drill")
	switch {
	case d.Map == nil || !slices.Equal(rulesets, []movement.Ruleset{movement.QuakeWorld}):
		file.Fail("race", `a race needs a [map], and at the top of the file: ruleset = "quakeworld"`)
	case len(d.Gates) == 0:
		file.Fail("race", "a race needs a [[gate]] for each node after the start")
	case slices.ContainsFunc(d.Gates, func(g Gate) bool { return !g.isOnlyAPlace() }):
		file.Fail("race", "a gate of a race has only its shape, above, below, label and hint")
	default:
		d.Map.NoDoors = true
	}
}

func readExits(t *textfile.Table, key string, exits *[]string) {
	if t.Words(key, exits) && len(*exits) > maps.MostMarked {
		t.Fail(key, "can name only %d teleporters", maps.MostMarked)
	}
}

func (g *Gate) isOnlyAPlace() bool {
	return g.MinSpeed == 0 && !g.IsStop() && g.When == Anyhow && g.Keys == AnyKeys && g.Hops == 0 && !g.Waits && !g.Optional && !g.Scored && !g.Respawns
}

// readFastCap reads the [fast_cap] table of file, if it has one. The level is for rulesets.
func (d *draft) readFastCap(file *textfile.Table, rulesets []movement.Ruleset) {
	if !file.Has("fast_cap") {
		return
	}
	t := file.Table("fast_cap")
	t.Require("take")
	var colour maps.Team
	textfile.Choice(t, "take", &colour, []string{maps.Red.String(), maps.Blue.String()})
	d.FastCap.Take = maps.Red + colour
	t.Bool("pads", &d.FastCap.Pads)
	switch {
	case d.Map == nil || !rulesets[0].IsQuake3():
		file.Fail("fast_cap", "a fast cap needs a [map] of Quake III")
	case d.Map.Timed || len(d.Gates) > 0:
		file.Fail("fast_cap", "the flags take the place of gates and of the map's timers: remove one or the other")
	}
}
