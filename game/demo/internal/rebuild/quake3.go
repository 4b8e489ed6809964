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

	to      int
	endings []ending
	found   guess
}

// An ending is the keys that a sample may have had, and how unlikely they are, in u/s of miss.
type ending struct {
	keys    demofile.Keys
	penalty float64
}

// A guess is one way that an interval may have gone. The old keys last until the tick
// loosens, then those common to both, and from the tick changes the new.
type guess struct {
	footwork
	ending
	loosens, changes int

	led   movement.Vec
	score float64 // the miss, with the penalties
}

func (q *quake3) add(to int) {
	const longest = 120 // ms
	from, s := &q.track[to-1], &q.track[to]
	millis := int(math.Round(1000 * (s.Time - from.Time)))
	event := q.breakBefore(to, q.fastest(to))
	if event == NoEvent && (millis > longest || millis <= 0) {
		event = Lag
	}
	q.to, q.endings = to, q.endingsOf(from, s)
	if event != NoEvent {
		q.addUnseen(to, s.Motion(), stanceOf(s), event)
		q.held = q.endings[0].keys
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
	q.lay(&q.found)
	miss, ticks := q.found.led.Sub(s.Motion()).Len2D(), float64(n)
	explained, fell := miss <= 2+0.5*(ticks-1), float64(s.Gravity)*float64(millis)/1000
	switch {
	case s.Marks.Has(demofile.JumpPad):
		event, explained = JumpPad, false
	case explained:
	case q.found.isAllAir() && math.Abs(from.Motion().Z-fell-s.Motion().Z) <= 2+0.1*fell &&
		math.Abs(q.found.led.Speed()-s.Motion().Speed()) <= 1+ticks && miss < 12*ticks:
		event = Loose
	default:
		event = q.nameMiss(to, q.found.footwork, q.found.led, 2*ticks)
	}
	q.addPlayed(to, q.moves, s.Motion(), event, explained)
	q.held = q.found.keys
}

// search takes turns at the footwork and the keys, since trying each with each would be slow.
func (q *quake3) search() {
	from, s, n := &q.track[q.to-1], &q.track[q.to], len(q.moves)
	q.ways = footworks(q.ways[:0], n, s.Marks.Has(demofile.Jumped), slick, func(f footwork) bool {
		if !f.jumps && !(from.Marks | s.Marks).Has(demofile.OnGround) {
			return f.isAllAir() // a touch of the ground between the two would fit any flick of the mouse
		}
		endsRight := f.jumps || f.leaves == n || !s.Marks.Has(demofile.OnGround)
		return from.Marks.Has(demofile.OnGround) == (f.lands == 0) && endsRight
	})
	if len(q.ways) == 0 { // a jump from the air, on the only tick
		q.ways = append(q.ways, footwork{jumps: true})
	}
	q.found = guess{ending: q.endings[0], loosens: n / 2, changes: n / 2, score: math.Inf(1)}
	q.tryFootwork()
	before := q.found
	q.tryKeys()
	if q.found != before && len(q.ways) > 1 {
		if before = q.found; q.tryFootwork() != before.footwork {
			q.tryKeys()
		}
	}
}

func (q *quake3) tryFootwork() footwork {
	g := q.found
	for _, g.footwork = range q.ways {
		q.try(g)
	}
	return q.found.footwork
}

func (q *quake3) tryKeys() {
	g, n := q.found, len(q.moves)
	for _, g.ending = range q.endings {
		common := q.held & g.keys
		for g.changes = range n {
			for g.loosens = g.changes; g.loosens >= 0; g.loosens-- {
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

// try keeps a guess if it is the best so far. Near ties go to the likelier.
func (q *quake3) try(g guess) {
	const slickPenalty, risePenalty, nearEnough = 0.5, 0.7, 0.05
	s, penalty := &q.track[q.to], g.penalty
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
	if penalty+nearEnough >= q.found.score {
		return
	}
	q.lay(&g)
	g.led = q.playAll(q.moves)
	if g.score = penalty + g.led.Sub(s.Motion()).Len2D(); g.score < q.found.score {
		q.found = g
	}
}

// lay gives the interval's moves a guess's stances and keys.
func (q *quake3) lay(g *guess) {
	for i := range q.moves {
		keys := g.keys
		if i < g.loosens {
			keys = q.held
		} else if i < g.changes {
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

// endingsOf lists the keys that a sample may have had, the likeliest first. The key direction
// is to be believed, but it cannot say that no key is down, and only the latch shows jump.
func (q *quake3) endingsOf(from, s *demofile.Sample) []ending {
	if q.file.HasKeys {
		return append(q.endings[:0], ending{s.Keys, 0})
	}
	const noKey, change, keptAtRelease, unlatched = 2.5, 0.8, 0.3, 0.2
	some, none := ending{keys: directionKeys[s.Direction%8]}, ending{penalty: noKey}
	hadKeys := q.held&^(demofile.JumpKey|demofile.CrouchKey) != 0
	switch released := from.Direction == 2 && s.Direction == 1 || from.Direction == 6 && s.Direction == 7; {
	case released:
		some.penalty += keptAtRelease
	case from.Direction != s.Direction, hadKeys:
		none.penalty += change
	default:
		some.penalty += change
	}
	list := q.endings[:0]
	for _, e := range [...]ending{some, none} {
		if s.Marks.Has(demofile.Crouched) {
			e.keys |= demofile.CrouchKey
		}
		down := ending{e.keys | demofile.JumpKey, e.penalty}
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
