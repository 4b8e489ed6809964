package rebuild

import (
	"math"

	"wishdir/game/demo/internal/demofile"
	"wishdir/movement"
)

// quake3 rebuilds intervals whose footing at each end is known, but not when the keys changed.
type quake3 struct {
	*builder
	held demofile.Keys // at the latest sample

	to         int
	keyOptions []keyOption
	best       guess
}

// A keyOption is the keys that a sample may have had, and how unlikely they are, in u/s of miss.
type keyOption struct {
	keys    demofile.Keys
	penalty float64
}

// A guess is one way that an interval may have gone. The old keys are held up to the tick releases,
// then only those common to the old and the new, and from the tick presses the new.
type guess struct {
	groundSpan
	keyOption
	releases, presses int

	played movement.Vec
	score  float64 // the miss, with the penalties
}

func (q *quake3) add(to int) {
	const longest = 120 // ms
	from, s := &q.samples[to-1], &q.samples[to]
	millis := int(math.Round(1000 * (s.Time - from.Time)))
	event := q.breakBefore(to, q.fastest(to))
	if event == NoEvent && (millis > longest || millis <= 0) {
		event = Lag
	}
	q.to, q.keyOptions = to, q.keyOptionsOf(from, s)
	if event != NoEvent {
		q.addUnseen(to, s.Motion(), stanceOf(s), event)
		q.held = q.keyOptions[0].keys
		return
	}
	if to == 1 && q.file.HasKeys {
		q.held = from.Keys
	}

	n := max(1, int(math.Round(float64(millis)/float64(q.file.Levels[s.Level].TickMillis))))
	q.moves = q.moves[:0]
	for i := range n {
		q.moves = append(q.moves, move{seconds: float32(millis*(i+1)/n-millis*i/n) / 1000, yaw: yawBetween(from, s, float64(i+1)/float64(n))})
	}
	q.search()
	q.apply(&q.best)
	miss, ticks := q.best.played.Sub(s.Motion()).Len2D(), float64(n)
	explained, fell := miss <= 2+0.5*(ticks-1), float64(s.Gravity)*float64(millis)/1000
	switch {
	case s.Marks.Has(demofile.JumpPad):
		event, explained = JumpPad, false
	case explained:
	case q.best.isAllAir() && math.Abs(from.Motion().Z-fell-s.Motion().Z) <= 2+0.1*fell &&
		math.Abs(q.best.played.Speed()-s.Motion().Speed()) <= 1+ticks && miss < 12*ticks:
		event = MouseFlick
	default:
		event = q.eventOfMiss(to, q.best.groundSpan, q.best.played, 2*ticks)
	}
	q.addPlayed(to, q.moves, s.Motion(), event, explained)
	q.held = q.best.keys
}

// search finds the best guess. It takes turns at the ground span and the keys, since trying each
// with each would be slow.
func (q *quake3) search() {
	from, s, n := &q.samples[q.to-1], &q.samples[q.to], len(q.moves)
	q.spans = appendGroundSpans(q.spans[:0], n, s.Marks.Has(demofile.Jumped), slick, func(span groundSpan) bool {
		if !span.jumps && !(from.Marks | s.Marks).Has(demofile.OnGround) {
			return span.isAllAir() // a touch of the ground between the two would fit any flick of the mouse
		}
		endsRight := span.jumps || span.leaves == n || !s.Marks.Has(demofile.OnGround)
		return from.Marks.Has(demofile.OnGround) == (span.lands == 0) && endsRight
	})
	if len(q.spans) == 0 { // a jump from the air, on the only tick
		q.spans = append(q.spans, groundSpan{jumps: true})
	}
	q.best = guess{keyOption: q.keyOptions[0], releases: n / 2, presses: n / 2, score: math.Inf(1)}
	q.tryGroundSpans()
	before := q.best
	q.tryKeys()
	if q.best != before && len(q.spans) > 1 {
		if before = q.best; q.tryGroundSpans() != before.groundSpan {
			q.tryKeys()
		}
	}
}

