package levels

import (
	"slices"
	"strings"
)

// An Instrument is one of the read-outs that are drawn during play.
type Instrument uint8

// The instruments.
const (
	WishArrows Instrument = iota
	AirCap
	HopLosses
	HopCard
	AngleStrip
	Cues
	JumpArc
	Edges
	Speedometer
	SpeedGraph
	KeysHeld
	Trail
	TurnGauge
	HopList
	instrumentCount
)

var instrumentNames = []string{"wish", "cap", "hops", "ledger", "angle", "cues", "arc", "edges", "speed", "graph", "keys", "trail", "gauge", "hop_list"}

// String returns the name used in files.
func (i Instrument) String() string { return instrumentNames[i] }

// An Assist does one part of the playing.
type Assist uint8

// The assists. Append-only: replays store their numbers.
const (
	AutoHop  Assist = iota // jumps at every landing
	AutoKeys               // holds the keys that suit the player's turn
	AutoTurn               // turns to suit the player's keys
)

var assistNames = []string{"auto_hop", "auto_keys", "auto_turn"}

// String returns the name used in files.
func (a Assist) String() string { return assistNames[a] }

// Title returns the name shown to players.
func (a Assist) Title() string { return strings.ReplaceAll(assistNames[a], "_", "-") }

// A Flaw takes one skill away from a bot. A drill's foil is the expert with one.
type Flaw uint8

// The flaws. docs/reference/level-file.md describes each.
const (
	Flawless Flaw = iota
	NoStrafing
	ForwardInAir
	OneSideOnly
	LateJumps
	HoldsJump
	NoCircleJump
	NoForwardTap
	NoGroundTricks
	JumpsAtTheLip
	PlainStrafing
	NoDoubleJump
	JumpsOffLedges
	SteersOnFoot
	BlindToSnaps
	NoSwimStroke
	CutsCorners
	SteersWithForward
	HopsOverSlick
	NoWeapon
	OneRocket
	NoCrouch
)

var flawNames = []string{
	"none", "no_strafing", "forward_in_air", "one_side_only", "late_jumps", "holds_jump", "no_circle_jump", "no_forward_tap",
	"no_ground_tricks", "jumps_at_the_lip", "plain_strafing", "no_double_jump", "jumps_off_ledges", "steers_on_foot", "blind_to_snaps",
	"no_swim_stroke", "cuts_corners", "steers_with_forward", "hops_over_slick", "no_weapon", "one_rocket", "no_crouch",
}

// String returns the name used in files.
func (f Flaw) String() string { return flawNames[f] }

// IsTrick reports whether f takes away what no bot has, so that only the search can play with it.
func (f Flaw) IsTrick() bool { return f == NoWeapon || f == OneRocket || f == NoCrouch }

// A Shortcut is a way to play a drill without its skill. It should earn no medal unless the drill is about it.
type Shortcut uint8

// The shortcuts. docs/levels.md describes each.
const (
	OneCircleJump Shortcut = iota
	ForwardAndHop
	OneSide
	Spinning
	OnTheSpot
	Unarmed
	// ShortcutCount is the number of shortcuts.
	ShortcutCount
)

var shortcutNames = []string{"one_circle_jump", "forward_and_hop", "one_side", "spinning", "on_the_spot", "unarmed"}

// String returns the name used in files and in output.
func (s Shortcut) String() string { return shortcutNames[s] }

// AppliesTo reports whether s is a way round anything at level: only a route with a shot needs its weapon.
func (s Shortcut) AppliesTo(level *File) bool {
	return s != Unarmed || slices.ContainsFunc(level.Route, func(leg Leg) bool { return leg.How.IsShot() })
}

// A Meter is a read-out for one particular skill.
type Meter uint8

// The meters.
const (
	NoMeter Meter = iota
	JumpTiming
	ForwardTap
	TurnRate
	JumpHeld
	DoubleJumpWindow
	TakeOffPoint
	FallSpeed
	WishAngle
)

var meterNames = []string{"none", "jump_timing", "forward_tap", "turn_rate", "jump_held", "double_jump", "take_off_point", "rise_and_fall", "wish_angle"}

// A Cause is a line of the coach's ledger: one way to lose speed.
type Cause uint8

// The causes. docs/reference/coach.md defines each. Append-only: progress stores their numbers.
const (
	LandingFriction Cause = iota
	EdgeFriction
	LandingAim
	LateJump
	JumpHeldDown
	NoKey
	WeakerKeys
	ForwardHeld
	Switch
	WrongKey
	UnderTurn
	OverTurn
	Contact
	Rounding
	OnFoot
	Triggers // a map's teleports, pads and pushers
	Water    // and any other liquid
	// These are lines only of a run's time, and never of a hop's speed. A wall's line is Contact.
	Corner    // a hop that turns too far for plain strafing
	Slick     // ground without friction
	SlowStart // the circle jump from a standstill
	Fall      // the way from a checkpoint to a fall, which is played again
	// These are lines only of a hop's speed.
	Shot   // the push of the player's own missile
	Crouch // held in the air, in Quake III
	// CauseCount is the number of causes.
	CauseCount
)

var causeNames = []string{
	"landing_friction", "edge", "landing_aim", "late_jump", "jump_held", "no_key", "weaker_keys", "forward_held",
	"switch", "wrong_key", "under_turn", "over_turn", "contact", "rounding", "on_foot", "triggers", "water",
	"corner", "slick", "start", "fall", "shot", "crouch",
}

// String returns the name used in files and in output.
func (c Cause) String() string { return causeNames[c] }

// A Set holds instruments, assists or causes.
type Set[T Instrument | Assist | Cause] uint32

// AllInstruments is the set of every instrument.
const AllInstruments Set[Instrument] = 1<<instrumentCount - 1

// AllAssists is the set of every assist.
const AllAssists Set[Assist] = 1<<(AutoTurn+1) - 1

// SetOf returns the set of members.
func SetOf[T Instrument | Assist | Cause](members ...T) (set Set[T]) {
	for _, member := range members {
		set = set.With(member, true)
	}
	return set
}

// Has reports whether member is in the set.
func (s Set[T]) Has(member T) bool { return s&(1<<member) != 0 }

// With returns the set with member put in, or taken out unless in is set.
func (s Set[T]) With(member T, in bool) Set[T] {
	if in {
		return s | 1<<member
	}
	return s &^ (1 << member)
}

// Members lists the set in order.
func (s Set[T]) Members() (members []T) {
	for member := range T(32) {
		if s.Has(member) {
			members = append(members, member)
		}
	}
	return members
}
