package instrument

import (
	"math"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

const (
	arcPoints     = 24 // in each half of the arc
	groundColumns = 56
	slowestJump   = 50 // u/s: below this no landing is shown
)

// A jumpArc shows the flight ahead: on the floor, where to take off and where it lands, and in
// its panel, from the side. For a swimmer the panel shows the depth instead, and with a weapon the shot too.
type jumpArc struct {
	noParts
	zones coach.ZoneFinder
	// These are only buffers.
	points   []paint.Point
	openings []movement.Opening
}

func (*jumpArc) hasData(f *Frame) bool { return f.hasFlight() || f.isArmed() }

func (j *jumpArc) drawOnFloor(f *Frame) {
	if f.isArmed() {
		drawShotOnFloor(f)
	}
	if f.Swim.Afloat {
		return
	}
	if zone, found := j.zones.Zone(f.Attempt); found && len(zone.Outline) >= 3 && isAsPlanned(f, &zone) {
		drawTakeOffZone(f, &zone)
	}
	drawLandingSpot(f)
}

func (j *jumpArc) drawPanel(f *Frame, r paint.Rect) {
	switch {
	case f.Swim.Afloat:
		drawDepth(f, r)
	case f.showsShot():
		j.drawAiming(f, r)
	default:
		j.drawArc(f, r)
	}
}

// drawArc shows the jump from the side, with when it lands and how high it goes.
func (j *jumpArc) drawArc(f *Frame, r paint.Rect) {
	c, theme, flight := f.Canvas, &f.Canvas.Theme, &f.forecast
	inside, note := drawTitledPanel(f.Canvas, r, "JUMP ARC")
	switch {
	case flight.from.OnGround:
		c.Text(note, paint.Right, paint.Small, theme.Quiet, "if you jump now")
	case flight.misses():
		c.Text(note, paint.Right, paint.Small, theme.Loss, "will miss")
	case flight.Lands:
		c.Figures(note, paint.Right, paint.Small, theme.Quiet, "lands in %.2f s", float64(len(flight.Path))*f.Attempt.Rules().TickSeconds())
	}
	plot := inside.Inset(0, 2)
	j.drawProfile(f, plot, flight, theme.Quiet)
	c.Figures(paint.Pt(plot.Right(), plot.Y+6), paint.Right, paint.Small, theme.Quiet, "%.1f high", flight.height())
}

// drawProfile draws flight in plot, unrolled along its path, over the ground. What is still to come has the colour ahead.
func (j *jumpArc) drawProfile(f *Frame, plot paint.Rect, flight *forecast, ahead paint.Color) {
	c, theme, a := f.Canvas, &f.Canvas.Theme, f.Attempt
	dt, flown := a.Rules().TickSeconds(), flight.flown()

	// Time runs across the panel, with a margin of ground at either end.
	ticks := float64(max(len(flown)+flight.end, 2))
	first, last := -0.15*ticks, 1.3*ticks
	placeAt := func(tick float64) movement.Vec {
		switch i := int(tick); {
		case tick < 0:
			return flown[0].Origin().Add(a.Pose(float64(lastOnGround(a))).Velocity.Scale(tick * dt))
		case i < len(flown) || flight.end < 0:
			return flown[min(i, len(flown)-1)].Origin()
		case i-len(flown) <= flight.end:
			return flight.Path[i-len(flown)]
		}
		return flight.Path[flight.end].Add(flight.velocityAt(flight.end).Scale((tick - ticks) * dt))
	}
	start := flown[0].Origin().Z
	low, peak := min(start, placeAt(ticks).Z), start
	for tick := range int(ticks) {
		z := placeAt(float64(tick)).Z
		low, peak = min(low, z), max(peak, z)
	}
	show := func(tick, z float64) paint.Point {
		return paint.Pt(plot.X+plot.W*(tick-first)/(last-first), plot.Bottom()-14-(plot.H-20)*(z-low)/max(peak-low, 50))
	}
	for column := range groundColumns {
		tick := first + (last-first)*(float64(column)+0.5)/groundColumns
		body := a.Level.World.Around(flight.worldAt(min(int(tick)+1-len(flown), flight.end+1)))
		if ground, ok := groundUnder(a, body, placeAt(tick)); ok {
			y := min(max(show(tick, ground+movement.FeetDepth).Y, plot.Y), plot.Bottom()-3)
			c.Fill(paint.Box(plot.X+plot.W*float64(column)/groundColumns, y, plot.W/groundColumns, plot.Bottom()-y), theme.Grid)
		}
		if ceiling, ok := j.ceilingOver(f, body, placeAt(tick)); ok {
			if y := show(tick, ceiling-movement.HeadHeight).Y - 2; y > plot.Y {
				c.Fill(paint.Box(plot.X+plot.W*float64(column)/groundColumns, plot.Y, plot.W/groundColumns, min(y, plot.Bottom())-plot.Y), theme.Grid)
			}
		}
	}

	now := float64(len(flown) - 1)
	if flight.misses() {
		ahead = theme.Loss
	}
	j.points = j.points[:0]
	for i := range arcPoints + 1 {
		past, future := float64(int(now*float64(i)/arcPoints)), float64(int(now+(ticks-now)*float64(i)/arcPoints))
		if p := show(past, placeAt(past).Z); i == 0 || p != j.points[len(j.points)-1] {
			j.points = append(j.points, p)
		}
		if i%2 == 0 {
			c.Disc(show(future, placeAt(future).Z), 1.3, ahead)
		}
	}
	c.Stroke(false, 2.5, theme.Gain, j.points...)
	c.Disc(show(now, flight.from.Origin.Z), 5, theme.Text)
}

// ceilingOver returns the height of a ceiling not far above origin. Only an armed player flies high enough for it to be shown.
func (j *jumpArc) ceilingOver(f *Frame, body movement.Body, origin movement.Vec) (float64, bool) {
	const reach = 128
	if !f.isArmed() {
		return 0, false
	}
	if j.openings = body.Openings(j.openings[:0], origin, reach); len(j.openings) == 0 {
		return 0, false
	}
	lowest := j.openings[len(j.openings)-1]
	return lowest.Top, lowest.Bottom < origin.Z+1 && lowest.Top < origin.Z+reach-1
}

// groundUnder returns the height of the ground under origin, which may be anywhere in the level
// of a, as body finds it. In a real map's wall it is infinite.
func groundUnder(a *game.Attempt, body movement.Body, origin movement.Vec) (float64, bool) {
	onMap := a.Level.Stage != nil
	if onMap && !body.Blocked(a.Rules().Ruleset(), origin.Add(movement.Vec{Z: 0.1})) {
		return body.GroundBelow(origin) // the head may be touching a ceiling
	}
	ground, found := body.GroundBelow(origin.Add(movement.Vec{Z: movement.HeadHeight}))
	if onMap && !found {
		return math.Inf(1), true
	}
	return ground, found
}

// drawDepth shows a swimmer from the side, with the surface and the ground along their view.
func drawDepth(f *Frame, r paint.Rect) {
	const behind, ahead, above = 60, 300, 44 // units
	c, swim, world, origin := f.Canvas, &f.Swim, f.Attempt.Level.World, f.Pose.Origin
	plot, note := drawTitledPanel(f.Canvas, r, "FROM THE SIDE")
	if plot.W > 230 {
		c.Figures(note, paint.Right, paint.Small, c.Theme.Quiet, "feet %.0f under", max(0, swim.Surface-origin.Z+movement.FeetDepth))
	}
	top, bottom := swim.Surface+above, min(swim.Surface-140, origin.Z-movement.FeetDepth-12)
	y := func(z float64) float64 { return plot.Y + plot.H*(1-paint.Between(z, bottom, top)) }
	way, width, liquid := movement.Direction(f.Pose.Yaw), plot.W/groundColumns, c.Theme.OfLiquid(swim.Liquid).Fade(0.45)
	for column := range groundColumns {
		probe, x := origin.Add(way.Scale((behind+ahead)*(float64(column)+0.5)/groundColumns-behind)), plot.X+width*float64(column)
		ground := groundBySwimmer(f, probe, top)
		if probe.Z = swim.Surface - 1; ground < probe.Z && world.LiquidAt(probe) != movement.NoLiquid {
			c.Gradient(paint.Box(x, y(swim.Surface), width, y(ground)-y(swim.Surface)), liquid, liquid)
		}
		color := c.Theme.Grid.Mix(c.Theme.Quiet, 0.25)
		if ground >= top {
			color = c.Theme.Wall.Fade(0.7)
		}
		c.Gradient(paint.Box(x, y(ground), width, plot.Bottom()-y(ground)), color, color)
	}
	x := plot.X + plot.W*behind/(behind+ahead)
	head, feet := y(origin.Z+movement.HeadHeight), y(origin.Z-movement.FeetDepth)
	c.Round(paint.Box(x-5, head, 10, feet-head), 3, c.Theme.Text)
	if f.Attempt.Reach().Aims() || f.Pose.Pitch != 0 {
		drawPitch(c, paint.Pt(x+5, head+3), min(30, plot.Bottom()-head-3), f.Pose.Pitch)
		drawPitchFigure(c, paint.Pt(x+40, plot.Y+7), f.Pose.Pitch)
	}
}

// groundBySwimmer returns the height of the ground at place, near a swimmer. That is top
// for a wall that reaches so high, and minus infinity over the void.
func groundBySwimmer(f *Frame, place movement.Vec, top float64) float64 {
	world, ruleset := f.Body(), f.Attempt.Rules().Ruleset()
	// A player whose front is there is stopped by a wall both afloat and at the top of a leap.
	back := f.Pose.Origin.Sub(place).Flat()
	body := place.Add(back.Scale(min(1, ruleset.HalfWidth()/max(back.Len(), 1))))
	blockedAt := func(z float64) bool { return world.Blocked(ruleset, movement.Vec{X: body.X, Y: body.Y, Z: z}) }
	if blockedAt(f.Swim.Surface) && blockedAt(top+movement.FeetDepth) {
		return top
	}
	place.Z = top
	if ground, found := world.GroundBelow(place); found {
		return ground
	}
	return math.Inf(-1)
}
