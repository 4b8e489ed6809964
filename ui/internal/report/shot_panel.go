package report

import (
	"fmt"
	"math"
	"slices"

	"wishdir/game/coach/shot"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/widget"
)

const shotsTitle = "The shots"

// A shotPage shows the shots of a report that leads with something else.
type shotPage struct{ report *View }

func (p shotPage) Layout(f *widget.Form) {
	r, area := p.report, f.Bounds().Inset(24, 16).Centred(1152, 760)
	f.Label(area.CutTop(34, 10), paint.Left, paint.Heading, f.Theme.Text, r.run.Level.Title+" · "+shotsTitle)
	f.Buttons(area.CutBottom(44, 16), true, append(r.watchShot(), widget.Action{Label: "Back · Esc", Do: r.env.Screens.Pop})...)
	DrawAdvice(f, &area, &r.env.Keys, new(r.advice.OnShot(r.env.Career.Catalog)))
	r.layOutShot(f, area)
}

// watchShot returns the action that opens the viewer on the studied shot.
func (r *View) watchShot() []widget.Action {
	return []widget.Action{{Label: "Watch the shot", Do: func() { r.watchFrom(r.advice.Shot.From) }}}
}

// layOutShot shows the studied shot's flight in area, beside its figures and those of the others.
func (r *View) layOutShot(f *widget.Form, area paint.Rect) {
	const gap, rowHeight = 12, 24
	study, all := r.advice.Shot, r.advice.Shots.All
	side := area.CutRight(min(420, 0.5*area.W), gap)
	if study.Replayed {
		drawFlights(f.Canvas, TitledPanel(f.Canvas, area, "THE FLIGHT, FROM THE SIDE"), study, r.chart.name)
	} else {
		r.chart.draw(f.Canvas, TitledPanel(f.Canvas, area, "SPEED"))
	}
	figures := figuresOf(study)
	if height := panelFrame + rowHeight*float64(len(figures)); len(all) > 1 && side.H >= height+gap+panelFrame+3*rowHeight {
		list := side.CutBottom(side.H-height-gap, gap)
		drawShots(f.Canvas, TitledPanel(f.Canvas, list, "EACH SHOT"), all, study, rowHeight)
	}
	inside := TitledPanel(f.Canvas, side, fmt.Sprintf("THE SHOT AT %.1f s", study.Seconds))
	for _, figure := range figures[:min(len(figures), int(inside.H/rowHeight))] {
		row := inside.CutTop(rowHeight, 0)
		f.Label(row, paint.Left, paint.Body, f.Theme.Quiet, figure[0])
		f.Label(row, paint.Right, paint.Body, f.Theme.Text, figure[1])
	}
}

// figuresOf returns the title and the text of each figure of s.
func figuresOf(s *shot.Study) [][2]string {
	figures := [][2]string{{"Fired", s.Timing()}, {"Pitch", shot.DescribePitch(s.Pitch)}}
	if s.Weapon == movement.GrenadeLauncher {
		figures = [][2]string{{"Burst", s.Timing()}, {"Grenade", s.Lie.Brief()}}
	}
	if best := "Best for the " + s.Goal.String(); s.HasBestPitch {
		figures = append(figures, [2]string{best, shot.DescribePitch(s.BestPitch)})
	} else if s.HasBestLie {
		figures = append(figures, [2]string{best, s.BestLie.Brief()})
	}
	figures = append(figures, [2]string{"Push", fmt.Sprintf("%.0f u/s · %.0f%% of a full one", s.Push, 100*s.Share)})
	if s.Health > 0 {
		figures = append(figures, [2]string{"Health", fmt.Sprint(-s.Health)})
	}
	return figures
}

// drawShots lists as many of all as fit in r, with the studied one among them and lit.
func drawShots(c *paint.Canvas, r paint.Rect, all []shot.Shot, study *shot.Study, rowHeight float64) {
	row := func(color paint.Color, cells ...string) {
		line := r.CutTop(rowHeight, 0)
		for i, cell := range cells {
			c.Label(line.Column(i, len(cells), 4), paint.Right, paint.Small, color, cell)
		}
	}
	row(c.Theme.Quiet, "at", "weapon", "delay", "pitch", "push")
	studied, fit := slices.Index(all, study.Shot), int(r.H/rowHeight)
	first := max(0, min(studied-fit/2, len(all)-fit))
	for i := first; i < min(len(all), first+fit); i++ {
		s, color, delay := &all[i], c.Theme.Text, "–"
		if i == studied {
			color = c.Theme.Cap
		}
		if s.IsTimed() {
			delay = fmt.Sprintf("%.0f ms", s.Millis())
		}
		row(color, fmt.Sprintf("%.1f s", s.Seconds), s.Weapon.String(), delay, fmt.Sprintf("%.0f°", s.Pitch), fmt.Sprintf("%.0f%%", 100*s.Share))
	}
}

// drawFlights draws the flights of s in r, to one scale, with height over distance from the take-off. name is that of the player's.
func drawFlights(c *paint.Canvas, r paint.Rect, s *shot.Study, name string) {
	const least, legendHeight = 100, 20 // units shown, and pixels
	flights := [...]struct {
		*shot.Flight
		name  string
		color paint.Color
	}{{&s.Changed, "with the change", c.Theme.Cap}, {&s.Own, name, c.Theme.Text}}
	from := s.Own.Path[0]
	far, low, high := float64(least), 0.0, float64(least)
	for _, flight := range flights {
		for _, at := range flight.Path {
			far, low, high = max(far, at.Sub(flight.Path[0]).Len2D()), min(low, at.Z-from.Z), max(high, at.Z-from.Z)
		}
	}
	low = max(low, -high) // a long fall would leave the rest too small to see
	for _, flight := range flights {
		if len(flight.Path) > 0 {
			text := fmt.Sprintf("%s: %.0f up, %.0f along, %.0f u/s", flight.name, flight.Height, flight.Distance, flight.Speed)
			c.Label(r.CutBottom(legendHeight, 0), paint.Left, paint.Small, flight.color, text)
		}
	}
	plot := r.Inset(8, 8)
	scale := math.Min(plot.W/far, plot.H/(high-low))
	zero := paint.Pt(plot.X+(plot.W-far*scale)/2, plot.Y+(plot.H+(high+low)*scale)/2)
	show := func(path []movement.Vec, index int) paint.Point {
		return zero.Add(paint.Pt(path[index].Sub(path[0]).Len2D()*scale, (from.Z-path[index].Z)*scale))
	}
	c.Line(paint.Pt(r.X, zero.Y), paint.Pt(r.Right(), zero.Y), 2, c.Theme.Grid)
	for _, flight := range flights {
		for i := 1; i < len(flight.Path); i++ {
			c.LineIn(r, show(flight.Path, i-1), show(flight.Path, i), 3, flight.color)
		}
		if n := len(flight.Path); n > 0 && r.Holds(show(flight.Path, n-1)) {
			c.Disc(show(flight.Path, n-1), 5, flight.color)
		}
	}
}
