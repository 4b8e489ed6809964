package config

import (
	"fmt"
	"slices"

	"wishdir/game/control"
)

// Keyless lists the actions that have an input in before and none in c.
func (c *Config) Keyless(before Config) []control.Action {
	return slices.DeleteFunc(control.Actions(), func(action control.Action) bool {
		return len(c.Controls.Keys[action]) > 0 || len(before.Controls.Keys[action]) == 0
	})
}

// LostKeys returns a sentence for each action that [Config.Keyless] lists.
func (c *Config) LostKeys(before Config) (notes []string) {
	for _, action := range c.Keyless(before) {
		notes = append(notes, fmt.Sprintf("%s has lost its key (%s): choose another in Settings", action, before.Controls.Keys[action][0]))
	}
	return notes
}
