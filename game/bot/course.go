package bot

import (
	"wishdir/game/internal/route"
	"wishdir/levels"
	"wishdir/movement"
)

// A course is a bot's place on a level's route, whose styles it reads as its flaw allows.
type course struct {
	route.Follower
	flaw levels.Flaw
	// distances holds the distance along the route to the end of each leg. It has at least one, and never changes.
	distances []float64
}

func newCourse(level *levels.Level, flaw levels.Flaw) course {
	if flaw == levels.CutsCorners {
		level = route.Cut(level)
	}
	c := course{route.Follower{Level: level}, flaw, make([]float64, max(len(level.Route), 1))}
	covered := 0.0
	for leg := range c.distances {
		from, to := c.Ends(leg)
		covered += to.Sub(from).Len()
		c.distances[leg] = covered
	}
	return c
}

// covered returns how far along the route origin is, measured on the present leg.
func (c *course) covered(origin movement.Vec) float64 {
	return c.distances[min(c.Leg, len(c.distances)-1)] - c.Remaining(c.Leg, origin)
}

// bearingAhead returns the heading from origin to the point distance further along the route.
// It looks no further than a place where the bot must stop or jump.
func (c *course) bearingAhead(origin movement.Vec, distance float64) float64 {
	return c.Bearing(origin, distance, func(leg levels.Leg) bool {
		how := c.styleOf(leg)
		return how == levels.Stop || how == levels.Leap || how == levels.Drop
	})
}

// style returns the style in which the present leg is played.
func (c *course) style() levels.LegStyle { return c.styleOf(c.Current()) }

// styleOf returns the style of leg, or a plainer one if the flaw rules that out.
func (c *course) styleOf(leg levels.Leg) levels.LegStyle {
	how := leg.How
	if how.IsShot() || how == levels.Crouched { // a bot has neither key
		return levels.Run
	}
	switch c.flaw {
	case levels.NoCircleJump, levels.NoStrafing:
		if isCircle(how) {
			return levels.Leap
		}
	case levels.NoGroundTricks:
		if how == levels.ZigZag || how == levels.WallLeft || how == levels.WallRight || how == levels.Skate {
			return levels.Run
		}
	case levels.SteersWithForward:
		if how == levels.SideKey {
			return levels.AirControl
		}
	case levels.HopsOverSlick:
		if how == levels.Skate {
			return levels.Hop
		}
	case levels.PlainStrafing:
		if how == levels.HalfBeatLeft || how == levels.HalfBeatRight || how == levels.SnapHop || how == levels.SideKey || how == levels.AirControl {
			return levels.Hop
		}
	}
	return how
}

func isCircle(how levels.LegStyle) bool {
	return how == levels.CircleLeft || how == levels.CircleRight
}
