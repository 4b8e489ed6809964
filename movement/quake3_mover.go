package movement

// The doors, lifts, buttons and trains of Quake III. A mover's place is a function of the clock, and its
// offset follows that step by step.

func (f *frame) useQuake3Mover(p *part, byPlayer bool) {
	const reaction = 50 // milliseconds
	p = f.leaderOf(p)
	if !p.mover.Kind.goesAndReturns() {
		return
	}
	now, t := f.Works.millis(), f.Works.trip(p.id)
	switch phase := f.Works.phaseOf(p); phase {
	case atHome:
		f.beginTrips(p, leaving, now+reaction, byPlayer)
	case away:
		f.setAlarm(p, p.mover.Wait, byPlayer)
	default:
		length := p.mover.millisOf(t)
		f.beginTrips(p, phase.reversed(), now-(length-min(now-t.Time, length)), byPlayer)
	}
}

// beginTrips has all in the group of leader begin phase at the clock since.
func (f *frame) beginTrips(leader *part, phase phase, since int32, byPlayer bool) {
	for _, id := range leader.mover.Group {
		p := &f.world.machinery.parts[id]
		t := f.Works.tripFor(p)
		if t == nil || f.Works.trip(leader.id) == nil { // with no room for the leader, the others would never move
			f.endQuake3Trip(p, phase, byPlayer)
			continue
		}
		t.Phase, t.Time, t.ByPlayer = phase, since, byPlayer
		t.Offset = p.mover.placeAt(t, f.Works.millis()).array()
	}
}

// millisOf returns how long t, a trip of m, takes.
func (m *Mover) millisOf(t *trip) int32 {
	from, to := m.ends(t)
	speed := m.Speed
	if m.Kind == Train {
		speed = m.corner(t).Speed
	}
	return int32(max(1, min(to.narrow().sub(from.narrow()).len()*1000/speed, float32(LongestWait)*1000)))
}

// placeAt returns the offset that m should have on the trip t, at the clock now.
func (m *Mover) placeAt(t *trip, now int32) vec32 {
	if m.Kind == Bobber {
		return m.bobAt(now)
	}
	from, to := m.ends(t)
	length := m.millisOf(t)
	velocity := to.narrow().sub(from.narrow()).scale(1000 / float32(length))
	return from.narrow().add(velocity.scale(float32(float32(min(max(now-t.Time, 0), length)) * 0.001)))
}

// moveQuake3Mover is the turn of leader, whose trip is t, and with it of its group.
func (f *frame) moveQuake3Mover(leader *part, t *trip) {
	m, now := leader.mover, f.Works.millis()
	if !leader.leads() || !t.Phase.moves() {
		return
	}
	origin, carried := f.Origin, f.report.Carried
	for _, id := range m.Group {
		p := &f.world.machinery.parts[id]
		if t := f.Works.trip(id); t != nil && t.Phase.moves() && !f.stepMover(p, t) {
			f.Origin, f.report.Carried = origin, carried
			f.holdUp(leader)
			return
		}
	}
	for _, id := range m.Group {
		p := &f.world.machinery.parts[id]
		if t := f.Works.trip(id); t != nil && t.Phase.moves() && p.mover.Kind != Bobber && now-t.Time >= p.mover.millisOf(t) {
			f.endQuake3Trip(p, t.Phase, t.ByPlayer)
		}
	}
}

// stepMover brings p, whose trip is t, to where it should be, and the player with it. It reports false if they block it.
func (f *frame) stepMover(p *part, t *trip) bool {
	before := vec32Of(t.Offset)
	step := p.mover.placeAt(t, f.Works.millis()).sub(before)
	t.Offset = before.add(step).array()
	if f.absent {
		return true
	}
	origin, player := f.Origin.narrow(), f.outline()
	isClear := func(origin vec32) bool { return !f.world.quake3.blocks(f.shape(), f.shape().centre(origin), &f.Works) }
	was, is := p.mover.outlineAt(before), p.mover.outlineAt(vec32Of(t.Offset))
	swept := was.including(&is)
	concerned := f.rides(p) && player.meets(&swept) || player.overlaps(&is) && !isClear(origin)
	switch {
	case !concerned:
	case isClear(origin.add(step)):
		f.carry(p, origin.add(step).widen())
		f.pushed = true
	case isClear(origin): // it slides from under them
	case p.mover.Kind == Bobber:
		f.report.Killed = true
	default:
		return false
	}
	return true
}

// outlineAt returns the box by which the game knows m, at offset.
func (m *Mover) outlineAt(offset vec32) box32 {
	margin := vec32{2, 2, 2}
	return box32{m.Low.narrow().sub(margin).add(offset), m.High.narrow().add(margin).add(offset)}
}

// holdUp puts off the trips of the group of leader by this frame, since the player is in the way.
func (f *frame) holdUp(leader *part) {
	m := leader.mover
	for _, id := range m.Group {
		if t := f.Works.trip(id); t != nil && t.Phase.moves() {
			t.Time += int32(f.Works.time.Gathered.Milliseconds())
			t.Offset = f.world.machinery.parts[id].mover.placeAt(t, f.Works.millis()).array()
		}
	}
	if (m.Kind == Door || m.Kind == Lift) && !m.Crushes {
		f.use(leader, true)
	}
}

// endQuake3Trip ends the phase in which p has moved.
func (f *frame) endQuake3Trip(p *part, phase phase, byPlayer bool) {
	switch m := p.mover; {
	case m.Kind == Train:
		t := f.Works.trip(p.id)
		f.reachCorner(p, t, max(m.corner(t).Next, 0))
	case phase == returning:
		f.Works.rest(p, atHome)
	default:
		f.Works.rest(p, away)
		if p.leads() {
			f.setAlarm(p, m.Wait, byPlayer)
		}
		f.fire(p, byPlayer)
	}
}

// reachCorner puts the train p, whose trip is t, at the corner with that index, and sets it off again or has it wait.
func (f *frame) reachCorner(p *part, t *trip, index int) {
	corner := &p.mover.Path[index]
	f.useAll(corner.Targets, p.id, false)
	t.Corner, t.Offset, t.Phase = uint16(index), corner.Offset.narrow().array(), atHome
	switch {
	case corner.Next < 0:
	case corner.Wait != 0:
		f.setAlarm(p, corner.Wait, false)
	default:
		t.Phase, t.Time = leaving, f.Works.millis()
	}
}

// ringMover sends p, a mover of Quake III's, on from where it has waited.
func (f *frame) ringMover(p *part, byPlayer bool) {
	if t := f.Works.trip(p.id); p.mover.Kind == Train && t != nil {
		t.Phase, t.Time = leaving, f.Works.millis()
	} else if p.mover.Kind.goesAndReturns() && f.rules.ruleset.IsQuake3() {
		f.beginTrips(p, returning, f.Works.millis(), byPlayer)
	}
}

// startQuake3Mover sets a train off, and has a door that is already on a trip begin it again.
func (f *frame) startQuake3Mover(p *part) {
	switch t := f.Works.trip(p.id); {
	case p.mover.Kind == Train:
		if t = f.Works.tripFor(p); t != nil {
			f.reachCorner(p, t, 0)
		}
	case p.mover.Kind == Door && t != nil && p.leads():
		f.beginTrips(p, t.Phase, f.Works.millis(), t.ByPlayer)
	}
}
