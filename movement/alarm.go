package movement

import "time"

// An alarm is something that a part waits for.
type alarm struct {
	Due  instant
	Part PartID
	Kind alarmKind
	// Step is the next entry of a [Sequence].
	Step uint8
}

type alarmKind uint8

const (
	// A part has one alarm of the first two kinds at most. It rings in the part's turn.
	plainAlarm   alarmKind = iota
	playersAlarm           // the player began the chain that set it
	// restAlarm does not ring. The part rests until it is due.
	restAlarm
	// firingAlarm fires the part's targets after every part's turn. Quake's may have several.
	firingAlarm
)

func (k alarmKind) rings() bool { return k <= playersAlarm }

func (w *Works) pending() []alarm { return w.alarms[:w.alarmCount] }

// alarm returns the index of the alarm that rings for the part with id, or −1.
func (w *Works) alarm(id PartID) int {
	for i := range w.alarmCount {
		if a := &w.alarms[i]; a.Part == id && a.Kind.rings() {
			return int(i)
		}
	}
	return -1
}

func (w *Works) hasAlarm(id PartID) bool { return w.alarm(id) >= 0 }

// removeAlarm keeps the order of the others, and clears the spare place so that equal states compare equal.
func (w *Works) removeAlarm(index int) {
	copy(w.alarms[index:], w.alarms[index+1:w.alarmCount])
	w.alarmCount--
	w.alarms[w.alarmCount] = alarm{}
}

// clearAlarm reports whether the part with id had one.
func (w *Works) clearAlarm(id PartID) bool {
	i := w.alarm(id)
	if i >= 0 {
		w.removeAlarm(i)
	}
	return i >= 0
}

// after returns when a span of wait ends, if it begins now. Quake III keeps whole milliseconds.
func (f *frame) after(wait Seconds) instant {
	if !f.rules.ruleset.IsQuake3() {
		return f.Works.now() + f.late + wait.micros()
	}
	millis := float32(f.Works.millis()) + float32(float32(min(max(wait, -1), LongestWait))*1000)
	return instantOf(time.Duration(millis) * time.Millisecond)
}

// setAlarm has the alarm of p ring after wait, in place of any that it had.
func (f *frame) setAlarm(p *part, wait Seconds, byPlayer bool) {
	f.Works.clearAlarm(p.id)
	f.addAlarm(alarm{Due: f.after(wait), Part: p.id, Kind: alarmBy(byPlayer)})
}

func alarmBy(player bool) alarmKind {
	if player {
		return playersAlarm
	}
	return plainAlarm
}

// addAlarm adds a. With no room left it takes the place of the item that is due back soonest, and failing that is lost.
func (f *frame) addAlarm(a alarm) {
	w := &f.Works
	if w.alarmCount == MostAlarms {
		soonest := f.soonestItem()
		if soonest < 0 {
			return
		}
		w.removeAlarm(soonest)
	}
	w.alarms[w.alarmCount] = a
	w.alarmCount++
}

// soonestItem returns the index of the alarm of the item that is due back first, or −1.
func (f *frame) soonestItem() int {
	soonest, alarms := -1, f.Works.pending()
	for i, a := range alarms {
		p := f.world.machinery.part(a.Part)
		if p == nil || !p.isItem() || !a.Kind.rings() {
			continue
		}
		if soonest < 0 || a.Due-alarms[soonest].Due < 0 {
			soonest = i
		}
	}
	return soonest
}

// restsElseBegins reports whether p is resting. If it is not, it begins a rest of span.
func (f *frame) restsElseBegins(p *part, span Seconds) bool {
	for i := range f.Works.pending() {
		if a := &f.Works.alarms[i]; a.Part == p.id && a.Kind == restAlarm {
			resting := !f.Works.now().reaches(a.Due)
			if !resting {
				a.Due = f.after(span)
			}
			return resting
		}
	}
	f.addAlarm(alarm{Due: f.after(span), Part: p.id, Kind: restAlarm})
	return false
}
