package explain

import (
	"wishdir/game"
	"wishdir/game/control"
)

// A Hold is a stretch of a line, between two positions, in which the same move keys are down.
type Hold struct {
	From, To int
	// Keys has only the four move keys and the crouch.
	Keys control.Keys
}

// Holds returns the holds of line, end to end.
func Holds(line *game.Attempt) (holds []Hold) {
	for i, input := range line.Inputs() {
		keys := control.KeysOf(input.Command(0))
		crouches := keys.Crouch
		keys = keys.MoveKeys()
		keys.Crouch = crouches
		if len(holds) == 0 || holds[len(holds)-1].Keys != keys {
			holds = append(holds, Hold{From: i, Keys: keys})
		}
		holds[len(holds)-1].To = i + 1
	}
	return holds
}

// side returns 1 for the left key, −1 for the right, and otherwise 0.
func (h Hold) side() float64 {
	switch {
	case h.Keys.Left:
		return 1
	case h.Keys.Right:
		return -1
	}
	return 0
}
