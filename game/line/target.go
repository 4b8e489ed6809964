package line

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"wishdir/game"
	"wishdir/levels"
	"wishdir/movement"
)

// A target is a place that a line must reach: a landing, a gate or a line of a map's clock.
type target struct {
	name string
	// at is an origin in it, and low and high bound them all.
	at, low, high movement.Vec
	optional      bool
	// grounded says that it must be stood on.
	grounded bool
}

// away returns how far origin is from t.
func (t *target) away(origin movement.Vec) float64 {
	return origin.Sub(movement.Vec{X: clamp(origin.X, t.low.X, t.high.X), Y: clamp(origin.Y, t.low.Y, t.high.Y), Z: clamp(origin.Z, t.low.Z, t.high.Z)}).Len()
}

// stage returns the index of r's next target.
func (c *course) stage(r *runner) int {
	switch {
	case c.Landing != nil || c.isRunningUp(r):
		return 0
	case len(c.Level.Gates) > 0:
		return min(r.judge.NextGate()-c.Judge.NextGate(), len(c.targets)-1)
	}
	return len(c.targets) - 1
}

// findTargets lists what is still to be reached, in order. There is nothing if the level has no finish.
func (c *course) findTargets() (targets []target) {
	if c.Landing != nil {
		return []target{{name: "the landing", at: *c.Landing, low: *c.Landing, high: *c.Landing, grounded: true}}
	}
	from := c.Start.Origin
	for i := c.Judge.NextGate(); i < len(c.Level.Gates); i++ {
		targets = append(targets, gateTarget(c.Level, i, from))
		from = targets[len(targets)-1].at
	}
	if c.Level.Kind != levels.Timed {
		return targets
	}
	if start, found := c.triggerTarget(movement.StartClock, "the start line", from); found && c.hasRunUp {
		targets, from = append(targets, start), start.at
	}
	if len(c.Guide) > 0 {
		from = c.Guide[len(c.Guide)-1]
	}
	if stop, found := c.triggerTarget(movement.StopClock, "the finish", from); found {
		return append(targets, stop)
	}
	return nil
}

// gateTarget returns the gate of level at index, for a player who comes from the origin from.
func gateTarget(level *levels.Level, index int, from movement.Vec) target {
	gate := &level.Gates[index]
	t := target{name: fmt.Sprintf("gate %d of %d", index+1, len(level.Gates)), at: gate.Outline.Centre(), optional: gate.Optional, grounded: gate.When != levels.Anyhow && gate.When != levels.Airborne}
	if level.Kind == levels.Jump {
		t.name = "the landing"
	} else if index == len(level.Gates)-1 {
		t.name, t.optional = "the finish", false
	}
	t.at.Z = game.GateHeight(level, index, from.Z-movement.FeetDepth) + movement.FeetDepth
	t.low, t.high = t.at, t.at
	for _, corner := range gate.Outline {
		t.low.X, t.low.Y = min(t.low.X, corner[0]), min(t.low.Y, corner[1])
		t.high.X, t.high.Y = max(t.high.X, corner[0]), max(t.high.Y, corner[1])
	}
	t.low.Z, t.high.Z = gate.Above+movement.FeetDepth, gate.Below+movement.FeetDepth
	return t
}

// triggerTarget returns, as a target called name, the map's trigger with an effect of kind that is nearest to the
// origin from. It reports false if there is none.
func (c *course) triggerTarget(kind movement.EffectKind, name string, from movement.Vec) (target, bool) {
	var all []target
	ruleset := c.Rules.Ruleset()
	half := ruleset.HalfWidth()
	for _, trigger := range c.Level.Stage.Triggers {
		if !slices.ContainsFunc(trigger.Effects, func(e movement.Effect) bool { return e.Kind == kind }) {
			continue
		}
		t := target{
			name: name, at: trigger.Low.Lerp(trigger.High, 0.5),
			low:  trigger.Low.Sub(movement.Vec{X: half, Y: half, Z: movement.HeadHeight}),
			high: trigger.High.Add(movement.Vec{X: half, Y: half, Z: movement.FeetDepth}),
		}
		if floor, found := c.Level.World.Drop(ruleset, t.at); found {
			t.at.Z = math.Max(floor.Z, t.low.Z)
		}
		all = append(all, t)
	}
	if len(all) == 0 {
		return target{}, false
	}
	return slices.MinFunc(all, func(a, b target) int { return cmp.Compare(a.away(from), b.away(from)) }), true
}
