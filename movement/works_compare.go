package movement

import (
	"encoding/binary"
	"hash/crc32"
	"slices"
)

// Layout returns a hash of what the parts of w are. [Works] mean the same in two worlds only if those have one layout.
func (w *World) Layout() (hash uint32) {
	if w.machinery == nil {
		return 0
	}
	for _, p := range w.machinery.parts {
		var at Vec
		if item, is := p.Role.(*Item); is {
			at = item.At
		} else if p.mover != nil {
			at = p.mover.Low
		}
		data, _ := binary.Append(nil, binary.LittleEndian, [...]int32{int32(p.mark), int32(p.goneMark), int32(at.X), int32(at.Y), int32(at.Z)})
		hash = crc32.Update(hash, crc32.IEEETable, data)
	}
	return hash
}

// IsAsFound reports whether the map in s looks and plays as a run finds it. One with a train or a bobber under way never does.
func (w *World) IsAsFound(s *State) bool {
	if w.machinery == nil || s.Works.IsFresh() {
		return true
	}
	works := s.Works.Healed()
	matters := func(a alarm) bool {
		p := w.machinery.part(a.Part)
		if p == nil {
			return false
		}
		_, isSwitch := p.Role.(*Switch)
		return a.Kind == firingAlarm || a.Kind.rings() && !isSwitch
	}
	return works.tripCount == 0 && works.kit == kit{} && works.marks == w.machinery.opening.marks &&
		(w.quake3 == nil || !w.quake3.hasBobbers) && !slices.ContainsFunc(works.pending(), matters)
}

// IsAhead reports whether the player in s has anything from the map, or has set anything off, that the one in other has not.
// What comes of merely waiting is left out: where trains and bobbers are, doors that open by themselves, and an item's absence.
func (w *World) IsAhead(s, other *State) bool {
	if s.Weapons != other.Weapons || s.Haste != other.Haste {
		return true
	} else if w.machinery == nil {
		return false
	}
	mine, theirs := w.worksOf(s), w.worksOf(other)
	if mine.hasMoreKit(theirs) {
		return true
	}
	for i := 1; i < len(w.machinery.parts); i++ {
		p := &w.machinery.parts[i]
		switch m := p.mover; {
		case mine.marked(p.goneMark) != theirs.marked(p.goneMark):
			return true
		case p.isItem():
			if theirs.marked(p.mark) && !mine.marked(p.mark) {
				return true
			}
		case m != nil && (m.OpensByItself || m.Kind == Bobber || m.Kind == Train && theirs.trip(p.id) != nil):
		case mine.trip(p.id) != nil && theirs.trip(p.id) == nil, mine.awaits(p.id) && !theirs.awaits(p.id):
			return true
		default:
			for mark := p.mark; mark < p.mark+p.Role.marks(); mark++ {
				if mine.marked(mark) != theirs.marked(mark) {
					return true
				}
			}
		}
	}
	return false
}

// awaits reports whether the part with id has yet to ring or to fire.
func (w *Works) awaits(id PartID) bool {
	return slices.ContainsFunc(w.pending(), func(a alarm) bool { return a.Part == id && a.Kind != restAlarm })
}

func (w *Works) hasMoreKit(other *Works) bool {
	for weapon, rounds := range w.kit.Rounds {
		if rounds > other.kit.Rounds[weapon] {
			return true
		}
	}
	for power, end := range w.kit.PowerEnds {
		theirs := other.kit.PowerEnds[power]
		if (end == 0) != (theirs == 0) || end != 0 && end-w.time.Clock > theirs-other.time.Clock {
			return true
		}
	}
	return w.kit.Counted != other.kit.Counted || w.kit.Points != other.kit.Points
}
