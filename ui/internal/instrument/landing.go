package instrument

import (
	"math"

	"wishdir/movement"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/terrain"
)

// drawLandingSpot marks where the player comes down if they let go of the keys;
// on the ground, where a jump now would take them.
func drawLandingSpot(f *Frame) {
	flight, theme := &f.forecast, &f.Canvas.Theme
	if flight.end < 0 || !flight.Lands && !flight.misses() {
		return
	}
	isSlow := flight.from.Velocity.Speed() < slowestJump && !flight.Overbounces
	if isSlow && flight.from.OnGround {
		return
	}
	floor, then := flight.movingFloor()
	if isSlow && floor == 0 { // but a floor may slide from under someone who jumps straight up
		return
	}
	at, color := f.View.Show(flight.Path[flight.end]), theme.Gain
	if flight.misses() {
		color = theme.Loss
	}
	if flight.from.OnGround {
		color = color.Fade(0.4)
	}
	if floor != 0 {
		f.Terrain.DrawMoverIn(&f.Viewpoint, then, floor, color.Fade(0.8))
	}
	beside := at.Add(paint.Pt(20, 0))
	if f.Terrain.IsMap() {
		drawFlight(f, flight, color.Fade(0.45))
	} else {
		drawDots(f.Canvas, f.Player, at, RingRadius, color.Fade(0.45))
	}
	if flight.misses() {
		f.Canvas.Cross(at, 8, 3, color)
		f.Labels.Text(beside, paint.Left, paint.Strong, color, "miss")
		return
	}
	if f.Foothold.Holds(at) { // which is as pale as the ring
		f.Canvas.Ring(at, 12, 5, theme.Void.Fade(0.7*float64(color.A)))
	}
	f.Canvas.Ring(at, 12, 3, color)
	drawNextLanding(f, at)
	if flight.Overbounces {
		f.Canvas.Ring(at, 16, 2, theme.Cap)
		f.Labels.Text(beside.Add(paint.Pt(4, 0)), paint.Left, paint.Strong, theme.Cap, "overbounce")
	} else if flight.Splashes {
		f.Labels.Text(beside, paint.Left, paint.Strong, color.Fade(f.LabelOpacity(beside, 50)), "splash")
	} else if f.Terrain.IsMap() {
		labelLanding(f, flight, beside, color)
	}
}

// drawNextLanding marks, more faintly, the hop after the one that lands at from.
func drawNextLanding(f *Frame, from paint.Point) {
	next := f.forecast.hopAfter()
	if !next.shown {
		return
	}
	at, color := f.View.Show(next.at), f.Canvas.Theme.Gain.Fade(0.55)
	if next.misses {
		color = f.Canvas.Theme.Loss.Fade(0.7)
		f.Canvas.Cross(at, 6, 2, color)
	} else {
		f.Canvas.Ring(at, 10, 1.75, color)
	}
	if !next.teleports {
		drawDots(f.Canvas, from, at, 18, color.Fade(0.5))
	}
}

// drawDots draws a dotted line from the point from to a mark at to. No dot is nearer
// to from than clear.
func drawDots(c *paint.Canvas, from, to paint.Point, clear float64, color paint.Color) {
	way, length := to.Sub(from).Unit(), to.Sub(from).Len()
	for along := length - 20; along > max(clear, length-600); along -= 10 {
		c.Line(from.Step(way, along), from.Step(way, along-3), 2, color)
	}
}

// drawFlight dots the way to the landing, which on a real map bends at walls and pads and
// breaks at teleporters. The dots are counted from the landing, and so stand still.
func drawFlight(f *Frame, flight *forecast, color paint.Color) {
	const apart, length, clear, longest = 10, 3, 20, 2400
	path := flight.Path[:flight.end+1]
	flown, next := 0.0, float64(clear)
	for i := len(path) - 1; i > 0 && next < longest; i-- {
		from, to := f.View.Show(path[i]), f.View.Show(path[i-1])
		if terrain.IsTeleport(path[i-1], path[i]) {
			if f.View.Clip.Inset(8, 8).Holds(to) {
				f.Canvas.Ring(to, 6, 2, f.Canvas.Theme.Ghost.Fade(2*float64(color.A)))
			}
			continue
		}
		way, step := to.Sub(from).Unit(), to.Sub(from).Len()
		for ; next < flown+step; next += apart {
			if at := from.Step(way, next-flown); at.Sub(f.Player).Len() > RingRadius && f.View.Clip.Holds(at) {
				f.Canvas.Line(at, at.Step(way, length), 2, color)
			}
		}
		flown += step
	}
}

// labelLanding writes how far the landing of flight is above or below where the player last stood.
func labelLanding(f *Frame, flight *forecast, at paint.Point, color paint.Color) {
	const least = 4
	if rise := flight.Path[flight.end].Z - movement.FeetDepth - f.LastStood(); math.Abs(rise) >= least && f.View.Clip.Inset(40, 8).Holds(at) {
		color.A = max(color.A, 0.8)
		f.Labels.Figure(at, paint.Left, paint.Strong, color.Fade(f.LabelOpacity(at, 36)), "%+.0f", rise)
	}
}
