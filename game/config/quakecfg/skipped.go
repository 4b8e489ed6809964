package quakecfg

import (
	"path"
	"strings"
)

const (
	noAcceleration = "mouse acceleration (%s): wishdir has none"
	noSmoothing    = "mouse smoothing (%s): wishdir has none"
	noAutohop      = "hopping while jump is held (%s): here each hop takes a press"
	noPhysics      = "the server's physics (%s): set it under [physics] in config.toml"
	noClock        = "the game's speed (%s): it is not imported"
)

// unmatched are the variables that affect movement and are not imported. Each is
// reported unless it has its neutral value.
var unmatched = [...]struct {
	variable string
	neutral  float64
	sentence string
}{
	{"cl_mouseaccel", 0, noAcceleration}, {"m_accel", 0, noAcceleration}, {"m_customaccel", 0, noAcceleration},
	{"m_filter", 0, noSmoothing}, {"m_smooth", 0, noSmoothing},
	{"m_cpi", 0, "sensitivity by the centimetre (%s): check a full turn in Settings"},
	{"lookstrafe", 0, "strafing with the mouse (%s): here it only turns"},
	{"cl_anglespeedkey", 1.5, "the run key's effect on the turn keys (%s)"},
	{"cl_autohop", 0, noAutohop}, {"pmove_autohop", 0, noAutohop},
	{"sv_gravity", 800, noPhysics}, {"g_gravity", 800, noPhysics}, {"sv_maxspeed", 320, noPhysics}, {"g_speed", 320, noPhysics},
	{"sv_friction", 4, noPhysics}, {"sv_stopspeed", 100, noPhysics}, {"sv_accelerate", 10, noPhysics}, {"edgefriction", 2, noPhysics},
	{"pm_airstep", 0, "stepping up in the air (%s): wishdir has none"},
	{"pm_bunnyspeedcap", 0, "a limit on hopping speed (%s): wishdir has none"},
	{"timescale", 1, noClock}, {"host_timescale", 0, noClock}, {"host_framerate", 0, noClock},
}

// movementVariables lists every variable that the import reads or reports.
var movementVariables = func() (all []string) {
	for _, n := range numbers {
		all = append(all, n.variable)
	}
	all = append(all, "cl_alwaysrun", "cl_run", "cl_idrive", "df_promode", "com_maxfps", "cl_maxfps", "host_maxfps", "cl_physfps", "pmove_fixed", "pmove_msec")
	for _, u := range unmatched {
		all = append(all, u.variable)
	}
	return all
}()

func (f *Findings) skipVariables(s *script) {
	for _, u := range unmatched {
		if value, given := f.number(s, u.variable); given && value != u.neutral {
			f.skip(u.sentence, u.variable)
		}
	}
	for _, variable := range movementVariables {
		if s.setInAlias[variable] {
			f.skip("the %s that an alias sets", variable)
		}
	}
	if s.cutShort {
		f.skip("the end of a chain of aliases that loops or is too long: binds may be missing")
	}
}

// missingFiles lists the files that are named by an exec and are not among sources.
func (s *script) missingFiles(sources []Source) (missing []string) {
	base := func(name string) string {
		return strings.TrimSuffix(strings.ToLower(path.Base(strings.ReplaceAll(name, `\`, "/"))), ".cfg")
	}
	given := map[string]bool{}
	for _, source := range sources {
		given[base(source.Name)] = true
	}
	for _, name := range s.execs {
		if !given[base(name)] {
			missing = append(missing, name)
		}
	}
	return missing
}
