package terrain

import (
	"cmp"
	"math/bits"
	"slices"
	"sort"

	"wishdir/movement/slow"
)

// Each piece is measured against its neighbours, which is quadratic where all overlap.
// So a level may have usualNeighbours for each piece, and spareNeighbours more. Beyond
// that, its most crowded pieces are measured against only some of theirs.
const (
	usualNeighbours = 16
	spareNeighbours = 4000
	// broadNeighbours of those are chosen for their size: the ground under a heap.
	broadNeighbours = 2
	// neighbourGap is how far apart the boxes round two neighbours may be.
	neighbourGap = 2
)

// A pieceSet has a bit for each piece.
type pieceSet []uint64

func (s pieceSet) add(i int)      { s[i/64] |= 1 << (i % 64) }
func (s pieceSet) has(i int) bool { return i >= 0 && i/64 < len(s) && s[i/64]>>(i%64)&1 != 0 }

func (s pieceSet) count() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// A neighbourhood knows which pieces lie near each.
type neighbourhood struct {
	pieces   []piece    // from the lowest up
	near     []pieceSet // for each piece
	broadest []int      // all the pieces, by the area of their boxes
	most     int        // neighbours that one piece may have
}

// findNeighbours finds which of pieces lie near each. It returns nil if monitor stops it.
func findNeighbours(pieces []piece, monitor slow.Monitor) *neighbourhood {
	n := &neighbourhood{pieces: pieces, near: make([]pieceSet, len(pieces))}
	words := (len(pieces) + 63) / 64
	for i := range n.near {
		n.near[i] = make(pieceSet, words)
		for w := range words {
			n.near[i][w] = ^uint64(0)
		}
		n.near[i][i/64] &^= 1 << (i % 64)
	}
	// Two boxes meet if, from each of the four sides, neither ends before the other begins.
	for _, span := range [...]func(*piece) (begins, ends float64){
		func(p *piece) (float64, float64) { return p.low.X, p.high.X },
		func(p *piece) (float64, float64) { return -p.high.X, -p.low.X },
		func(p *piece) (float64, float64) { return p.low.Y, p.high.Y },
		func(p *piece) (float64, float64) { return -p.high.Y, -p.low.Y },
	} {
		if monitor.Report(0) != nil {
			return nil
		}
		n.keepBegun(span)
	}
	if monitor.Report(0) != nil {
		return nil
	}
	n.broadest, _ = n.sortedBy(func(p *piece) float64 { return -(p.high.X - p.low.X) * (p.high.Y - p.low.Y) })
	n.most = n.limitPerPiece()
	return n
}

// sortedBy returns the pieces' indices in the order of key, and each piece's key.
func (n *neighbourhood) sortedBy(key func(*piece) float64) (order []int, keys []float64) {
	order, keys = make([]int, len(n.pieces)), make([]float64, len(n.pieces))
	for i := range order {
		order[i], keys[i] = i, key(&n.pieces[i])
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(keys[a], keys[b]) })
	return order, keys
}

// keepBegun leaves each piece only those neighbours that begin before it ends, along the axis of span.
func (n *neighbourhood) keepBegun(span func(*piece) (begins, ends float64)) {
	waiting, begins := n.sortedBy(func(p *piece) float64 { at, _ := span(p); return at - neighbourGap })
	order, ends := n.sortedBy(func(p *piece) float64 { _, at := span(p); return at })
	begun := make(pieceSet, (len(n.pieces)+63)/64)
	for _, i := range order {
		for ; len(waiting) > 0 && begins[waiting[0]] <= ends[i]; waiting = waiting[1:] {
			begun.add(waiting[0])
		}
		for w, word := range begun {
			n.near[i][w] &= word
		}
	}
}

// limitPerPiece returns the most neighbours that each piece can have within the level's limit.
func (n *neighbourhood) limitPerPiece() int {
	counts := make([]int, len(n.near))
	for i, near := range n.near {
		counts[i] = near.count()
	}
	return sort.Search(len(counts), func(most int) bool {
		total := 0
		for _, count := range counts {
			total += min(count, most+1)
		}
		return total > usualNeighbours*len(counts)+spareNeighbours
	})
}

// of appends piece i's neighbours to list, and reports whether those are all of
// them. If not, they are the broadest, and the nearest to it in height.
func (n *neighbourhood) of(i int, list []*piece) (_ []*piece, all bool) {
	near := n.near[i]
	if near.count() <= n.most {
		for w, word := range near {
			for ; word != 0; word &= word - 1 {
				list = append(list, &n.pieces[64*w+bits.TrailingZeros64(word)])
			}
		}
		return list, true
	}
	take := func(other int) {
		if near.has(other) && !slices.Contains(list[:min(len(list), broadNeighbours)], &n.pieces[other]) {
			list = append(list, &n.pieces[other])
		}
	}
	for rank := 0; len(list) < broadNeighbours; rank++ {
		take(n.broadest[rank])
	}
	for away := 1; len(list) < n.most-1; away++ {
		take(i + away)
		take(i - away)
	}
	return list, false
}
