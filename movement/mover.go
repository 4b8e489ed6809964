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
		stops = []Vec{m.backSwing(), m.Away}
	default:
		stops = append(stops, m.Away)
	}
	return stops
}

// backSwing returns the end of a bobber's swing that is opposite to Away.
func (m *Mover) backSwing() Vec { return m.Home.Scale(2).Sub(m.Away) }

// centreAt returns that of the bounds of m, at offset.
func (m *Mover) centreAt(offset Vec) Vec { return m.Low.Lerp(m.High, 0.5).Add(offset) }

// isBeside reports whether a player at origin is in the bounds of m, at offset, or all but touches them.
func (m *Mover) isBeside(origin, offset Vec) bool {
	const spare = 2
	reach := reachOf(m.Low.Add(offset), m.High.Add(offset), spare)
	return !reach.misses(origin, origin)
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

// leads reports whether p, a mover, is the first of its group.
func (p *part) leads() bool { return p.mover.Group[0] == p.id }
