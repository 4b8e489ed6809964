package line

import (
	"math"

	"wishdir/movement"
)

// A child is what a move made of a node.
type child struct {
	move    move
	parent  int32
	ticks   int32
	arrived bool
	blown   bool // see [runner]
	// halts says that it has let go of the keys where a mover may hold it up, for as long as wait. It will still go on by slide.
	halts       bool
	wait, slide float32
	// cost is the way still to go, or the cost of arriving. A higher score is more promising.
	cost, score float64
	// Twins are so alike that one will do. A family is in about the same place and phase, and going the same way.
	twin, family uint64
}

// kinship returns the keys of r's twins and family.
func (c *course) kinship(r *runner) (twin, family uint64) {
	s := &r.state
	phase := 0.0
	if !s.OnGround {
		phase = 100 + math.Floor(s.Velocity.Z/120)
	}
	both := mix(mix(0, float64(c.stage(r))), phase)
	if s.Reload > 0 || s.Crouched {
		both = mix(both, 1)
	}
	if r.hand.fire.down && s.Weapon == movement.PlasmaGun { // between two balls, nothing else tells a stream from its end
		both = mix(both, 2)
	}
	twin, family = mix(both, float64(r.hand.grip)), mix(both, (yawOf(s.Velocity)+22.5)/45)
	coarse, fine := c.Level.World.Gist(s)
	twin, family = twin^fine, family^coarse
	for _, x := range [...]float64{s.Origin.X, s.Origin.Y, s.Origin.Z} {
		twin, family = mix(twin, x/16), mix(family, x/64)
	}
	return mix(mix(twin, s.Velocity.X/40), s.Velocity.Y/40), family
}

// mix adds the whole part of x to the hash key.
func mix(key uint64, x float64) uint64 {
	key = (key ^ uint64(int64(math.Floor(x))) + 1) * 0x9E3779B97F4A7C15
	return key ^ key>>29
}

// A sieve chooses the children that go on. Variety matters more than score, since the leaders are often already doomed.
type sieve struct {
	heap     []rank
	twins    map[uint64]struct{}
	families map[uint64]int32
	chosen   []child
	halting  []child // only a buffer
}

type rank struct {
	score float64
	index int32
}

// choose returns about width of children, with no twins and only a few of any family. Most are those that score best.
// The rest are the furthest on, however slow, since some ways lead through water or up a wall. A few more may wait for a
// mover, as the others all run on to their ruin. The result is valid until the next call.
func (s *sieve) choose(children []child, width int, w *crew) []child {
	const widthPerMember, widthPerLeader, slideCost = 150, 6, 3
	if s.twins == nil {
		s.twins, s.families = map[uint64]struct{}{}, map[uint64]int32{}
	}
	clear(s.twins)
	clear(s.families)
	s.chosen = s.chosen[:0]
	familySize := int32(1 + width/widthPerMember)
	s.fill(children, width-width/widthPerLeader, familySize, w, func(c *child) float64 { return c.score })
	s.fill(children, width, familySize+1, w, func(c *child) float64 { return -c.cost })
	s.halting = s.halting[:0]
	for i := range children {
		if children[i].halts {
			s.halting = append(s.halting, children[i])
		}
	}
	clear(s.families)
	s.fill(s.halting, len(s.chosen)+width/widthPerLeader, familySize, w, func(c *child) float64 { return -c.cost - float64(slideCost*float64(c.slide)) })
	return s.chosen
}

// fill chooses the children of most merit until there are count. It uses a heap, and not a sort, so as to report to w as it goes.
func (s *sieve) fill(children []child, count int, familySize int32, w *crew, merit func(*child) float64) {
	const reportEvery = 1024
	s.heap = s.heap[:0]
	for i := range children {
		s.heap = append(s.heap, rank{merit(&children[i]), int32(i)})
	}
	for i := len(s.heap)/2 - 1; i >= 0; i-- {
		s.sink(i)
	}
	for len(s.heap) > 0 && len(s.chosen) < count {
		if len(s.heap)%reportEvery == 0 {
			w.report()
		}
		c := &children[s.pop()]
		if _, seen := s.twins[c.twin]; !seen && s.families[c.family] < familySize {
			s.twins[c.twin] = struct{}{}
			s.families[c.family]++
			s.chosen = append(s.chosen, *c)
		}
	}
}

// pop takes the best off the heap, and returns its index among the children.
func (s *sieve) pop() int32 {
	best, last := s.heap[0], len(s.heap)-1
	s.heap[0], s.heap = s.heap[last], s.heap[:last]
	s.sink(0)
	return best.index
}

func (s *sieve) sink(i int) {
	for h := s.heap; ; {
		below := 2*i + 1
		if below+1 < len(h) && h[below+1].score > h[below].score {
			below++
		}
		if below >= len(h) || h[below].score <= h[i].score {
			return
		}
		h[i], h[below], i = h[below], h[i], below
	}
}
