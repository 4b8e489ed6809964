package scene

import (
	"math"

	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/terrain"
)

// approachTo returns where a player comes from to the gate of level at index.
func approachTo(level *levels.Level, index int) movement.Vec {
	outline, before := level.Gates[index].Outline, level.Spots[0].Feet
	if index > 0 {
		before = level.Gates[index-1].Outline.Centre()
	}
	// The route knows of bends between two gates.
	from := level.Spots[0].Feet
	for _, leg := range level.Route {
		if !outline.Touches(from, from) && outline.Touches(from, leg.To) {
			enter, _ := outline.Clip(from, leg.To)
			return from.Lerp(leg.To, enter).Sub(movement.Direction(leg.To.Sub(from).Yaw()))
		}
		from = leg.To
	}
	return before
}

// entryOf returns the side of outline that faces the place from most widely. It reports false
// if from is inside, or outline is round.
func entryOf(outline levels.Outline, from movement.Vec) (side int, found bool) {
	const mostSides = 6
	most := 0.0
	for i := range outline {
		a, b := outline.Corner(i), outline.Corner(i+1)
		if facing := a.Sub(from).Dot(terrain.InwardOf(a, b)) * b.Sub(a).Len2D(); facing > most {
			side, most = i, facing
		}
	}
	return side, most > 0 && len(outline) <= mostSides
}

// widthsOf returns the least and the greatest width of outline, each measured square to a side.
func widthsOf(outline levels.Outline) (narrow, long float64) {
	narrow = math.Inf(1)
	for i := 0; i < len(outline); i += 1 + len(outline)/8 {
		a := outline.Corner(i)
		inward, depth := terrain.InwardOf(a, outline.Corner(i+1)), 0.0
		for j := range outline {
			depth = max(depth, outline.Corner(j).Sub(a).Dot(inward))
		}
		narrow, long = min(narrow, depth), max(long, depth)
	}
	return narrow, long
}
