package demo

import (
	"math"
	"slices"
	"sort"

	"wishdir/game/demo/internal/rebuild"
	"wishdir/movement"
)

// isHeldAt reports whether something holds the player up at the position tick: they jump from it, or do not fall.
func (t *Track) isHeldAt(tick int) bool {
	ticks := t.ticks
	if !ticks.IsOnGround(tick) && ticks.Detail > rebuild.SpeedsOnly || ticks.Event(tick) >= rebuild.JumpPad {
		return false
	} else if ticks.Detail > rebuild.SpeedsOnly && ticks.Tick(tick).Report.Jumped {
		return ticks.Event(tick) < rebuild.Contact && ticks.TicksTo(ticks.SampleAt(tick+1)) == tick+1
	}
	_, steady := t.steadyAround(tick)
	return steady
}

// steadyAround returns the moments round the position tick, and whether the player rises or sinks at one rate through them, as
// nobody in the air does.
func (t *Track) steadyAround(tick int) (s Stretch, steady bool) {
	const part = 0.08 // seconds
	ticks := t.ticks
	now := max(min(ticks.Seconds(tick), ticks.Seconds(ticks.Len())-1.5*part), 1.5*part)
	var ends [4]int
	var rises [3]float64
	for i := range ends {
		ends[i] = ticks.TicksTo(ticks.SampleAt(ticks.TicksAt(now + (float64(i)-1.5)*part)))
		if i == 0 {
			continue
		} else if ends[i] == ends[i-1] {
			return s, false
		}
		rises[i-1] = (ticks.Origin(ends[i]).Z - ticks.Origin(ends[i-1]).Z) / (ticks.Seconds(ends[i]) - ticks.Seconds(ends[i-1]))
	}
	// A free fall would lose gravity × part from each rise to the next.
	most := ticks.RulesAt(min(tick, ticks.Len()-1)).Get(movement.Gravity) * part / 2
	return Stretch{ends[0], ends[3]}, math.Abs(rises[0]-rises[1]) < most && math.Abs(rises[1]-rises[2]) < most
}

// findRides notes where a mover carries the player. That needs no map: they stay on the ground, and go steadily up or down more
// steeply than anyone walks, or along faster than their own velocity takes them.
func (t *Track) findRides() {
	const every, least = 4, 30 // ticks, and u/s
	ticks := t.ticks
	for tick := 0; tick < ticks.Len(); tick += every {
		if !ticks.IsOnGround(tick) {
			continue
		}
		s, steady := t.steadyAround(tick)
		var walked movement.Vec
		for i := s.From; i < s.To && steady; i++ {
			steady = ticks.IsOnGround(i) && ticks.Event(i) < rebuild.JumpPad
			walked = walked.Add(ticks.Velocity(i + 1).Flat().Scale(ticks.Seconds(i+1) - ticks.Seconds(i)))
		}
		way, margin := ticks.Origin(s.To).Sub(ticks.Origin(s.From)), least*(ticks.Seconds(s.To)-ticks.Seconds(s.From))
		isLifted := math.Abs(way.Z) > way.Len2D()+margin
		isDrawn := ticks.Detail == rebuild.EveryTick && way.Len2D() > 1.25*walked.Len()+margin
		if last := len(t.rides) - 1; !steady || !isLifted && !isDrawn {
			continue
		} else if last >= 0 && t.rides[last].To >= s.From {
			t.rides[last].To = s.To
		} else {
			t.rides = append(t.rides, s)
		}
	}
	const shortest = 0.5 // seconds: a server's correction can look like a short level one
	t.rides = slices.DeleteFunc(t.rides, func(s Stretch) bool {
		return ticks.Origin(s.To).Z == ticks.Origin(s.From).Z && ticks.Seconds(s.To)-ticks.Seconds(s.From) < shortest
	})
}

// ridesIn reports whether a mover carries the player at any time in s.
func (t *Track) ridesIn(s Stretch) bool {
	i := sort.Search(len(t.rides), func(i int) bool { return t.rides[i].To > s.From })
	return i < len(t.rides) && t.rides[i].From < s.To
}
