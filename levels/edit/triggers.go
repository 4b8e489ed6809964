package edit

import (
	"iter"

	"wishdir/levels"
	"wishdir/movement"
)

// effectsNear yields the effects of level's triggers whose boxes are within reach of a player with feet.
func effectsNear(level *levels.Level, feet movement.Vec, reach float64) iter.Seq[*movement.Effect] {
	side, height := level.Ruleset.HalfWidth()+reach, movement.FeetDepth+movement.HeadHeight+reach
	low, high := feet.Sub(movement.Vec{X: side, Y: side, Z: reach}), feet.Add(movement.Vec{X: side, Y: side, Z: height})
	return func(yield func(*movement.Effect) bool) {
		if level.Stage == nil {
			return
		}
		for i := range level.Stage.Triggers {
			t := &level.Stage.Triggers[i]
			if t.Low.X > high.X || t.Low.Y > high.Y || t.Low.Z > high.Z || t.High.X < low.X || t.High.Y < low.Y || t.High.Z < low.Z {
				continue
			}
			for j := range t.Effects {
				if !yield(&t.Effects[j]) {
					return
				}
			}
		}
	}
}

// Teleports reports whether a teleporter of level takes feet from about from to about to.
func Teleports(level *levels.Level, from, to movement.Vec) bool {
	const reach = 128 // a demo's samples may be a tenth of a second apart
	for effect := range effectsNear(level, from, reach) {
		if effect.Kind == movement.Teleport && effect.To.Sub(to).Len() < reach {
			return true
		}
	}
	return false
}

// lastExit returns the feet of a player whom teleport has moved on level, and any teleporters at its exit have moved on.
func lastExit(level *levels.Level, teleport *movement.Effect) (feet movement.Vec) {
	const longestChain, reach = 4, 16
	for range longestChain {
		feet = teleport.To.Sub(movement.Vec{Z: movement.FeetDepth})
		for effect := range effectsNear(level, feet, reach) {
			if effect.Kind == movement.Teleport {
				teleport = effect
			}
		}
	}
	return feet
}

// OnPad reports whether a player with feet touches a pad or a pusher of level.
func OnPad(level *levels.Level, feet movement.Vec) bool {
	const reach = 8
	for effect := range effectsNear(level, feet, reach) {
		if effect.Kind == movement.Pad || effect.Kind == movement.Push {
			return true
		}
	}
	return false
}
