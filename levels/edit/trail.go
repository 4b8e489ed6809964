package edit

import (
	"errors"
	"math"

	"wishdir/levels"
	"wishdir/movement"
	"wishdir/movement/slow"
)

// A Trail is the way that someone went on a map, from which a course can be made.
type Trail struct {
	// Name and With are as in [levels.ToBeat].
	Name, With string
	Start      levels.Spot
	// Points begin at the start. The first RunUp of them are a run-up, which a course leaves to the player.
	Points []Waypoint
	RunUp  int
}

// A Waypoint is one moment of a trail.
type Waypoint struct {
	Feet           movement.Vec
	Seconds, Speed float64
	// Teleported says that the player was put here.
	Teleported bool
}

// TimesAt returns the seconds at which the trail passes gates in order, as far as it does.
func (t *Trail) TimesAt(gates []Gate) (times []float64) {
	for i := 1; i < len(t.Points) && len(times) < len(gates); i++ {
		from, to := t.Points[i-1], t.Points[i]
		if to.Teleported {
			from = to
		}
		if gates[len(times)].admits(from.Feet, to.Feet) {
			times = append(times, max(math.Round(1000*to.Seconds), 1)/1000)
		}
	}
	return times
}

// Course returns a course on level that the trail passes from its start to its end. Checkpoints stand at each
// teleporter and pad, wherever going straight on would be a short cut, and often enough for splits.
func (t *Trail) Course(level *levels.Level, monitor slow.Monitor) (Course, error) {
	const usualDetour, usualLeg = 160, 2.5 // units, and seconds
	stops := t.stops(level, usualDetour, usualLeg)
	for scale := 2.0; len(stops) > levels.MostGates; scale *= 2 {
		if scale > 64 {
			return Course{}, errors.New("that stretch has more teleporters and pads than a course has checkpoints: choose a shorter one")
		}
		stops = t.stops(level, scale*usualDetour, scale*usualLeg)
	}
	c := Course{Start: t.Start}
	for i, stop := range stops {
		if err := monitor.Report(float64(i) / float64(len(stops))); err != nil {
			return Course{}, err
		}
		point, room := t.Points[stop], float64(LargestGate)
		if c.Gates == nil { // it must leave the start something to do
			way := point.Feet.Sub(t.Start.Feet)
			room = max(math.Abs(way.X), math.Abs(way.Y), math.Abs(way.Z))
		}
		if gate := gateRound(level, point, room); c.Gates != nil || !gate.admits(t.Start.Feet, t.Start.Feet) {
			c.Gates, c.HasFinish = append(c.Gates, gate), true
		}
	}
	if !c.HasFinish {
		return Course{}, errors.New("the player goes nowhere in that stretch")
	}
	return c, nil
}

// stops returns the indices of the points that are to have gates. From one to the next, the trail is at most about
// detour longer than a straight line, and takes at most about legSeconds.
func (t *Trail) stops(level *levels.Level, detour, legSeconds float64) (stops []int) {
	const moment = 0.25                                     // seconds in which one teleporter may lead into another
	from, arrived, wasOnPad := t.RunUp, math.Inf(-1), false // from is where the leg under way began
	add := func(stop int) {
		if last := len(stops) - 1; last >= 0 && stops[last] == from && t.span(from, stop) < gatesApart {
			stops = stops[:last]
		}
		stops, from = append(stops, stop), stop
	}
	if t.span(0, from) >= shortestSplit {
		add(from)
	}
	for i := from; i < len(t.Points); i++ {
		point := &t.Points[i]
		if point.Teleported {
			from, arrived = i, point.Seconds
		}
		onPad, isLast := OnPad(level, point.Feet), i == len(t.Points)-1
		if isLast || (onPad && !wasOnPad || t.Points[i+1].Teleported) && point.Seconds > arrived+moment {
			for _, corner := range append(t.corners(from, i, detour), i) {
				for _, stop := range append(t.splits(from, corner, legSeconds), corner) {
					add(stop)
				}
			}
		}
		wasOnPad = onPad
	}
	return stops
}

