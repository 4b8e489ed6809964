package movement

// A Delay fires Wait after its latest use.
type Delay struct {
	Wait Seconds
	// StartsOn has it fire once by itself, before the run.
	StartsOn bool
	// Deaf says that no chain can use it. Only StartsOn or [World.Admit] sets it off.
	Deaf bool
}

func (*Delay) marks() int { return 0 }

func (d *Delay) use(f *frame, p *part, byPlayer bool) {
	if !d.Deaf {
		f.setAlarm(p, d.Wait, byPlayer)
	}
}

// A Timer fires again and again, Wait apart. Each use switches it on or off.
type Timer struct {
	Wait     Seconds
	StartsOn bool
}

func (*Timer) marks() int { return 0 }

func (t *Timer) use(f *frame, p *part, byPlayer bool) {
	if !f.Works.clearAlarm(p.id) {
		t.ring(f, p, byPlayer)
	}
}

func (t *Timer) ring(f *frame, p *part, byPlayer bool) {
	f.fire(p, byPlayer)
	f.setAlarm(p, t.Wait, byPlayer)
}

// A Sequence uses the targets of each of its Entries, at that entry's time after its own use. It is deaf until the last.
type Sequence struct {
	// Entries are in the order of their times, and fewer than 256.
	Entries []Entry
}

// An Entry is one step of a [Sequence].
type Entry struct {
	After   Seconds
	Targets []PartID
}

func (*Sequence) marks() int { return 0 }

func (s *Sequence) use(f *frame, p *part, byPlayer bool) {
	if !f.Works.hasAlarm(p.id) {
		s.goOn(f, p, alarm{Due: f.Works.now(), Part: p.id, Kind: alarmBy(byPlayer)}, 0)
	}
}

func (s *Sequence) ring(f *frame, p *part, a alarm) {
	if int(a.Step) < len(s.Entries) {
		s.goOn(f, p, a, s.Entries[a.Step].After)
	}
}

// goOn uses the entries from that of a on, as far as they are due, and sets the alarm for the next. a is due at the time after
// into the sequence.
func (s *Sequence) goOn(f *frame, p *part, a alarm, after Seconds) {
	began, first := a.Due-after.micros(), int(a.Step)
	for ; int(a.Step) < len(s.Entries); a.Step++ {
		a.Due = began + s.Entries[a.Step].After.micros()
		if !f.Works.now().reaches(a.Due) {
			f.addAlarm(a)
			break
		}
	}
	for _, entry := range s.Entries[first:a.Step] {
		f.useAll(entry.Targets, p.id, a.Kind == playersAlarm)
	}
}
