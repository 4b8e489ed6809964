package movement

import (
	"fmt"
	"math"
	"strings"
)

// A Setting is one adjustable quantity or switch of the [Rules].
type Setting uint8

// The settings. [Ruleset.Settings] says which of them a ruleset has.
const (
	TickRate Setting = iota
	Gravity
	MaxSpeed
	Friction
	StopSpeed
	EdgeFriction
	Accelerate
	AirAccelerate
	StrafeAccelerate
	AirWishSpeed
	AirControl
	DoubleJump
	RampBoost
	KillOverbounce
	SnapVelocity
	CoarseYaw
	FixDudJump
	ServerRules
	KTJump
	RollAngle
	settingCount
)

// unused marks a setting that a ruleset does not have.
const unused = -1

var settingTable = [settingCount]struct {
	name      string
	low, high float64
	isSwitch  bool
	defaults  [rulesetCount]float64 // Quake, QuakeWorld, VQ3, ProMode, CPM
}{
	TickRate:         {"tick_rate", 20, 333, false, [...]float64{72, 77, 125, 125, 125}},
	Gravity:          {"gravity", 0, 10000, false, [...]float64{800, 800, 800, 800, 800}},
	MaxSpeed:         {"max_speed", 0, 10000, false, [...]float64{320, 320, 320, 320, 320}},
	Friction:         {"friction", 0, 1000, false, [...]float64{4, 4, 6, 6, 6}},
	StopSpeed:        {"stop_speed", 0, 10000, false, [...]float64{100, 100, unused, unused, unused}},
	EdgeFriction:     {"edge_friction", 0, 100, false, [...]float64{2, unused, unused, unused, unused}},
	Accelerate:       {"accelerate", 0, 1000, false, [...]float64{10, 10, 10, 10, 15}},
	AirAccelerate:    {"air_accelerate", 0, 1000, false, [...]float64{unused, unused, 1, 1, 1}},
	StrafeAccelerate: {"strafe_accelerate", 0, 1000, false, [...]float64{unused, unused, unused, 100, 70}},
	AirWishSpeed:     {"air_wish_speed", 0, 10000, false, [...]float64{unused, unused, unused, 30, 30}},
	AirControl:       {"air_control", 0, 1000, false, [...]float64{unused, unused, unused, 0.02, 150}},
	DoubleJump:       {"double_jump", 0, 1000, false, [...]float64{unused, unused, unused, 100, 100}},
	RampBoost:        {"ramp_boost", 0, 1, true, [...]float64{unused, unused, unused, 1, 1}},
	KillOverbounce:   {"kill_overbounce", 0, 1, true, [...]float64{unused, unused, 0, 0, 0}},
	SnapVelocity:     {"snap_velocity", 0, 1, true, [...]float64{unused, unused, 1, 1, 1}},
	CoarseYaw:        {"coarse_yaw", 0, 1, true, [...]float64{0, unused, unused, unused, unused}},
	FixDudJump:       {"fix_dud_jump", 0, 1, true, [...]float64{unused, 0, unused, unused, unused}},
	ServerRules:      {"server_rules", 0, 1, true, [...]float64{unused, 0, unused, unused, unused}},
	KTJump:           {"kt_jump", 0, 1, false, [...]float64{unused, 1, unused, unused, unused}},
	RollAngle:        {"roll_angle", 0, 10, false, [...]float64{0, unused, unused, unused, unused}},
}

// LookupSetting returns the setting called name, in any letter case.
func LookupSetting(name string) (Setting, bool) {
	for s := range settingCount {
		if strings.EqualFold(name, s.String()) {
			return s, true
		}
	}
	return 0, false
}

// String returns the name used in files, such as "max_speed".
func (s Setting) String() string { return settingTable[s].name }

// IsSwitch reports whether s is only ever off (0) or on (1).
func (s Setting) IsSwitch() bool { return settingTable[s].isSwitch }

// Range returns the least and the greatest value that s accepts.
func (s Setting) Range() (low, high float64) { return settingTable[s].low, settingTable[s].high }

// Has reports whether s means anything in r.
func (r Ruleset) Has(s Setting) bool { return settingTable[s].defaults[r] != unused }

// Settings lists the settings that r has.
func (r Ruleset) Settings() []Setting {
	var list []Setting
	for s := range settingCount {
		if r.Has(s) {
			list = append(list, s)
		}
	}
	return list
}

// check says what is allowed if value does not suit s in r.
func (s Setting) check(r Ruleset, value float64) error {
	if !r.Has(s) {
		return fmt.Errorf("%s has no setting %s", r, s)
	}
	whole := s.IsSwitch() || s == TickRate || r.IsQuake3() && (s == Gravity || s == MaxSpeed)
	low, high := s.Range()
	if value >= low && value <= high && (!whole || value == math.Trunc(value)) {
		return nil
	}
	kind := "a number"
	if whole {
		kind = "a whole number"
	}
	return fmt.Errorf("%s must be %s from %g to %g, not %g", s, kind, low, high, value)
}
