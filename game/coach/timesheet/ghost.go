package timesheet

import "math"

// A ghost follows the player's path, a step at a time. Its lead is its speed³ less the player's, which on a
// fixed path keeps its value for as long as the two strafe alike.
type ghost struct {
	lead float64
	// kept is the share of the lead that has outlasted the present step.
	kept float64
}

func cube(x float64) float64 { return x * x * x }

// speedBeside returns the ghost's speed while the player has speed.
func (g *ghost) speedBeside(speed float64) float64 { return math.Cbrt(cube(speed) + g.lead) }

// limit cuts the lead down to most.
func (g *ghost) limit(most float64) {
	if most = max(most, 0); g.lead > most {
		g.kept *= most / g.lead
		g.lead = most
	}
}

// carry takes the ghost through a change that the world made to the player's speed, from before to after. It keeps
// the difference of their speeds or the ratio, whichever leaves it less.
func (g *ghost) carry(before, after float64) {
	if g.lead == 0 || before == after {
		return
	}
	own := g.speedBeside(before)
	speed := after + own - before
	if after < before {
		speed = after * own / before
	}
	lead := max(cube(speed)-cube(after), 0)
	g.kept *= lead / g.lead
	g.lead = lead
}

// saving returns the share of a step's time that the ghost saves, where the player has speed.
func (g *ghost) saving(speed float64) float64 {
	if g.lead <= 0 {
		return 0
	}
	return max(0, 1-speed/g.speedBeside(speed))
}
