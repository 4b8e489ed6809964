package game

import (
	"math"

	"wishdir/game/internal/route"
	"wishdir/levels"
	"wishdir/movement"
)

// A TakeOffZone is the piece of floor ahead that the player should jump from: to clear
// the next gap at their present speed, or because a gate asks for it.
type TakeOffZone struct {
	Outline levels.Outline
	// Gap is the width of the gap, and GapAt its middle. It is 0 for a gate.
	Gap   float64
	GapAt movement.Vec
	// Advice says how to come down in the zone, and changes only at a take-off. It is ""
	// if the player is on course.
	Advice string

	spacing route.Spacing
}

const (
	// hopsAhead is how far ahead a zone is shown.
	hopsAhead = 4.4
	// weaveShare is how much of a flight's length an ordinary weave makes good, and
	// spacingSlack how far from that a hop may need to be before anything is said.
	weaveShare, spacingSlack = 0.85, 0.035
	// thinnestZone is shown even where the speed is not enough.
	thinnestZone = 32
)

// A zoneMemo is the zone as seen from one sample.
type zoneMemo struct {
	from  Sample
	gate  int
	zone  TakeOffZone
	found bool
}

// TakeOffZone returns the next zone, and false if there is none within a few hops.
func (a *Attempt) TakeOffZone() (TakeOffZone, bool) {
	const onFootEvery = 8 // ticks
	tick, hopping := a.Tick()-a.Tick()%onFootEvery, false
	if takeOff, jumped := a.LatestTakeOff(); jumped && a.now.judge.chain.hops > 0 && a.now.judge.chain.stay <= longestStay {
		tick, hopping = takeOff+1, true
	}
	if m, from := &a.zone, a.samples[tick]; m.from != from || m.gate != a.GateAhead() {
		m.from, m.gate = from, a.GateAhead()
		m.zone, m.found = a.findZone(from.pose(), hopping)
	}
	return a.zone.zone, a.zone.found
}

func (a *Attempt) findZone(from Pose, hopping bool) (TakeOffZone, bool) {
	rules, speed := a.Rules(), max(from.Velocity.Speed(), runningSpeed)
	hop := speed * route.FlightSeconds(rules, 0)
	way := route.Ahead(a.Level, from.Origin, from.Velocity, min(hopsAhead*hop, 4000))

	var zone TakeOffZone
	near, far, found := a.gateBand(&way, hop)
	gap, hasGap := way.NextGap()
	tooSlow := false
	if hasGap && (!found || gap.Edge < near) {
		band, _ := rules.Ruleset().EdgeBand()
		spare := weaveShare*speed*route.FlightSeconds(rules, gap.Rise) + rules.Ruleset().HalfWidth() - gap.Width
		far = gap.Edge - band.Inside
		near, found = max(min(gap.Edge-spare, far-thinnestZone), far-hop), true
		zone.Gap, zone.GapAt = gap.Width, way.At(gap.Edge+gap.Width/2)
		tooSlow = speed*route.FlightSeconds(rules, gap.Rise)+rules.Ruleset().HalfWidth()-band.Inside < gap.Width
	}
	if !found {
		return zone, false
	}
	zone.Outline = way.Band(near, far)
	switch {
	case !hopping || near <= 0:
	case tooSlow:
		zone.Advice = "more speed"
	case !rules.Ruleset().IsQuake3(): // whose flights hardly bend
		zone.spacing = spacingFor(near, far, hop)
		zone.Advice = [...]string{route.Shorter: "weave wider", route.Longer: "go straighter"}[zone.spacing]
	}
	return zone, true
}

// gateBand returns how far along the way the next gate begins and ends, if it asks for a
// take-off and is short enough to be hopped over.
func (a *Attempt) gateBand(way *route.Way, hop float64) (near, far float64, found bool) {
	if next := a.GateAhead(); next < len(a.Level.Gates) && a.Level.Gates[next].When == levels.TakingOff {
		near, far, found = way.Through(a.Level.Gates[next].Outline)
	}
	return near, far, found && far-near < weaveShare*hop
}

// spacingFor says how hops of a length must change for one to come down between two
// distances. A weave can be widened by more than it can be straightened.
func spacingFor(near, far, hop float64) route.Spacing {
	const straightest = 0.93
	middle := (near + far) / 2
	hops := max(1, math.Ceil((middle-(far-near)/4)/(straightest*hop)))
	switch share := middle / hops / hop; {
	case share > weaveShare+spacingSlack:
		return route.Longer
	case share < weaveShare-spacingSlack:
		return route.Shorter
	}
	return route.AsUsual
}
