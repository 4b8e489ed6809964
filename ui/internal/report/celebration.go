package report

import (
	"math"

	"wishdir/levels"
	"wishdir/ui/internal/paint"
)

// A celebration is the animation for a new medal or a new best. It is drawn from its
// age alone, takes no input, and comes to rest.
type celebration struct {
	medal levels.Medal // that the run earned, if any
	age   float64      // seconds
}

// celebrationSeconds is the age from which nothing moves.
const celebrationSeconds = 2.4

// progress goes from 0 at the age begins to 1, lasts seconds later.
func (a celebration) progress(begins, lasts float64) float64 {
	return min(max((a.age-begins)/lasts, 0), 1)
}

func easeOut(t float64) float64 { return 1 - (1-t)*(1-t)*(1-t) }

// overshoot goes a little past 1 and comes back.
func overshoot(t float64) float64 { return 1 + 3.4*(t-1)*(t-1)*(t-1) + 2.4*(t-1)*(t-1) }

// scatter maps i to between 0 and 1. Successive values spread evenly, and differently for each seed.
func scatter(i int, seed float64) float64 {
	_, part := math.Modf(float64(i+1) * math.Sqrt(seed))
	return part
}

// direction returns the unit vector that is turns clockwise from up.
func direction(turns float64) paint.Point {
	sin, cos := math.Sincos(2 * math.Pi * turns)
	return paint.Pt(sin, -cos)
}

func (a celebration) color(theme *paint.Theme) paint.Color {
	if a.medal == levels.NoMedal {
		return theme.Gain
	}
	return theme.Medals[a.medal]
}

// drawMedal grows the medal to radius, in front of rays that turn and stop.
func (a celebration) drawMedal(c *paint.Canvas, centre paint.Point, radius float64) {
	color, rays := a.color(&c.Theme), 6+4*int(a.medal)
	reach := radius * (1.5 + 0.45*float64(a.medal)) * easeOut(a.progress(0.1, 0.7))
	turned := 0.12 * easeOut(a.progress(0, celebrationSeconds))
	for i := range rays {
		at, half := turned+float64(i)/float64(rays), 0.26/float64(rays)
		c.Shade(c.Bounds(), paint.Corner{At: centre, Color: color.Fade(0.75)},
			paint.Corner{At: centre.Step(direction(at-half), reach), Color: color.Fade(0)},
			paint.Corner{At: centre.Step(direction(at+half), reach), Color: color.Fade(0)})
	}
	for wave := range int(a.medal) {
		if t := a.progress(0.2+0.16*float64(wave), 0.7); t > 0 && t < 1 {
			c.Ring(centre, radius*(1+1.6*easeOut(t)), 3, color.Fade(0.7*(1-t)))
		}
	}
	if radius *= overshoot(a.progress(0, 0.5)); radius > 4 {
		c.Disc(centre, radius+3, c.Theme.Void)
		c.Medal(centre, radius, int(a.medal))
		c.Ring(centre, radius*0.86, 1.5, color.Mix(c.Theme.Void, 0.35))
		c.Arc(centre, radius*0.95, direction(0), 90, 2, c.Theme.Text.Fade(0.55))
	}
}

// drawSparks draws a burst at from. For gold, confetti falls across the screen too.
func (a celebration) drawSparks(c *paint.Canvas, from paint.Point) {
	color := a.color(&c.Theme)
	for i := range 16 + 12*int(a.medal) {
		if t := a.progress(0.2, 0.7+0.6*scatter(i, 3)); t > 0 && t < 1 {
			way := direction(scatter(i, 2))
			at := from.Step(way, 30+(50+(50+45*float64(a.medal))*scatter(i, 7))*easeOut(t)).Add(paint.Pt(0, 40*t*t))
			c.Line(at, at.Step(way, -2-12*(1-easeOut(t))), 2.5, color.Mix(c.Theme.Text, 0.6*scatter(i, 11)).Fade(1-t*t))
		}
	}
	if a.medal != levels.Gold {
		return
	}
	colors := [...]paint.Color{color, c.Theme.Text, color, c.Theme.Gain}
	for i := range 90 {
		if t := a.progress(0.25+0.6*scatter(i, 3), 1.5); t > 0 && t < 1 {
			at := c.Bounds().At(scatter(i, 2), t*(0.25+0.35*scatter(i, 7))).Step(direction(1.5*t+scatter(i, 13)), 10)
			way := direction(2*t + scatter(i, 11))
			c.Line(at.Step(way, -5), at.Step(way, 5), 4, colors[i%len(colors)].Fade(min(1, 3*(1-t))))
		}
	}
}

// drawBadge pops text up at the right of r, once the score has been counted up.
func (a celebration) drawBadge(c *paint.Canvas, r paint.Rect, text string) {
	t := a.progress(0.6, 0.35)
	if t == 0 {
		return
	}
	badge := r.CutRight(c.Width(paint.Strong, text)+28, 0)
	swell := overshoot(t) - 1
	c.Round(badge.Inset(-swell*badge.W/2, -swell*badge.H/2), 14, c.Theme.Gain)
	if t > 0.4 {
		c.Label(badge, paint.Centre, paint.Strong, c.Theme.Void, text)
	}
}

// counted returns the score to show while counting between from and to.
func (a celebration) counted(from, to float64) float64 {
	return to + (from-to)*(1-easeOut(a.progress(0, 0.7)))
}
