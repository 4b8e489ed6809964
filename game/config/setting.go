package config

import (
	"fmt"
	"math"
	"slices"

	"wishdir/game/control"
	"wishdir/levels"
	"wishdir/movement"
)

// The ranges of the numbers that the game works out for the player.
const (
	LeastSensitivity, MostSensitivity = 0.01, 100
	LeastZoom, MostZoom               = 0.5, 2
	LeastScale, MostScale             = 0.7, 1.3
)

// A Setting is a number, a switch or a choice: its key in config.toml, the values
// that it may take, and what a player is told about it.
type Setting struct {
	Table, Key string
	// Label and Note may hold actions in braces, as a drill's texts do.
	Label, Note string
	// Group is a heading for settings that belong together, or "".
	Group string

	// Options are the labels of a choice, whose value is an index into them.
	Options []string
	// A number runs from Low to High. With the Unit "%" it is a share of 1.
	Low, High, Step float64
	Unit            string

	names    []string // of the options, in files
	leastAbs float64  // how far from 0 a number must stay
	tooSmall string   // what would happen otherwise, for the message
	place    place
}

// A place is where a Config keeps a setting.
type place struct {
	get      func(*Config) float64
	set      func(*Config, float64)
	isSwitch bool
}

func numberAt[T ~float64 | ~uint8](field func(*Config) *T) place {
	return place{
		get: func(c *Config) float64 { return float64(*field(c)) },
		set: func(c *Config, value float64) { *field(c) = T(value) },
	}
}

func switchAt(field func(*Config) *bool) place {
	return place{
		get:      func(c *Config) float64 { return switchValue(*field(c)) },
		set:      func(c *Config, value float64) { *field(c) = value != 0 },
		isSwitch: true,
	}
}

func switchValue(on bool) float64 {
	if on {
		return 1
	}
	return 0
}

const movesGroup = "What the keys ask for in Quake and QuakeWorld"

