package terrain

import (
	"slices"

	"wishdir/game"
	"wishdir/game/demo"
	"wishdir/game/judge"
	"wishdir/ui/internal/paint"
)

// overviewPaths is all of an overview that takes a pass over its runs, kept from frame to frame.
type overviewPaths struct {
	of         overviewSubject
	view       paint.View
	run, rival paint.Sketch
	marks      []demo.Mark
}

// An overviewSubject is what an overview's paths depend on.
type overviewSubject struct {
	place      paint.Rect
	theme      paint.Theme
	run, rival Part
}

// pathsFor returns the paths of part and rival in r. It works them out only when something has changed.
func (t *Terrain) pathsFor(theme *paint.Theme, r paint.Rect, part Part, rival *game.Attempt) *overviewPaths {
	of := overviewSubject{place: r, theme: *theme, run: part, rival: whole(rival)}
	p := &t.paths
	if p.of == of {
		return p
	}
	shown := t.extent(part, rival)
	*p = overviewPaths{of: of, view: paint.Overview(r.Inset(6, 6), shown.low, shown.high)}
	p.view.Clip = r
	if rival != nil {
		p.rival = sketchPath(&p.view, rival.Samples(), 1.5, func(*game.Sample) paint.Color { return theme.Ghost.Fade(0.8) })
	}
	if part.Run != nil {
		p.run = sketchPath(&p.view, part.samples(), 2.5, func(s *game.Sample) paint.Color { return theme.OfVerdict(shownVerdict(s)) })
		if track := demo.TrackOf(part.Run); track != nil {
			p.marks = marksApart(&p.view, slices.DeleteFunc(slices.Clone(track.Marks), func(m demo.Mark) bool { return m.Tick < part.From || m.Tick > part.To }))
		}
	}
	return p
}

// sketchPath joins samples by lines of width, leaving out the points that are too close to see.
func sketchPath(view *paint.View, samples []game.Sample, width float64, colorOf func(*game.Sample) paint.Color) (sketch paint.Sketch) {
	const closest = 6
	from := view.Show(samples[0].Origin())
	for i := 1; i < len(samples); i++ {
		sample, at := &samples[i], view.Show(samples[i].Origin())
		switch {
		case sample.Respawned || !view.Clip.Holds(at) || !view.Clip.Holds(from):
			from = at
		case i == len(samples)-1 || at.Sub(from).Len() >= closest:
			sketch, from = append(sketch, paint.Segment{From: from, To: at, Width: width, Color: colorOf(sample)}), at
		}
	}
	return sketch.Thinned()
}

// marksApart returns the teleports and pads among marks, less those with no end at a place of its own.
func marksApart(view *paint.View, marks []demo.Mark) []demo.Mark {
	const cellSize = 4
	type place struct {
		kind demo.MarkKind
		end  int
		x, y int
	}
	taken := map[place]bool{}
	return slices.DeleteFunc(slices.Clone(marks), func(mark demo.Mark) bool {
		if mark.Kind != demo.TeleportMark && mark.Kind != demo.PadMark {
			return true
		}
		before := len(taken)
		for end, at := range [...]paint.Point{view.Show(mark.From), view.Show(mark.To)} {
			taken[place{mark.Kind, end, int(at.X / cellSize), int(at.Y / cellSize)}] = true
		}
		return len(taken) == before
	})
}

// draw draws the paths, with a demo's teleports and pads, and a cross where the run fell.
func (p *overviewPaths) draw(c *paint.Canvas) {
	p.rival.Draw(c, paint.Point{})
	p.run.Draw(c, paint.Point{})
	for _, mark := range p.marks {
		DrawMark(c, &p.view, mark, 4)
	}
	if run := p.of.run.Run; run != nil && run.Outcome() == judge.Fell {
		c.Cross(p.view.Show(run.State().Origin), 4, 2, c.Theme.Loss)
	}
}
