package terrain

import (
	"cmp"
	"math"
	"slices"

	"wishdir/levels"
	"wishdir/movement"
)

// shadeSpan is the least range of heights that a thumbnail's shades cover.
const shadeSpan = 160

// A pieceKind is what a piece is to the level as a whole. In play, its look depends on
// the player's height instead.
type pieceKind uint8

const (
	floorPiece pieceKind = iota
	wallPiece            // out of reach from the start, with no gate or route on it
	roofPiece            // above the start, with room to stand under it
)

// A piece is one solid.
type piece struct {
	*movement.Solid
	outline   levels.Outline
	low, high movement.Vec
	lowestTop float64
	kind      pieceKind
	inner     innerCircle
	rims      []rim
	// labelled says that its height is written on it, at labelAt, or on a floor that it is joined to.
	labelled bool
	labelAt  movement.Vec
}

// surveyPrisms sorts and measures the solids of level. Its cost is in proportion to their
// number, however they overlap. It reports false if the monitor of work stops it.
func surveyPrisms(level *levels.Level, work *workMeter) (ground, bool) {
	g := &prisms{pieces: piecesOf(level), lowest: math.Inf(1)}
	s := prismSurvey{prisms: g, workMeter: work, level: level, base: baseOf(level)}
	near := findNeighbours(g.pieces, work.monitor.Part(0, 0))
	if near == nil {
		return nil, false
	}
	for i := range g.pieces {
		if g.pieces[i].inner = innerCircleOf(g.pieces[i].outline); !work.spend(8 * len(g.pieces[i].outline)) {
			return nil, false
		}
	}
	s.listVisits()
	highest := math.Inf(-1)
	var neighbours []*piece
	for i := range g.pieces {
		if work.done = float64(i) / float64(len(g.pieces)); !work.report() {
			return nil, false
		}
		p, all := &g.pieces[i], false
		neighbours, all = near.of(i, neighbours[:0])
		p.kind = s.classify(p, neighbours)
		s.findRims(p, neighbours, !all)
		if p.kind == floorPiece {
			g.lowest, highest = min(g.lowest, p.lowestTop), max(highest, p.high.Z)
		}
		s.placeLabel(p, neighbours)
	}
	g.patches = s.findPatches()
	for i := range g.patches {
		g.allShores = append(g.allShores, g.patches[i].shores...)
	}
	g.lowest = min(g.lowest, s.base)
	g.span = max(highest-g.lowest, shadeSpan)
	return g, !work.stopped
}

// piecesOf returns the solids of level from the lowest up.
func piecesOf(level *levels.Level) []piece {
	unsorted, order := make([]piece, len(level.Solids)), make([]int, len(level.Solids))
	for i := range unsorted {
		p := &unsorted[i]
		p.Solid, p.outline, order[i] = &level.Solids[i], level.Solids[i].Outline, i
		p.low, p.high = p.Bounds()
		p.lowestTop = p.Top
		for _, corner := range p.outline {
			p.lowestTop = min(p.lowestTop, p.TopAt(corner[0], corner[1]))
		}
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Or(cmp.Compare(unsorted[a].high.Z, unsorted[b].high.Z), a-b) })
	pieces := make([]piece, len(order))
	for i, from := range order {
		pieces[i] = unsorted[from]
	}
	return pieces
}

// A prismSurvey holds what is needed only while prisms are measured.
type prismSurvey struct {
	*prisms
	*workMeter
	level *levels.Level
	base  float64 // the height of the floor at the start

	visits     []visit
	mostVisits int // that are tested against one piece's outline

	// These are only buffers.
	rims        []rim
	crossings   []crossing
	cuts, drops []float64
}

func (p *piece) top(at movement.Vec) float64 { return p.TopAt(at.X, at.Y) }

func (p *piece) overlaps(low, high movement.Vec, margin float64) bool {
	return p.low.X-margin <= high.X && p.high.X+margin >= low.X && p.low.Y-margin <= high.Y && p.high.Y+margin >= low.Y
}

func (s *prismSurvey) classify(p *piece, neighbours []*piece) pieceKind {
	if p.Bottom > s.base && p.hasRoomUnder(neighbours) {
		return roofPiece
	}
	if s.isTall(p) && !s.isVisited(p) {
		return wallPiece
	}
	return floorPiece
}

