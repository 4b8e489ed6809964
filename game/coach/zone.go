package coach

import (
	"math"

	"wishdir/game"
	"wishdir/game/internal/route"
	"wishdir/game/judge"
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

	// Spacing and Aim are that advice as figures, for a modelled hand to follow.
	Spacing route.Spacing
	Aim     movement.Vec // for a jump from a run
}

const (
	// hopsAhead is how far ahead a zone is shown.
	hopsAhead = 4.4
	// weaveShare is how much of a flight's length is along the way in an ordinary weave, and
	// spacingSlack how far from that a hop may need to be before anything is said.
	weaveShare, spacingSlack = 0.85, 0.035
	// A weave can be made to cover from the share widest to the share straightest.
	widest, straightest = 0.76, 0.93
	// thinnestZone is shown even where the speed is not enough.
	thinnestZone = 32
)

// A ZoneFinder finds take-off zones, and remembers the latest, so that asking on every frame is cheap.
// The zero ZoneFinder is ready to use.
type ZoneFinder struct {
	attempt *game.Attempt
	from    game.Sample
	gate    int
	zone    TakeOffZone
	found   bool
}

// Zone returns the next zone ahead of the player in a, and false if there is none within a few
// hops.
func (z *ZoneFinder) Zone(a *game.Attempt) (TakeOffZone, bool) {
	const onFootEvery = 8 // ticks
	if a.Last().Afloat() {
		return TakeOffZone{}, false
	}
	tick, hopping := a.Tick()-a.Tick()%onFootEvery, false
	if takeOff, jumped := a.LatestTakeOff(); jumped && a.Judge().IsHopping() {
		tick, hopping = takeOff+1, true
	}
	if from := a.Samples()[tick]; z.attempt != a || z.from != from || z.gate != a.GateAhead() {
		z.attempt, z.from, z.gate = a, from, a.GateAhead()
		z.zone, z.found = findZone(a, from.Pose(), hopping)
	}
	return z.zone, z.found
}

func findZone(a *game.Attempt, from game.Pose, hopping bool) (TakeOffZone, bool) {
	rules, speed := a.Rules(), max(from.Velocity.Speed(), judge.RunningSpeed)
	hop := speed * route.FlightSeconds(rules, 0)
	way := route.Ahead(a.Level, from.Origin, from.Velocity, min(hopsAhead*hop, 4000))

	var zone TakeOffZone
	near, far, found := gateBand(a, &way, hop)
	gap, hasGap := way.NextGap()
	if hasGap && (!found || gap.Edge < near) {
		band, _ := rules.Ruleset().EdgeBand()
		far = gap.Edge - band.Inside
		near = max(min(gap.Edge-takeOffMargin(rules, gap, forwardShare(rules)*speed), far-thinnestZone), far-hop)
		zone.Gap, zone.GapAt, zone.Aim = gap.Width, way.At(gap.Edge+gap.Width/2), way.At(far-thinnestZone)
	} else if !found {
		return zone, false
	}
	zone.Outline = way.Band(near, far)
	quake3 := rules.Ruleset().IsQuake3()
	switch {
	case near <= 0 && hopping && zone.Gap > 0:
		zone.Spacing, zone.Advice = route.Longer, "straight across"
	case near <= 0:
	case zone.Gap > 0 && !quake3 && noHopsFit(near, far, hop) && takeOffMargin(rules, gap, judge.RunningSpeed) > 2*thinnestZone:
		zone.Spacing, zone.Advice = route.StayDown, "run up, then jump"
	case !hopping:
	case zone.Gap > 0 && takeOffMargin(rules, gap, speed) < 0:
		zone.Advice = "more speed"
	case quake3 && mustEaseOff(near, far, speed, route.FlightSeconds(rules, 0)):
		zone.Spacing, zone.Advice = route.Shorter, "ease off"
	case !quake3:
		zone.Spacing = spacingFor(near, far, hop)
		zone.Advice = [...]string{route.Shorter: "weave wider", route.Longer: "go straighter"}[zone.Spacing]
	}
	return zone, true
}

// takeOffMargin returns how far before gap's edge a jump at speed may leave, and still clear it.
func takeOffMargin(rules *movement.Rules, gap route.Gap, speed float64) float64 {
	return speed*route.FlightSeconds(rules, gap.Rise) + rules.Ruleset().HalfWidth() - gap.Width
}

// noHopsFit reports whether one hop of the length hop comes down before the distance near, and two
// past far.
func noHopsFit(near, far, hop float64) bool { return near > weaveShare*hop && far < 2*widest*hop }

// forwardShare returns how much of a flight's length is along the way. Quake III's flights hardly
// bend.
func forwardShare(rules *movement.Rules) float64 {
	if rules.Ruleset().IsQuake3() {
		return 0.97
	}
	return weaveShare
}

// mustEaseOff reports whether Quake III's hops, which begin at speed and last for flight seconds,
// come down between the distances near and far only if the next gain nothing.
func mustEaseOff(near, far, speed, flight float64) bool {
	const usualGain = 65 // u/s a hop
	hits := func(coasted int) bool {
		at, speed := 0.0, speed
		for hop := 0; at < near; hop++ {
			gain := 0.0
			if hop >= coasted {
				gain = usualGain
			}
			at, speed = at+0.97*(speed+gain/2)*flight, speed+gain
		}
		return at <= far
	}
	return !hits(0) && (hits(1) || hits(2) || hits(4))
}

// gateBand returns how far along way a's next gate begins and ends, if it asks for a take-off and
// is short enough for a hop of the length hop to pass over it.
func gateBand(a *game.Attempt, way *route.Way, hop float64) (near, far float64, found bool) {
	if next := a.GateAhead(); next < len(a.Level.Gates) && a.Level.Gates[next].When == levels.TakingOff {
		near, far, found = way.Through(a.Level.Gates[next].Outline)
	}
	return near, far, found && far-near < weaveShare*hop
}

// spacingFor says how hops of the length hop must change for one to come down between the distances
// near and far. A weave can be widened by more than it can be straightened.
func spacingFor(near, far, hop float64) route.Spacing {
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
