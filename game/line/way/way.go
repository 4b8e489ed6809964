// Package way works out where to go: the way from a start through some goals, by walks, climbs, jumps, drops, swims, pads,
// teleporters and rides, and by any button or item that it takes to get on.
//
// It moves the player's box through the real world a cell at a time, with round figures for what a good player can do. So a
// way is a guide for a search on the true physics, and no proof. The same question has the same answer on every processor.
package way

import (
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/movement/slow"
)

// A Finder finds ways from one start through some goals. It is for one goroutine.
type Finder struct {
	level *levels.Level
	rules movement.Rules
	*outlook
	from  *movement.State
	start node
	goals []Goal
	// outOfTurn is empty unless it ends a run to pass a goal too soon. It then has the area to keep out of for each.
	outOfTurn []Goal
	// boldness is how many times dearer than usual a walk is, and cheaper a run-up.
	boldness float64
	doubts   []Leap
	crouched bool // all the way
}

// New returns a finder of ways on level under rules, from start through goals in their order.
func New(level *levels.Level, rules movement.Rules, start movement.State, goals []Goal) *Finder {
	f := &Finder{level: level, rules: rules, from: &start, goals: goals, boldness: 1, crouched: start.Crouched}
	f.outlook = f.outlookAfter(nil)
	if level.Race != nil {
		for _, goal := range goals {
			f.outOfTurn = append(f.outOfTurn, goal.inset(-clearance))
		}
	}
	f.start = node{at: start.Origin, heading: headings[0], speed: start.Velocity.Speed(), rise: start.Velocity.Z, by: Walk, medium: inAir}
	if level.World.Around(&start).Blocked(rules.Ruleset(), start.Origin) {
		f.start.at, _ = level.World.Free(&rules, start.Origin)
	}
	if f.start.speed > 0 {
		f.start.heading = start.Velocity.Flat().Scale(1 / f.start.speed)
	}
	if floor := f.sweep(f.start.at, up(-movement.StepHeight)); floor.Normal.Z >= steepest && f.start.rise <= 0 || start.OnGround {
		f.start.medium, f.start.rise = onGround, 0
	} else {
		f.start.by = Drop
	}
	if r := f.rides[start.Riding()]; r != nil && level.World.MoverIn(&start, r.Part).Offset != r.Home {
		f.start.vehicle, f.start.station = r.Part, r.stationAt(level.World.MoverIn(&start, r.Part).Offset)
	}
	return f
}

// Doubt has later ways do without leap and those like it, unless that is a long way round.
func (f *Finder) Doubt(leap Leap) { f.doubts = append(f.doubts, leap) }

// Bolder returns a finder with no doubts, that takes a hard jump sooner than a long walk.
func (f *Finder) Bolder() *Finder {
	bolder := *f
	bolder.boldness, bolder.doubts = 3*f.boldness, nil
	return &bolder
}

// Crouching returns a finder whose ways may pass under low ceilings.
func (f *Finder) Crouching() *Finder {
	low := *f
	low.crouched = true
	return &low
}

// Find returns the cheapest way. If there is none, it returns the way to the nearest place, which is not Whole. The error is
// that of monitor.
func (f *Finder) Find(monitor slow.Monitor) (Way, error) {
	const searching = 0.95 // of the work
	trail, err := f.trail(f.start, 0, f.goals, grains[:], monitor.Part(0, searching))
	if err != nil {
		return Way{}, err
	}
	way := wayAlong(trail)
	way.Whole = trail.passed == len(f.goals)
	return way, f.straighten(&way, monitor.Part(searching, 1))
}

// later returns the areas to keep out of once so many goals have been passed.
func (f *Finder) later(passed int) []Goal { return f.outOfTurn[min(passed+1, len(f.outOfTurn)):] }
