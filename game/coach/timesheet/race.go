package timesheet

import (
	"cmp"
	"slices"

	"wishdir/levels"
	"wishdir/movement"
)

// A race sets the ghost against the steps of a run, from the index first. Those before are its lead-in.
type race struct {
	terms  Terms
	steps  []step
	first  int
	spells []spell
}

// An entry is what happened to the ghost's lead on one step.
type entry struct {
	// kept is the share that is left of the lead before. The next three are what the step added to it.
	kept               float64
	fault, wall, start float64
	// saved is the seconds that the ghost saved on the step, and lead what it led by.
	saved, lead float64
}

// markStart gives the stay on the floor from which the run's first jump took off to the start's line.
func (r *race) markStart() {
	last := r.terms.Start.To - r.terms.First - 2 // the step before the jump
	for i := range r.spells {
		if p := &r.spells[i]; p.from <= last && last < p.to && p.footing == movement.OnFloor {
			p.shares = [levels.CauseCount]float64{levels.SlowStart: 1}
		}
	}
}

// blamed returns the share of p's shortfall that is not excused.
func (r *race) blamed(p *spell) (share float64) {
	for cause, part := range p.shares {
		if !r.terms.Excused.Has(levels.Cause(cause)) {
			share += part
		}
	}
	return share
}

// run races a ghost that begins with lead, and fills in entries, of which there is one for each step.
func (r *race) run(lead float64, entries []entry) (saved float64) {
	g := ghost{lead: lead}
	start, opensAt := &r.terms.Start, -1
	if start.Good > 0 && !r.terms.Excused.Has(levels.SlowStart) {
		opensAt = max(start.To-r.terms.First, r.first)
	}
	for i := range r.spells {
		p := &r.spells[i]
		blamed := r.blamed(p)
		for j := max(p.from, r.first); j < p.to; j++ {
			g.kept, entries[j] = 1, entry{}
			if j == opensAt && p.judged {
				entries[j].start = max(0, cube(start.Good)-cube(start.Speed)-g.lead)
			}
			r.advance(&g, p, j, blamed, &entries[j])
			saved += entries[j].saved
		}
	}
	return saved
}

// advance takes g through the step with that index, which is in p, and fills in e. The share blamed of any shortfall counts.
func (r *race) advance(g *ghost, p *spell, index int, blamed float64, e *entry) {
	s := &r.steps[index]
	speed := (s.before + s.after) / 2
	// Quake's first tick on the ground takes as much from the ghost.
	lands := p.footing == movement.OnFloor && index == p.from && s.rules.Ruleset().HopsCostSpeed()
	// One who all but stops to fire climbs at the weapon's pace, however fast they came.
	climbs := s.outside == Pushed && s.after < s.rules.Get(movement.MaxSpeed)/2
	switch {
	case s.outside == Reset, s.wasted, climbs:
		g.limit(0)
		e.start = 0
	case !p.judged, s.forced, lands, blamed == 0 && p.footing == movement.OnFloor:
		g.carry(s.before, s.after)
	default:
		added := 1.5 * speed * blamed * p.shortfall(s, g.speedBeside(speed)/max(speed, 1))
		g.limit(g.lead + min(added, 0))
		e.fault = max(added, 0)
		if s.hitWall && !r.terms.Excused.Has(levels.Contact) {
			e.wall = cube(s.pushed) - cube(s.moved)
		} else {
			g.carry(s.pushed, s.moved)
		}
	}
	// A bend takes its share of what is new too.
	old := g.kept
	g.lead, g.kept = g.lead+e.fault+e.wall+e.start, 1
	g.limit(cube(s.topSpeed) - cube(s.after))
	e.kept, e.fault, e.wall, e.start = old*g.kept, e.fault*g.kept, e.wall*g.kept, e.start*g.kept
	e.saved, e.lead = s.seconds*g.saving(s.after), g.lead
}

