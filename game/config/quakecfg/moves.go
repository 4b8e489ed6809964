package quakecfg

import (
	"math"
	"strconv"
	"strings"

	"wishdir/game/config"
	"wishdir/game/control"
)

// numbers are the variables that become settings as they stand.
var numbers = [...]struct{ variable, key string }{
	{"sensitivity", "sensitivity"}, {"m_yaw", "m_yaw"}, {"m_pitch", "m_pitch"},
	{"cl_forwardspeed", "forward_speed"}, {"cl_backspeed", "back_speed"}, {"cl_sidespeed", "side_speed"},
	{"cl_movespeedkey", "run_factor"}, {"cl_yawspeed", "turn_speed"}, {"cl_pitchspeed", "look_speed"},
}

func parseNumber(text string) (float64, bool) {
	value, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil || math.IsNaN(value) || math.IsInf(value, 0) {
		return 0, false
	}
	return value, true
}

// number returns the value of variable in s, and false if it has none. One that is not a number is listed as
// skipped.
func (f *Findings) number(s *script, variable string) (float64, bool) {
	text, given := s.variables[variable]
	value, ok := parseNumber(text)
	if given && !ok {
		f.skip("%s is not a number", variable)
	}
	return value, ok
}

func (f *Findings) readNumbers(s *script) {
	for _, n := range numbers {
		text, given := s.variables[n.variable]
		value, ok := parseNumber(text)
		pointed, okPointed := parseNumber(strings.Replace(text, ",", ".", 1))
		switch setting := config.SettingOf(n.key); {
		case !given:
		case !ok && okPointed:
			f.skip("%s has a decimal comma: write %s", n.variable, strconv.FormatFloat(pointed, 'f', -1, 64))
		case !ok || !setting.Allows(value):
			low, high := setting.UnsignedRange()
			f.skip("%s is not a number from %g to %g", n.variable, low, high)
		default:
			f.found.Set(n.key, value)
		}
	}
}

// readRunning imports always-run. hasWalkKey says that a bind gives +speed whenever it is let go, which counts as
// a bare +speed where no variable runs already.
func (f *Findings) readRunning(s *script, hasWalkKey bool) {
	variable, runs, given := "", f.Family == Quake3Family, false
	for _, name := range [...]string{"cl_run", "cl_alwaysrun"} {
		if value, ok := f.number(s, name); ok {
			variable, runs, given = name, value != 0, true
		}
	}
	held := s.running || hasWalkKey && !runs
	if held && runs {
		f.note("a bare +speed walks where the game already runs, so the two cancel")
	}
	forward, hasForward := parseNumber(s.variables["cl_forwardspeed"])
	back, hasBack := parseNumber(s.variables["cl_backspeed"])
	switch {
	case f.Family == Quake3Family:
		if given || held {
			f.found.SetSwitch("always_run", runs != held)
		}
	case runs != held:
		f.found.SetSwitch("always_run", true)
		f.found.Set("always_run_kind", float64(control.EveryMove))
		if held {
			variable = "+speed"
		}
		f.note("%s speeds up every move, and the run key walks", variable)
		if s.variables["cl_yawspeed"] != "" {
			f.skip("the faster turn of the turn keys while running (cl_anglespeedkey)")
		}
	// Stock Quake has no variable for always-run: its menu sets both of these to 400.
	case forward >= 400 && (back >= 400 || !hasBack):
		f.found.SetSwitch("always_run", true)
		f.found.Set("always_run_kind", float64(control.ForwardOnly))
	case given || hasForward:
		f.found.SetSwitch("always_run", false)
	}
}

func (f *Findings) readOpposites(s *script, hasNullBinds bool) {
	cause := "your null binds"
	switch iDrive, given := f.number(s, "cl_idrive"); {
	case iDrive != 0:
		cause = "cl_iDrive"
	case hasNullBinds:
	case given:
		f.found.Set("opposite_keys", float64(control.Cancel))
		return
	default:
		return
	}
	f.found.Set("opposite_keys", float64(control.LastWins))
	f.note("of two opposite keys the last one wins, as with %s", cause)
}
