package movement

// What screens and levels ask of a map's parts.

// Moves reports whether w has parts, so that a state's [Works] matter.
func (w *World) Moves() bool { return w.machinery != nil }

// worksOf returns those of s, or the ones that a run finds if s has not begun. They must not be changed.
func (w *World) worksOf(s *State) *Works {
	if w.machinery != nil && s.Works.IsFresh() {
		return &w.machinery.opening
	}
	return &s.Works
}

// A MoverState is how a mover stands at some moment.
type MoverState struct {
	Offset Vec
	// Heading is the offset that it is on its way to, or else Offset.
	Heading Vec
	// AtHome says that it rests where it began, and Gone that it has been removed.
	AtHome, Gone bool
}

// MoverIn returns how the mover with id stands in s.
func (w *World) MoverIn(s *State, id PartID) MoverState {
	p, works := &w.machinery.parts[id], w.worksOf(s)
	offset, t := works.offsetOf(p), works.trip(id)
	state := MoverState{offset, offset, works.phaseOf(p) == atHome && p.mover.Kind.goesAndReturns(), works.marked(p.goneMark)}
	switch m := p.mover; {
	case m.Kind == Bobber:
		const soon = 10 // milliseconds
		state.Heading = m.backSwing()
		if m.bobAt(works.millis()+soon).widen().Sub(offset).Dot(m.Away.Sub(m.Home)) > 0 {
			state.Heading = m.Away
		}
	case t != nil && t.Phase.moves():
		_, state.Heading = m.ends(t)
	}
	return state
}

// ItemIn reports whether the item with id is there to be taken in s. If it is not, backIn is the seconds until it is, or 0 if it does
// not come back by itself.
func (w *World) ItemIn(s *State, id PartID) (there bool, backIn float64) {
	p, works := &w.machinery.parts[id], w.worksOf(s)
	if works.marked(p.mark) || works.marked(p.goneMark) {
		return false, 0
	} else if i := works.alarm(id); i >= 0 {
		return false, max(float64(works.alarms[i].Due-works.now()), 1) / 1e6
	}
	return true, 0
}

// Riding returns the mover on which the player stands, or 0.
func (s *State) Riding() PartID {
	if !s.OnGround {
		return 0
	}
	return s.Works.time.Floor
}

// Admit readies the map for a player who is put at the origin of s: any door that would have opened for them, and is in their
// way, is open. start, unless it is 0, is the [Delay] of the map's start at which they appear, and fires in their first tick.
func (w *World) Admit(rules *Rules, s *State, start PartID) {
	if w.machinery == nil {
		return
	}
	f := frame{State: s, rules: rules, world: w, report: &Report{}}
	if p := w.machinery.part(start); p != nil {
		f.wake()
		f.setAlarm(p, 0, true)
	}
	if !w.Around(s).Blocked(rules.ruleset, s.Origin) {
		return
	}
	for i := range w.machinery.parts {
		p := &w.machinery.parts[i]
		if m := p.mover; m != nil && m.OpensByItself && m.isBeside(s.Origin, w.worksOf(s).offsetOf(p)) {
			f.wake()
			f.throwOpen(f.leaderOf(p))
		}
	}
}

// throwOpen puts the doors in the group of leader at their far end, where they wait as usual.
func (f *frame) throwOpen(leader *part) {
	for _, id := range leader.mover.Group {
		if door := &f.world.machinery.parts[id]; f.rules.ruleset.IsQuake3() {
			f.Works.rest(door, away)
			f.setAlarm(leader, leader.mover.Wait, true)
		} else {
			f.stayAway(door)
		}
	}
}
