package config

import (
	"fmt"
	"slices"

	"wishdir/game/control"
)

// Keyless lists the actions that had an input before and have none now.
func (c *Config) Keyless(before Config) []control.Action {
	return slices.DeleteFunc(control.Actions(), func(action control.Action) bool {
		return len(c.Controls.Keys[action]) > 0 || len(before.Controls.Keys[action]) == 0
	})
}

// LostKeys has a sentence for each action that had an input before and has none now.
func (c *Config) LostKeys(before Config) (notes []string) {
	for _, action := range c.Keyless(before) {
		notes = append(notes, fmt.Sprintf("%s has lost its key (%s): choose another in Settings", action, before.Controls.Keys[action][0]))
	}
	return notes
}