// settings declares each of them once, for the file, the import and the screens.
var settings = []Setting{
	{Key: "ruleset", Label: "Ruleset", Options: rulesetTitles(), names: levels.RulesetNames(),
		place: numberAt(func(c *Config) *movement.Ruleset { return &c.Ruleset })},

	{Table: "mouse", Key: "sensitivity", Label: "Sensitivity", Low: LeastSensitivity, High: MostSensitivity, Step: 0.1,
		place: numberAt(func(c *Config) *float64 { return &c.Controls.Sensitivity })},
	// A negative m_yaw turns the mouse round.
	{Table: "mouse", Key: "m_yaw", Label: "m_yaw: degrees a count at sensitivity 1", Low: -1, High: 1, Step: 0.001,
		leastAbs: 0.0001, tooSmall: "the mouse would not turn; Quake's is 0.022",
		place: numberAt(func(c *Config) *float64 { return &c.Controls.MouseYaw })},
	{Table: "mouse", Key: "m_pitch", Label: "m_pitch: the same, up and down", Low: -1, High: 1, Step: 0.001,
		Note:  "It counts only with a weapon, or while you swim. Below 0 it is inverted, and at 0 only {look_up} and {look_down} do it.",
		place: numberAt(func(c *Config) *float64 { return &c.Controls.MousePitch })},
	{Table: "mouse", Key: "dpi", Label: "Your mouse's DPI", Low: 50, High: 50000, Step: 100,
		place: numberAt(func(c *Config) *float64 { return &c.DPI })},
	{Table: "mouse", Key: "device", Label: "You turn with", Options: []string{"a mouse", "a trackpad", "keys"}, names: []string{"mouse", "trackpad", "keys"},
		place: numberAt(func(c *Config) *Device { return &c.Device })},

	{Table: "move", Key: "forward_speed", Group: movesGroup, Label: "Forward", High: math.MaxInt16, Step: 25,
		place: numberAt(func(c *Config) *float64 { return &c.Controls.Moves.Forward })},
	{Table: "move", Key: "back_speed", Group: movesGroup, Label: "Back", High: math.MaxInt16, Step: 25,
		place: numberAt(func(c *Config) *float64 { return &c.Controls.Moves.Back })},
	{Table: "move", Key: "side_speed", Group: movesGroup, Label: "Sideways", High: math.MaxInt16, Step: 25,
		place: numberAt(func(c *Config) *float64 { return &c.Controls.Moves.Side })},
	{Table: "move", Key: "run_factor", Group: movesGroup, Label: "The run key multiplies them by", High: 10, Step: 0.25,
		place: numberAt(func(c *Config) *float64 { return &c.Controls.Moves.RunFactor })},
	{Table: "move", Key: "always_run", Label: "Always run",
		Note:  "In Quake III it makes {run} a walk key. Quake has two kinds.",
		place: switchAt(func(c *Config) *bool { return &c.Controls.Moves.AlwaysRun })},
	{Table: "move", Key: "always_run_kind", Label: "In Quake it speeds up", Options: []string{"forward and back", "every move"}, names: []string{"forward", "every_move"},
		Note:  "Forward and back is the original option, and defeats the forward tap. Every move is Ironwail's default: the tap works, and {run} walks.",
		place: numberAt(func(c *Config) *control.RunKind { return &c.Controls.Moves.RunKind })},
	{Table: "move", Key: "opposite_keys", Label: "Opposite keys", Options: []string{"cancel", "last one wins"}, names: []string{"cancel", "last_wins"},
		place: numberAt(func(c *Config) *control.Opposites { return &c.Controls.Opposites })},
	{Table: "move", Key: "turn_speed", Label: "Turning by keys, degrees a second", Low: 10, High: 1000, Step: 10,
		place: numberAt(func(c *Config) *float64 { return &c.Controls.TurnSpeed })},
	{Table: "move", Key: "look_speed", Label: "Looking up and down by keys", Low: 10, High: 1000, Step: 10, Unit: "°/s",
		place: numberAt(func(c *Config) *float64 { return &c.Controls.LookSpeed })},

	{Table: "view", Key: "camera", Label: "Camera", Options: []string{"travel up", "view up", "north up"}, names: []string{"travel", "view", "north"},
		place: numberAt(func(c *Config) *Camera { return &c.Camera })},
	{Table: "view", Key: "zoom", Label: "Zoom", Low: LeastZoom, High: MostZoom, Step: 0.1, Unit: "×",
		place: numberAt(func(c *Config) *float64 { return &c.Zoom })},
	{Table: "view", Key: "interface_scale", Label: "Interface scale", Low: LeastScale, High: MostScale, Step: 0.1, Unit: "×",
		place: numberAt(func(c *Config) *float64 { return &c.InterfaceScale })},
	{Table: "view", Key: "palette", Label: "Colours",
		Options: []string{"standard", "for red-green blindness", "for blue-yellow blindness"}, names: []string{"standard", "red_green", "blue_yellow"},
		place: numberAt(func(c *Config) *Palette { return &c.Palette })},
	{Table: "view", Key: "reduced_motion", Label: "Reduced motion",
		Note:  "Nothing fades or pulses, and the camera does not zoom back in. With north up, the world never turns either.",
		place: switchAt(func(c *Config) *bool { return &c.ReducedMotion })},
	{Table: "view", Key: "fullscreen", Label: "Fullscreen · {fullscreen}",
		place: switchAt(func(c *Config) *bool { return &c.Fullscreen })},
	{Table: "view", Key: "vsync", Label: "Vsync", Note: "If the mouse feels late, try it off. The picture may tear.",
		place: switchAt(func(c *Config) *bool { return &c.Vsync })},
	{Table: "view", Key: "top_turn", Label: "The gauge's green ends at", Low: 100, High: 600, Step: 10, Unit: "°/s",
		Note:  "For Quake and QuakeWorld. Raise it if your hand is steady at a faster turn.",
		place: numberAt(func(c *Config) *float64 { return &c.TopTurn })},

	{Table: "sound", Key: "volume", Label: "Volume", High: 1, Step: 0.1, Unit: "%",
		place: numberAt(func(c *Config) *float64 { return &c.Volume })},
	{Table: "sound", Key: "gain_tone", Label: "A tone for the turn",
		Note:  "It follows the gauge: low for too little turn, one steady note in the green, and high for too much.",
		place: switchAt(func(c *Config) *bool { return &c.GainTone })},
	{Table: "sound", Key: "switch_beat", Label: "A beat for switching sides", Note: "Twice in each hop: change sides on the click.",
		place: switchAt(func(c *Config) *bool { return &c.SwitchBeat })},
}

func rulesetTitles() (titles []string) {
	for _, ruleset := range movement.Rulesets() {
		titles = append(titles, ruleset.Title())
	}
	return titles
}

// Settings lists every number, switch and choice. Keys, instruments and physics
// have lists of their own.
func Settings() []Setting { return slices.Clone(settings) }

// SettingOf returns the setting with key, and panics if there is none.
func SettingOf(key string) Setting {
	return settings[slices.IndexFunc(settings, func(s Setting) bool { return s.Key == key })]
}

// IsSwitch reports whether s is only ever off (0) or on (1).
func (s Setting) IsSwitch() bool { return s.place.isSwitch }

// Get returns the value of s in c.
func (s Setting) Get(c *Config) float64 { return s.place.get(c) }

// Set changes s in c to value. If that is not allowed, the error says why and nothing changes.
func (s Setting) Set(c *Config, value float64) error {
	if err := s.check(value); err != nil {
		return fmt.Errorf("%s %w", s.Key, err)
	}
	s.place.set(c, value)
	return nil
}

// Allows reports whether s may have value.
func (s Setting) Allows(value float64) bool { return s.check(value) == nil }

// UnsignedRange returns the least and the greatest value that the number s allows, negative ones aside.
func (s Setting) UnsignedRange() (low, high float64) { return max(s.Low, s.leastAbs), s.High }

func (s Setting) check(value float64) error {
	low, high := s.Low, s.High
	if s.IsSwitch() {
		high = 1
	} else if s.Options != nil {
		high = float64(len(s.Options) - 1)
	}
	switch {
	case !(value >= low && value <= high):
		return fmt.Errorf("must be a number from %g to %g", low, high)
	case math.Abs(value) < s.leastAbs:
		return fmt.Errorf("must be at least %g away from 0, or %s", s.leastAbs, s.tooSmall)
	}
	return nil
}
