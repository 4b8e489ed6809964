package demo

import (
	"cmp"
	"slices"

	"wishdir/game"
	"wishdir/game/coach/circle"
	"wishdir/game/demo/internal/rebuild"
	"wishdir/movement"
)

// runUpOf returns the run-up in a, a demo's attempt, that run started from, and whether its speed went into the run.
// Where a teleporter or a weapon came between, it is the last before the run, and for the zero Run the fastest of all.
// It is nil if there is none.
func runUpOf(a *game.Attempt, run Run) (runUp *circle.RunUp, launches bool) {
	const longBefore = 5 // seconds
	if run.Number == 0 {
		all := circle.Find(a, 0, a.Tick())
		if len(all) == 0 {
			return nil, false
		}
		return new(slices.MaxFunc(all, func(a, b circle.RunUp) int { return cmp.Compare(a.Speed, b.Speed) })), true
	}
	if opening, found := circle.Opening(a, run.From); found && opening.To <= run.To {
		return &opening, true
	}
	if before := circle.Find(a, TrackOf(a).ticks.TicksAt(run.Began-longBefore), run.From); len(before) > 0 {
		return &before[len(before)-1], false
	}
	return nil, false
}

var _ circle.Witness = source{}

// RulesAt implements [circle.Witness].
func (s source) RulesAt(tick int) *movement.Rules { return s.track.ticks.RulesAt(tick) }

// IsDisturbed implements [circle.Witness].
func (s source) IsDisturbed(tick int) bool { return s.track.ticks.Event(tick) >= rebuild.JumpPad }

// ShowsGroundKeys implements [circle.Witness].
func (s source) ShowsGroundKeys() bool { return s.track.ticks.Detail == rebuild.EveryTick }
