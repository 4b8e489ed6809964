package way

import (
	"math"
	"slices"

	"wishdir/levels"
	"wishdir/movement"
)

// A Goal is somewhere that a way must pass.
type Goal struct {
	// Gate is the place, of which only the outline, the heights and whether it must be stood on count.
	Gate *levels.Gate
	// Timer, if Gate is nil, is the effect of the triggers of which one must be touched: the clock's start or its stop.
	Timer movement.EffectKind
	// platform is nil unless Gate is the landing of a marked jump, which a swim or a deep fall misses.
	platform *levels.Platform
	// exact is the gate as the level has it, if Gate has been inset.
	exact *levels.Gate
	// handle, unless it is nil, takes the place of all that: the goal is an errand.
	handle *movement.Handle
}

// Goals lists what a run at level must pass, in order, from the gate with the index next. started says that the map's own
// clock is running already.
func Goals(level *levels.Level, next int, started bool) (goals []Goal) {
	if level.Kind == levels.Timed {
		if level.Timers.Start && !started {
			goals = append(goals, Goal{Timer: movement.StartClock})
		}
		return append(goals, Goal{Timer: movement.StopClock})
	}
	for i := next; i < len(level.Gates); i++ {
		if gate := &level.Gates[i]; !gate.Optional || i == len(level.Gates)-1 {
			goals = append(goals, Goal{Gate: gate, platform: level.Platform()})
		}
	}
	return goals
}

// Near returns the goal of standing within reach of origin, at about its height.
func Near(origin movement.Vec, reach float64) Goal {
	feet := origin.Z - movement.FeetDepth
	gate := &levels.Gate{Above: feet - movement.StepHeight, Below: feet + movement.StepHeight, When: levels.Grounded}
	for corner := range 8 {
		at := origin.Add(headings[2*corner].Scale(reach))
		gate.Outline = append(gate.Outline, [2]float64{at.X, at.Y})
	}
	return Goal{Gate: gate}
}

// clearance is how deep a way goes into a goal, and how wide it passes one that is out of turn.
const clearance = 20

// inset returns g with the corners of its outline moved in by margin, or out if that is negative.
func (g Goal) inset(margin float64) Goal {
	const mostShare = 0.3
	if g.Gate == nil {
		return g
	}
	inner, centre := *g.Gate, g.Gate.Outline.Centre()
	inner.Outline = nil
	for i := range g.Gate.Outline {
		corner := g.Gate.Outline.Corner(i)
		corner = corner.Lerp(centre, min(margin/corner.Sub(centre).Len2D(), mostShare))
		inner.Outline = append(inner.Outline, [2]float64{corner.X, corner.Y})
	}
	g.Gate, g.exact = &inner, g.Gate
	return g
}

// passed reports whether a player meets g between the origins from and to. They are on the ground at to if grounded is set,
// and touched says what the triggers there did.
func (g Goal) passed(from, to movement.Vec, grounded bool, touched *movement.Report) bool {
	switch {
	case g.handle != nil:
		return reachOf(*g.handle).holds(to)
	case g.platform != nil && g.platform.IsTeleporter():
		return touched.Teleported && g.platform.Takes(touched.Left)
	case g.Gate != nil:
		feet := to.Z - movement.FeetDepth
		stands := g.Gate.When == levels.Grounded || g.Gate.When == levels.Landing
		return feet >= g.Gate.Above && feet <= g.Gate.Below && (grounded || !stands) && g.Gate.Outline.Touches(from, to)
	case g.Timer == movement.StartClock:
		return touched.StartedClock || touched.Flags != 0
	}
	return touched.StoppedClock
}

// An area is a box of origins.
type area struct{ low, high movement.Vec }

// nearest returns the point of a that is nearest to at.
func (a area) nearest(at movement.Vec) movement.Vec {
	return movement.Vec{X: min(max(at.X, a.low.X), a.high.X), Y: min(max(at.Y, a.low.Y), a.high.Y), Z: min(max(at.Z, a.low.Z), a.high.Z)}
}

func (a area) holds(at movement.Vec) bool { return a.nearest(at) == at }

func (a area) grown(by movement.Vec) area { return area{a.low.Sub(by), a.high.Add(by)} }

// distance returns how far it is from at to a. A fall covers height for nothing.
func (a area) distance(at movement.Vec) float64 {
	way := a.nearest(at).Sub(at)
	way.Z = max(way.Z, 0)
	return way.Len()
}

func areaOf(trigger *movement.Trigger) area {
	const half = 16
	return area{trigger.Low.Sub(movement.Vec{X: half, Y: half, Z: movement.HeadHeight}), trigger.High.Add(movement.Vec{X: half, Y: half, Z: movement.FeetDepth})}
}

func triggersOf(level *levels.Level) []movement.Trigger {
	if level.Stage == nil {
		return nil
	}
	return level.Stage.Triggers
}

// areas returns boxes that hold every place at which g is passed on level.
func (g Goal) areas(level *levels.Level) (areas []area) {
	if g.handle != nil {
		return []area{reachOf(*g.handle)}
	} else if g.Gate == nil {
		for _, trigger := range triggersOf(level) {
			if slices.ContainsFunc(trigger.Effects, func(e movement.Effect) bool { return e.Kind == g.Timer }) {
				areas = append(areas, areaOf(&trigger))
			}
		}
		return areas
	}
	far := math.Inf(1)
	a := area{movement.Vec{X: far, Y: far, Z: g.Gate.Above + movement.FeetDepth}, movement.Vec{X: -far, Y: -far, Z: g.Gate.Below + movement.FeetDepth}}
	for _, corner := range g.Gate.Outline {
		a.low.X, a.low.Y = min(a.low.X, corner[0]), min(a.low.Y, corner[1])
		a.high.X, a.high.Y = max(a.high.X, corner[0]), max(a.high.Y, corner[1])
	}
	return []area{a}
}
