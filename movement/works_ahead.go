package movement

import (
	"encoding/binary"
	"time"
)

// What a search asks in order to plan ahead among a map's parts. None of it is part of a tick.

// A Handle is a part that a player works by getting to it: a button, a trigger that begins a chain, or an item.
type Handle struct {
	Part PartID
	// Low and High bound the origins at which they do.
	Low, High Vec
}

// Handles returns those of w, for a player of ruleset. A button that must be shot is none.
func (w *World) Handles(ruleset Ruleset) (handles []Handle) {
	if w.machinery == nil {
		return nil
	}
	below, above := new(State).Box(ruleset)
	for _, t := range w.triggers {
		switch w.machinery.parts[t.Part].Role.(type) {
		case *Switch:
			handles = append(handles, Handle{t.Part, t.Low.Sub(above), t.High.Sub(below)})
		case *Item:
			handles = append(handles, Handle{t.Part, t.Low, t.High})
		}
	}
	if spare := (Vec{1, 1, 1}); !ruleset.IsQuake3() { // by which Quake's compilers shrink the bounds of a model
		below, above = below.Sub(spare), above.Add(spare)
	}
	for _, p := range w.machinery.parts {
		if m := p.mover; m != nil && m.Kind == Button && m.Pressable {
			handles = append(handles, Handle{p.id, m.Low.Add(m.Home).Sub(above), m.High.Add(m.Home).Sub(below)})
		}
	}
	return handles
}

// IsWaiting reports whether s shows that the [Handle] with id has yet to be worked, or is ready again. It is false for a trigger
// that keeps no trace of a touch, and for rounds that the player has no room for.
func (w *World) IsWaiting(s *State, id PartID) bool {
	p, works := &w.machinery.parts[id], w.worksOf(s)
	if works.marked(p.goneMark) || works.hasAlarm(id) {
		return false
	}
	switch role := p.Role.(type) {
	case *Switch:
		return role.Once && !works.marked(p.mark) || !role.Once && role.Wait > 0
	case *Item:
		return !works.marked(p.mark) && !(role.OnlyRounds && works.kit.Rounds[role.Weapon] == mostRounds)
	case *Mover:
		return works.phaseOf(p) == atHome
	}
	return false
}

// Loaded returns the weapons of s that have a round to fire.
func (s *State) Loaded() WeaponSet {
	loaded := s.Weapons
	for weapon := range weaponCount {
		if rounds, counted := s.Rounds(weapon); counted && rounds == 0 {
			loaded &^= WeaponsOf(weapon)
		}
	}
	return loaded
}

// A Rehearsal is all that some handles come to, sooner or later.
type Rehearsal struct {
	// Stirred says, by ID, which movers have moved or been removed.
	Stirred []bool
	// Loaded and Haste are what the player has had at any time.
	Loaded WeaponSet
	Haste  bool
}

// Rehearse works handles, in their order, from the state from. It then lets the map run for a while with nobody in its way.
func (w *World) Rehearse(rules *Rules, from *State, handles []PartID) Rehearsal {
	const step, steps = 50 * time.Millisecond, 200
	r := Rehearsal{Loaded: from.Loaded(), Haste: from.Haste}
	if w.machinery == nil {
		return r
	}
	parts, before, outside := w.machinery.parts, w.worksOf(from), Vec{Z: 2 * MaxCoordinate}
	s := State{Weapons: from.Weapons, Haste: from.Haste, Works: *before}
	r.Stirred = make([]bool, len(parts))
	for i := range len(handles) + steps {
		f := frame{State: &s, rules: rules, world: w, cmd: &Command{}, report: &Report{}, seconds: step.Seconds(), absent: true}
		if i < len(handles) {
			f.work(&parts[handles[i]])
		}
		s.Origin, r.Loaded, r.Haste = outside, r.Loaded|s.Loaded(), r.Haste || s.Haste
		s.Works.time.pass(step)
		if rules.ruleset.IsQuake3() {
			f.turnQuake3Parts()
		} else {
			f.worldsTurn(0)
		}
		for _, t := range s.Works.trips[:s.Works.tripCount] {
			if w.machinery.part(t.Part) != nil && t.Phase.moves() {
				r.Stirred[t.Part] = true
			}
		}
	}
	for i := range parts {
		if p := &parts[i]; p.mover != nil && (s.Works.marked(p.goneMark) != before.marked(p.goneMark) || s.Works.phaseOf(p) != before.phaseOf(p)) {
			r.Stirred[i] = true
		}
	}
	return r
}

// work does what a player does who gets to p, a handle.
func (f *frame) work(p *part) {
	if item, is := p.Role.(*Item); is {
		f.Origin = item.At
		f.touch(p)
	} else {
		f.use(p, true)
	}
}

// Posed returns a standing player's box among movers that rest at home, but for those of which isAway is true. They rest at
// their far end or, if they have none, have been removed where that can happen.
func (w *World) Posed(isAway func(PartID) bool) Body {
	if w.machinery == nil {
		return w.Body(false)
	}
	works := &Works{time: worldTime{Begun: true}}
	for _, p := range w.machinery.parts {
		switch m := p.mover; {
		case m == nil:
		case m.Kind == Bobber:
			if t := works.addTrip(p.id); t != nil {
				t.Offset = m.Home.narrow().array()
			}
		case !isAway(p.id):
		case m.Kind.goesAndReturns():
			works.setMark(p.mark, true)
		case p.goneMark != noMark:
			works.setMark(p.goneMark, true)
		}
	}
	return Body{w, standingBox, works}
}

// Stooping returns b for a player who crouches, or else stands.
func (b Body) Stooping(crouched bool) Body {
	b.shape = b.world.Body(crouched).shape
	return b
}

// Gist returns two hashes of what the map's parts hold in store for the player in s. States with the same coarse one have set off,
// used up and picked up the same things, whenever that was. With the same fine one, those movers are also in about the same places.
func (w *World) Gist(s *State) (coarse, fine uint64) {
	const near, fewRounds = 16, 3
	if w.machinery == nil {
		return 0, 0
	}
	mix := func(key, x uint64) uint64 {
		key = (key ^ x + 1) * 0x9E3779B97F4A7C15
		return key ^ key>>29
	}
	works := w.worksOf(s)
	for i := 0; i < len(works.marks); i += 8 {
		if bits := binary.LittleEndian.Uint64(works.marks[i:]); bits != 0 {
			coarse += mix(mix(2, uint64(i)), bits)
		}
	}
	coarse = mix(mix(coarse, uint64(s.Weapons)), uint64(works.kit.Points))
	for _, rounds := range works.kit.Rounds {
		coarse = mix(coarse, uint64(min(rounds, fewRounds)))
	}
	for _, end := range works.kit.PowerEnds {
		coarse = mix(coarse, uint64(min(end, 1)))
	}
	// Sums do not depend on the order in which things were set off.
	for _, t := range works.trips[:works.tripCount] {
		if p := w.machinery.part(t.Part); p != nil && p.mover != nil && p.mover.Kind != Bobber {
			coarse += mix(0, uint64(t.Part))
			fine += mix(mix(uint64(t.Part), uint64(t.Phase)), uint64(int64((t.Offset[0]+t.Offset[1]+t.Offset[2])/near)))
		}
	}
	for _, a := range works.pending() {
		if p := w.machinery.part(a.Part); p != nil && p.mover == nil && a.Kind != restAlarm {
			if _, rests := p.Role.(*Switch); !rests || a.Kind == firingAlarm {
				coarse += mix(1, uint64(a.Part))
			}
		}
	}
	return coarse, coarse + fine
}
