package movement

import "slices"

// turnParts gives each part that has something to do its turn, in the map's order. Alarms ring if they are due by horizon.
func (f *frame) turnParts(horizon instant) {
	for id := f.Works.nextBusy(0, horizon); id != 0; id = f.Works.nextBusy(id, horizon) {
		f.takeTurn(id, horizon)
	}
	f.endRests()
}

// nextBusy returns the first part after the one with the ID last that has a trip, or an alarm that is due by horizon, or 0.
func (w *Works) nextBusy(last PartID, horizon instant) (next PartID) {
	consider := func(id PartID) {
		if id > last && (next == 0 || id < next) {
			next = id
		}
	}
	for i := range w.tripCount {
		consider(w.trips[i].Part)
	}
	for _, a := range w.pending() {
		if a.Kind.rings() && horizon.reaches(a.Due) {
			consider(a.Part)
		}
	}
	return next
}

// takeTurn moves the part with id, if it is a mover, and then rings its alarm.
func (f *frame) takeTurn(id PartID, horizon instant) {
	p := f.world.machinery.part(id)
	switch t := f.Works.trip(id); {
	case t == nil:
	case p == nil || p.mover == nil: // the works were made for another map
		f.Works.endTrip(id)
	case f.rules.ruleset.IsQuake3():
		f.moveQuake3Mover(p, t)
	default:
		f.moveQuakeMover(p, t, int32(horizon-f.Works.now()))
	}
	if i := f.Works.alarm(id); i >= 0 && horizon.reaches(f.Works.alarms[i].Due) {
		a := f.Works.alarms[i]
		f.Works.removeAlarm(i)
		if p != nil {
			f.ring(p, a)
		}
	}
}

func (f *frame) endRests() {
	for i := int(f.Works.alarmCount) - 1; i >= 0; i-- {
		if a := &f.Works.alarms[i]; a.Kind == restAlarm && f.Works.now().reaches(a.Due) {
			f.Works.removeAlarm(i)
		}
	}
}

// fireDelayed makes Quake's firings that are due by horizon, oldest first. What one sets off counts from when it was due.
func (f *frame) fireDelayed(horizon instant) {
	isDue := func(a alarm) bool { return a.Kind == firingAlarm && horizon.reaches(a.Due) }
	for range MostAlarms { // a firing may set another that is due at once
		i := slices.IndexFunc(f.Works.pending(), isDue)
		if i < 0 {
			return
		}
		a := f.Works.alarms[i]
		f.Works.removeAlarm(i)
		if p := f.world.machinery.part(a.Part); p != nil {
			f.late = max(0, a.Due-f.Works.now())
			f.fireNow(p, true)
			f.late = 0
		}
	}
}

func (f *frame) turnQuake3Parts() {
	f.followBobbers()
	f.turnParts(f.Works.now())
	f.Works.time.Gathered = 0
}

// turnWithStarters is Quake III's turn before a run, in which some parts start by themselves. They may be more than there
// are alarms.
func (f *frame) turnWithStarters() {
	w := &f.Works
	before := w.millis() - int32(w.time.Gathered.Milliseconds())
	for i := range f.world.machinery.parts[1:] {
		p := &f.world.machinery.parts[i+1]
		f.takeTurn(p.id, w.now())
		if at := p.startsAt(); at > before && at <= w.millis() {
			f.start(p)
		}
	}
	w.time.Gathered = 0
}

// startsAt returns the clock, in milliseconds, at which p starts by itself in Quake III, or 0.
func (p *part) startsAt() int32 {
	const soon, later = 100, 300
	switch role := p.Role.(type) {
	case *Mover:
		return soon
	case *Timer:
		if role.StartsOn {
			return soon
		}
	case *Delay:
		if role.StartsOn {
			return later
		}
	}
	return 0
}

func (f *frame) start(p *part) {
	if p.mover != nil {
		f.startQuake3Mover(p)
	} else {
		f.ring(p, alarm{})
	}
}
