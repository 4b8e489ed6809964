package movement

// A Mover is the role of a solid entity whose offset changes. Its model names it.
type Mover struct {
	Kind MoverKind
	// Low and High bound the model, before the offset.
	Low, High Vec
	// Home is the offset at rest, and Away that at the other end. A bobber swings as far to the other side of Home.
	Home, Away Vec
	// Speed is in u/s. Wait is how long it stays away: in Quake, for good if that is negative.
	Speed float32
	Wait  Seconds
	// Damage is what it does, in Quake, to a player who blocks it.
	Damage float32

	// Group lists the movers that act as one with it, itself included, and their leader first.
	Group []PartID
	// Toggles says that a door stays open until it is used again, and Crushes that a player in its way does not turn it back.
	Toggles, Crushes bool
	// Pressable and Shootable say that a bump and a shot use it.
	Pressable, Shootable bool
	// WaitsForUse says that a lift of Quake's starts at the top, or that a train stands, until it is used.
	WaitsForUse bool
	// OpensByItself marks a door that is never long in the player's way. See [World.Body].
	OpensByItself bool
	// Forbidden says that a run may not ride it.
	Forbidden bool

	// Path is that of a train, which starts at the first corner.
	Path []Corner
	// Period is a bobber's, and Lead the share of it by which that starts late.
	Period Seconds
	Lead   float32
}

// A MoverKind says how a mover moves.
type MoverKind uint8

// The kinds of mover.
const (
	Door MoverKind = iota
	Lift
	Button
	Train
	Bobber // only in Quake III
	// Wall never moves, but can be removed.
	Wall
)

// goesAndReturns reports whether a mover of kind k has two ends, and goes to the far one when it is used.
func (k MoverKind) goesAndReturns() bool { return k == Door || k == Lift || k == Button }

// A Corner is a stop on a train's path.
type Corner struct {
	Offset Vec
	// Wait is how long the train stands there, and Speed that at which it leaves.
	Wait  Seconds
	Speed float32
	// Next is the index of the corner that follows, or −1 where the path ends.
	Next int
	// Targets are used as the train arrives.
	Targets []PartID
}

// A mover's mark is set while it rests at its far end.
func (*Mover) marks() int { return 1 }

// Stops returns the offsets between which m moves.
func (m *Mover) Stops() []Vec {
	stops := []Vec{m.Home}
	switch m.Kind {
	case Wall:
	case Train:
		for _, corner := range m.Path {
			stops = append(stops, corner.Offset)
		}
	case Bobber:
		stops = []Vec{m.Home.Scale(2).Sub(m.Away), m.Away}
	default:
		stops = append(stops, m.Away)
	}
	return stops
}

// corner returns the one that t, a trip of the train m, has last reached.
func (m *Mover) corner(t *trip) *Corner { return &m.Path[int(t.Corner)%len(m.Path)] }

// ends returns the offsets between which t, a trip of m, goes while it moves.
func (m *Mover) ends(t *trip) (from, to Vec) {
	switch {
	case m.Kind == Train:
		corner := m.corner(t)
		return corner.Offset, m.Path[max(corner.Next, 0)].Offset
	case t.Phase == returning:
		return m.Away, m.Home
	}
	return m.Home, m.Away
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

// A placement is where a map's solid entity is.
type placement struct {
	offset Vec   // at the start
	mover  *part // or nil
}

// at returns the entity's offset as works have it, and false if it is not there to be struck. For nil works see [World.Body].
func (p *placement) at(works *Works) (_ Vec, solid bool) {
	switch {
	case p.mover == nil:
		return p.offset, true
	case works == nil:
		return p.offset, !p.mover.mover.OpensByItself
	}
	return works.offsetOf(p.mover), works.passable != p.mover.id && !works.marked(p.mover.goneMark)
}

func (p *placement) id() PartID {
	if p.mover == nil {
		return 0
	}
	return p.mover.id
}

// swept returns the box round all the places that area, which moves with the entity, can have.
func (p *placement) swept(area box) box {
	all := box{area.low.Add(p.offset), area.high.Add(p.offset)}
	if p.mover != nil {
		for _, offset := range p.mover.mover.Stops() {
			all = all.including(area.low.Add(offset), area.high.Add(offset))
		}
	}
	return all
}

// leads reports whether p, a mover, is the first of its group.
func (p *part) leads() bool { return p.mover.Group[0] == p.id }

func (f *frame) leaderOf(p *part) *part { return &f.world.machinery.parts[p.mover.Group[0]] }

func (f *frame) prepareMover(p *part) {
	switch m := p.mover; {
	case f.rules.ruleset.IsQuake3():
	case m.Kind == Lift && m.WaitsForUse:
		f.Works.rest(p, away)
	case m.Kind == Train && !m.WaitsForUse:
		if t := f.Works.tripFor(p); t != nil {
			t.Time = int32(shortestTrip.micros())
		}
	}
}

func (f *frame) useMover(p *part, byPlayer bool) {
	if f.rules.ruleset.IsQuake3() {
		f.useQuake3Mover(p, byPlayer)
	} else {
		f.useQuakeMover(p)
	}
}

// touchField is for a player in the zone round p, a door or a lift.
func (f *frame) touchField(p *part) {
	switch phase := f.Works.phaseOf(p); {
	case !f.rules.ruleset.IsQuake3():
		f.touchQuakeField(p, phase)
	case phase == atHome || p.mover.Kind == Door && phase != leaving:
		f.use(p, true)
	}
}

func (f *frame) bumpMover(p *part) {
	m, quake3, phase := p.mover, f.rules.ruleset.IsQuake3(), f.Works.phaseOf(p)
	switch {
	case m.Pressable && (phase == atHome || !quake3 && m.Kind == Button):
		f.use(p, true)
	case quake3 && m.Kind == Lift && phase == away && p.leads():
		f.setAlarm(p, liftStay, true)
	}
}

// liftStay is how long a lift stays up once the player has left it.
const liftStay Seconds = 1

// shoot is for a shot that reaches p, which may be nil. It reports whether p is a mover that can be shot.
func (f *frame) shoot(p *part) bool {
	if p == nil || p.mover == nil || !p.mover.Shootable {
		return false
	}
	if phase := f.Works.phaseOf(p); phase == atHome || phase == returning && !f.rules.ruleset.IsQuake3() {
		f.use(p, true)
	}
	return true
}

// rides reports whether the player stands on p.
func (f *frame) rides(p *part) bool { return f.OnGround && f.Works.time.Floor == p.id }

// carry puts the player at origin, where the mover p has brought them.
func (f *frame) carry(p *part, origin Vec) {
	f.report.Carried = f.report.Carried.Add(origin.Sub(f.Origin))
	f.report.Forbidden = f.report.Forbidden || p.mover.Forbidden && origin != f.Origin
	f.Origin = origin
}
