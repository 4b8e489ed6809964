package demo

import (
	"errors"
	"math"

	"wishdir/levels"
	"wishdir/levels/edit"
	"wishdir/levels/textfile"
	"wishdir/movement"
	"wishdir/movement/slow"
)

// A Course is one that has been made from a stretch of a demo.
type Course struct {
	edit.Course
	// Trail is the way that the player went, from the demo's position From.
	Trail edit.Trail
	From  int
}

// CourseOver returns the course of s on level, which is any level on the demo's map. The demo passes all of its gates, and
// the start has the map as it then was, and the weapons and haste that the way does not give.
func (t *Track) CourseOver(level *levels.Level, s Stretch, monitor slow.Monitor) (*Course, error) {
	if err := t.CheckStretch(level, s); err != nil {
		return nil, err
	}
	start, from, found := t.startOf(level, s, longestRunUp)
	if !found {
		return nil, errors.New("nobody can start there: the player crouches, or is in a door that does not open here. Begin the stretch elsewhere")
	}
	start.Gear = t.GearIn(level, Stretch{from, s.To})
	c := &Course{From: from, Trail: edit.Trail{Name: textfile.Plain(t.Name(), levels.LongestRivalName), Start: start, RunUp: max(s.From-from, 0)}}
	for tick := from; tick <= s.To; tick++ {
		c.Trail.Points = append(c.Trail.Points, edit.Waypoint{
			Feet: t.feetAt(tick), Seconds: t.ticks.Seconds(tick) - t.ticks.Seconds(from),
			Speed: t.ticks.Tick(max(tick-1, 0)).After.Velocity.Speed(), Teleported: tick > from && t.teleportsAt(tick-1),
		})
	}
	var err error
	if c.Trail.With, err = t.helpIn(level, Stretch{from, s.To}, monitor.Part(0, 0.5)); err != nil {
		return nil, err
	}
	c.Course, err = c.Trail.Course(level, monitor.Part(0.5, 1))
	return c, err
}

// longestRunUp is how many seconds before a stretch its start may be.
const longestRunUp = 4

// startOf returns the start for s on level, and its position in the demo. That is the last moment of a standstill at
// the beginning of s, or up to runUp seconds before it. Failing that it is at speed, on the ground if the player is there about then.
func (t *Track) startOf(level *levels.Level, s Stretch, runUp float64) (start levels.Spot, from int, found bool) {
	const groundWithin = 1 // second
	isStill := func(tick int) bool {
		spot, sound := t.spotAt(level, tick)
		return sound && spot.Speed == 0 && !spot.Airborne
	}
	var moments []int // the nearest first
	for tick := s.From; tick >= 0 && t.ticks.Seconds(s.From)-t.ticks.Seconds(tick) <= runUp; tick-- {
		if moments = append(moments, tick); tick > 0 && (t.breakAt(level, tick-1) != "" || t.teleportsAt(tick-1)) {
			break
		}
	}
	for tick := s.From + 1; tick < s.To && t.ticks.Seconds(tick)-t.ticks.Seconds(s.From) <= groundWithin && !t.teleportsAt(tick-1); tick++ {
		moments = append(moments, tick)
	}
	for _, suits := range [...]func(tick int, spot levels.Spot) bool{
		// One who has just appeared may drop to the floor before they set off.
		func(tick int, _ levels.Spot) bool {
			return isStill(tick) && (tick <= s.From || t.feetAt(tick).Sub(t.feetAt(s.From)).Len2D() < level.Ruleset.HalfWidth())
		},
		func(tick int, spot levels.Spot) bool {
			return !spot.Airborne && math.Abs(t.ticks.Seconds(tick)-t.ticks.Seconds(s.From)) <= groundWithin
		},
		func(int, levels.Spot) bool { return true },
	} {
		for _, from = range moments {
			if spot, sound := t.spotAt(level, from); !sound || !suits(from, spot) {
				continue
			}
			for from+1 < s.To && isStill(from) && isStill(from+1) {
				from++
			}
			start, _ = t.spotAt(level, from)
			return start, from, true
		}
	}
	return start, 0, false
}

// spotAt returns the player at the position tick as a start on level, and whether anyone can start there. One who is all
// but still stands, and faces as they look.
func (t *Track) spotAt(level *levels.Level, tick int) (levels.Spot, bool) {
	const still = 20 // u/s
	state, free := t.stateOn(level, tick)
	if floor, found := t.levelAt(level, tick).Body().Drop(level.Ruleset, state.Origin); found && t.ticks.Tick(tick).Report.Jumped && state.Origin.Z-floor.Z < movement.StepHeight {
		state.Origin, state.OnGround = floor, true // the landing fell between two samples
	}
	spot := levels.Spot{Feet: feetAtRest(level, state.Origin), Yaw: state.Velocity.Yaw(), Speed: min(state.Velocity.Speed(), levels.MaxSpeed), Airborne: !state.OnGround}
	if spot.Works = level.WorksText(&state); spot.Speed < still {
		spot.Yaw, spot.Speed = t.ticks.Command(tick).Yaw, 0
	}
	spot.Yaw, spot.Speed = math.Round(spot.Yaw), math.Round(spot.Speed)
	return spot, free && level.CheckSpot(level.Ruleset, spot) == nil
}