// Two gates that are nearer than gatesApart are not both worth having, nor is a split over less than shortestSplit.
const gatesApart, shortestSplit = 96, 384

// span is the distance from point a to point b. Height counts half, so that hopping is no detour.
func (t *Trail) span(a, b int) float64 {
	way := t.Points[b].Feet.Sub(t.Points[a].Feet)
	way.Z /= 2
	return way.Len()
}

// corners returns the points between from and to that part the trail into legs with no more than detour in each.
func (t *Trail) corners(from, to int, detour float64) (corners []int) {
	const stride = 48 // so that shuffling on the spot goes no distance
	length, strode := 0.0, from
	for i := from + 1; i <= to; i++ {
		if t.span(strode, i) < stride {
			continue
		}
		if length, strode = length+t.span(strode, i), i; length-t.span(from, i) <= detour {
			continue
		}
		corner, longest := i, 0.0
		for j := from + 1; j < i; j++ {
			if round := t.span(from, j) + t.span(j, i); round > longest {
				corner, longest = j, round
			}
		}
		corners = append(corners, corner)
		from, strode, i, length = corner, corner, corner, 0
	}
	for len(corners) > 0 && corners[len(corners)-1] == to {
		corners = corners[:len(corners)-1]
	}
	return corners
}

// splits returns the points between from and to that part that leg evenly, so that no part takes over legSeconds.
func (t *Trail) splits(from, to int, legSeconds float64) (splits []int) {
	parts := min(math.Ceil((t.Points[to].Seconds-t.Points[from].Seconds)/legSeconds), math.Floor(t.span(from, to)/shortestSplit))
	for i := from + 1; i < to && float64(len(splits)+1) < parts; i++ {
		if t.span(from, i) >= t.span(from, to)*float64(len(splits)+1)/parts {
			splits = append(splits, i)
		}
	}
	return splits
}

// gateRound returns a gate on level for point. It is wider at speed, where a line is harder to choose, but no wider
// than room, and narrower where it would reach through a wall.
func gateRound(level *levels.Level, point Waypoint, room float64) Gate {
	const step, narrowest, widest, secondsWide, deepest = 32, 96, 320, 0.35, 96
	feet := movement.Vec{X: math.Round(point.Feet.X), Y: math.Round(point.Feet.Y), Z: point.Feet.Z}
	size := min(max(step*math.Round(point.Speed*secondsWide/step), UsualGate), widest)
	for size > narrowest && reachesThroughWall(level, feet, size/2) {
		size -= step
	}
	size = max(min(size, step*math.Floor(room/step)), SmallestGate)
	floor := feet.Sub(movement.Vec{Z: deepest})
	if floors := floorsAt(level, point.Feet, floor.Z, feet.Z+1); floors != nil {
		floor.Z = floors[0]
	} else if level.World.Blocked(level.Ruleset, point.Feet.Add(movement.Vec{Z: level.Ruleset.RestHeight() + 1})) {
		floor.Z = feet.Z // they crouch
	}
	floor.Z = math.Round(16*min(floor.Z, feet.Z+1)) / 16
	return gateOver(level, floor, size, max(feet.Z, floor.Z))
}

// reachesThroughWall reports whether a square on level that reaches half from feet has open space behind a wall.
func reachesThroughWall(level *levels.Level, feet movement.Vec, half float64) bool {
	const stride = 16
	origin := feet.Add(movement.Vec{Z: level.Ruleset.RestHeight() + movement.StepHeight})
	for _, way := range compass {
		inWall := false
		for along := half - stride*math.Floor(half/stride); along <= half; along += stride {
			blocked := level.World.Blocked(level.Ruleset, origin.Add(way.Scale(along)))
			if inWall && !blocked {
				return true
			}
			inWall = blocked
		}
	}
	return false
}
