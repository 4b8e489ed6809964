package demo

import (
	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/demo/internal/rebuild"
	"wishdir/game/judge"
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
)

// A source gives an attempt the ticks of a track, and tells the coach how far they can be trusted.
type source struct {
	track *Track
	// following is nil unless the track is shown on a map that moves.
	following *following
}

// TrackOf returns the track that a came from, or nil if it came from no demo.
func TrackOf(a *game.Attempt) *Track {
	s, _ := a.Source().(source)
	return s.track
}

// Disturbance names what changed the speed in a's hop with number, if a came from a demo and that was
// not the player. Otherwise it returns "".
func Disturbance(a *game.Attempt, number int) string {
	if track := TrackOf(a); track != nil {
		if hop := track.Hop(number); hop != nil && hop.IsDisturbed() {
			return hop.Doubt
		}
	}
	return ""
}

// Advance implements [game.Source]. Nothing in a demo is judged by gates.
func (s source) Advance(a *game.Attempt, now *game.Moment) (gate int, putElsewhere bool) {
	ticks := s.track.ticks
	now.Last = ticks.Tick(now.Tick)
	if s.following != nil {
		s.addWorks(&now.Last, now.Tick+1)
	}
	ticks.AddTo(&now.Ledger, now.Tick, &now.Last)
	now.Gauge.Add(a.GaugeTerms, &now.Last)
	now.Tick++
	return judge.NoGate, ticks.Event(now.Tick-1) >= rebuild.Teleport
}

// addWorks gives the map's state to last, the tick that ends at the position tick.
func (s source) addWorks(last *ledger.Tick, tick int) {
	if s.following == nil {
		last.Before.Works, last.After.Works = movement.Works{}, movement.Works{}
		return
	}
	var state movement.State
	s.following.read(tick-1, &state)
	last.Before.Works = state.Works
	s.following.read(tick, &state)
	last.After.Works = state.Works
}

// Revisit implements [game.Source].
func (s source) Revisit(_ *game.Attempt, first, end int, each func(*ledger.Tick), _ func()) {
	var played ledger.Tick
	for tick := first; tick < end; tick++ {
		played = s.track.ticks.Tick(tick)
		each(s.track.ticks.Observed(&played))
	}
}

// Seconds implements [game.Source].
func (s source) Seconds(a *game.Attempt, tick int) float64 {
	return s.track.ticks.Seconds(min(max(tick, 0), a.Len()))
}

// Blamable implements [coach.Evidence].
func (source) Blamable() levels.Set[levels.Cause] { return coach.ObservableCauses }

// ShowsKeys implements [coach.Evidence]. The hops must all be judged, too.
func (s source) ShowsKeys(first, end int) bool {
	for number := max(first, 1); number < end; number++ {
		if hop := s.track.Hop(number); hop == nil || hop.Doubt != "" || hop.Crouched {
			return false
		}
	}
	return !s.track.seesOnlyPushes()
}

// Study implements [coach.Evidence].
func (s source) Study(a *game.Attempt) coach.Study {
	return s.track.Study(a, s.track.MainRun())
}
