package levels

import (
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
)

var legStyleNames = []string{
	"hop", "power_hop", "run", "stop", "zigzag", "wall_left", "wall_right", "circle_left", "circle_right", "leap", "straight_hop",
	"drift", "drop", "bounce", "half_beat_left", "half_beat_right", "snap_hop", "side_key", "air_control", "skate",
	"spin_left", "spin_right",
}

// A Leg is a stretch of a bot's route, from the end of the one before.
type Leg struct {
	To  movement.Vec
	How LegStyle
	// Weave is how far, in degrees, the heading may swing to either side.
	// At 0 the bot turns only as the route does.
	Weave float64
	// TopSpeed, unless it is 0, is the speed at which the bot stops gaining.
	TopSpeed float64
}

const mostLegs = 2000

func readRoute(tables []*textfile.Table) []Leg {
	var route []Leg
	for _, t := range tables {
		leg := Leg{Weave: 30}
		textfile.Choice(t, "how", &leg.How, legStyleNames)
		t.Number("weave", &leg.Weave, 0, 90)
		t.Number("top_speed", &leg.TopSpeed, 0, MaxSpeed)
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