func (s *prismSurvey) isTall(p *piece) bool {
	return p.high.Z-s.base >= outOfReach && p.Slope == [2]float64{}
}

// isNarrow reports whether p is as thin as a rail.
func (p *piece) isNarrow() bool { return p.inner.inside < 25*25 }

// hasRoomUnder reports whether a player could stand under the middle of p.
func (p *piece) hasRoomUnder(neighbours []*piece) bool {
	centre, room := p.outline.Centre(), math.Inf(1)
	for _, other := range neighbours {
		if gap := p.Bottom - other.top(centre); gap >= 1 && gap < room && other.outline.Touches(centre, centre) {
			room = gap
		}
	}
	return room >= movement.FeetDepth+movement.HeadHeight && !math.IsInf(room, 1)
}

// A visit is a leg of the route, or the middle of a gate, with the box round it.
type visit struct{ from, to, low, high movement.Vec }

func (s *prismSurvey) listVisits() {
	// visitTests is shared between the tall pieces. It covers every visit for 100 of them.
	const visitTests = 220_000
	add := func(from, to movement.Vec) {
		s.visits = append(s.visits, visit{from, to, movement.Vec{X: min(from.X, to.X), Y: min(from.Y, to.Y)}, movement.Vec{X: max(from.X, to.X), Y: max(from.Y, to.Y)}})
	}
	for _, gate := range s.level.Gates {
		add(gate.Outline.Centre(), gate.Outline.Centre())
	}
	from := s.level.Spots[0].Feet
	for _, leg := range s.level.Route {
		add(from, leg.To)
		from = leg.To
	}
	tall := 0
	for i := range s.pieces {
		if s.isTall(&s.pieces[i]) {
			tall++
		}
	}
	s.mostVisits = visitTests / max(tall, 1)
}

// isVisited reports whether a gate or the route is on p. It gives up after s.mostVisits near misses.
func (s *prismSurvey) isVisited(p *piece) bool {
	tests := 0
	for i := 0; i < len(s.visits) && tests < s.mostVisits; i++ {
		if v := &s.visits[i]; p.overlaps(v.low, v.high, 0) && v.runsThrough(p) {
			if p.outline.Touches(v.from, v.to) {
				return true
			}
			tests++
		}
	}
	return false
}

// runsThrough reports whether the line of v comes within a unit of the box round p.
func (v *visit) runsThrough(p *piece) bool {
	across := movement.Vec{X: v.from.Y - v.to.Y, Y: v.to.X - v.from.X}
	reach := math.Abs(across.X)*((p.high.X-p.low.X)/2+1) + math.Abs(across.Y)*((p.high.Y-p.low.Y)/2+1)
	return math.Abs(p.low.Lerp(p.high, 0.5).Sub(v.from).Dot(across)) <= reach
}

// placeLabel finds an uncovered place for the height of p, if it is level, at the
// corner nearest the start. Floors that are joined share one label.
func (s *prismSurvey) placeLabel(p *piece, neighbours []*piece) {
	if p.Slope != [2]float64{} || p.isNarrow() || len(s.pieces) > 400 {
		return
	}
	p.labelled = slices.ContainsFunc(neighbours, func(other *piece) bool { return other.labelled && other.Top == p.Top })
	if p.labelled {
		return
	}
	centre, nearest := p.outline.Centre(), math.Inf(1)
	for i := range p.outline {
		at := p.outline.Corner(i)
		inward := centre.Sub(at)
		for _, in := range [...]movement.Vec{{X: 56, Y: 56}, {X: 56, Y: 16}, {X: 16, Y: 56}} {
			at := at.Add(movement.Vec{X: math.Copysign(min(in.X, math.Abs(inward.X)), inward.X), Y: math.Copysign(min(in.Y, math.Abs(inward.Y)), inward.Y)})
			covers := func(other *piece) bool {
				return s.spend(len(other.outline)) && other.top(at) > p.Top && other.outline.Touches(at, at)
			}
			if !p.outline.Touches(at, at) || slices.ContainsFunc(neighbours, covers) {
				continue
			}
			if distance := at.Sub(s.level.Spots[0].Feet).Len2D(); distance < nearest {
				p.labelAt, p.labelled, nearest = at, true, distance
			}
			break
		}
	}
	if p.labelled {
		s.labelled = append(s.labelled, p)
	}
}
