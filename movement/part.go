package movement

import (
	"math/bits"
	"time"
)

// A Part is one of a map's entities that does more than stand there: a mover, an item, a switch or a link in a chain.
// What it has to remember is in the [Works] of a state.
type Part struct {
	Role Role
	// Targets are used when it fires, in this order.
	Targets []PartID
	// Removes, unless it is nil, are taken out of the map in place of that, and Delay puts off either. Both are Quake's.
	Removes []PartID
	Delay   Seconds
}

// A PartID is 1 + the index of a part in its map's list, or 0 for none.
type PartID uint16

// A Role is what a part does. It is a pointer to one of the types that have its methods, each in a file of its own.
// A tick goes by a switch on the type, since a call through an interface would move the player's state to the heap.
type Role interface {
	// marks returns how many bits it must remember.
	marks() int
}

// Seconds is a time as a map states it.
type Seconds float32

// LongestWait is the most that any part waits, or takes over a trip.
const LongestWait Seconds = 1800

// A Fixture only has Effects on a player who touches it or, if a chain uses it, on the player who began that.
// It is also the role of whatever is a part only so that it can be removed.
type Fixture struct {
	Effects []Effect
	// Usable says that a use has the effects, and not a touch.
	Usable bool
}

func (*Fixture) marks() int { return 0 }

// A part is a [Part] with its places among the marks.
type part struct {
	Part
	id    PartID
	mover *Mover // or nil
	// mark is the first of the role's own. goneMark is set once it has been removed, and is noMark if nothing can do that.
	mark, goneMark int
}

const noMark = -1

// machinery is all the parts of a map.
type machinery struct {
	parts []part // by ID, so the first is none
	// opening is how a run finds them.
	opening Works
	// shootable are the movers that a shot uses, and watchers the filters that test every change of the points.
	shootable, watchers []PartID
	givesWeapons        bool
}

// MarksNeeded returns how much of [MostMarks] parts take: one for each mover, item and switch that can stay as it is left, a few
// for a counter, and one more for each that can be removed.
func MarksNeeded(parts []Part) int {
	_, marks := layOut(parts)
	return marks
}

// layOut gives each of parts its marks, and returns how many those are.
func layOut(parts []Part) (laid []part, marks int) {
	laid = make([]part, 1+len(parts))
	for i, p := range parts {
		mover, _ := p.Role.(*Mover)
		laid[i+1] = part{p, PartID(i + 1), mover, marks, noMark}
		marks += p.Role.marks()
	}
	listed := map[*PartID]bool{} // parts may share a list
	for _, p := range parts {
		if len(p.Removes) == 0 || listed[&p.Removes[0]] {
			continue
		}
		listed[&p.Removes[0]] = true
		for _, id := range p.Removes {
			if laid[id].goneMark == noMark {
				laid[id].goneMark, marks = marks, marks+1
			}
		}
	}
	return laid, marks
}

// newMachinery returns nil if there are no parts.
func newMachinery(parts []Part) *machinery {
	if len(parts) == 0 {
		return nil
	}
	m := &machinery{}
	m.parts, _ = layOut(parts)
	for i := range m.parts {
		switch role := m.parts[i].Role.(type) {
		case *Mover:
			if role.Shootable {
				m.shootable = append(m.shootable, PartID(i))
			}
		case *Filter:
			if role.Watches {
				m.watchers = append(m.watchers, PartID(i))
			}
		case *Item:
			m.givesWeapons = m.givesWeapons || role.Weapon != NoWeapon
		}
	}
	return m
}

// part returns the part with id, or nil if the map has none. Works that come from a file may name any.
func (m *machinery) part(id PartID) *part {
	if m == nil || id == 0 || int(id) >= len(m.parts) {
		return nil
	}
	return &m.parts[id]
}

// wind works out how a run on the map of world finds the parts, in a game of ruleset.
func (m *machinery) wind(world *World, ruleset Ruleset) {
	const frameBeforeRun = 8 * time.Millisecond
	rules, state := ruleset.Rules(), State{Works: Works{time: worldTime{Begun: true}}}
	f := frame{State: &state, rules: &rules, world: world, report: &Report{}, absent: true}
	for i := range m.parts {
		f.prepare(&m.parts[i])
	}
	// Quake III runs a map for a second before anyone can join.
	for ruleset.IsQuake3() && state.Works.millis() < quake3StartClock {
		state.Works.time.pass(frameBeforeRun)
		f.uses = 0
		f.turnWithStarters()
	}
	m.opening = state.Works
}

// marksToCount returns how many bits hold every number up to most.
func marksToCount(most int) int { return bits.Len(uint(most)) }
