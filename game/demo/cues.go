package demo

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"wishdir/levels/maps"
	"wishdir/movement"
)

// A demo does not begin with its map, and has other players and weapons that set things off. So its player is sometimes inside a
// mover, or stands where one is not. That mover is then taken round to wherever agrees best with the next few moments.

// A cue hastens a mover, and its companions, by some steps at the position tick.
type cue struct {
	tick, steps int
	mover       *maps.Mover
	// setsOff says that the mover was at rest.
	setsOff bool
	// sooner, unless it is 0, is how many seconds before the cue the mover would have had to be set off, to need none.
	sooner float64
}

func (f *following) firstCueAt(tick int) int {
	return sort.Search(len(f.cues), func(i int) bool { return f.cues[i].tick >= tick })
}

func (f *following) obeyCues(state *movement.State, tick int) {
	for i := f.firstCueAt(tick); i < len(f.cues) && f.cues[i].tick == tick; i++ {
		f.obey(state, f.cues[i])
	}
}

func (f *following) obey(state *movement.State, c cue) {
	for i := range f.level.Stage.Movers {
		m := &f.level.Stage.Movers[i]
		if m != c.mover && (!f.areCompanions(c.mover, m) || m.Group[0] != m.Part || m.Part == c.mover.Group[0]) {
			continue
		}
		for step := range c.steps {
			before := state.Works
			if f.level.World.Hasten(f.rules, state, m.Part) && step > 0 && m != c.mover {
				state.Works = before // a companion with a shorter round stays at its end
				break
			}
		}
	}
}

// areCompanions reports whether a and b keep time: one switch sets both off, or they are like trains that began with the map.
func (f *following) areCompanions(a, b *maps.Mover) bool {
	if a.Kind == movement.Train && !a.WaitsForUse {
		return b.Kind == movement.Train && !b.WaitsForUse && a.RoundSteps() == b.RoundSteps()
	}
	links := f.level.Stage.Links
	i := slices.IndexFunc(links, func(l maps.Link) bool { return l.To == a.Part })
	return i >= 0 && slices.ContainsFunc(links, func(l maps.Link) bool { return l.To == b.Part && l.From == links[i].From })
}

// backdateCues has movers get to where they were needed in their own time, and not leap there. One that was at rest, or had just left,
// is set off that much sooner, and one that was under way from the beginning is ahead from then. The other cues are found again as needed.
func (f *following) backdateCues() {
	t, cued := f.track, map[[2]int]bool{}
	var kept []cue
	for _, c := range f.cues {
		level := t.levelIndexAt(c.tick)
		began := sort.Search(c.tick, func(tick int) bool { return t.levelIndexAt(tick) >= level })
		key := [2]int{level, int(c.mover.Part)}
		switch due := t.ticks.Seconds(c.tick) - c.sooner; {
		case c.sooner > 0:
			c.tick = max(t.ticks.TicksAt(due), began)
			c.steps = max(1, int(math.Round((t.ticks.Seconds(c.tick)-due)/movement.HastenStep.Seconds())))
		case !cued[key] && (c.mover.Kind == movement.Bobber || c.mover.Kind == movement.Train && !c.mover.WaitsForUse):
			c.tick = began
		default:
			continue
		}
		kept, cued[key] = append(kept, c), true
	}
	slices.SortStableFunc(kept, func(a, b cue) int { return cmp.Compare(a.tick, b.tick) })
	f.cues = kept
}

// isCuedIn reports whether a mover is set off in s by something other than the player's passing.
func (f *following) isCuedIn(s Stretch) bool {
	return slices.ContainsFunc(f.cues[f.firstCueAt(s.From+1):f.firstCueAt(s.To+1)], func(c cue) bool { return c.setsOff })
}
