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

// A Field ties one key of config.toml to its place in a Config, so that reading
// and writing cannot disagree.
type Field struct {
	Table, Key string
	read       func(*textfile.Table)
	Value      string // as TOML
}

// Tables are those of config.toml, in the order in which they are written.
var Tables = []string{"", "mouse", "keys", "move", "view", "overlays", "sound"}

func (c *Config) fields() (all []Field) {
	for _, setting := range settings {
		all = append(all, setting.field(c))
	}
	for _, action := range control.Actions() {
		all = append(all, Binding(action, &c.Controls.Keys[action]))
	}
	for _, instrument := range levels.AllInstruments.Members() {
		all = append(all, overlay(instrument, &c.Instruments))
	}
	slices.SortStableFunc(all, func(a, b Field) int { return slices.Index(Tables, a.Table) - slices.Index(Tables, b.Table) })
	return all
}

// physicsFields are only written: levels.ReadPhysics reads them.
func (c *Config) physicsFields() (all []Field) {
	for _, ruleset := range movement.Rulesets() {
		for _, setting := range ruleset.Settings() {
			f := Field{Table: "physics." + ruleset.String(), Key: setting.String(), Value: Decimal(c.Physics[ruleset].Get(setting))}
			if setting.IsSwitch() {
				f.Value = strconv.FormatBool(c.Physics[ruleset].On(setting))
			}
			all = append(all, f)
		}
	}
	return all
}

func Decimal(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

func (s Setting) field(c *Config) Field {
	f := s.FieldOf(s.Get(c))
	f.read = func(t *textfile.Table) {
		value, given := s.read(t)
		if !given {
			return
		}
		if err := s.Check(value); err != nil {
			t.Fail(s.Key, "%v", err)
			return
		}
		s.place.set(c, value)
	}
	return f
}

// FieldOf returns a field that is only for writing.
func (s Setting) FieldOf(value float64) Field {
	f := Field{Table: s.Table, Key: s.Key, Value: Decimal(value)}
	if s.IsSwitch() {
		f.Value = strconv.FormatBool(value != 0)
	} else if s.names != nil {
		f.Value = strconv.Quote(s.names[int(value)])
	}
	return f
}

func (s Setting) read(t *textfile.Table) (value float64, given bool) {
	switch {
	case s.IsSwitch():
		var on bool
		given = t.Bool(s.Key, &on)
		value = Bit(on)
	case s.names != nil:
		var index uint8
		given = textfile.Choice(t, s.Key, &index, s.names)
		value = float64(index)
	default:
		given = t.Number(s.Key, &value, s.Low, s.High)
	}
	return value, given
}

func overlay(instrument levels.Instrument, set *levels.Set[levels.Instrument]) Field {
	on := set.Has(instrument)
	return Field{"overlays", instrument.String(), func(t *textfile.Table) {
		t.Bool(instrument.String(), &on)
		*set = set.With(instrument, on)
	}, strconv.FormatBool(on)}
}

func Binding(action control.Action, place *[]control.Input) Field {
	var quoted []string
	for _, input := range *place {
		quoted = append(quoted, strconv.Quote(input.String()))
	}
	key := action.String()
	return Field{"keys", key, func(t *textfile.Table) {
		var names []string
		if !t.Words(key, &names) {
			return
		}
		if len(names) > MostInputs {
			t.Fail(key, "has %d inputs, and the limit is %d", len(names), MostInputs)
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

func WriteFields(fields []Field) string {
	var text strings.Builder
	table := ""
	for _, f := range fields {
		if f.Table != table {
			table = f.Table
			fmt.Fprintf(&text, "\n[%s]\n", table)
		}
		fmt.Fprintf(&text, "%s = %s\n", f.Key, f.Value)
	}
	return strings.TrimPrefix(text.String(), "\n")
}

// TOML returns every setting as a config.toml.
func (c Config) TOML() string { return WriteFields(append(c.fields(), c.physicsFields()...)) }

// Changes returns, as a config.toml, what turns base into c.
func (c Config) Changes(base Config) string {
	before := append(base.fields(), base.physicsFields()...)
	after := append(c.fields(), c.physicsFields()...)
	var changed []Field
	for i, f := range after {
		// An action that shares an input with another is always written, or it
		// would yield that input when the file is read.
		shares := f.Table == "keys" && slices.ContainsFunc(c.keysOf(f.Key), func(i control.Input) bool { return len(c.BoundTo(i)) > 1 })
		if f.Value != before[i].Value || shares {
			changed = append(changed, f)
		}
	}
	return WriteFields(changed)
}

func (c *Config) keysOf(name string) []control.Input {
	action, _ := control.LookupAction(name)
	return c.Controls.Keys[action]
}