func (q *quake3) tryGroundSpans() groundSpan {
	g := q.best
	for _, g.groundSpan = range q.spans {
		q.try(g)
	}
	return q.best.groundSpan
}

func (q *quake3) tryKeys() {
	g, n := q.best, len(q.moves)
	for _, g.keyOption = range q.keyOptions {
		common := q.held & g.keys
		for g.presses = range n {
			for g.releases = g.presses; g.releases >= 0; g.releases-- {
				q.try(g)
				if common == q.held || common == g.keys {
					break // there is nothing between the two
				}
			}
			if q.held == g.keys {
				break
			}
		}
	}
}

// try keeps g if it is the best guess so far. Near ties go to the likelier.
func (q *quake3) try(g guess) {
	const slickPenalty, risePenalty, nearEnough = 0.5, 0.7, 0.05
	s, penalty := &q.samples[q.to], g.penalty
	if g.ground == slick {
		penalty += slickPenalty
	}
	if g.jumps {
		const jumpSpeed, boost, lostEachTick = 270, 100, 6
		began := s.Motion().Z + float64(lostEachTick*(len(q.moves)-g.leaves))
		if min(math.Abs(began-jumpSpeed), math.Abs(began-jumpSpeed-boost)) > 1 {
			penalty += risePenalty
		}
	}
	if penalty+nearEnough >= q.best.score {
		return
	}
	q.apply(&g)
	g.played = q.playAll(q.moves)
	if g.score = penalty + g.played.Sub(s.Motion()).Len2D(); g.score < q.best.score {
		q.best = g
	}
}

// apply gives the interval's moves the stances and keys of g.
func (q *quake3) apply(g *guess) {
	for i := range q.moves {
		keys := g.keys
		if i < g.releases {
			keys = q.held
		} else if i < g.presses {
			keys &= q.held
		}
		q.moves[i].stance = g.at(i)
		q.moves[i].setKeys(keys, movement.FullMove, movement.FullMove)
	}
}

// directionKeys are those that each value of the key direction stands for.
var directionKeys = [8]demofile.Keys{
	demofile.ForwardKey, demofile.ForwardKey | demofile.LeftKey, demofile.LeftKey, demofile.BackKey | demofile.LeftKey,
	demofile.BackKey, demofile.BackKey | demofile.RightKey, demofile.RightKey, demofile.ForwardKey | demofile.RightKey,
}

// keyOptionsOf lists the keys that s, which follows from, may have had, the likeliest first. The
// key direction is to be believed, but it cannot say that no key is down, and only the latch shows
// jump.
func (q *quake3) keyOptionsOf(from, s *demofile.Sample) []keyOption {
	if q.file.HasKeys {
		return append(q.keyOptions[:0], keyOption{s.Keys, 0})
	}
	const noKey, change, keptAtRelease, unlatched = 2.5, 0.8, 0.3, 0.2
	some, none := keyOption{keys: directionKeys[s.Direction%8]}, keyOption{penalty: noKey}
	hadKeys := q.held&^(demofile.JumpKey|demofile.CrouchKey) != 0
	switch released := from.Direction == 2 && s.Direction == 1 || from.Direction == 6 && s.Direction == 7; {
	case released:
		some.penalty += keptAtRelease
	case from.Direction != s.Direction, hadKeys:
		none.penalty += change
	default:
		some.penalty += change
	}
	list := q.keyOptions[:0]
	for _, e := range [...]keyOption{some, none} {
		if s.Marks.Has(demofile.Crouched) {
			e.keys |= demofile.CrouchKey
		}
		down := keyOption{e.keys | demofile.JumpKey, e.penalty}
		if !s.Marks.Has(demofile.JumpLatched) {
			list, down.penalty = append(list, e), down.penalty+unlatched
			if q.held&demofile.JumpKey == 0 {
				down.penalty += change
			}
		}
		list = append(list, down)
	}
	return list
}
