package movement

// The doors, lifts, buttons and trains of Quake and QuakeWorld.

const (
	shortestTrip           Seconds = 0.1
	shortestQuakeWorldTrip Seconds = 0.03
)

func (f *frame) useQuakeMover(p *part) {
	switch m, phase := p.mover, f.Works.phaseOf(p); m.Kind {
	case Door:
		f.useDoors(f.leaderOf(p))
	case Button:
		if phase == atHome || phase == returning {
			f.travel(p, leaving)
		}
	case Lift:
		if f.Works.marked(p.mark) {
			f.travel(p, returning)
		}
	case Train:
		if f.Works.trip(p.id) == nil {
			f.travel(p, leaving)
		}
	}
}

func (f *frame) useDoors(leader *part) {
	phase := f.Works.phaseOf(leader)
	closes := leader.mover.Toggles && (phase == leaving || phase == away)
	for _, id := range leader.mover.Group {
		switch door := &f.world.machinery.parts[id]; {
		case f.Works.marked(door.goneMark):
		case closes:
			f.travel(door, returning)
		default:
			f.openDoor(door)
		}
	}
}

func (f *frame) openDoor(p *part) {
	switch f.Works.phaseOf(p) {
	case away:
		f.stayAway(p)
	case atHome, returning:
		f.travel(p, leaving)
		f.fire(p, true)
	}
}

func (f *frame) touchQuakeField(p *part, phase phase) {
	const doorsRest = 1
	switch t := f.Works.trip(p.id); {
	case p.mover.Kind == Door:
		if !f.restsElseBegins(p, doorsRest) {
			f.use(p, true)
		}
	case phase == atHome:
		f.travel(p, leaving)
	case phase == away && t != nil:
		t.Time = int32(liftStay.micros())
	}
}

// travel sets p off from where it is, on the phase that moves.
func (f *frame) travel(p *part, phase phase) {
	m, t := p.mover, f.Works.tripFor(p)
	switch {
	case t == nil && m.Kind == Train:
		return
	case t == nil:
		f.arrive(p, phase)
		return
	case m.Kind == Train && m.corner(t).Next < 0:
		t.Time = forGood
		return
	}
	t.Phase = phase
	_, goal := m.ends(t)
	length := goal.narrow().sub(vec32Of(t.Offset)).widen().Len()
	micros := Seconds(length / float64(m.Speed)).micros()
	t.Still = length == 0 || f.rules.ruleset == Quake && !micros.reaches(shortestTrip.micros())
	switch {
	case t.Still:
		micros = shortestTrip.micros()
	case f.rules.ruleset == QuakeWorld:
		micros = max(micros, shortestQuakeWorldTrip.micros())
	}
	t.Time = int32(micros)
}

// moveQuakeMover is the turn of p, whose trip is t, for micros. What is left of those when a phase ends is lost.
func (f *frame) moveQuakeMover(p *part, t *trip, micros int32) {
	if t.Time < 0 {
		return
	}
	micros = min(micros, t.Time)
	if t.Phase.moves() && !t.Still && micros > 0 {
		_, goal := p.mover.ends(t)
		if !f.shift(p, t, vec32Of(t.Offset).widen().Lerp(goal, float64(micros)/float64(t.Time))) {
			f.blockQuakeMover(p)
			return
		}
	}
	if t.Part != p.id { // a trigger on the rider's way has removed it
		return
	}
	if t.Time -= micros; t.Time > int32(edge) {
		return
	}
	switch {
	case t.Phase.moves():
		f.arrive(p, t.Phase)
	case p.mover.Kind == Train:
		f.travel(p, leaving)
	default:
		f.travel(p, returning)
	}
}

// arrive ends the phase in which p has moved.
func (f *frame) arrive(p *part, phase phase) {
	switch m := p.mover; {
	case m.Kind == Train:
		t := f.Works.trip(p.id)
		t.Corner, t.Phase = uint16(max(m.corner(t).Next, 0)), atHome
		corner := m.corner(t)
		t.Offset, t.Time = corner.Offset.narrow().array(), int32(corner.Wait.micros())
		if corner.Wait < 0 {
			t.Time = forGood
		}
	case phase == returning:
		f.Works.rest(p, atHome)
	default:
		f.stayAway(p)
		if m.Kind == Button {
			f.fire(p, true)
		}
	}
}

// stayAway begins the wait of p at its far end.
func (f *frame) stayAway(p *part) {
	m := p.mover
	f.Works.rest(p, away)
	if m.Wait >= 0 && !m.Toggles {
		if t := f.Works.tripFor(p); t != nil {
			t.Time = int32(m.Wait.micros())
		}
	}
}

// blockQuakeMover shoves the player who is in the way of p, and turns that back if it is of a kind that yields.
func (f *frame) blockQuakeMover(p *part) {
	const trainsRest = 0.5
	m, phase := p.mover, f.Works.phaseOf(p)
	if m.Damage > 0 && (m.Kind != Train || !f.restsElseBegins(p, trainsRest)) {
		_, health := f.hurt(float64(m.Damage), m.centreAt(f.Works.offsetOf(p)))
		f.report.Shoved, f.report.Crushing = true, f.report.Crushing+health
	}
	switch yields := m.Kind == Lift || m.Kind == Door && m.Wait >= 0; {
	case !yields:
	case phase == leaving:
		f.travel(p, returning)
	case m.Kind == Door:
		f.openDoor(p)
	default:
		f.travel(p, leaving)
	}
}
