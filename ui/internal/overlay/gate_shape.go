package overlay

import (
	"math"

	"wishdir/levels"
	"wishdir/movement"
)

// approachTo returns where a player comes to a gate from.
func (s *Scene) approachTo(index int) movement.Vec {
	level := s.Attempt.Level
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

func inwardOf(a, b movement.Vec) movement.Vec {
	return movement.Vec{X: a.Y - b.Y, Y: b.X - a.X}.Scale(1 / max(b.Sub(a).Len2D(), 1e-9))
}

// entryOf returns the side of an outline that faces a place most widely, and false if
// the place is inside or the outline is round.
func entryOf(outline levels.Outline, from movement.Vec) (side int, found bool) {
	const mostSides = 6
	most := 0.0
	for i := range outline {
		a, b := outline.Corner(i), outline.Corner(i+1)
		if facing := a.Sub(from).Dot(inwardOf(a, b)) * b.Sub(a).Len2D(); facing > most {
			side, most = i, facing
		}
	}
	return side, most > 0 && len(outline) <= mostSides
}

// sizeOf returns an outline's least and greatest measures across one of its sides.
func sizeOf(outline levels.Outline) (narrow, long float64) {
	narrow = math.Inf(1)
	for i := 0; i < len(outline); i += 1 + len(outline)/8 {
		a := outline.Corner(i)
		inward, depth := inwardOf(a, outline.Corner(i+1)), 0.0
		for j := range outline {
			depth = max(depth, outline.Corner(j).Sub(a).Dot(inward))
		}
		narrow, long = min(narrow, depth), max(long, depth)
	}
	return narrow, long
}
