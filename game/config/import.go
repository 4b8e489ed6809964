package config

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"wishdir/game/control"
	"wishdir/levels/textfile"
)

// MaxScriptBytes bounds one of a game's .cfg files.
const MaxScriptBytes = 1 << 20

// A Source is one of a game's .cfg files.
type Source struct {
	Name string
	Data []byte
}

// A Family says whose config a file is, which decides what +moveup means.
type Family uint8

// The families. Guess tells the other two apart by their contents.
const (
	Guess Family = iota
	QuakeFamily
	Quake3Family
)

// Findings are what an import found. Nothing else from the files is kept.
type Findings struct {
	Family Family
	Why    string // the reason for a guess
	// Skipped has a sentence for each thing that looked relevant and is not imported.
	Skipped []string

	found   []field
	unbound []control.Input
}

// Import reads a game's files in order, so that the last value wins.
func Import(sources []Source, family Family, layout Layout) (*Findings, error) {
	s := newScript()
	for _, source := range sources {
		if strings.EqualFold(path.Ext(source.Name), ".toml") {
			return nil, fmt.Errorf("%s: this is not a game's config: open it with wishdir itself", source.Name)
		}
		if err := cmp.Or(textfile.CheckSize(source.Name, source.Data, MaxScriptBytes), textfile.CheckText(source.Name, source.Data)); err != nil {
			return nil, err
		}
		s.run(textfile.Decode(source.Data), false)
	}
	f := &Findings{Family: family, Why: "as you chose"}
	if family == Guess {
		f.Family, f.Why = s.guess()
	}
	f.readNumber(s, "sensitivity", "sensitivity")
	f.readNumber(s, "m_yaw", "m_yaw")
	f.readBinds(s, layout)
	f.readMoves(s)
	f.noteTheRest(s, sources)
	return f, nil
}

func (s *script) guess() (Family, string) {
	if s.words["+jump"] {
		return QuakeFamily, "it uses +jump"
	}
	for _, sign := range [...]string{"cg_", "com_maxfps", "com_hunkmegs", "pmove_", "df_", "r_picmip", "cl_maxpackets", "cl_mouseaccel", "cl_run", "snaps", "vstr", "weapnext", "+button2", "+scores"} {
		if s.uses(sign) {
			return Quake3Family, "it uses Quake III's own variables and commands"
		}
	}
	for _, sign := range [...]string{"cl_forwardspeed", "cl_sidespeed", "cl_backspeed", "cl_movespeedkey", "cl_alwaysrun", "impulse", "viewsize", "lookspring", "_cl_", "gl_", "scr_", "+showscores", "alias"} {
		if s.uses(sign) {
			return QuakeFamily, "it uses Quake's own variables and commands"
		}
	}
	if s.words["+moveup"] {
		return Quake3Family, "it has +moveup and no +jump"
	}
	return QuakeFamily, "nothing in it says otherwise"
}

func (s *script) uses(prefix string) bool {
	for word := range s.words {
		if strings.HasPrefix(word, prefix) {
			return true
		}
	}
	return false
}

func (f *Findings) skip(format string, args ...any) {
	const mostNotes = 40
	if note := fmt.Sprintf(format, args...); len(f.Skipped) < mostNotes && !slices.Contains(f.Skipped, note) {
		f.Skipped = append(f.Skipped, note)
	}
}

// readNumber imports a variable as the setting with a key.
func (f *Findings) readNumber(s *script, variable, key string) (float64, bool) {
	setting := SettingOf(key)
	text, ok := s.variables[variable]
	if !ok {
		return 0, false
	}
	value, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	pointed, commaErr := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	switch {
	case err != nil && commaErr == nil:
		f.skip("%s has a decimal comma: write %s", variable, decimal(pointed))
	case err != nil || setting.check(value) != nil:
		f.skip("%s is not a number from %g to %g", variable, max(setting.Low, setting.leastAbs), setting.High)
	default:
		f.found = append(f.found, setting.fieldOf(value))
		return value, true
	}
	return 0, false
}

func (f *Findings) readMoves(s *script) {
	forward, hasForward := f.readNumber(s, "cl_forwardspeed", "forward_speed")
	f.readNumber(s, "cl_backspeed", "back_speed")
	f.readNumber(s, "cl_sidespeed", "side_speed")
	f.readNumber(s, "cl_movespeedkey", "run_factor")

	// Stock Quake has no variable for always-run: its menu sets the forward speed to 400.
	always, known := s.running || forward >= 400, s.running || hasForward
	for _, variable := range [...]string{"cl_alwaysrun", "cl_run"} {
		if value, err := strconv.ParseFloat(s.variables[variable], 64); err == nil {
			always, known = value != 0 || s.running, true
		}
	}
	if known {
		f.found = append(f.found, SettingOf("always_run").fieldOf(bit(always)))
	}
}

