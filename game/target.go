package game

import (
	"math"
	"slices"

	"wishdir/game/judge"
	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/movement"
)

// A Target is what the player has to reach next: a gate, or a line of the map's clock.
type Target struct {
	Name string
	// Gate is its index in the level, or [judge.NoGate].
	Gate int
	// Nearest is the part of it that is nearest to the player, seen from above. Its Z is the height at
	// which the feet reach it.
	Nearest movement.Vec
}

// Target returns the gate ahead or, on a map with a clock of its own, the nearest start line until
// the clock runs, and then the nearest finish. It reports false if there is nothing to reach.
func (a *Attempt) Target() (Target, bool) {
	level, feet := a.Level, a.State().Origin.Sub(movement.Vec{Z: movement.FeetDepth})
	switch next := a.GateAhead(); {
	case a.Outcome() != judge.Playing:
		return Target{}, false
	case level.Kind == levels.Jump:
		return Target{gateName(level, next), next, level.Platform().Nearest(feet)}, true
	case next < len(level.Gates):
		gate := &level.Gates[next]
		nearest := nearestIn(gate.Outline, feet)
		nearest.Z = GateHeight(level, next, feet.Z)
		return Target{gateName(level, next), next, nearest}, true
	case level.Kind != levels.Timed || level.Stage == nil:
		return Target{}, false
	}
	start, finish := "Start", "Finish"
	if level.FastCap.Take != maps.NoTeam {
		start, finish = "Their flag", "Your flag"
	}
	if _, started := a.ClockStart(); !started {
		return nearestTrigger(level, movement.StartClock, start, feet)
	}
	return nearestTrigger(level, movement.StopClock, finish, feet)
}

func gateName(level *levels.Level, index int) string {
	switch label := level.Gates[index].Label; {
	case label != "":
		return label
	case index == len(level.Gates)-1:
		return "Finish"
	}
	return "Next"
}

// GateHeight returns the height at which the feet pass the gate of level at index: that of its floor,
// or if it has none between its bounds, the nearest to feet that it admits.
func GateHeight(level *levels.Level, index int, feet float64) float64 {
	gate := &level.Gates[index]
	return heightWithin(level.World, gate.Outline.Centre(), gate.Above, gate.Below, feet)
}

// heightWithin returns the height of a floor of world at place that is from low to high, or failing
// that, feet held to that range.
func heightWithin(world *movement.World, place movement.Vec, low, high, feet float64) float64 {
	if !math.IsInf(high-low, 0) {
		// A box may reach into the ceiling, and a floor may be above its middle.
		for _, place.Z = range [...]float64{(low+high)/2 + 1, high + 1} {
			if floor, found := world.GroundBelow(place); found && floor >= low && floor < place.Z-0.5 {
				return floor
			}
		}
	}
	return min(max(feet, low), high)
}

// nearestTrigger returns, as a target called name, the trigger of level with an effect of kind that is
// nearest to feet. It reports false if there is none.
func nearestTrigger(level *levels.Level, kind movement.EffectKind, name string, feet movement.Vec) (Target, bool) {
	var best *movement.Trigger
	target, least := Target{Name: name, Gate: judge.NoGate}, math.Inf(1)
	for i := range level.Stage.Triggers {
		t := &level.Stage.Triggers[i]
		if !slices.ContainsFunc(t.Effects, func(e movement.Effect) bool { return e.Kind == kind }) {
			continue
		}
		nearest := movement.Vec{X: min(max(feet.X, t.Low.X), t.High.X), Y: min(max(feet.Y, t.Low.Y), t.High.Y), Z: min(max(feet.Z, t.Low.Z), t.High.Z)}
		if away := nearest.Sub(feet).Len(); away < least {
			best, least, target.Nearest = t, away, nearest
		}
	}
	if best == nil {
		return Target{}, false
	}
	// The head reaches a trigger before the feet do.
	lowest := best.Low.Z - movement.FeetDepth - movement.HeadHeight
	target.Nearest.Z = heightWithin(level.World, best.Low.Lerp(best.High, 0.5), lowest, best.High.Z, feet.Z)
	return target, true
}

// nearestIn returns the point of outline that is nearest to place, seen from above.
func nearestIn(outline levels.Outline, place movement.Vec) (nearest movement.Vec) {
	if place = place.Flat(); outline.Touches(place, place) {
		return place
	}
	least := math.Inf(1)
	for i := range outline {
		from, side := outline.Corner(i), outline.Corner(i+1).Sub(outline.Corner(i))
		on := from.Add(side.Scale(min(max(place.Sub(from).Dot(side)/side.Dot(side), 0), 1)))
		if away := on.Sub(place).Len(); away < least {
			nearest, least = on, away
		}
	}
	return nearest
}
