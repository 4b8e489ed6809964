package movement

// A BusyMover is one that is not simply at rest, as it concerns a player at some moment.
type BusyMover struct {
	Part PartID
	Kind MoverKind
	// Moves says that it is under way. Otherwise it waits to go on, or to go back.
	Moves bool
	// Distance is from the player's origin to all the room that it can take up.
	Distance float64
}

// BusyMovers appends those of s to buffer, buttons apart. A bobber is among them only while the player is near.
func (w *World) BusyMovers(s *State, buffer []BusyMover) []BusyMover {
	if w.machinery == nil {
		return buffer
	}
	works := w.worksOf(s)
	add := func(id PartID, moves bool) {
		p := w.machinery.part(id)
		if p == nil || p.mover == nil || p.mover.Kind == Button {
			return
		}
		m, at := p.mover, s.Origin
		room := (&placement{m.Home, p}).swept(box{m.Low, m.High})
		nearest := Vec{min(max(at.X, room.low.X), room.high.X), min(max(at.Y, room.low.Y), room.high.Y), min(max(at.Z, room.low.Z), room.high.Z)}
		buffer = append(buffer, BusyMover{id, m.Kind, moves, nearest.Sub(at).Len()})
	}
	for _, t := range works.trips[:works.tripCount] {
		if t.Time != forGood {
			add(t.Part, t.Phase.moves())
		}
	}
	for _, a := range works.pending() {
		if a.Kind.rings() && works.trip(a.Part) == nil {
			add(a.Part, false)
		}
	}
	return buffer
}
