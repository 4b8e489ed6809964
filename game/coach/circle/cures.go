package circle

import (
	"math"
	"slices"

	"wishdir/movement"
)

// A cure is a run-up with one thing changed.
type cure struct {
	fault Fault
	// dose is how much is changed: degrees a second for a pace, seconds for a jump, and degrees for a whole circle.
	dose   float64
	side   float64 // of its sweep
	script script

	// Once it has been played: its line, and the u/s that it adds.
	line  Line
	worth float64
}

const (
	// leastSweep is the fewest degrees that make a turn of the view a sweep.
	leastSweep = 20
	// moment is the seconds over which the view's rate of turn is read.
	moment = 0.1
	// onPace is how near the best rate of turn, as a share of it, a path's is as good as the same.
	onPace = 0.06
)

// curesOfTheKeys returns the cures of the faults that the keys of s show.
func (s script) curesOfTheKeys() (cures []cure) {
	w := s.sweep()
	if shareOf(s.moves, s.walks) > 0.5 {
		cures = append(cures, cure{fault: Walks, script: s.edited(0, func(m *move) {
			if most := max(math.Abs(m.forward), math.Abs(m.side)); most > 0 {
				m.forward, m.side = math.Round(m.forward*fullMove(s.rules)/most), math.Round(m.side*fullMove(s.rules)/most)
			}
		})})
	}
	withKey := s.edited(w.first, func(m *move) { m.side = -w.side * max(math.Abs(m.side), math.Abs(m.forward)) })
	switch turning := s.moves[w.first:]; {
	case s.traced || w.degrees < leastSweep:
	case shareOf(turning, func(m move) bool { return m.forward > 0 && m.side*w.side > 0 }) > 0.5:
		cures = append(cures, cure{fault: WrongKey, side: w.side, script: withKey})
	case shareOf(turning, func(m move) bool { return m.forward > 0 && m.side == 0 }) > 0.8:
		cures = append(cures, cure{fault: NoSideKey, side: w.side, script: withKey})
	}
	return cures
}

// goodPaces returns the rates, in whole tens of degrees a second, that a view may be told to sweep at, where best is the
// best rate for the path. A short sweep must be a little faster than that, to open the angle. A rate further off could
// make up for this run-up's wobble, and would spoil the next.
func goodPaces(best float64) (paces []float64) {
	for _, share := range [...]float64{0.95, 1, 1.07, 1.15} {
		paces = append(paces, 10*math.Round(share*best/10))
	}
	return paces
}

// curesOfThePace returns s with its sweep scaled to each good pace, the mildest first. rate is that of its path, and best
// the best. No cure is at odds with those figures.
func (s script) curesOfThePace(rate, best float64) (cures []cure) {
	const leastChange = 0.07
	w := s.sweep()
	if w.degrees < leastSweep || w.pace <= 0 {
		return nil
	}
	for _, pace := range goodPaces(best) {
		c := cure{dose: pace, side: w.side, script: s.edited(w.first, func(m *move) { m.turn *= pace / w.pace })}
		switch {
		case pace > (1+leastChange)*w.pace && rate < (1+onPace)*best:
			c.fault = TurnsTooSlowly
			cures = append(cures, c)
		case pace < (1-leastChange)*w.pace && rate > (1-onPace)*best:
			c.fault = TurnsTooFast
			cures = slices.Insert(cures, 0, c)
		}
	}
	return cures
}

// curesOfTheTiming returns s with its jump moved, or its sweep kept up until then. played is the run-up as it went, and
// best the best rate of turn.
func (s script) curesOfTheTiming(played Line, best float64) (cures []cure) {
	const enough, mostPace = 0.65, 1.2 // seconds of sweeping; a share of best that can be kept up
	w := s.sweep()
	if w.degrees < leastSweep {
		return nil
	}
	add := func(fault Fault, dose float64, cured script) {
		cures = append(cures, cure{fault: fault, dose: dose, side: w.side, script: cured})
	}
	final, peak := s.moves[len(s.moves)-1], played.peak()
	sincePeak := -played[peak].At
	for _, seconds := range [...]float64{0.1, 0.2, 0.3} {
		if sincePeak < moment/4 && secondsOf(s.moves[w.first:])+seconds <= enough && w.pace < mostPace*best {
			add(JumpsEarly, seconds, s.followedBy(move{forward: final.forward, side: final.side, turn: w.side * w.pace}, seconds))
		}
	}
	from := s.easingFrom(w)
	if from == len(s.moves) {
		return cures
	}
	if kept := rateOf(s.moves[w.first:from]); !s.traced && w.side*kept < mostPace*best {
		add(StopsTurning, secondsOf(s.moves[from:]), s.edited(from, func(m *move) { m.turn = kept * m.seconds }))
	}
	if sincePeak >= moment/2 && peak >= from {
		sooner := s
		sooner.moves = s.moves[:peak+1]
		add(JumpsLate, sincePeak, sooner)
	}
	return cures
}

// steadySweeps returns s with its sweep made evenly at each good pace, unless it is even already. best is the best rate of turn.
func (s script) steadySweeps(best float64) (cures []cure) {
	const even = 1.2 // the fastest moment as a share of the slowest
	w := s.sweep()
	if slowest, fastest := w.rates(s.moves[w.first:]); w.degrees < leastSweep || fastest < even*slowest {
		return nil
	}
	for _, pace := range goodPaces(best) {
		cures = append(cures, cure{fault: TurnsUnevenly, dose: pace, side: w.side, script: s.edited(w.first, func(m *move) { m.turn = w.side * pace * m.seconds })})
	}
	return cures
}

// walks reports whether m's keys ask for less than running speed.
func (s script) walks(m move) bool {
	wish := s.rules.Thrust(movement.Command{Seconds: m.seconds, Forward: m.forward, Side: m.side}, movement.OnFloor).WishSpeed
	return wish > 0 && wish < 0.9*s.rules.Get(movement.MaxSpeed)
}

// wholeCircles returns plain circle jumps under rules that sweep at rate, to side and then to the other, the shortest first.
func wholeCircles(rules *movement.Rules, rate, side float64) (cures []cure) {
	const runs = 0.2 // seconds
	ahead := script{rules: rules}.followedBy(move{forward: fullMove(rules)}, runs)
	for _, degrees := range [...]float64{45, 90, 135} {
		for _, side := range [...]float64{side, -side} {
			swept := ahead.followedBy(move{forward: fullMove(rules), side: -side * fullMove(rules), turn: side * rate}, degrees/rate)
			cures = append(cures, cure{fault: NoCircle, dose: degrees, side: side, script: swept})
		}
	}
	return cures
}

// choose returns the index of the one of cures to name, which have been played, or −1 if none adds least or more. Of the
// best fault it takes the mildest dose that gets most of the gain.
func choose(cures []cure, least float64) int {
	const nearlyAll = 0.85
	isWorthIt := func(c cure) bool { return c.worth*min(c.fault.weight(), 1) >= least }
	var best cure
	for _, c := range cures {
		if isWorthIt(c) && c.worth*c.fault.weight() > best.worth*best.fault.weight() {
			best = c
		}
	}
	return slices.IndexFunc(cures, func(c cure) bool { return c.fault == best.fault && isWorthIt(c) && c.worth >= nearlyAll*best.worth })
}
