package movement

import "time"

// HastenStep is how far [World.Hasten] takes a mover on its round.
const HastenStep = 24 * time.Millisecond

// Hasten takes the mover with id, and those that act as one with it, one step further in s, with no regard for the player.
// If it was at rest it is set off first, and Hasten reports that. Bobbers go by the clock, so they all move together.
func (w *World) Hasten(rules *Rules, s *State, id PartID) (setOff bool) {
	f := frame{State: s, rules: rules, world: w, cmd: &Command{}, report: &Report{}, absent: true}
	f.wake()
	p, works := f.leaderOf(&w.machinery.parts[id]), &s.Works
	setOff = works.trip(p.id) == nil && !works.hasAlarm(p.id)
	switch {
	case p.mover.Kind == Bobber:
		f.hastenBobbers()
		return false
	case !setOff:
	case p.mover.Kind == Wall && p.goneMark != noMark:
		works.setMark(p.goneMark, true)
	case p.mover.Kind == Lift && !rules.ruleset.IsQuake3() && works.phaseOf(p) == atHome:
		f.travel(p, leaving)
	default:
		f.use(p, false)
	}
	step := instantOf(HastenStep)
	if !rules.ruleset.IsQuake3() {
		for _, member := range p.mover.Group {
			f.takeTurn(member, works.now()+step)
		}
		return setOff
	}
	for _, member := range p.mover.Group {
		if t := works.trip(member); t != nil {
			t.Time -= int32(HastenStep.Milliseconds())
		}
	}
	if i := works.alarm(p.id); i >= 0 {
		works.alarms[i].Due -= step
	}
	f.takeTurn(p.id, works.now())
	return setOff
}

// hastenBobbers puts the clock on by a step, and with it all else that goes by the clock.
func (f *frame) hastenBobbers() {
	w := &f.Works
	w.time.Clock += HastenStep
	for i := range w.tripCount {
		if t := &w.trips[i]; t.Part != 0 {
			t.Time += int32(HastenStep.Milliseconds())
			if p := f.world.machinery.part(t.Part); p.isBobber() {
				t.Offset = p.mover.bobAt(w.millis()).array()
			}
		}
	}
	for i := range w.alarmCount {
		w.alarms[i].Due += instantOf(HastenStep)
	}
	for power, end := range w.kit.PowerEnds {
		if end != 0 {
			w.kit.PowerEnds[power] += HastenStep
		}
	}
}

// RoundSteps returns how many times [World.Hasten] takes m through all that it does, or through two minutes of it.
func (m *Mover) RoundSteps() int {
	const spare, longest = 0.5, 120 // seconds
	seconds := float64(m.Period)
	if m.Kind.goesAndReturns() {
		seconds = 2*m.Away.Sub(m.Home).Len()/float64(m.Speed) + float64(max(m.Wait, 0))
	}
	for _, corner := range m.Path {
		speed := corner.Speed
		if speed == 0 {
			speed = m.Speed
		}
		seconds += m.Path[max(corner.Next, 0)].Offset.Sub(corner.Offset).Len()/float64(speed) + float64(max(corner.Wait, 0)) + HastenStep.Seconds()
	}
	return int(min(seconds+spare, longest) / HastenStep.Seconds())
}

// OpenDoors puts each door that opens by itself at its far end in s, for asking where a player could go.
func (w *World) OpenDoors(s *State) {
	s.Works = *w.worksOf(s)
	for i := range w.machinery.parts {
		if p := &w.machinery.parts[i]; p.mover != nil && p.mover.OpensByItself {
			s.Works.rest(p, away)
		}
	}
}
