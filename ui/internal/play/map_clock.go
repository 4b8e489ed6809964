package play

import (
	"fmt"
	"math/bits"

	"wishdir/game"
	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/movement"
)

func timedGoal(level *levels.Level) string {
	switch timers, take := level.Timers, level.FastCap.Take; {
	case take != maps.NoTeam && level.Stage.Has(movement.Forbid):
		return fmt.Sprintf("Take the %s flag to the %s one, with no pad or teleporter.", take, take.Other())
	case take != maps.NoTeam:
		return fmt.Sprintf("Take the %s flag to the %s one.", take, take.Other())
	case !timers.Stop:
		return "This map has no finish to stop the clock."
	case timers.Start:
		return "Race from the start line to the finish."
	}
	return "Reach the exit."
}

// passedCheckpoints shows a split. passed has a bit for each of the map's checkpoints that the latest tick passed.
func (h *hud) passedCheckpoints(passed uint64) {
	number := bits.TrailingZeros64(passed)
	mine, _ := h.Attempt().Split(number)
	h.showSplit(mine, func(rival *game.Attempt) (float64, bool) { return rival.Split(number) })
}
