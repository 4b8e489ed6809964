package levels

import (
	"slices"

	"wishdir/movement"
)

// A teleporter is the box of a map's trigger that teleports, with the half-width of the player who meets it.
type teleporter struct {
	low, high movement.Vec
	halfWidth float64
}

// touches reports whether the box of a player at origin meets t.
func (t *teleporter) touches(origin movement.Vec) bool {
	const spare = 1
	side := t.halfWidth + spare
	return origin.X+side >= t.low.X && origin.X-side <= t.high.X && origin.Y+side >= t.low.Y && origin.Y-side <= t.high.Y &&
		origin.Z+movement.HeadHeight+spare >= t.low.Z && origin.Z-movement.FeetDepth-spare <= t.high.Z
}

// IsTeleporterAt reports whether a teleporter takes a player who is put at feet.
func (l *Level) IsTeleporterAt(feet movement.Vec) bool { return l.teleporterAt(feet) != nil }

// teleporterAt returns the teleporter that takes a player who is put at feet, or nil.
func (l *Level) teleporterAt(feet movement.Vec) *teleporter {
	if l.Stage == nil {
		return nil
	}
	rules := l.Standard(l.Ruleset)
	state := movement.State{Origin: feet.Add(movement.Vec{Z: l.Ruleset.RestHeight()})}
	_, report := movement.Step(&rules, l.World, state, rules.Command(0, 0, 0, false))
	if !report.Teleported {
		return nil
	}
	for _, trigger := range l.Stage.Triggers {
		t := teleporter{trigger.Low, trigger.High, l.Ruleset.HalfWidth()}
		if t.touches(report.Left) && slices.ContainsFunc(trigger.Effects, func(e movement.Effect) bool { return e.Kind == movement.Teleport }) {
			return &t
		}
	}
	return nil
}
