package movement

// A trip is a mover that is not simply at rest at one of its ends.
type trip struct {
	Offset [3]float32
	// Time is, in Quake, the microseconds that are left of the phase, or forGood. In Quake III it is the clock, in
	// milliseconds, at which the phase began.
	Time   int32
	Part   PartID
	Corner uint16 // the last that a train has reached
	Phase  phase
	// Still marks a trip of Quake's that is too short to be made bit by bit.
	Still bool
	// ByPlayer says that the player set it off.
	ByPlayer bool
}

const forGood = -1

// A phase is where a mover is on its round. A train is at home while it stands, and otherwise leaving.
type phase uint8

const (
	atHome phase = iota
	leaving
	away
	returning
)

func (p phase) moves() bool { return p == leaving || p == returning }

// reversed returns the phase that moves the other way from p, which must move.
func (p phase) reversed() phase {
	if p == leaving {
		return returning
	}
	return leaving
}

// trip returns that of the mover with id, or nil.
func (w *Works) trip(id PartID) *trip {
	for i := range w.tripCount {
		if w.trips[i].Part == id {
			return &w.trips[i]
		}
	}
	return nil
}

// addTrip returns an empty trip for the mover with id, or nil if there is no room.
func (w *Works) addTrip(id PartID) *trip {
	t := w.trip(0)
	if t == nil && w.tripCount < MostTrips {
		t, w.tripCount = &w.trips[w.tripCount], w.tripCount+1
	}
	if t != nil {
		t.Part = id
	}
	return t
}

// endTrip frees the place of the mover with id, if it has one.
func (w *Works) endTrip(id PartID) {
	if t := w.trip(id); t != nil {
		*t = trip{}
	}
	for w.tripCount > 0 && w.trips[w.tripCount-1].Part == 0 {
		w.tripCount--
	}
}

// phaseOf returns that of p, a mover.
func (w *Works) phaseOf(p *part) phase {
	if t := w.trip(p.id); t != nil {
		return t.Phase
	} else if w.marked(p.mark) {
		return away
	}
	return atHome
}

// offsetOf returns that of p, a mover.
func (w *Works) offsetOf(p *part) Vec {
	switch t := w.trip(p.id); {
	case t != nil:
		return vec32Of(t.Offset).widen()
	case p.mover.Kind == Bobber:
		return p.mover.bobAt(int32((w.time.Clock - w.time.Gathered).Milliseconds())).widen()
	case w.marked(p.mark):
		return p.mover.Away
	}
	return p.mover.Home
}

// tripFor returns the trip of p, a mover, and makes one where it rests if it has none. It returns nil if there is no room.
func (w *Works) tripFor(p *part) *trip {
	t := w.trip(p.id)
	if t == nil {
		offset, phase := w.offsetOf(p), w.phaseOf(p)
		if t = w.addTrip(p.id); t != nil {
			t.Offset, t.Phase = offset.narrow().array(), phase
			w.setMark(p.mark, false)
		}
	}
	return t
}

// rest leaves p, a mover, at the end of phase with nothing to do.
func (w *Works) rest(p *part, end phase) {
	w.endTrip(p.id)
	w.setMark(p.mark, end == away)
}
