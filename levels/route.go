package levels

import (
	"wishdir/levels/textfile"
	"wishdir/movement"
)

// A Technique is how a bot covers one leg of a route.
type Technique uint8

// The techniques. docs/reference/level-file.md describes each.
const (
	Hop Technique = iota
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

var techniqueNames = []string{
	"hop", "power_hop", "run", "stop", "zigzag", "wall_left", "wall_right", "circle_left", "circle_right", "leap", "straight_hop",
	"drift", "drop", "bounce", "half_beat_left", "half_beat_right", "snap_hop", "side_key", "air_control", "skate",
	"spin_left", "spin_right",
}

// A Leg is a stretch of a bot's route, from the end of the one before.
type Leg struct {
	To  movement.Vec
	How Technique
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
		textfile.Choice(t, "how", &leg.How, techniqueNames)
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
