package config

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"wishdir/game/control"
	"wishdir/movement"
)

// A Patch gives values to some of the keys of config.toml, each at most once. [Config.With] applies its text.
// The zero Patch is empty.
type Patch struct{ entries []entry }

// Set gives value to the setting with key. The setting must allow it: see [Setting.Allows].
func (p *Patch) Set(key string, value float64) {
	p.entries = append(p.entries, SettingOf(key).entry(value))
}

// SetSwitch turns the switch with key on or off.
func (p *Patch) SetSwitch(key string, on bool) { p.Set(key, switchValue(on)) }

// SetInputs makes inputs the only ones of action. There may be up to [MostInputs].
func (p *Patch) SetInputs(action control.Action, inputs []control.Input) {
	p.entries = append(p.entries, inputsEntry(action, inputs))
}

// SetPhysics gives value to setting in ruleset.
func (p *Patch) SetPhysics(ruleset movement.Ruleset, setting movement.Setting, value float64) {
	e := entry{"physics." + ruleset.String(), setting.String(), decimal(value)}
	if setting.IsSwitch() {
		e.value = value != 0
	}
	p.entries = append(p.entries, e)
}

// Plus returns a patch with the keys of both p and other.
func (p Patch) Plus(other Patch) Patch { return Patch{slices.Concat(p.entries, other.entries)} }

// TOML returns p as the text of a config.toml. Its tables are in the usual order, and the keys of each in the
// order in which they were set.
func (p Patch) TOML() string {
	// The encoder is given one key at a time, and the headings are written here: with a whole document, it
	// would sort the keys and put an empty [physics] above [physics.cpm].
	var text strings.Builder
	table := ""
	for _, e := range slices.SortedStableFunc(slices.Values(p.entries), func(a, b entry) int { return compareTables(a.table, b.table) }) {
		if e.table != table {
			table = e.table
			fmt.Fprintf(&text, "\n[%s]\n", table)
		}
		text.WriteString(e.line())
	}
	return strings.TrimPrefix(text.String(), "\n")
}

// tables are those of config.toml, in order. The tables of physics follow them.
var tables = []string{"", "mouse", keysTable, "move", "view", "overlays", "sound"}

const keysTable = "keys"

func compareTables(a, b string) int {
	rank := func(table string) int {
		if i := slices.Index(tables, table); i >= 0 {
			return i
		}
		return len(tables)
	}
	return cmp.Compare(rank(a), rank(b))
}

// An entry is one key of config.toml with its value.
type entry struct {
	table, key string
	value      any // a bool, a decimal, a string or a []string
}

// line returns e as a line of TOML.
func (e entry) line() string {
	line, err := toml.Marshal(map[string]any{e.key: e.value})
	if err != nil {
		panic(err) // only a type that TOML lacks can fail, and those here are fixed
	}
	return string(line)
}

// A decimal is a number that is written as people type it: 800 and 0.00001, where the encoder would write a
// float64 as 800.0 and 1e-05.
type decimal float64

func (d decimal) MarshalTOML() ([]byte, error) {
	return strconv.AppendFloat(nil, float64(d), 'f', -1, 64), nil
}

func (s Setting) entry(value float64) entry {
	e := entry{s.Table, s.Key, decimal(value)}
	if s.IsSwitch() {
		e.value = value != 0
	} else if s.names != nil {
		e.value = s.names[int(value)]
	}
	return e
}

func inputsEntry(action control.Action, inputs []control.Input) entry {
	names := make([]string, len(inputs)) // never nil, which the encoder would leave out
	for i, input := range inputs {
		names[i] = input.String()
	}
	return entry{keysTable, action.String(), names}
}

// patch returns the value of every key.
func (c *Config) patch() (all Patch) {
	for _, f := range c.fields() {
		all.entries = append(all.entries, f.entry)
	}
	for _, ruleset := range movement.Rulesets() {
		for _, setting := range ruleset.Settings() {
			all.SetPhysics(ruleset, setting, c.Physics[ruleset].Get(setting))
		}
	}
	return all
}

// TOML returns every setting as a config.toml.
func (c Config) TOML() string { return c.patch().TOML() }

// Changes returns, as a config.toml, what turns base into c.
func (c Config) Changes(base Config) string {
	var changes Patch
	before := base.patch().entries
	for i, e := range c.patch().entries {
		// An action that shares an input with another is always written, or it
		// would yield that input when the file is read.
		if e.line() != before[i].line() || e.table == keysTable && c.sharesInput(e.key) {
			changes.entries = append(changes.entries, e)
		}
	}
	return changes.TOML()
}

// sharesInput reports whether the action called name has an input that does something else too.
func (c *Config) sharesInput(name string) bool {
	action, _ := control.LookupAction(name)
	return slices.ContainsFunc(c.Controls.Keys[action], func(input control.Input) bool { return len(c.BoundTo(input)) > 1 })
}
