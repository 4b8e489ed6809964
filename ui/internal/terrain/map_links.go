package terrain

import (
	"slices"

	"wishdir/levels/maps"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

// A link joins a button, an item or a trigger to the movers, all of one group, that it sets off.
type link struct {
	source movement.PartID
	// from is the box round the source, and to that round the group, as a run finds them.
	from, to bounds
	// isTrigger says that nothing else shows the source, and first that no earlier link has it.
	isTrigger, first bool
}

// findLinks returns those of stage, whose movers are in moverOf.
func findLinks(stage *maps.Stage, moverOf map[movement.PartID]*mover) (links []link) {
	const mostInGroup = 64
	opening, listed := openingOf(stage.World), map[[2]movement.PartID]bool{}
	isItem := map[movement.PartID]bool{}
	for _, item := range stage.Items {
		isItem[item.Part] = true
	}
	for _, l := range stage.Links {
		target := moverOf[l.To]
		pair := [2]movement.PartID{l.From, target.Group[0]}
		if listed[pair] {
			continue
		}
		to := opening.place(target).at
		for _, id := range target.Group[:min(len(target.Group), mostInGroup)] {
			member := opening.place(moverOf[id]).at
			to = to.with(member.low).with(member.high)
		}
		alone := [2]movement.PartID{l.From}
		links = append(links, link{l.From, bounds{l.Low, l.High}, to, moverOf[l.From] == nil && !isItem[l.From], !listed[alone]})
		listed[pair], listed[alone] = true, true
	}
	return slices.Clip(links)
}

// drawLinks dots a line from each switch to what it sets off, and outlines those that are triggers. In play a line shows only while the
// player is near one of its ends. It adds the names to names.
func (m *mapPainter) drawLinks(names *paint.Labels) {
	const most, nearSource, nearTarget, reach = 128, 220, 110, 12
	drawn := 0
	for i := 0; i < len(m.links) && drawn < most; i++ {
		l := &m.links[i]
		atSource, atTarget := m.nearness(&l.from, nearSource), m.nearness(&l.to, nearTarget)
		if span := l.from.with(l.to.middle()); max(atSource, atTarget) == 0 || !span.meets(&m.sight) || !m.moment.world.IsLiveIn(m.moment.now, l.source) {
			continue
		}
		drawn++
		shown := func(box bounds) float64 {
			if box = box.grown(reach); box.meets(&m.sight) {
				return m.visibility(box.low, box.high)
			}
			return 0
		}
		source := shown(l.from)
		color := m.c.Theme.Text.Fade(0.55 * max(atSource*source, atTarget*shown(l.to)))
		m.dot(m.view.Show(l.from.middle()), m.view.Show(l.to.middle()), color)
		if l.isTrigger && l.first {
			m.drawSwitch(names, &l.from, m.c.Theme.Text.Fade(0.55*max(atSource, atTarget)*source))
		}
	}
}

// dot draws a dotted line that begins clear of a sign at from, and ends in a ring at to.
func (m *mapPainter) dot(from, to paint.Point, color paint.Color) {
	const apart, clear, radius = 8, 14, 3.5
	way, length := to.Sub(from).Unit(), to.Sub(from).Len()
	enter, leave := m.view.Clip.Inset(2, 2).ClipLine(from, to)
	if color.A == 0 || enter >= leave {
		return
	}
	for along := clear + apart*float64(int(enter*length/apart)); along < min(leave*length, length-2*radius); along += apart {
		m.c.Line(from.Step(way, along), from.Step(way, along+2), 1.75, color)
	}
	if m.view.Clip.Inset(radius+1, radius+1).Holds(to) {
		m.c.Ring(to, radius, 1.5, color)
	}
}

// drawSwitch outlines a trigger that fills box, and adds its name to names.
func (m *mapPainter) drawSwitch(names *paint.Labels, box *bounds, color paint.Color) {
	m.dashBox(box, 8, 1.25, color)
	if at := m.view.Show(box.middle()); m.view.Clip.Inset(28, 10).Holds(at) {
		names.Text(at, paint.Centre, paint.Small, color.Fade(1.5*paint.Between(m.view.Scale, 0.2, 0.3)), "trigger")
	}
}
