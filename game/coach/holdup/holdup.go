// Package holdup finds the parts of a run in which a map's movers set the pace: a ride, a wait for a door or a lift, or a shove.
// No technique would have shortened those.
package holdup

import (
	"cmp"
	"slices"

	"wishdir/game"
	"wishdir/game/ledger"
	"wishdir/movement"
)

const (
	// Near is how far from a mover a player may be waiting for it.
	Near = 128
	// waitingShare is the share of running speed under which they are.
	waitingShare = 0.6
	// Less than shortest seconds is no holdup, and a break of up to longestBreak, such as a hop, does not end one.
	shortest, longestBreak = 0.15, 0.8
	// braking is the seconds before a holdup in which a player slows down for it.
	braking = 0.5
	// longestLead is the most seconds before a holdup that are put down to it.
	longestLead = 10
)

// A Holdup lies between the positions From and To.
type Holdup struct {
	From, To int
	// Since is where the mover was set off, or From. To have been quicker after that would only have made the wait longer.
	Since int
	// Rode says that the mover carried the player.
	Rode bool
}

// Holdups are those of a run, by their ends.
type Holdups []Holdup

// Has reports whether the tick with that index is in one of h.
func (h Holdups) Has(tick int) bool {
	return slices.ContainsFunc(h, func(each Holdup) bool { return tick >= each.From && tick < each.To })
}

// Absorb reports whether one of h would use up any time that was gained on the tick with that index.
func (h Holdups) Absorb(tick int) bool {
	return slices.ContainsFunc(h, func(each Holdup) bool { return tick >= each.Since && tick < each.To })
}

// Of returns the holdups of a, an attempt on the physics, from the position first on.
func Of(a *game.Attempt, first int) Holdups {
	return Find(a.Rules(), a.Level.World, first, func(each func(*ledger.Tick)) { a.Source().Revisit(a, first, a.Tick(), each, func() {}) })
}

// Find returns the holdups among the ticks that visit gives, which were played under rules in world. The first has the index first.
func Find(rules *movement.Rules, world *movement.World, first int, visit func(each func(*ledger.Tick))) Holdups {
	if !world.Moves() {
		return nil
	}
	f := finder{rules: rules, world: world, first: first, tick: first, movers: map[movement.PartID]*mover{}}
	visit(f.add)
	for _, m := range f.movers {
		f.close(m)
	}
	slices.SortFunc(f.found, func(a, b Holdup) int { return cmp.Or(a.To-b.To, a.From-b.From, a.Since-b.Since) })
	return f.found
}

// A finder follows a run's ticks.
type finder struct {
	rules       *movement.Rules
	world       *movement.World
	first, tick int
	movers      map[movement.PartID]*mover
	busy        []movement.BusyMover // a buffer
	found       Holdups
}

// A mover is what a finder knows of one.
type mover struct {
	kind movement.MoverKind
	// It has been busy from the tick since, up to the tick until.
	since, until int
	open         Holdup // or zero
	shoved       bool   // in that
}

func (f *finder) ticksIn(seconds float64) int { return int(seconds / f.rules.TickSeconds()) }

func (f *finder) add(t *ledger.Tick) {
	isSlow := t.After.Velocity.Speed() < waitingShare*f.rules.Get(movement.MaxSpeed)
	f.busy = f.world.BusyMovers(&t.After, f.busy[:0])
	for _, busy := range f.busy {
		m := f.movers[busy.Part]
		if m == nil {
			m = &mover{kind: busy.Kind, since: f.tick}
			f.movers[busy.Part] = m
		} else if m.until < f.tick || busy.Kind == movement.Bobber { // which is back too soon to use up a lead
			m.since = f.tick
		}
		m.until = f.tick + 1
		rides, isNear := t.After.Riding() == busy.Part && busy.Moves, busy.Distance < Near
		// A door that stands open is in nobody's way.
		waits := isNear && isSlow && (busy.Moves || busy.Kind != movement.Door)
		if shoved := isNear && busy.Moves && t.IsPushedAside(); rides || waits || shoved {
			f.hold(m, rides, shoved)
		}
	}
	f.tick++
}

// hold notes that m holds the player up on the present tick.
func (f *finder) hold(m *mover, rides, shoved bool) {
	if f.tick-m.open.To > f.ticksIn(longestBreak) {
		f.close(m)
	}
	if m.open.To == 0 {
		m.open = Holdup{From: f.tick, Since: max(m.since, f.tick-f.ticksIn(longestLead))}
	}
	m.open.To, m.open.Rode, m.shoved = f.tick+1, m.open.Rode || rides, m.shoved || shoved
}

func (f *finder) close(m *mover) {
	if h := m.open; h.To-h.From >= f.ticksIn(shortest) || m.shoved {
		h.From = max(h.From-f.ticksIn(braking), f.first)
		if h.Since = min(h.Since, h.From); !h.Rode && m.kind != movement.Door { // it may only have been passing
			h.Since = h.From
		}
		f.found = append(f.found, h)
	}
	m.open, m.shoved = Holdup{}, false
}
