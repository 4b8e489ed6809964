// Package config reads, checks and updates the player's settings. A [Config] holds them all, a [Setting] declares
// one, and a [Patch] is how another package, such as an importer, states changes to some.
package config

import (
	"slices"

	"wishdir/game/control"
	"wishdir/levels"
	"wishdir/levels/edition"
	"wishdir/levels/textfile"
	"wishdir/movement"
)

const (
	// MaxFileBytes bounds a config.toml.
	MaxFileBytes = 256 << 10

	// MostInputs is how many inputs one action may have.
	MostInputs = 16

	format = 1
)

// A Camera says what points up the screen.
type Camera uint8

// The cameras.
const (
	TravelUp Camera = iota
	ViewUp
	NorthUp
)

// A Palette is a choice of colours.
type Palette uint8

// The palettes. The last two are named for the colour blindness that they suit.
const (
	Standard Palette = iota
	RedGreen
	BlueYellow
)

// A Device is what the player turns with.
type Device uint8

// The devices.
const (
	Mouse Device = iota
	Trackpad
	KeysOnly
)

// Config holds every setting. It is a plain value.
type Config struct {
	Ruleset  movement.Ruleset
	Controls control.Settings
	Device   Device
	DPI      float64

	Camera         Camera
	Zoom           float64
	InterfaceScale float64
	Palette        Palette
	ReducedMotion  bool
	Fullscreen     bool
	Vsync          bool
	TopTurn        float64 // degrees a second
	Instruments    levels.Set[levels.Instrument]

	Volume     float64
	GainTone   bool
	SwitchBeat bool

	// Physics is indexed by ruleset.
	Physics [movement.CPM + 1]movement.Rules
}

// Defaults reads text, the game's own config.toml, which must name every setting.
func Defaults(text []byte) (Config, error) {
	var blank Config
	for _, ruleset := range movement.Rulesets() {
		blank.Physics[ruleset] = edition.Newest.Rules(ruleset)
	}
	return blank.With("config.toml", text)
}

// With returns c with whatever data, the file called name, sets. If that has any fault, it returns c unchanged,
// and an error with a line for each.
func (c Config) With(name string, data []byte) (Config, error) {
	if err := textfile.CheckSize(name, data, MaxFileBytes); err != nil {
		return c, err
	}
	top, err := textfile.ParseTOML(name, data)
	if err != nil {
		return c, err
	}
	if err := top.Format(format); err != nil {
		return c, err
	}
	changed := c
	byName := map[string]*textfile.Table{"": top}
	for _, f := range changed.fields() {
		if byName[f.table] == nil {
			byName[f.table] = top.Table(f.table)
		}
		f.read(byName[f.table])
	}
	physics := levels.ReadPhysics(top.Table("physics"), movement.Rulesets())
	for i, rules := range changed.Physics {
		changed.Physics[i] = physics.Apply(rules)
	}
	if err := top.Finish(); err != nil {
		return c, err
	}
	changed.yieldDefaults(byName[keysTable])
	return changed, nil
}

// yieldDefaults takes the inputs that the table keys binds away from the actions that it leaves alone: moving with
// ESDF must not leave S as the default for back.
func (c *Config) yieldDefaults(keys *textfile.Table) {
	var bound []control.Input
	for _, action := range control.Actions() {
		if keys.Has(action.String()) {
			bound = append(bound, c.Controls.Keys[action]...)
		}
	}
	for _, action := range control.Actions() {
		if !keys.Has(action.String()) {
			c.Unbind(action, bound...)
		}
	}
}

// Unbind takes inputs away from action.
func (c *Config) Unbind(action control.Action, inputs ...control.Input) {
	c.Controls.Keys[action] = slices.DeleteFunc(slices.Clone(c.Controls.Keys[action]), func(i control.Input) bool { return slices.Contains(inputs, i) })
}

// Bind gives input to action, in place of the one at index. If index is negative it adds input, if there is room.
func (c *Config) Bind(action control.Action, index int, input control.Input) {
	bound := slices.Clone(c.Controls.Keys[action])
	switch already := slices.Index(bound, input); {
	case index >= 0 && already >= 0:
		bound[already], bound[index] = bound[index], input
	case index >= 0:
		bound[index] = input
	case already < 0 && len(bound) < MostInputs:
		bound = append(bound, input)
	}
	c.Controls.Keys[action] = bound
}

// BoundTo lists the actions that input does.
func (c *Config) BoundTo(input control.Input) (actions []control.Action) {
	for _, action := range control.Actions() {
		if slices.Contains(c.Controls.Keys[action], input) {
			actions = append(actions, action)
		}
	}
	return actions
}

// CentimetresPerTurn returns how far the mouse moves for 360°.
func (c *Config) CentimetresPerTurn() float64 {
	const centimetresPerInch = 2.54
	degrees := c.Controls.DegreesPerCount()
	return 360 / max(degrees, -degrees) / c.DPI * centimetresPerInch
}
