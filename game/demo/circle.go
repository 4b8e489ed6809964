package demo

import (
	"wishdir/game/coach/circle"
	"wishdir/game/demo/internal/rebuild"
	"wishdir/movement"
)

var _ circle.Witness = source{}

// RulesAt implements [circle.Witness].
func (s source) RulesAt(tick int) *movement.Rules { return s.track.ticks.RulesAt(tick) }

// IsDisturbed implements [circle.Witness].
func (s source) IsDisturbed(tick int) bool { return s.track.ticks.Event(tick) >= rebuild.JumpPad }

// ShowsGroundKeys implements [circle.Witness].
func (s source) ShowsGroundKeys() bool { return s.track.ticks.Detail == rebuild.EveryTick }
