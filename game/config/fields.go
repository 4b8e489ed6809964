package config

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"wishdir/game/control"
	"wishdir/levels"
	"wishdir/levels/textfile"
	"wishdir/movement"
)

// The ranges of the numbers that more than one place needs to know.
const (
	LeastSensitivity, MostSensitivity = 0.01, 100
	LeastZoom, MostZoom               = 0.5, 2
	LeastScale, MostScale             = 0.7, 1.3

	leastMouseYaw, mostMouseYaw = 0.0001, 1
	mostMove                    = 32767
	mostRunFactor               = 10
)

// A field ties one key of config.toml to its place in a Config, so that reading
// and writing cannot disagree.
type field struct {
	table, key string
	read       func(*textfile.Table)
	value      string // as TOML
}

func (c *Config) fields() []field {
	controls, moves := &c.Controls, &c.Controls.Moves
	all := []field{
		choice("", "ruleset", &c.Ruleset, levels.RulesetNames()...),
		number("mouse", "sensitivity", &controls.Sensitivity, LeastSensitivity, MostSensitivity),
		mouseYaw(&controls.MouseYaw),
		number("mouse", "dpi", &c.DPI, 50, 50000),
		choice("mouse", "device", &c.Device, "mouse", "trackpad", "keys"),
	}
	for _, action := range control.Actions() {
		all = append(all, binding(action, &controls.Keys[action]))
	}
	all = append(all,
		number("move", "forward_speed", &moves.Forward, 0, mostMove),
		number("move", "back_speed", &moves.Back, 0, mostMove),
		number("move", "side_speed", &moves.Side, 0, mostMove),
		number("move", "run_factor", &moves.RunFactor, 0, mostRunFactor),
		flag("move", "always_run", &moves.AlwaysRun),
		choice("move", "opposite_keys", &controls.Opposites, "cancel", "last_wins"),
		number("move", "turn_speed", &controls.TurnSpeed, 10, 1000),
		choice("view", "camera", &c.Camera, "travel", "view", "north"),
		number("view", "zoom", &c.Zoom, LeastZoom, MostZoom),
		number("view", "interface_scale", &c.InterfaceScale, LeastScale, MostScale),
		choice("view", "palette", &c.Palette, "standard", "red_green", "blue_yellow"),
		flag("view", "reduced_motion", &c.ReducedMotion),
		flag("view", "fullscreen", &c.Fullscreen),
		flag("view", "vsync", &c.Vsync),
	)
	for _, instrument := range levels.AllInstruments.Members() {
		all = append(all, overlay(instrument, &c.Instruments))
	}
	return append(all,
		number("sound", "volume", &c.Volume, 0, 1),
		flag("sound", "gain_tone", &c.GainTone),
		flag("sound", "switch_beat", &c.SwitchBeat),
	)
}

// physicsFields are only written: levels.ReadPhysics reads them.
func (c *Config) physicsFields() (all []field) {
	for _, ruleset := range movement.Rulesets() {
		for _, setting := range ruleset.Settings() {
			f := field{table: "physics." + ruleset.String(), key: setting.String(), value: decimal(c.Physics[ruleset].Get(setting))}
			if setting.IsSwitch() {
				f.value = strconv.FormatBool(c.Physics[ruleset].On(setting))
			}
			all = append(all, f)
		}
	}
	return all
}

func decimal(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

func number(table, key string, place *float64, low, high float64) field {
	return field{table, key, func(t *textfile.Table) { t.Number(key, place, low, high) }, decimal(*place)}
}

// mouseYaw may be negative, which turns the mouse round, but not zero.
func mouseYaw(place *float64) field {
	return field{"mouse", "m_yaw", func(t *textfile.Table) {
		if t.Number("m_yaw", place, -mostMouseYaw, mostMouseYaw) && max(*place, -*place) < leastMouseYaw {
			t.Fail("m_yaw", "must be at least %g away from 0, or the mouse would not turn; Quake's is 0.022", leastMouseYaw)
		}
	}, decimal(*place)}
}

func flag(table, key string, place *bool) field {
	return field{table, key, func(t *textfile.Table) { t.Bool(key, place) }, strconv.FormatBool(*place)}
}

func choice[T ~uint8](table, key string, place *T, names ...string) field {
	return field{table, key, func(t *textfile.Table) { textfile.Choice(t, key, place, names) }, strconv.Quote(names[*place])}
}

func overlay(instrument levels.Instrument, set *levels.Set[levels.Instrument]) field {
	on := set.Has(instrument)
	return field{"overlays", instrument.String(), func(t *textfile.Table) {
		t.Bool(instrument.String(), &on)
		*set = set.With(instrument, on)
	}, strconv.FormatBool(on)}
}

func binding(action control.Action, place *[]control.Input) field {
	var quoted []string
	for _, input := range *place {
		quoted = append(quoted, strconv.Quote(input.String()))
	}
	key := action.String()
	return field{"keys", key, func(t *textfile.Table) {
		var names []string
		if !t.Words(key, &names) {
			return
		}
		if len(names) > mostInputs {
			t.Fail(key, "has %d inputs, and the limit is %d", len(names), mostInputs)
			return
		}
		*place = nil
		for _, name := range names {
			if input, err := control.ParseInput(name); err != nil {
				t.Fail(key, "%v", err)
			} else if !slices.Contains(*place, input) {
				*place = append(*place, input)
			}
		}
	}, "[" + strings.Join(quoted, ", ") + "]"}
}

func writeFields(fields []field) string {
	var text strings.Builder
	table := ""
	for _, f := range fields {
		if f.table != table {
			table = f.table
			fmt.Fprintf(&text, "\n[%s]\n", table)
		}
		fmt.Fprintf(&text, "%s = %s\n", f.key, f.value)
	}
	return strings.TrimPrefix(text.String(), "\n")
}

// TOML returns every setting as a config.toml.
func (c Config) TOML() string { return writeFields(append(c.fields(), c.physicsFields()...)) }

// Changes returns, as a config.toml, what turns base into c.
func (c Config) Changes(base Config) string {
	before := append(base.fields(), base.physicsFields()...)
	after := append(c.fields(), c.physicsFields()...)
	var changed []field
	for i, f := range after {
		// An action that shares an input with another is always written, or it
		// would yield that input when the file is read.
		shares := f.table == "keys" && slices.ContainsFunc(c.keysOf(f.key), func(i control.Input) bool { return len(c.BoundTo(i)) > 1 })
		if f.value != before[i].value || shares {
			changed = append(changed, f)
		}
	}
	return writeFields(changed)
}

func (c *Config) keysOf(name string) []control.Input {
	action, _ := control.LookupAction(name)
	return c.Controls.Keys[action]
}
