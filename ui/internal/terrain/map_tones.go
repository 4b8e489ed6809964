package terrain

import (
	"cmp"
	"math"

	"wishdir/movement"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/terrain/internal/floorplan"
)

// Below and above these rises, the colour of a map's floor changes no more.
const lowestTone, highestTone = -1536, hopHeight + floorplan.Headroom

// A toneTable has the colour of a map's floor for each whole unit that it is above the player's.
// A frame asks for thousands.
type toneTable struct {
	floor, ice [highestTone - lowestTone + 1]paint.Color
}

// tones is the table for a player who stays at one height.
type tones struct {
	of toneTerms
	toneTable
}

// toneTerms is all that tones depend on.
type toneTerms struct {
	floor, ice shades
	rock, void paint.Color
	stepsInAir bool
}

// prepare fills t for terms, unless it is filled for them already.
func (t *tones) prepare(terms toneTerms) {
	if t.of == terms {
		return
	}
	t.of = terms
	from := standpoint{stepsInAir: terms.stepsInAir}
	for i := range t.floor {
		height := float64(i + lowestTone)
		rise := from.rise(height)
		// A map has whole storeys out of reach, which must not outshine the player's, and far deeper drops than a drill.
		high, deep := 0.4*paint.Between(rise, outOfReach, 160), 0.7*math.Sqrt(paint.Between(-rise, 384, -lowestTone))
		t.floor[i] = terms.floor.at(rise).Mix(terms.rock, high).Mix(terms.void, deep)
		t.ice[i] = terms.ice.at(rise).Mix(terms.rock, high).Mix(terms.void, deep)
	}
}

// easedTones follows [tones] through time, floor by floor. Without it, one step up would bring a
// whole storey within reach, and change its colour, between two frames.
type easedTones struct {
	tones
	// from is the height that the rises are measured from.
	from int
	// left is the share of its latest change that has yet to show.
	left float64
}

// follow eases for seconds towards target as it is seen from height, or with jump, goes straight there.
func (e *easedTones) follow(target *tones, height, seconds float64, jump bool) *toneTable {
	const easeSeconds, unseen = 0.14, 1.0 / 256
	rose := int(math.Round(height)) - e.from
	if e.from += rose; rose != 0 || e.of != target.of {
		e.of, e.left = target.of, 1
	}
	if e.left == 0 {
		return &e.toneTable
	}
	left := easeLeft(seconds, easeSeconds)
	if e.left *= left; jump || e.left < unseen || max(rose, -rose) >= len(e.floor) {
		e.toneTable, e.left = target.toneTable, 0
	} else {
		easeColors(e.floor[:], target.floor[:], rose, left)
		easeColors(e.ice[:], target.ice[:], rose, left)
	}
	return &e.toneTable
}

// easeColors keeps each of colors with its floor, for a player who rose, and moves it towards target
// until the share left of its way remains.
func easeColors(colors, target []paint.Color, rose int, left float64) {
	copy(colors[max(-rose, 0):], colors[max(rose, 0):])
	for i := range colors {
		colors[i] = target[i].Mix(colors[i], left)
	}
}

// roofShade returns how far a roofed floor at height is mixed with the rock. It is plainly dimmer than an open one.
func (m *mapPainter) roofShade(height float64) float64 {
	const dimmed = 0.22
	return dimmed + (1-dimmed)*m.buried(height)
}

// buried rises from 0 to 1 as a roofed floor at height nears the depth at which a plan leaves it out.
func (m *mapPainter) buried(height float64) float64 {
	const deepest, fadesOver = floorplan.DepthBelow - hopHeight, 96
	return paint.Between(m.from.height-height, deepest-fadesOver, deepest)
}

// tone returns the colour of floor at the place at.
func (m *mapPainter) tone(floor *floorplan.Surface, at floorplan.Point) paint.Color {
	shades, table, height := &m.floor, &m.table.floor, floor.At(at)
	if floor.Slick {
		shades, table = &m.ice, &m.table.ice
	}
	if !m.detail {
		return shades.at(-48).Mix(RimColor(shades.at(0)), 0.55*paint.Between(height, m.low.Z, m.high.Z))
	}
	color := table[min(max(int(height-m.from.height-lowestTone+0.5), 0), len(table)-1)]
	if floor.Steep {
		return color.Mix(m.c.Theme.Loss, 0.16)
	}
	return color
}

// cellColor returns the colour of cell at the place at.
func (m *mapPainter) cellColor(cell *floorplan.Cell, at floorplan.Point) paint.Color {
	const flooded = 0.7 // a passage that is full to its roof is as good as a wall to someone above
	color := m.openColor(cell, at)
	if !cell.Roofed {
		return color
	} else if cell.Liquid != movement.NoLiquid && cell.Top == nil {
		color = color.Mix(m.rock, flooded)
	}
	return color.Mix(m.rock, m.roofShade(cmp.Or(cell.Top, cell.Floor).At(at)))
}

// openColor returns the colour of cell at the place at, but for any roof.
func (m *mapPainter) openColor(cell *floorplan.Cell, at floorplan.Point) paint.Color {
	color := m.c.Theme.Void
	if cell.Floor != nil {
		if color = m.tone(cell.Floor, at); cell.Solid && m.plan.Whole && m.plan != m.whole {
			color = color.Mix(m.rock, 0.45) // it is another storey than the one that matters
		}
	} else if cell.Solid && !cell.Roofed {
		return m.rock
	}
	if cell.Liquid == movement.NoLiquid {
		return color
	}
	const liquidShade = 0.22
	// A swimmer must see the ground through it.
	tint := m.c.Theme.OfLiquid(cell.Liquid).Fade(0.3)
	if cell.Top != nil {
		tint = depthColor(&m.c.Theme, cell.Liquid, depthAt(cell, at))
		if m.detail { // it sinks into the dark, as floors do, and never outshines dry ground
			tint = tint.Mix(deepFloor.Fade(float64(tint.A)), 0.5*math.Sqrt(paint.Between(m.from.height-cell.Top.At(at), 32, 384)))
			color, tint = color.Mix(m.c.Theme.Void, liquidShade), tint.Mix(m.c.Theme.Void.Fade(float64(tint.A)), liquidShade)
		}
	}
	share := float64(tint.A)
	tint.A = 1
	return color.Mix(tint, share)
}

func depthAt(cell *floorplan.Cell, at floorplan.Point) float64 {
	if cell.Floor == nil || cell.Top == nil {
		return darkestDepth
	}
	return cell.Top.At(at) - cell.Floor.At(at)
}
