package overlay

import (
	"cmp"
	"math"
	"slices"

	"wishdir/game"
	"wishdir/levels"
	"wishdir/movement"
)

const (
	// wallHeight above the start makes a solid a wall, unless a gate or the route is on it.
	wallHeight = 200
	// shadeSpan is the least range of heights that the floor's shades cover.
	shadeSpan = 160
)

// A Terrain is a level's geometry, sorted and measured once for drawing.
type Terrain struct {
	level  *levels.Level
	pieces []piece // from the lowest up
	// Floor shades run from lowest to lowest+span. Heights are labelled from base.
	lowest, span, base float64
}

type kind uint8

const (
	floor kind = iota
	wall
	roof
)

// A piece is one solid.
type piece struct {
	*movement.Solid
	outline   levels.Outline
	low, high movement.Vec
	kind      kind
	rims      []rim
	// labelAt is where its height is written, if labelled is set.
	labelAt  movement.Vec
	labelled bool
}

// A rim is a stretch of a solid's edge that has lower ground, or none, beside it.
type rim struct {
	from, to movement.Vec
	outward  movement.Vec
	drop     float64 // infinite over the void
}

// Survey prepares a level for drawing.
func Survey(level *levels.Level) *Terrain { return SurveyUnder(nil, level) }

// SurveyUnder is [Survey] under a monitor. It returns nil if that ends it.
func SurveyUnder(monitor game.Monitor, level *levels.Level) *Terrain {
	t := &Terrain{level: level, base: level.Spots[0].Feet.Z, lowest: math.Inf(1)}
	if ground, ok := level.World.GroundBelow(level.Spots[0].Feet.Add(movement.Vec{Z: movement.StepHeight})); ok {
		t.base = math.Round(ground)
	}
	for i := range level.Solids {
		p := piece{Solid: &level.Solids[i], outline: level.Solids[i].Outline}
		p.low, p.high = p.Bounds()
		t.pieces = append(t.pieces, p)
	}
	slices.SortStableFunc(t.pieces, func(a, b piece) int { return cmp.Compare(a.high.Z, b.high.Z) })
	highest := math.Inf(-1)
	for i := range t.pieces {
		if monitor != nil && !monitor(float64(i)/float64(len(t.pieces))) {
			return nil
		}
		p := &t.pieces[i]
		neighbours := t.near(p)
		p.kind = t.classify(p)
		p.findRims(neighbours)
		if p.kind == floor {
			highest = max(highest, p.high.Z)
			for i := range p.outline {
				t.lowest = min(t.lowest, p.top(p.outline.Corner(i)))
			}
			t.placeLabel(p, neighbours)
		}
	}
	t.lowest = min(t.lowest, t.base)
	t.span = max(highest-t.lowest, shadeSpan)
	return t
}

func (p *piece) top(at movement.Vec) float64 { return p.TopAt(at.X, at.Y) }

func (p *piece) overlaps(low, high movement.Vec, margin float64) bool {
	return p.low.X-margin <= high.X && p.high.X+margin >= low.X && p.low.Y-margin <= high.Y && p.high.Y+margin >= low.Y
}

func (t *Terrain) near(p *piece) (neighbours []*piece) {
	for i := range t.pieces {
		if other := &t.pieces[i]; other != p && other.overlaps(p.low, p.high, 2) {
			neighbours = append(neighbours, other)
		}
	}
	return neighbours
}

func (t *Terrain) classify(p *piece) kind {
	underside := p.outline.Centre().Add(movement.Vec{Z: p.Bottom - 1})
	if below, ok := t.level.World.GroundBelow(underside); ok && p.Bottom-below >= movement.FeetDepth+movement.HeadHeight && p.Bottom > t.base {
		return roof
	}
	if p.high.Z-t.base >= wallHeight && p.Slope == [2]float64{} && !t.isVisited(p) {
		return wall
	}
	return floor
}

func (t *Terrain) isVisited(p *piece) bool {
	from := t.level.Spots[0].Feet
	for _, leg := range t.level.Route {
		if p.outline.Touches(from, leg.To) {
			return true
		}
		from = leg.To
	}
	return slices.ContainsFunc(t.level.Gates, func(g levels.Gate) bool { return p.outline.Touches(g.Outline.Centre(), g.Outline.Centre()) })
}

// findRims cuts each edge wherever a neighbour begins or ends, and measures the
// drop beside each stretch.
func (p *piece) findRims(neighbours []*piece) {
	const aside = 0.5 // how far outside the edge to look
	for i := range p.outline {
		from, to := p.outline.Corner(i), p.outline.Corner(i+1)
		outward := movement.Direction(to.Sub(from).Yaw() - 90)
		a, b := from.Add(outward.Scale(aside)), to.Add(outward.Scale(aside))
		cuts := []float64{0, 1}
		for _, other := range neighbours {
			if enter, leave := other.outline.Clip(a, b); enter < leave {
				cuts = append(cuts, enter, leave)
			}
		}
		slices.Sort(cuts)
		for j := 1; j < len(cuts); j++ {
			r := rim{from.Lerp(to, cuts[j-1]), from.Lerp(to, cuts[j]), outward, p.dropAt(a.Lerp(b, (cuts[j-1]+cuts[j])/2), neighbours)}
			if r.drop > 1 && r.to.Sub(r.from).Len() > 2*aside {
				p.rims = append(p.rims, r)
			}
		}
	}
}

func (p *piece) dropAt(at movement.Vec, neighbours []*piece) float64 {
	drop, height := math.Inf(1), p.top(at)
	for _, other := range neighbours {
		if other.Bottom < height+movement.StepHeight && other.outline.Touches(at, at) {
			drop = min(drop, height-other.top(at))
		}
	}
	return drop
}

// placeLabel finds an uncovered place for the height of a level floor that stands
// apart from its neighbours.
func (t *Terrain) placeLabel(p *piece, neighbours []*piece) {
	joined := slices.ContainsFunc(neighbours, func(other *piece) bool { return other.labelled && other.Top == p.Top })
	if p.Top == t.base || p.Slope != [2]float64{} || joined || len(t.level.Solids) > 400 {
		return
	}
	centre := p.outline.Centre()
	for i := range p.outline {
		at := p.outline.Corner(i)
		inward := centre.Sub(at)
		at = at.Add(movement.Vec{X: math.Copysign(min(44, math.Abs(inward.X)), inward.X), Y: math.Copysign(min(24, math.Abs(inward.Y)), inward.Y)})
		if p.outline.Touches(at, at) && p.dropAt(at, neighbours) > 0 {
			p.labelAt, p.labelled = at, true
			return
		}
	}
}