// fillIn runs the race, and enters its result in sheet.
func (r *race) fillIn(sheet *Sheet) {
	entries, speed := make([]entry, len(r.steps)), r.steps[r.first].before
	if sheet.EntrySpeed = speed; r.first > 0 {
		quicker := *r // the same player, but for their speed at the line
		quicker.terms.Excused = 1<<levels.CauseCount - 1
		sheet.EntryWorth = quicker.run(cube(speed+EntryStep)-cube(speed), entries)
	}
	r.run(0, entries)

	// Going backwards, worth is the seconds that a unit of lead saves from here on.
	worth := 0.0
	for i := len(r.spells) - 1; i >= 0 && r.spells[i].from >= r.first; i-- {
		p := &r.spells[i]
		var fault, wall, start, wasted float64
		wallFrom, wallTo := p.to, p.from
		for j := p.to - 1; j >= p.from; j-- {
			s, e := &r.steps[j], &entries[j]
			if e.lead > 0 {
				worth += e.saved / e.lead
			}
			fault, wall, start = fault+worth*e.fault, wall+worth*e.wall, start+worth*e.start
			worth *= e.kept
			if e.wall > 0 {
				wallFrom, wallTo = j, max(wallTo, j+1)
			}
			if s.wasted {
				wasted += s.seconds
			}
		}
		r.count(sheet, i)
		blamed := r.blamed(p)
		for cause := range levels.CauseCount {
			if fault > 0 && !r.terms.Excused.Has(cause) {
				loss := Loss{Cause: cause, Seconds: fault * p.shares[cause] / blamed}
				if cause == levels.Corner {
					loss.Manner = p.manner
				}
				r.enter(sheet, loss, p.from, p.to)
			}
		}
		r.enter(sheet, Loss{Cause: levels.Contact, Seconds: wall}, wallFrom, wallTo)
		r.enter(sheet, Loss{Cause: levels.SlowStart, Seconds: start}, p.from, p.from+1)
		r.enterFall(sheet, p, wasted)
	}
	slices.Reverse(sheet.forced)
	slices.SortStableFunc(sheet.Losses, func(a, b Loss) int { return cmp.Compare(a.From, b.From) })
}

// count adds the spell with that index to the plain figures of sheet.
func (r *race) count(sheet *Sheet, index int) {
	p := &r.spells[index]
	if sheet.Length += p.seconds; !p.judged {
		return
	}
	sheet.Judged += p.seconds
	first, unavoidable := &r.steps[p.from], 0
	if first.rules.Ruleset().HopsCostSpeed() {
		unavoidable = 1
	}
	switch {
	case p.shares[levels.LateJump] > 0:
		if sheet.Jumps++; p.to-p.from > unavoidable {
			sheet.LateJumps++
		}
	case first.jumped && index > 0 && r.spells[index-1].footing == movement.InAir:
		sheet.Jumps++
	}
	if p.forced {
		sheet.forced = append(sheet.forced, r.terms.First+(p.from+p.to)/2)
	}
}

// enter adds loss, which arose in the steps from the index from up to to, unless it cost nothing.
func (r *race) enter(sheet *Sheet, loss Loss, from, to int) {
	if !(loss.Seconds > 0) {
		return
	}
	began := &r.steps[r.first]
	loss.From, loss.To, loss.Before, loss.After = r.terms.First+from, r.terms.First+to, r.steps[from].before, r.steps[to-1].after
	loss.Time = max(0, r.steps[from].clock-r.steps[from].seconds-began.clock+began.seconds)
	sheet.Losses = append(sheet.Losses, loss)
	sheet.Lines[loss.Cause] += loss.Seconds
	sheet.Lost += loss.Seconds
}

// enterFall adds the seconds of p that were wasted. The spells come last first, so a fall is entered at the flight
// that ended in it, and the earlier ones are added to that.
func (r *race) enterFall(sheet *Sheet, p *spell, seconds float64) {
	switch {
	case seconds == 0:
	case r.steps[p.to-1].fell:
		from := p.from
		for from > r.first && r.steps[from].footing == movement.InAir && !r.steps[from].jumped {
			from--
		}
		r.enter(sheet, Loss{Cause: levels.Fall, Seconds: seconds}, from, p.to)
	default:
		sheet.Losses[len(sheet.Losses)-1].Seconds += seconds
		sheet.Lines[levels.Fall] += seconds
		sheet.Lost += seconds
	}
}
