package report

import (
	"math"

	"wishdir/levels"
	"wishdir/ui/internal/paint"
)

// A celebration is the moment for a new medal or a new best. It is drawn from its
// age alone, takes no input, and comes to rest.
type celebration struct {
	medal levels.Medal // that the run earned, if any
	age   float64      // seconds
}

// celebrationSeconds is the age from which nothing moves.
const celebrationSeconds = 2.4

// share returns how far on, from 0 to 1, a part is that begins at one age and lasts so long.
func (m celebration) share(begins, lasts float64) float64 {
	return min(max((m.age-begins)/lasts, 0), 1)
}

func slowing(t float64) float64 { return 1 - (1-t)*(1-t)*(1-t) }

// springing goes a little past 1 and comes back.
func springing(t float64) float64 { return 1 + 3.4*(t-1)*(t-1)*(t-1) + 2.4*(t-1)*(t-1) }

// scatter spreads the whole numbers evenly between 0 and 1, differently for each seed.
func scatter(i int, seed float64) float64 {
	_, part := math.Modf(float64(i+1) * math.Sqrt(seed))
	return part
}

func heading(turns float64) paint.Point {
	sin, cos := math.Sincos(2 * math.Pi * turns)
	return paint.Pt(sin, -cos)
}

func (m celebration) color(theme *paint.Theme) paint.Color {
	if m.medal == levels.NoMedal {
		return theme.Gain
	}
	return theme.Medals[m.medal]
}

// drawMedal swells the medal in, before rays that turn and stop.
func (m celebration) drawMedal(c *paint.Canvas, centre paint.Point, radius float64) {
	color, rays := m.color(&c.Theme), 6+4*int(m.medal)
	reach := radius * (1.5 + 0.45*float64(m.medal)) * slowing(m.share(0.1, 0.7))
	turned := 0.12 * slowing(m.share(0, celebrationSeconds))
	for i := range rays {
		at, half := turned+float64(i)/float64(rays), 0.26/float64(rays)
		c.Shade(c.Bounds(), paint.Corner{At: centre, Color: color.Fade(0.75)},
			paint.Corner{At: centre.Step(heading(at-half), reach), Color: color.Fade(0)},
			paint.Corner{At: centre.Step(heading(at+half), reach), Color: color.Fade(0)})
	}
	for wave := range int(m.medal) {
		if t := m.share(0.2+0.16*float64(wave), 0.7); t > 0 && t < 1 {
			c.Ring(centre, radius*(1+1.6*slowing(t)), 3, color.Fade(0.7*(1-t)))
		}
	}
	if radius *= springing(m.share(0, 0.5)); radius > 4 {
		c.Disc(centre, radius+3, c.Theme.Void)
		c.Medal(centre, radius, int(m.medal))
		c.Ring(centre, radius*0.86, 1.5, color.Mix(c.Theme.Void, 0.35))
		c.Arc(centre, radius*0.95, heading(0), 90, 2, c.Theme.Text.Fade(0.55))
	}
}

// drawSparks bursts from a point. For gold, confetti falls across the screen too.
func (m celebration) drawSparks(c *paint.Canvas, from paint.Point) {
	color := m.color(&c.Theme)
	for i := range 16 + 12*int(m.medal) {
		if t := m.share(0.2, 0.7+0.6*scatter(i, 3)); t > 0 && t < 1 {
			way := heading(scatter(i, 2))
			at := from.Step(way, 30+(50+(50+45*float64(m.medal))*scatter(i, 7))*slowing(t)).Add(paint.Pt(0, 40*t*t))
			c.Line(at, at.Step(way, -2-12*(1-slowing(t))), 2.5, color.Mix(c.Theme.Text, 0.6*scatter(i, 11)).Fade(1-t*t))
		}
	}
	if m.medal != levels.Gold {
		return
	}
	colors := [...]paint.Color{color, c.Theme.Text, color, c.Theme.Gain}
	for i := range 90 {
		if t := m.share(0.25+0.6*scatter(i, 3), 1.5); t > 0 && t < 1 {
			at := c.Bounds().At(scatter(i, 2), t*(0.25+0.35*scatter(i, 7))).Step(heading(1.5*t+scatter(i, 13)), 10)
			way := heading(2*t + scatter(i, 11))
			c.Line(at.Step(way, -5), at.Step(way, 5), 4, colors[i%len(colors)].Fade(min(1, 3*(1-t))))
		}
	}
}

// drawBadge pops a label up at the right of r, once the score has been counted up.
func (m celebration) drawBadge(c *paint.Canvas, r paint.Rect, text string) {
	t := m.share(0.6, 0.35)
	if t == 0 {
		return
	}
	badge := r.CutRight(c.Width(paint.Strong, text)+28, 0)
	swell := springing(t) - 1
	c.Round(badge.Inset(-swell*badge.W/2, -swell*badge.H/2), 14, c.Theme.Gain)
	if t > 0.4 {
		c.Label(badge, paint.Centre, paint.Strong, c.Theme.Void, text)
	}
}

// counted returns a score on its way up from another.
func (m celebration) counted(from, to float64) float64 {
	return to + (from-to)*(1-slowing(m.share(0, 0.7)))
}
