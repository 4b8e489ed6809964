package levels

import (
	"slices"

	"wishdir/levels/textfile"
	"wishdir/movement"
)

// A LegStyle is how a bot covers one leg of a route.
type LegStyle uint8

// The styles. docs/reference/level-file.md describes each.
const (
	Hop LegStyle = iota
	PowerHop
	Run
	Stop
	ZigZag
	WallLeft
	WallRight
	CircleLeft
	CircleRight
	Leap
	StraightHop
	Drift
	Drop
	Bounce
	HalfBeatLeft
	HalfBeatRight
	SnapHop
	SideKey
	AirControl
	Skate
	SpinLeft
	SpinRight
	Crouched
	RocketJump
	TwoRockets
	WallRocket
	GrenadeJump
	PlasmaRide
)

var legStyleNames = []string{
	"hop", "power_hop", "run", "stop", "zigzag", "wall_left", "wall_right", "circle_left", "circle_right", "leap", "straight_hop",
	"drift", "drop", "bounce", "half_beat_left", "half_beat_right", "snap_hop", "side_key", "air_control", "skate",
	"spin_left", "spin_right", "crouch", "rocket", "two_rockets", "wall_rocket", "grenade", "plasma",
}

// Weapon returns the one that s fires at the end of its leg, or [movement.NoWeapon].
func (s LegStyle) Weapon() movement.Weapon {
	switch s {
	case RocketJump, TwoRockets, WallRocket:
		return movement.RocketLauncher
	case GrenadeJump:
		return movement.GrenadeLauncher
	case PlasmaRide:
		return movement.PlasmaGun
	}
	return movement.NoWeapon
}

// IsShot reports whether s fires a weapon.
func (s LegStyle) IsShot() bool { return s.Weapon() != movement.NoWeapon }

// A Leg is a stretch of a bot's route, from the end of the one before.
type Leg struct {
	To  movement.Vec
	How LegStyle
	// Weave is how far, in degrees, the heading may swing to either side.
	// At 0 the bot turns only as the route does.
	Weave float64
	// TopSpeed, unless it is 0, is the speed at which the bot stops gaining.
	TopSpeed float64
	// A shot is fired Pitch degrees down, and Look degrees to the left of the next leg.
	Pitch, Look float64
}

// Lean returns how many degrees to the left of the next leg the keys push after l's shot. Plasma needs its wall kept close.
func (l Leg) Lean() float64 {
	if l.How != PlasmaRide {
		return 0
	}
	return 90 * float64(int(l.Look/90))
}

const mostLegs = 2000

// readRoute reads tables, for a player who starts with gear.
func readRoute(tables []*textfile.Table, gear Gear) []Leg {
	var route []Leg
	for _, t := range tables {
		leg := Leg{Weave: 30}
		textfile.Choice(t, "how", &leg.How, legStyleNames)
		t.Number("weave", &leg.Weave, 0, 90)
		t.Number("top_speed", &leg.TopSpeed, 0, MaxSpeed)
		leg.readShot(t, gear)
		var points [][2]float64
		t.Require("to")
		t.Points("to", &points, movement.MaxCoordinate)
		if len(route)+len(points) > mostLegs {
			t.Fail("to", "a route has at most %d points", mostLegs)
			break
		}
		for i := range points {
			leg.To = Outline(points).Corner(i)
			route = append(route, leg)
		}
	}
	return route
}

// readShot reads the aim of l from t, for a player with gear.
func (l *Leg) readShot(t *textfile.Table, gear Gear) {
	if !l.How.IsShot() {
		t.Refuse("pitch", "it aims a shot, and %s fires none", legStyleNames[l.How])
		t.Refuse("look", "it aims a shot, and %s fires none", legStyleNames[l.How])
		return
	}
	if weapon := l.How.Weapon(); !gear.Weapons.Has(weapon) {
		t.Fail("how", "it needs the %s: add %q to the weapons of [start]", weapon.Title(), weapon)
	}
	l.Pitch = 90
	t.Number("pitch", &l.Pitch, 0, 90)
	t.Number("look", &l.Look, -180, 180)
}

// RouteHasTricks reports whether the route fires or crouches. No bot can, so the search plays its expert.
func (f *File) RouteHasTricks() bool {
	return slices.ContainsFunc(f.Route, func(leg Leg) bool { return leg.How.IsShot() || leg.How == Crouched })
}

// RouteShare returns how much of a drill's route is made of legs for which counts is true. Outside
// a drill the route binds nobody, and the share is 0.
func (f *File) RouteShare(counts func(Leg) bool) float64 {
	if f.Drill == nil {
		return 0
	}
	part, whole, from := 0.0, 1e-9, f.Spots[0].Feet.Flat()
	for _, leg := range f.Route {
		length := leg.To.Sub(from).Len()
		whole, from = whole+length, leg.To
		if counts(leg) {
			part += length
		}
	}
	return part / whole
}
