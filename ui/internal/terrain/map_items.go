package terrain

import (
	"math"
	"slices"

	"wishdir/levels/maps"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/terrain/internal/floorplan"
)

// An item is one of a map's, with the height of the floor that it lies on or hangs over. That is
// minus infinity over the void.
type item struct {
	maps.Item
	floor float64
	// onMover says that its floor is none of the plan's, and hidden that a run does not find it there.
	onMover, hidden bool
	// backIn is a format for the seconds until it is back.
	backIn string
}

func findItems(stage *maps.Stage, movers []mover) []item {
	opening, boxes := openingOf(stage.World), make([]bounds, len(movers))
	for i := range movers {
		boxes[i] = opening.place(&movers[i]).at
	}
	items := make([]item, len(stage.Items))
	for i, one := range stage.Items {
		floor, found := stage.World.GroundBelow(one.At.Add(movement.Vec{Z: 1}))
		if !found {
			floor = math.Inf(-1)
		}
		items[i] = item{Item: one, floor: floor, hidden: !stage.World.IsLiveIn(&unbegun, one.Part), backIn: one.Name + " in %.0f s"}
		items[i].onMover = found && slices.ContainsFunc(boxes, func(box bounds) bool { return box.distanceTo(movement.Vec{X: one.At.X, Y: one.At.Y, Z: floor}) < 1 })
	}
	return items
}

// itemColors are the items' own, which players know. They are duller than any colour that has a meaning here.
var itemColors = [...]paint.Color{
	maps.GreenArmour:  {R: 0.47, G: 0.75, B: 0.42, A: 1},
	maps.YellowArmour: {R: 0.88, G: 0.76, B: 0.33, A: 1},
	maps.RedArmour:    {R: 0.92, G: 0.45, B: 0.40, A: 1},
	maps.Megahealth:   {R: 0.62, G: 0.78, B: 0.92, A: 1},
	maps.Quad:         {R: 0.47, G: 0.66, B: 0.96, A: 1},
	maps.OtherPower:   {R: 0.87, G: 0.62, B: 0.80, A: 1},
	maps.Weapon:       {R: 0.74, G: 0.76, B: 0.78, A: 1},
	maps.RedFlag:      {R: 0.92, G: 0.45, B: 0.40, A: 1},
	maps.BlueFlag:     {R: 0.47, G: 0.66, B: 0.96, A: 1},
	maps.Rounds:       {R: 0.80, G: 0.70, B: 0.52, A: 1},
}

// drawItems draws the items whose floors are shown, and adds their names to names. opacityAt
// says how far one may show at a place on the screen. One that can be taken has a ring, which is all but empty while it is gone.
func (m *mapPainter) drawItems(names *paint.Labels, opacityAt func(paint.Point) float64) {
	const reach, ring, below = 8, 13, 18
	for i := range m.items {
		one := &m.items[i]
		at := m.view.Show(one.At)
		if !m.view.Clip.Inset(reach, reach).Holds(at) {
			continue
		}
		there, backIn := true, 0.0
		if one.Part != 0 {
			there, backIn = m.moment.world.ItemIn(m.moment.now, one.Part)
		}
		if !there && backIn == 0 && one.hidden {
			continue
		}
		shown := m.blend(func(plan *floorplan.Plan) float64 { return m.itemShown(plan, one) })
		if shown == 0 {
			continue
		}
		color := itemColors[one.Kind].Fade(shown * opacityAt(at))
		ink, backing := color.Mix(m.c.Theme.Text.Fade(float64(color.A)), 0.35), m.c.Theme.Void.Fade(0.55*float64(color.A))
		name := at.Add(paint.Pt(0, below+ring-reach))
		switch {
		case one.Part == 0:
			m.c.Disc(at, reach+3, backing)
			name.Y = at.Y + below
		case there:
			m.c.Disc(at, ring, backing)
			m.c.Ring(at, ring, 2, ink)
		default:
			m.c.Ring(at, ring, 1, ink.Fade(0.4))
			color = color.Fade(0.25)
		}
		drawItemSign(m.c, at, one.Kind, color)
		switch {
		case !m.view.Clip.Inset(28, 8).Holds(name):
		case there:
			names.Text(name, paint.Centre, paint.Small, ink, one.Name)
		case backIn > 0:
			names.Figure(name, paint.Centre, paint.Small, ink.Fade(0.8), one.backIn, math.Ceil(backIn))
		default:
			names.Text(name, paint.Centre, paint.Small, ink.Fade(0.6), "taken")
		}
	}
}

// itemShown returns how plainly one shows on plan: not at all unless plan has its floor, and less
// the further that is from the player's.
func (m *mapPainter) itemShown(plan *floorplan.Plan, one *item) float64 {
	const same = 8
	shown := 1 - 0.25*paint.Between(math.Abs(one.At.Z-m.from.height), 64, 192)
	switch cell := plan.At(one.At); {
	case one.At.Z > plan.Height+floorplan.Headroom:
		return 0
	case one.onMover:
		return m.visibilityOn(plan, one.At, one.At.Add(movement.Vec{Z: playerHeight}))
	case cell.Floor == nil:
		if cell.Solid || !math.IsInf(one.floor, -1) {
			return 0
		}
	case math.Abs(cell.Floor.At(floorplan.Point{X: one.At.X, Y: one.At.Y})-one.floor) > same:
		return 0
	case cell.Roofed:
		return shown * (1 - m.roofShade(one.floor))
	}
	return shown
}

// drawItemSign draws the shape of kind, upright, round at: a shield for an armour, a cross for the
// megahealth, a star for a power, a gun, three rounds or a flag.
func drawItemSign(c *paint.Canvas, at paint.Point, kind maps.ItemKind, color paint.Color) {
	p := func(x, y float64) paint.Point { return at.Add(paint.Pt(x, y)) }
	switch kind {
	case maps.GreenArmour, maps.YellowArmour, maps.RedArmour:
		c.Polygon(color, p(-6, -6), p(6, -6), p(6, 1), p(3.5, 5.5), p(0, 8), p(-3.5, 5.5), p(-6, 1))
	case maps.Megahealth:
		c.Line(p(-7, 0), p(7, 0), 4.5, color)
		c.Line(p(0, -7), p(0, 7), 4.5, color)
	case maps.Quad, maps.OtherPower:
		c.Polygon(color, p(0, -9), p(3.2, 0), p(0, 9), p(-3.2, 0))
		c.Polygon(color, p(-9, 0), p(0, -3.2), p(9, 0), p(0, 3.2))
	case maps.Weapon:
		c.Line(p(-7, -2), p(8, -2), 4, color)
		c.Line(p(-3, 0), p(-5, 6), 3.5, color)
	case maps.Rounds:
		for x := -5.0; x <= 5; x += 5 {
			c.Polygon(color, p(x-1.7, 6), p(x-1.7, -3), p(x, -7), p(x+1.7, -3), p(x+1.7, 6))
		}
	case maps.RedFlag, maps.BlueFlag:
		c.Line(p(-4, -8), p(-4, 8), 2, color)
		c.Polygon(color, p(-3, -8), p(8, -3.5), p(-3, 1))
	}
}
