package overlay

import (
	"wishdir/game"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

const (
	forecastTicks = 700 // enough for a jump at gravity 100
	arcPoints     = 24  // in each half of the arc
	groundColumns = 56
	slowestRing   = 50 // u/s
)

// A forecast is the flight ahead, worked out again whenever the state changes.
type forecast struct {
	movement.Flight
	from    movement.State
	attempt *game.Attempt
	buffer  [forecastTicks]movement.Vec
	end     int // of the path, by [endOf] the height that it left from

	next       nextHop
	nextBuffer [forecastTicks]movement.Vec
}

// A nextHop is where the hop after a flight comes down, if the jump is made at once.
type nextHop struct {
	known, shown, misses, teleports bool
	at                              movement.Vec
}

// hopAfter works the next hop out when it is first asked for.
func (f *forecast) hopAfter() nextHop {
	if f.next.known || !f.Lands || f.from.OnGround || f.Overbounces || f.Splashes {
		return f.next
	}
	a, last := f.attempt, len(f.Path)-1
	landed := movement.State{Origin: f.Path[last], Velocity: f.velocityAt(last), OnGround: true}
	landed.JumpMillis = max(0, f.from.JumpMillis-int(1000*float64(len(f.Path))*a.Rules().TickSeconds()))
	hop := movement.Predict(a.Rules(), a.Level.World, landed, a.Level.FallZ+movement.FeetDepth, f.nextBuffer[:0])
	f.next = nextHop{known: true}
	if end := endOf(hop, landed.Origin.Z); end >= 0 && len(hop.Path) < forecastTicks {
		f.next.shown, f.next.misses, f.next.at = true, !hop.Lands, hop.Path[end]
		f.next.teleports = teleportIn(landed.Origin, hop.Path[:end+1]) >= 0
	}
	return f.next
}

// velocityAt returns the level velocity just before a place on the path. A wall or a pad may have turned the flight.
func (f *forecast) velocityAt(i int) movement.Vec {
	if i < 2 || isTeleport(f.Path[i-2], f.Path[i-1]) {
		return f.from.Velocity.Flat()
	}
	return f.Path[i-1].Sub(f.Path[i-2]).Flat().Scale(1 / f.attempt.Rules().TickSeconds())
}

// endOf returns where a flight lands or, if it misses, where it sinks past a height.
func endOf(flight movement.Flight, height float64) int {
	end := len(flight.Path) - 1
	for !flight.Lands && end > 0 && flight.Path[end-1].Z < height {
		end--
	}
	return end
}

func (f *forecast) update(a *game.Attempt) {
	if f.attempt == a && f.from == a.State() {
		return
	}
	f.attempt, f.from = a, a.State()
	f.Flight = movement.Predict(a.Rules(), a.Level.World, f.from, a.Level.FallZ+movement.FeetDepth, f.buffer[:0])
	f.end, f.next = endOf(f.Flight, a.Samples()[takeOff(a)].Origin().Z), nextHop{}
}

// misses reports whether the flight ends in a fall, and not merely out of sight.
func (f *forecast) misses() bool { return !f.Lands && len(f.Path) < forecastTicks }

// takeOff returns the index of the last sample on the ground.
func takeOff(a *game.Attempt) int {
	samples := a.Samples()
	i := len(samples) - 1
	for i > max(0, len(samples)-forecastTicks) && !samples[i].OnGround && !samples[i].Teleported {
		i--
	}
	return i
}

// drawLandingSpot marks where the player comes down if they let go of the keys;
// on the ground, where a jump now would take them.
func (s *Scene) drawLandingSpot() {
	f, theme := &s.forecast, &s.c.Theme
	if f.end < 0 || !f.Lands && !f.misses() || f.from.Velocity.Speed() < slowestRing && !f.Overbounces {
		return
	}
	at, color := s.view.Show(f.Path[f.end]), theme.Gain
	if f.misses() {
		color = theme.Loss
	}
	if f.from.OnGround {
		color = color.Fade(0.4)
	}
	beside := at.Add(paint.Pt(20, 0))
	if s.Terrain.chart != nil {
		s.drawFlight(color.Fade(0.45))
	} else {
		s.dotted(s.player, at, ringRadius, color.Fade(0.45))
	}
	if f.misses() {
		s.c.Cross(at, 8, 3, color)
		s.labels.text(beside, paint.Left, paint.Strong, color, "miss")
		return
	}
	s.c.Ring(at, 12, 3, color)
	s.drawNextLanding(at)
	if f.Overbounces {
		s.c.Ring(at, 16, 2, theme.Cap)
		s.labels.text(beside.Add(paint.Pt(4, 0)), paint.Left, paint.Strong, theme.Cap, "overbounce")
	} else if f.Splashes {
		s.labels.text(beside, paint.Left, paint.Strong, color.Fade(s.clearOfPlayer(beside, 50)), "splash")
	} else if s.Terrain.chart != nil {
		s.labelLanding(beside, color)
	}
}

// drawNextLanding marks, more faintly, the hop after the one that lands at from.
func (s *Scene) drawNextLanding(from paint.Point) {
	next := s.forecast.hopAfter()
	if !next.shown {
		return
	}
	at, color := s.view.Show(next.at), s.c.Theme.Gain.Fade(0.55)
	if next.misses {
		color = s.c.Theme.Loss.Fade(0.7)
		s.c.Cross(at, 6, 2, color)
	} else {
		s.c.Ring(at, 10, 1.75, color)
	}
	if !next.teleports {
		s.dotted(from, at, 18, color.Fade(0.5))
	}
}

// dotted leads from one point to a mark at another, and leaves so much clear at its start.
func (s *Scene) dotted(from, to paint.Point, clear float64, color paint.Color) {
	way, length := to.Sub(from).Unit(), to.Sub(from).Len()
	for along := length - 20; along > max(clear, length-600); along -= 10 {
		s.c.Line(from.Step(way, along), from.Step(way, along-3), 2, color)
	}
}

// drawArc shows the jump from the side, unrolled along the path, over the ground.
func (s *Scene) drawArc(r paint.Rect) {
	c, theme, f := s.c, &s.c.Theme, &s.forecast
	inside, note := s.panel(r, "JUMP ARC")
	a := s.Attempt
	dt, flown := a.Rules().TickSeconds(), a.Samples()[takeOff(a):]
	switch {
	case f.from.OnGround:
		c.Text(note, paint.Right, paint.Small, theme.Quiet, "if you jump now")
	case f.misses():
		c.Text(note, paint.Right, paint.Small, theme.Loss, "will miss")
	case f.Lands:
		c.Figures(note, paint.Right, paint.Small, theme.Quiet, "lands in %.2f s", float64(len(f.Path))*dt)
	}

	// Time runs across the panel, with a margin of ground at either end.
	ticks := float64(max(len(flown)+f.end, 2))
	first, last := -0.15*ticks, 1.3*ticks
	placeAt := func(tick float64) movement.Vec {
		switch i := int(tick); {
		case tick < 0:
			return flown[0].Origin().Add(a.Pose(float64(takeOff(a))).Velocity.Scale(tick * dt))
		case i < len(flown) || f.end < 0:
			return flown[min(i, len(flown)-1)].Origin()
		case i-len(flown) <= f.end:
			return f.Path[i-len(flown)]
		}
		return f.Path[f.end].Add(f.velocityAt(f.end).Scale((tick - ticks) * dt))
	}
	start := flown[0].Origin().Z
	low, peak := min(start, placeAt(ticks).Z), start
	for tick := range int(ticks) {
		z := placeAt(float64(tick)).Z
		low, peak = min(low, z), max(peak, z)
	}
	plot := inside.Inset(0, 2)
	show := func(tick, z float64) paint.Point {
		return paint.Pt(plot.X+plot.W*(tick-first)/(last-first), plot.Bottom()-14-(plot.H-20)*(z-low)/max(peak-low, 50))
	}
	for column := range groundColumns {
		tick := first + (last-first)*(float64(column)+0.5)/groundColumns
		if ground, ok := s.groundUnder(placeAt(tick)); ok {
			y := min(max(show(tick, ground+movement.FeetDepth).Y, plot.Y), plot.Bottom()-3)
			c.Fill(paint.Box(plot.X+plot.W*float64(column)/groundColumns, y, plot.W/groundColumns, plot.Bottom()-y), theme.Grid)
		}
	}

	now, ahead := float64(len(flown)-1), theme.Quiet
	if f.misses() {
		ahead = theme.Loss
	}
	s.points = s.points[:0]
	for i := range arcPoints + 1 {
		past, future := float64(int(now*float64(i)/arcPoints)), float64(int(now+(ticks-now)*float64(i)/arcPoints))
		if p := show(past, placeAt(past).Z); i == 0 || p != s.points[len(s.points)-1] {
			s.points = append(s.points, p)
		}
		if i%2 == 0 {
			c.Disc(show(future, placeAt(future).Z), 1.3, ahead)
		}
	}
	c.Stroke(false, 2.5, theme.Gain, s.points...)
	c.Disc(show(now, f.from.Origin.Z), 5, theme.Text)
	c.Figures(paint.Pt(plot.Right(), plot.Y+6), paint.Right, paint.Small, theme.Quiet, "%.1f high", peak-start)
}
