package quakecfg

import (
	"fmt"
	"slices"
	"strings"

	"wishdir/game/config"
	"wishdir/game/control"
)

// spareKeys are for actions that lose theirs, those near the left hand first.
const spareKeys = "E F G B R T Q C V X Z Y H N U J M I K O L P 1 2 3 4 5 6 7 8 9 0 Backspace Insert Delete Home End PageUp PageDown"

// Apply returns c with what was found. A key that now moves the player stops doing anything else. An action left
// with none is given a free key, and one of the sentences returned says which.
func (f *Findings) Apply(c config.Config) (config.Config, []string, error) {
	before := c
	for action := range actionCommands {
		c.Unbind(control.Action(action), f.unbound...)
	}
	c, err := c.With("the import", []byte(f.TOML()))
	var moved []string
	keyless := c.Keyless(before)
	// Restart and its like are needed on every level, so they choose before the actions of weapons do.
	first := slices.IndexFunc(keyless, func(action control.Action) bool { return action >= control.Restart })
	for _, action := range slices.Concat(keyless[max(first, 0):], keyless[:max(first, 0)]) {
		if free, ok := f.freeKey(&c); ok {
			c.Bind(action, -1, free)
			moved = append(moved, fmt.Sprintf("%s has lost its key (%s), and is now on %s",
				action, f.layout.label(before.Controls.Keys[action][0]), f.layout.label(free)))
		}
	}
	return c, append(moved, c.LostKeys(before)...), err
}

// freeKey returns a key that does nothing in c. It prefers one that does nothing in the real game either, or
// reaching for a weapon would restart a run.
func (f *Findings) freeKey(c *config.Config) (control.Input, bool) {
	var free []control.Input
	for name := range strings.FieldsSeq(spareKeys) {
		if input, err := control.ParseInput(name); err == nil && c.BoundTo(input) == nil {
			free = append(free, input)
		}
	}
	if free == nil {
		return 0, false
	}
	return free[max(0, slices.IndexFunc(free, func(input control.Input) bool { return !f.inGame.Has(input) }))], true
}
