package movement

// What happens to a part, and which role's code answers it.

// The limits of chains, which a map may have made into loops. What lies past them is not used.
const (
	// LongestChain is how many parts can use one another in turn within a tick.
	LongestChain = 32
	// MostUses is how many uses a tick can have.
	MostUses = 8192
)

// prepare puts p as it is when the map is loaded.
func (f *frame) prepare(p *part) {
	switch role := p.Role.(type) {
	case *Mover:
		f.prepareMover(p)
	case *Item:
		f.Works.setMark(p.mark, role.Hidden)
	}
}

// touch is for a player who is in the trigger of p.
func (f *frame) touch(p *part) {
	if f.Works.marked(p.goneMark) {
		return
	}
	switch role := p.Role.(type) {
	case *Fixture:
		f.affect(role.Effects)
	case *Switch:
		role.touch(f, p)
	case *Portal:
		role.touch(f, p)
	case *Hurt:
		role.touch(f, p)
	case *VelocityPad:
		role.touch(f, p)
	case *Item:
		role.touch(f, p)
	case *Mover:
		f.touchField(p)
	}
}

// use is for a chain that reaches p. byPlayer says that the player began it: otherwise it does nothing to them.
func (f *frame) use(p *part, byPlayer bool) {
	if f.depth == LongestChain || f.Works.marked(p.goneMark) {
		return
	}
	f.depth++
	switch role := p.Role.(type) {
	case *Switch:
		role.use(f, p, byPlayer)
	case *Relay:
		f.fire(p, byPlayer)
	case *Counter:
		role.use(f, p)
	case *Portal:
		role.use(f, p)
	case *Delay:
		role.use(f, p, byPlayer)
	case *Timer:
		role.use(f, p, byPlayer)
	case *Sequence:
		role.use(f, p, byPlayer)
	case *Hurt:
		role.use(f, p)
	case *Item:
		role.use(f, p)
	case *Stripper:
		role.use(f, p, byPlayer)
	case *Mover:
		f.useMover(p, byPlayer)
	default:
		if byPlayer {
			f.useOnPlayer(p)
		}
	}
	f.depth--
}

// useOnPlayer is the use of a part that concerns only the player.
func (f *frame) useOnPlayer(p *part) {
	switch role := p.Role.(type) {
	case *Fixture:
		if role.Usable {
			f.affect(role.Effects)
		}
	case *Booster:
		role.use(f)
	case *Giver:
		f.give(p.Targets)
	case *Score:
		f.setPoints(int(f.Works.kit.Points) + role.Points)
	case *Filter:
		role.use(f, p)
	}
}

// ring is for a, the alarm of p, which is no longer pending. For most roles that is all it takes.
func (f *frame) ring(p *part, a alarm) {
	byPlayer := a.Kind == playersAlarm
	switch role := p.Role.(type) {
	case *Delay:
		f.fire(p, byPlayer)
	case *Timer:
		role.ring(f, p, byPlayer)
	case *Sequence:
		role.ring(f, p, a)
	case *Mover:
		f.ringMover(p, byPlayer)
	}
}

// fire uses the targets of p, at once or after its delay.
func (f *frame) fire(p *part, byPlayer bool) {
	if p.Delay > 0 {
		f.addAlarm(alarm{Due: f.after(p.Delay), Part: p.id, Kind: firingAlarm})
	} else {
		f.fireNow(p, byPlayer)
	}
}

func (f *frame) fireNow(p *part, byPlayer bool) {
	if p.Removes == nil {
		f.useAll(p.Targets, p.id, byPlayer)
	}
	for _, id := range f.afford(p.Removes) {
		f.Works.setMark(f.world.machinery.parts[id].goneMark, true)
		f.Works.endTrip(id)
	}
}

// useAll uses each of targets. In Quake III that leaves out user, who names them.
func (f *frame) useAll(targets []PartID, user PartID, byPlayer bool) {
	for _, id := range f.afford(targets) {
		if id != user || !f.rules.ruleset.IsQuake3() {
			f.use(&f.world.machinery.parts[id], byPlayer)
		}
	}
}

// afford counts a use of each of targets, and returns as many of them as this tick has left.
func (f *frame) afford(targets []PartID) []PartID {
	targets = targets[:min(len(targets), MostUses-f.uses)]
	f.uses += len(targets)
	return targets
}

func (f *frame) affect(effects []Effect) {
	for i := range effects {
		effects[i].act(f.rules, f.State, f.report)
	}
}

// useBumped answers the movers that the player has struck.
func (f *frame) useBumped() {
	if f.Works.bumped[0] != 0 {
		f.answerBumps()
	}
}

func (f *frame) answerBumps() {
	bumped := f.Works.bumped
	clear(f.Works.bumped[:])
	for _, id := range bumped {
		if p := f.world.machinery.part(id); p != nil && p.mover != nil {
			f.bumpMover(p)
		}
	}
}