const lastKeyWins = `for the same effect, set opposite keys to "last one wins"`

// weaponCommands mark a bind as a weapon script, whatever else it does.
var weaponCommands = []string{"weapon", "impulse", "+fire", "+fire_ar", "weapnext", "weapprev", "+lookdown", "cl_pitchspeed", "centerview", "force_centerview"}

func (f *Findings) readBinds(s *script, layout Layout) {
	names := [...]string{control.Forward: "+forward", control.Back: "+back", control.Left: "+moveleft", control.Right: "+moveright", control.Jump: "+jump", control.Run: "+speed"}
	const mostKeys = 512 // more than any game has
	var bound [len(names)][]control.Input
	keys := slices.Sorted(maps.Keys(s.binds))
	if len(keys) > mostKeys {
		f.skip("all but the first %d binds", mostKeys)
		keys = keys[:mostKeys]
	}
	for _, key := range keys {
		input, known := layout.input(key)
		reached, shown := s.reach(s.binds[key]), strings.ToUpper(textfile.Plain(key, 20))
		reached["+jump"] = reached["+jump"] || reached["+moveup"] && f.Family == Quake3Family
		if reached["+moveup"] && !reached["+jump"] {
			f.skip("%s is +moveup, which in Quake swims and does not jump", shown)
		}
		for action, name := range names {
			switch {
			case !reached[name]:
			case slices.ContainsFunc(weaponCommands, func(command string) bool { return reached[command] }):
				f.skip("%s is a weapon script", shown)
			case isGamepadKey(key):
				f.skip("%s is a gamepad key", shown)
			case !known:
				f.skip("%s is a key that wishdir cannot read", shown)
			case len(bound[action]) < mostInputs && !slices.Contains(bound[action], input):
				bound[action] = append(bound[action], input)
			}
		}
		if reached["+moveleft"] && reached["-moveright"] {
			f.skip("what the null binds do when opposite keys are held: " + lastKeyWins)
		}
		if (reached["+left"] || reached["+right"]) && !strings.HasSuffix(key, "arrow") {
			f.skip("%s turns the view: bind the turn keys in Settings", shown)
		}
	}
	for action, inputs := range bound {
		if len(inputs) > 0 {
			f.found = append(f.found, binding(control.Action(action), &inputs))
		}
	}
	for _, key := range s.unbound {
		if input, known := layout.input(key); known && s.binds[key] == "" {
			f.unbound = append(f.unbound, input)
		}
	}
}

func (f *Findings) noteTheRest(s *script, sources []Source) {
	base := func(name string) string {
		return strings.TrimSuffix(strings.ToLower(path.Base(strings.ReplaceAll(name, `\`, "/"))), ".cfg")
	}
	for _, name := range s.execs {
		if !slices.ContainsFunc(sources, func(source Source) bool { return base(source.Name) == base(name) }) {
			f.skip("exec %s: add that file too if it holds binds or mouse settings", textfile.Plain(name, 60))
		}
	}
	if value, err := strconv.ParseFloat(s.variables["cl_idrive"], 64); err == nil && value != 0 {
		f.skip("cl_iDrive: " + lastKeyWins)
	}
	for _, variable := range [...]string{"cl_mouseaccel", "m_accel"} {
		if value, err := strconv.ParseFloat(s.variables[variable], 64); err == nil && value != 0 {
			f.skip("mouse acceleration (%s): wishdir has none", variable)
		}
	}
}

// TOML returns what was found, with the keys of config.toml.
func (f *Findings) TOML() string { return writeFields(f.found) }

// Apply returns c with what was found. A key that now moves the player stops
// doing anything else, and a sentence says so for each action left with none.
func (f *Findings) Apply(c Config) (Config, []string, error) {
	before := c
	for action := control.Forward; action <= control.Run; action++ {
		c.Unbind(action, f.unbound...)
	}
	c, err := c.With("the import", []byte(f.TOML()))
	return c, c.LostKeys(before), err
}

// LostKeys has a sentence for each action that had an input before and has none now.
func (c *Config) LostKeys(before Config) (notes []string) {
	for _, action := range control.Actions() {
		if len(c.Controls.Keys[action]) == 0 && len(before.Controls.Keys[action]) > 0 {
			notes = append(notes, fmt.Sprintf("%s has lost its key (%s): choose another in Settings", action, before.Controls.Keys[action][0]))
		}
	}
	return notes
}

// Title returns the games that a family covers.
func (f Family) Title() string { return [...]string{"a guess", "Quake or QuakeWorld", "Quake III"}[f] }
