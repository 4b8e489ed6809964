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

// A field ties one key of config.toml to its place in a Config, so that reading
// and writing cannot disagree.
type field struct {
	table, key string
	read       func(*textfile.Table)
	value      string // as TOML
}

// tables are those of config.toml, in the order in which they are written.
var tables = []string{"", "mouse", "keys", "move", "view", "overlays", "sound"}

func (c *Config) fields() (all []field) {
	for _, setting := range settings {
		all = append(all, setting.field(c))
	}
	for _, action := range control.Actions() {
		all = append(all, binding(action, &c.Controls.Keys[action]))
	}
	for _, instrument := range levels.AllInstruments.Members() {
		all = append(all, overlay(instrument, &c.Instruments))
	}
	slices.SortStableFunc(all, func(a, b field) int { return slices.Index(tables, a.table) - slices.Index(tables, b.table) })
	return all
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

func (s Setting) field(c *Config) field {
	f := s.fieldOf(s.Get(c))
	f.read = func(t *textfile.Table) {
		value, given := s.read(t)
		if !given {
			return
		}
		if err := s.check(value); err != nil {
			t.Fail(s.Key, "%v", err)
			return
		}
		s.place.set(c, value)
	}
	return f
}

// fieldOf returns a field that is only for writing.
func (s Setting) fieldOf(value float64) field {
	f := field{table: s.Table, key: s.Key, value: decimal(value)}
	if s.IsSwitch() {
		f.value = strconv.FormatBool(value != 0)
	} else if s.names != nil {
		f.value = strconv.Quote(s.names[int(value)])
	}
	return f
}

func (s Setting) read(t *textfile.Table) (value float64, given bool) {
	switch {
	case s.IsSwitch():
		var on bool
		given = t.Bool(s.Key, &on)
		value = bit(on)
	case s.names != nil:
		var index uint8
		given = textfile.Choice(t, s.Key, &index, s.names)
		value = float64(index)
	default:
		given = t.Number(s.Key, &value, s.Low, s.High)
	}
	return value, given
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
