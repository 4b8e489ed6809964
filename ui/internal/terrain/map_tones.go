package terrain

import (
	"math"

	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/terrain/internal/floorplan"
)

// Below and above these rises, the colour of a map's floor changes no more.
const lowestTone, highestTone = -1536, hopHeight + floorplan.Headroom

// tones has the colour of a map's floor for each whole unit that it is above the player's.
// A frame asks for thousands.
type tones struct {
	of         toneTerms
	floor, ice [highestTone - lowestTone + 1]paint.Color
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
		high, deep := 1-(1-0.5*paint.Between(rise, outOfReach, 128))*opacityOfRise(height), 0.7*math.Sqrt(paint.Between(-rise, 384, -lowestTone))
		t.floor[i] = terms.floor.at(rise).Mix(terms.rock, high).Mix(terms.void, deep)
		t.ice[i] = terms.ice.at(rise).Mix(terms.rock, high).Mix(terms.void, deep)
	}
}

// opacityOfRise fades ground that is rise above the player's as it nears the top of the plan,
// so that it never pops in.
func opacityOfRise(rise float64) float64 {
	const fadesOver = 32
	return paint.Between(highestTone-rise, 0, fadesOver)
}

// opacityAt is [opacityOfRise] for ground at height.
func (m *mapPainter) opacityAt(height float64) float64 { return opacityOfRise(height - m.from.height) }

// tone returns the colour of floor at the place at.
func (m *mapPainter) tone(floor *floorplan.Surface, at floorplan.Point) paint.Color {
	shades, table, height := &m.floor, &m.tones.floor, floor.At(at)
	if floor.Slick {
		shades, table = &m.ice, &m.tones.ice
	}
	if !m.detail {
		return shades.at(-48).Mix(RimColor(shades.at(0)), 0.55*paint.Between(height, m.low.Z, m.high.Z))
	}
	color := table[min(max(int(height-m.from.height-lowestTone+0.5), 0), len(table)-1)]
	if floor.Steep {
		return color.Mix(m.c.Theme.Loss, 0.16*m.opacityAt(height))
	}
	return color
}
