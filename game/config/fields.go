package config

import (
	"slices"

	"wishdir/game/control"
	"wishdir/levels"
	"wishdir/levels/textfile"
)

// A field ties one key of config.toml to its place in a Config, so that reading
// and writing cannot disagree.
type field struct {
	entry
	read func(*textfile.Table)
}

// fields lists every key in the order of the file, but for those of physics, which [levels.ReadPhysics] reads.
func (c *Config) fields() (all []field) {
	for _, setting := range settings {
		all = append(all, setting.field(c))
	}
	for _, action := range control.Actions() {
		all = append(all, inputsField(action, &c.Controls.Keys[action]))
	}
	for _, instrument := range levels.AllInstruments.Members() {
		all = append(all, instrumentField(instrument, &c.Instruments))
	}
	slices.SortStableFunc(all, func(a, b field) int { return compareTables(a.table, b.table) })
	return all
}

func (s Setting) field(c *Config) field {
	return field{s.entry(s.Get(c)), func(t *textfile.Table) {
		value, given := s.read(t)
		if !given {
			return
		}
		if err := s.check(value); err != nil {
			t.Fail(s.Key, "%v", err)
			return
		}
		s.place.set(c, value)
	}}
}

func (s Setting) read(t *textfile.Table) (value float64, given bool) {
	switch {
	case s.IsSwitch():
		var on bool
		given = t.Bool(s.Key, &on)
		value = switchValue(on)
	case s.names != nil:
		var index uint8
		given = textfile.Choice(t, s.Key, &index, s.names)
		value = float64(index)
	default:
		given = t.Number(s.Key, &value, s.Low, s.High)
	}
	return value, given
}

func instrumentField(instrument levels.Instrument, set *levels.Set[levels.Instrument]) field {
	on := set.Has(instrument)
	return field{entry{"overlays", instrument.String(), on}, func(t *textfile.Table) {
		t.Bool(instrument.String(), &on)
		*set = set.With(instrument, on)
	}}
}

func inputsField(action control.Action, inputs *[]control.Input) field {
	key := action.String()
	return field{inputsEntry(action, *inputs), func(t *textfile.Table) {
		var names []string
		if !t.Words(key, &names) {
			return
		}
		if len(names) > MostInputs {
			t.Fail(key, "has %d inputs, and the limit is %d", len(names), MostInputs)
			return
		}
		*inputs = nil
		for _, name := range names {
			if input, err := control.ParseInput(name); err != nil {
				t.Fail(key, "%v", err)
			} else if !slices.Contains(*inputs, input) {
				*inputs = append(*inputs, input)
			}
		}
	}}
}
