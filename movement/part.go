package movement

import "math/bits"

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

// marksToCount returns how many bits hold every number up to most.
func marksToCount(most int) int { return bits.Len(uint(most)) }
