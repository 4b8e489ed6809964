package quakecfg

import (
	"slices"
	"strings"

	"wishdir/movement"
)

// A Family says whose config a file is, which decides what +moveup means, and
// whether a bind names a letter or a position.
type Family uint8

// The families. Guess tells the other two apart by their contents.
const (
	Guess Family = iota
	QuakeFamily
	Quake3Family
)

// Title returns the games that a family covers.
func (f Family) Title() string { return [...]string{"a guess", "Quake or QuakeWorld", "Quake III"}[f] }

// A sign is the start of a command's or a variable's name that only one game has.
var (
	quake3Signs = []string{"cg_", "com_maxfps", "com_hunkmegs", "pmove_", "df_", "r_picmip", "cl_maxpackets", "cl_mouseaccel", "cl_run", "snaps", "vstr", "weapnext", "+button2", "+scores"}
	quakeSigns  = []string{
		"cl_forwardspeed", "cl_sidespeed", "cl_backspeed", "cl_movespeedkey", "cl_alwaysrun", "cl_maxfps", "host_maxfps",
		"impulse", "viewsize", "lookspring", "_cl_", "gl_", "scr_", "+showscores", "alias",
	}
	netQuakeSigns   = []string{"_cl_name", "_cl_color", "host_maxfps", "cl_alwaysrun"}
	quakeWorldSigns = []string{"setinfo", "pushlatency", "cl_nodelta", "cl_predict_players"}
	ezQuakeSigns    = []string{"cfg_save_unchanged", "cl_physfps", "cl_fakeshaft", "cl_weaponpreselect", "cl_weaponhide", "r_tracker", "scr_newhud", "hud_recalculate"}
)

const noSigns = "nothing in it says otherwise"

func (s *script) guess() (Family, string) {
	switch {
	case s.isEzQuake():
		return QuakeFamily, "it is ezQuake's"
	case s.words["+jump"]:
		return QuakeFamily, "it uses +jump"
	case s.uses(quake3Signs):
		return Quake3Family, "it uses Quake III's own variables and commands"
	case s.uses(quakeSigns) || s.uses(quakeWorldSigns):
		return QuakeFamily, "it uses Quake's own variables and commands"
	case s.words["+moveup"]:
		return Quake3Family, "it has +moveup and no +jump"
	}
	return QuakeFamily, noSigns
}

func (s *script) uses(signs []string) bool {
	for word := range s.words {
		if slices.ContainsFunc(signs, func(sign string) bool { return strings.HasPrefix(word, sign) }) {
			return true
		}
	}
	return false
}

func (s *script) isEzQuake() bool { return s.byEzQuake || s.uses(ezQuakeSigns) }

// ruleset returns the likeliest ruleset, and whether the files settle it.
func (f *Findings) ruleset(s *script) (ruleset movement.Ruleset, settled bool) {
	switch {
	case f.Family == Quake3Family:
		promode, given := f.number(s, "df_promode")
		if promode != 0 {
			return movement.CPM, true
		}
		return movement.VQ3, given
	case s.isEzQuake():
		return movement.QuakeWorld, true
	case s.uses(netQuakeSigns):
		return movement.Quake, true
	case s.uses(quakeWorldSigns):
		return movement.QuakeWorld, true
	}
	return movement.Quake, false
}

// assumeEzQuakeDefaults fills in what ezQuake leaves out of s, since it saves only what differs. Unless complete
// is set, the sensitivity may be in a file that was not given.
func (f *Findings) assumeEzQuakeDefaults(s *script, complete bool) {
	var assumed []string
	for _, d := range [...]struct{ variable, value string }{{"sensitivity", "12"}, {"cl_forwardspeed", "400"}, {"cl_backspeed", "400"}, {"cl_sidespeed", "400"}} {
		switch _, given := s.variables[d.variable]; {
		case given:
		case d.variable == "sensitivity" && (!complete || s.setInAlias[d.variable]):
			f.skip("ezQuake's default sensitivity of %s, since an exec or an alias may set another", d.value)
		default:
			s.variables[d.variable] = d.value
			assumed = append(assumed, d.variable+" "+d.value)
		}
	}
	if assumed != nil {
		f.note("ezQuake saves only what differs, so these are its defaults: %s", strings.Join(assumed, ", "))
	}
}
