package overlay

import (
	"math"

	"wishdir/ui/internal/overlay/internal/floorplan"
	"wishdir/ui/internal/paint"
)

// Below and above these rises, the colour of a map's floor changes no more.
const lowestTone, highestTone = -1536, hopHeight + floorplan.Headroom

// tones has the colour of a map's floor for each whole unit that it is above the player's.
// A frame asks for thousands.
type tones struct {
	of         toneTerms
	floor, ice [highestTone - lowestTone + 1]paint.Color
}

type toneTerms struct {
	floor, ice shades
	rock, void paint.Color
	climbs     bool
}

func (t *tones) prepare(m *planPainter) {
	terms := toneTerms{m.floor, m.ice, m.rock, m.c.Theme.Void, m.from.climbs}
	if t.of == terms {
		return
	}
	t.of = terms
	from := standpoint{climbs: terms.climbs}
	for i := range t.floor {
		height := float64(i + lowestTone)
		rise := from.rise(height)
		// A map has whole storeys out of reach, which must not outshine the player's, and far deeper drops than a drill.
		high, deep := 1-(1-0.5*between(rise, outOfReach, 128))*presence(height), 0.7*math.Sqrt(between(-rise, 384, -lowestTone))
		t.floor[i] = terms.floor.at(rise).Mix(terms.rock, high).Mix(terms.void, deep)
		t.ice[i] = terms.ice.at(rise).Mix(terms.rock, high).Mix(terms.void, deep)
	}
}

// presence fades ground that is so far above the player's before it leaves the plan, so that it never pops in.
func presence(rise float64) float64 {
	const fadesOver = 32
	return between(highestTone-rise, 0, fadesOver)
}

func (m *planPainter) presence(height float64) float64 { return presence(height - m.from.height) }

// tone returns the colour of a floor at a place.
func (m *planPainter) tone(floor *floorplan.Surface, at floorplan.Point) paint.Color {
	shades, table, height := &m.floor, &m.chart.tones.floor, floor.At(at)
	if floor.Slick {
		shades, table = &m.ice, &m.chart.tones.ice
	}
	if !m.detail {
		return shades.at(-48).Mix(rimColor(shades.at(0)), 0.55*between(height, m.chart.low.Z, m.chart.high.Z))
	}
	color := table[min(max(int(height-m.from.height-lowestTone+0.5), 0), len(table)-1)]
	if floor.Steep {
		return color.Mix(m.c.Theme.Loss, 0.16*m.presence(height))
	}
	return color
}
