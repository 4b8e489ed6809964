package overlay

import (
	"math"

	"wishdir/game/control"
	"wishdir/game/demo"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

// landInstruments have nothing true to show of a swimmer, on the world or in their panels.
var landInstruments = levels.SetOf(levels.TurnGauge, levels.AirCap, levels.AngleStrip, levels.JumpArc)

// A dip is what is known of the player in a liquid.
type dip struct {
	// afloat lasts from going in up to the waist, through any bobbing and the leap out.
	afloat  bool
	liquid  movement.Liquid
	surface float64 // its height
	// level eases to the height from which the ground is shaded meanwhile.
	level float64

	way     wayOut
	askedAt float64 // the attempt's seconds when that was worked out
	ledges  ledges
}

// followDip keeps the dip up to date, and has a swimmer see a level's heights from the surface.
func (s *Scene) followDip() {
	const askEvery, easeSeconds = 0.15, 0.1
	a, d := s.Attempt, &s.dip
	state, was := a.State(), d.afloat
	liquid, surface := surfaceOver(a.Level.World, state.Origin)
	// Before the first tick, nothing has been measured.
	placedDeep := a.Tick() == 0 && surface-state.Origin.Z+movement.FeetDepth > wadingDepth
	swims := liquid != movement.NoLiquid && (state.Immersion >= movement.ToTheWaist || a.Last().Afloat() || placedDeep)
	d.afloat = swims || state.WaterJump || was && !state.OnGround && liquid != movement.NoLiquid
	if liquid != movement.NoLiquid || !d.afloat {
		d.liquid, d.surface = liquid, surface
	}
	if !d.afloat {
		return
	}
	if !was || math.Abs(a.Seconds()-d.askedAt) >= askEvery || s.seconds == 0 {
		d.way, d.askedAt = swimOut(a.Rules(), a.Level.World, state, s.Pose.Yaw, 2.5), a.Seconds()
	}
	if len(a.Level.Pools) > 0 {
		// From here a ledge that can be leapt at is within reach, and a higher one is not.
		target := d.surface - wadingDepth
		if !was {
			d.level = s.standpoint.height
		}
		if d.level = target + (d.level-target)*math.Exp(-s.seconds/easeSeconds); s.seconds == 0 {
			d.level = target
		}
		s.standpoint.ground, s.standpoint.height, s.standpoint.climbs = d.surface, d.level, false
	}
}

// surfaceOver returns the liquid that a player's feet are in, and the height at which it ends.
func surfaceOver(world *movement.World, origin movement.Vec) (liquid movement.Liquid, surface float64) {
	const stride, deepest = 32, 4096
	at := origin.Add(movement.Vec{Z: 1 - movement.FeetDepth})
	if liquid = world.LiquidAt(at); liquid == movement.NoLiquid {
		return liquid, 0
	}
	for step := float64(stride); step > 0.1 && at.Z < origin.Z+deepest; {
		if above := at.Add(movement.Vec{Z: step}); world.LiquidAt(above) != movement.NoLiquid {
			at = above
		} else {
			step /= 2
		}
	}
	return liquid, math.Round(at.Z)
}

// A wayOut is what comes of swimming straight on with forward and jump held.
type wayOut uint8

const (
	openWater wayOut = iota
	lowLedge
	shallows
	highWall
)

// swimOut tries that for so many seconds.
func swimOut(rules *movement.Rules, world *movement.World, state movement.State, yaw, seconds float64) wayOut {
	const stopped, flight = 60, 1 // u/s, and seconds
	cmd := control.StandardMoves().Command(rules, control.Keys{Forward: true, Jump: true}, yaw)
	leapt, leaptAt, blocked := state.WaterJump, 0.0, 0.0
	for elapsed := 0.0; elapsed < seconds; elapsed += cmd.Seconds {
		var report movement.Report
		state, report = movement.Step(rules, world, state, cmd)
		if report.LeapsOut && !leapt {
			leapt, leaptAt = true, elapsed
		}
		switch stands := state.OnGround && state.Immersion < movement.ToTheWaist && !report.Swam; {
		case stands && leapt:
			return lowLedge
		case stands:
			return shallows
		case state.Velocity.Speed() < stopped && state.Immersion < movement.ToTheEyes:
			blocked += cmd.Seconds
		}
	}
	switch {
	case leapt && seconds-leaptAt < flight: // it has yet to come down
		return lowLedge
	case blocked > seconds/2:
		return highWall
	}
	return openWater
}

// isUnder reports whether the player's head is well below the surface.
func (s *Scene) isUnder() bool {
	return s.dip.surface > s.Pose.Origin.Z+movement.HeadHeight+8
}

// swimmingCue says how to get out, or returns "" if there is no call for that.
func (s *Scene) swimmingCue() string {
	switch d := &s.dip; {
	case !d.afloat || d.liquid == movement.Lava || demo.TrackOf(s.Attempt) != nil:
		return ""
	case s.isUnder():
		return "hold {jump} to swim up"
	case d.way == lowLedge:
		return "hold {forward} and {jump} to jump out"
	case d.way == shallows:
		return "hold {forward} and {jump} to reach the shallows"
	case d.way == highWall:
		return "too high here: face a lower ledge"
	}
	return "hold {jump}, and swim to a low ledge"
}

// drawDip rings a player who is in a liquid, and shows beside them how far up it reaches.
func (s *Scene) drawDip() {
	d := &s.dip
	if d.liquid == movement.NoLiquid {
		return
	}
	const rippleSeconds = 1.2
	color, rings := rimColor(poolColor(&s.c.Theme, d.liquid)), 1
	if d.afloat {
		rings = 2
	}
	for ring := range rings {
		age := 0.25 + 0.35*float64(ring)
		if !s.Settings.ReducedMotion {
			_, age = math.Modf(s.Attempt.Seconds()/rippleSeconds + 0.25 + float64(ring)/2)
		}
		s.c.Ring(s.player, s.playerRadius()*1.5+26*age, 2, color.Fade(0.8*(1-age)))
	}
	if s.Instruments != 0 && d.liquid != movement.Lava {
		s.drawWaterline(color)
	}
}

// drawWaterline shows the player from the side, across from the speed, with the surface where it is.
func (s *Scene) drawWaterline(color paint.Color) {
	const scale = 0.42 // of the screen to the world
	c, d := s.c, &s.dip
	box := paint.Box(s.player.X-speedPlace.X-34, s.player.Y+speedPlace.Y-20, 30, 44)
	feet := box.At(0.5, 1).Add(paint.Pt(0, -5))
	s.labels.badge = box
	c.Round(box, 6, c.Theme.Void.Fade(0.75))
	depth := d.surface - s.Pose.Origin.Z + movement.FeetDepth
	line := min(max(feet.Y-scale*depth, box.Y+3), box.Bottom()-3)
	c.Round(paint.Box(box.X+2, line, box.W-4, box.Bottom()-2-line), 3, poolColor(&c.Theme, d.liquid).Fade(0.75))
	head := feet.Add(paint.Pt(0, -scale*(movement.FeetDepth+movement.HeadHeight)+3.5))
	hips := feet.Add(paint.Pt(0, -9))
	c.Disc(head, 3.5, c.Theme.Text)
	c.Line(head, hips, 2.5, c.Theme.Text)
	c.Line(head.Add(paint.Pt(-6, 6.5)), head.Add(paint.Pt(6, 6.5)), 2, c.Theme.Text)
	c.Stroke(false, 2, c.Theme.Text, feet.Add(paint.Pt(-4, 0)), hips, feet.Add(paint.Pt(4, 0)))
	c.Line(paint.Pt(box.X+2, line), paint.Pt(box.Right()-2, line), 1.5, color)

	word := "wading"
	switch {
	case s.Attempt.State().WaterJump:
		word = "jumping out"
	case d.afloat && s.isUnder() && d.liquid == movement.Slime:
		word = "under slime"
	case d.afloat && s.isUnder():
		word = "under water"
	case d.afloat:
		word = "swimming"
	}
	s.labels.text(box.At(0, 0.5).Add(paint.Pt(-8, 0)), paint.Right, paint.Strong, color, word)
}

// drawsOnWorld is false for an instrument that has nothing to show of a swimmer.
func (s *Scene) drawsOnWorld(id levels.Instrument) bool {
	return s.Instruments.Has(id) && !(s.dip.afloat && landInstruments.Has(id))
}

// drawSwimmingPanel takes the place of a panel that has nothing to show of a swimmer, and
// reports whether it did.
func (s *Scene) drawSwimmingPanel(r paint.Rect, id levels.Instrument) bool {
	if !s.dip.afloat || !landInstruments.Has(id) {
		return false
	}
	switch theme := &s.c.Theme; id {
	case levels.JumpArc:
		s.drawDepth(r)
	case levels.AirCap:
		inside, _ := s.panel(r, "NO AIR CAP")
		s.c.Paragraph(inside.Inset(0, 8), paint.Left, paint.Body, theme.Quiet, "Swimming has a top speed of its own. Look where you want to go: strafing does not help.")
	default:
		s.c.Panel(r)
		s.c.Label(r, paint.Centre, paint.Small, theme.Quiet, "swimming: look where you want to go")
	}
	return true
}

// drawDepth shows a swimmer from the side, with the surface and the ground along their view.
func (s *Scene) drawDepth(r paint.Rect) {
	const behind, ahead, above = 60, 300, 44 // units
	c, d, world, origin := s.c, &s.dip, s.Attempt.Level.World, s.Pose.Origin
	plot, note := s.panel(r, "FROM THE SIDE")
	if plot.W > 230 {
		c.Figures(note, paint.Right, paint.Small, c.Theme.Quiet, "feet %.0f under", max(0, d.surface-origin.Z+movement.FeetDepth))
	}
	top, bottom := d.surface+above, min(d.surface-140, origin.Z-movement.FeetDepth-12)
	y := func(z float64) float64 { return plot.Y + plot.H*(1-between(z, bottom, top)) }
	way, width, liquid := movement.Direction(s.Pose.Yaw), plot.W/groundColumns, poolColor(&c.Theme, d.liquid).Fade(0.45)
	for column := range groundColumns {
		probe, x := origin.Add(way.Scale((behind+ahead)*(float64(column)+0.5)/groundColumns-behind)), plot.X+width*float64(column)
		ground := s.groundAt(probe, top)
		if probe.Z = d.surface - 1; ground < probe.Z && world.LiquidAt(probe) != movement.NoLiquid {
			c.Gradient(paint.Box(x, y(d.surface), width, y(ground)-y(d.surface)), liquid, liquid)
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
}

// groundAt returns the height of the ground at a place near a swimmer, which is top itself
// for a wall that reaches so high, and minus infinity over the void.
func (s *Scene) groundAt(place movement.Vec, top float64) float64 {
	world, ruleset := s.Attempt.Level.World, s.Attempt.Rules().Ruleset()
	// A player whose front is there is stopped by a wall both afloat and at the top of a leap.
	back := s.Pose.Origin.Sub(place).Flat()
	body := place.Add(back.Scale(min(1, ruleset.HalfWidth()/max(back.Len(), 1))))
	blockedAt := func(z float64) bool { return world.Blocked(ruleset, movement.Vec{X: body.X, Y: body.Y, Z: z}) }
	if blockedAt(s.dip.surface) && blockedAt(top+movement.FeetDepth) {
		return top
	}
	place.Z = top
	if ground, found := world.GroundBelow(place); found {
		return ground
	}
	return math.Inf(-1)
}

// ledges remembers at which places along the shores a swimmer can get out.
type ledges struct {
	terrain *Terrain
	rules   movement.Rules
	tried   map[movement.Vec]bool
}

// drawLedges points a swimmer to every such place that is in sight. Each is found by swimming at it.
func (s *Scene) drawLedges() {
	const apart, offshore, size = 56, 34, 7
	if !s.dip.afloat || !s.Instruments.Has(levels.Cues) || len(s.Terrain.sheets) == 0 {
		return
	}
	l, rules, world := &s.dip.ledges, s.Attempt.Rules(), s.Attempt.Level.World
	if l.terrain != s.Terrain || l.rules != *rules {
		*l = ledges{s.Terrain, *rules, map[movement.Vec]bool{}}
	}
	tries := 2 // in one frame
	if s.seconds == 0 {
		tries = 100
	}
	for i := range s.Terrain.sheets {
		sheet := &s.Terrain.sheets[i]
		if sheet.Liquid != s.dip.liquid || math.Abs(sheet.Top-s.dip.surface) >= 1 {
			continue
		}
		for _, shore := range sheet.shores {
			enter, leave := s.view.Clip.ClipLine(s.view.Show(shore.from), s.view.Show(shore.to))
			count := math.Round(shore.to.Sub(shore.from).Len() / apart)
			for n := math.Floor(enter * count); n < leave*count; n++ {
				at := shore.from.Lerp(shore.to, (n+0.5)/count).Sub(shore.outward.Scale(offshore))
				at.Z = sheet.Top - movement.HeadHeight/2
				leads, known := l.tried[at]
				if !known && tries > 0 {
					leads = !world.Blocked(rules.Ruleset(), at) && swimOut(rules, world, movement.State{Origin: at}, shore.outward.Yaw(), 1.6) == lowLedge
					l.tried[at], tries = leads, tries-1
				}
				if out := s.view.Along(shore.outward); leads {
					tip := s.view.Show(at).Step(out, offshore*s.view.Scale-7)
					foot := tip.Step(out, -size)
					s.c.Stroke(false, 2.5, s.c.Theme.Gain, foot.Step(out.Right(), -size), tip, foot.Step(out.Right(), size))
				}
			}
		}
	}
}
