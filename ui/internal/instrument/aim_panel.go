package instrument

import (
	"math"

	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

const (
	// The side view of an armed player is aimHeight high, or down to leastAimHeight where room is short.
	aimHeight, leastAimHeight = 264, 164
	sectionColumns            = 96
)

var weaponTitles = [...]string{movement.RocketLauncher: "ROCKET", movement.GrenadeLauncher: "GRENADE", movement.PlasmaGun: "PLASMA"}

// drawAiming shows the shot close up and, under that, the flight that it would give.
func (j *jumpArc) drawAiming(f *Frame, r paint.Rect) {
	c, shot := f.Canvas, &f.shot
	inside, note := drawTitledPanel(c, r, weaponTitles[shot.weapon])
	c.Text(note, paint.Right, paint.Small, c.Theme.Quiet, supposition(shot))
	drawOutcome(f, inside.CutBottom(16, 4))
	if inside.H > 140 {
		color := c.Theme.Quiet
		if shot.flight.Push != (movement.Vec{}) {
			color = c.Theme.Shot
		}
		j.drawProfile(f, inside.CutBottom(inside.H*0.3, 6), &shot.flight, color)
	}
	j.drawCloseUp(f, inside)
}

// supposition says what the player would have to do for the flight of shot.
func supposition(shot *shotForecast) string {
	onGround := shot.flight.from.OnGround
	switch {
	case shot.reloads:
		return "not ready"
	case !shot.fires && onGround:
		return "if you jump now"
	case !shot.fires:
		return ""
	case shot.weapon == movement.PlasmaGun && onGround:
		return "jump and hold fire"
	case shot.weapon == movement.PlasmaGun:
		return "if you hold fire"
	case onGround:
		return "if you jump and fire"
	}
	return "if you fire now"
}

// drawOutcome writes in r how high and how far the flight goes from its take-off.
func drawOutcome(f *Frame, r paint.Rect) {
	c, flight := f.Canvas, &f.shot.flight
	c.Figures(r.At(0, 0.5), paint.Left, paint.Small, c.Theme.Text, "%.0f high", flight.height())
	switch {
	case flight.misses():
		c.Text(r.At(1, 0.5), paint.Right, paint.Small, c.Theme.Loss, "will miss")
	case flight.Lands:
		c.Figures(r.At(1, 0.5), paint.Right, paint.Small, c.Theme.Text, "lands %.0f away", flight.Path[flight.end].Sub(flight.flown()[0].Origin()).Len2D())
	}
}

// A section is the upright plane through the player along their view, as it lies on the screen.
type section struct {
	clip        paint.Rect
	origin, way movement.Vec
	at          paint.Point // of origin
	scale       float64
}

// sectionIn fits the player of f into r. As they rise they move up it, which keeps the floor in sight.
func sectionIn(f *Frame, r paint.Rect) section {
	const unitsHigh, underFeet, highest = 116, 14, 36
	s := section{clip: r, origin: f.Pose.Origin, way: movement.Direction(f.Pose.Yaw), scale: r.H / unitsHigh}
	s.at = paint.Pt(r.X+0.36*r.W, r.Bottom()-s.scale*(underFeet+movement.FeetDepth+min(max(f.Height, 0), highest)))
	return s
}

// along returns the direction d on the screen, without its part across the view.
func (s *section) along(d movement.Vec) paint.Point { return paint.Pt(d.Dot(s.way), -d.Z) }

func (s *section) show(place movement.Vec) paint.Point {
	return s.at.Step(s.along(place.Sub(s.origin)), s.scale)
}

// drawCloseUp shows in r the player, what is solid along their view, the shot and its push.
func (j *jumpArc) drawCloseUp(f *Frame, r paint.Rect) {
	c, theme, shot, state := f.Canvas, &f.Canvas.Theme, &f.shot, f.Attempt.State()
	words := r.CutTop(16, 4)
	s := sectionIn(f, r)
	j.drawSolids(f, &s)

	half, head := s.scale*f.Attempt.Rules().Ruleset().HalfWidth(), s.scale*state.HeadHeight()
	body := paint.Box(s.at.X-half, s.at.Y-head, 2*half, head+s.scale*movement.FeetDepth)
	c.Round(body, 3, theme.Text.Fade(0.2))
	c.Border(body, 3, 1.5, theme.Text)
	eye := paint.Pt(s.at.X, body.Y+8*s.scale)
	drawPitch(c, eye, 26*s.scale, f.Pose.Pitch)

	color := theme.Shot
	if shot.reloads {
		color = color.Fade(0.35)
	}
	s.drawShot(c, eye, shot, color)
	for i := range state.Missiles() {
		if at := s.show(state.InFlight[i].Origin()); r.Inset(3, 3).Holds(at) {
			c.Disc(at, 3, theme.Shot)
		}
	}

	told := effectOf(f)
	s.drawPush(c, told.push, theme.Shot)
	drawPitchFigure(c, words.At(0, 0.5), f.Pose.Pitch)
	pushes, costs := "push %.0f u/s", "costs %.0f health"
	if told.isPast {
		pushes, costs = "pushed %.0f u/s", "cost %.0f health"
	}
	if told.push != (movement.Vec{}) {
		c.Figures(words.At(1, 0.5), paint.Right, paint.Small, theme.Shot, pushes, told.push.Len())
	} else if !shot.reloads {
		c.Text(words.At(1, 0.5), paint.Right, paint.Small, theme.Quiet, "no push")
	}
	if health := float64(told.health); health > 0 {
		width := c.FiguresWidth(paint.Small, costs, health) + 10
		tag := paint.Box(r.Right()-width, r.Y, width, 18)
		c.Fill(tag, theme.Panel)
		c.Figures(tag.Centre(), paint.Centre, paint.Small, theme.Loss, costs, health)
	}
}

// An effect is what shots would do to the player, or with isPast, have just done.
type effect struct {
	push   movement.Vec
	health int
	isPast bool
}

// effectOf returns the effect that is worth telling in f: that of the next shot, of a missile already out, or while
// the weapon reloads, of the last burst.
func effectOf(f *Frame) effect {
	const toldFor = 1 // seconds
	shot, last := &f.shot, &f.Attempt.Blasts()[0]
	switch {
	case shot.fires:
		return effect{push: shot.burst.Push, health: shot.flight.Health}
	case shot.flight.Push == movement.Vec{} && float64(last.Age)*f.Attempt.Rules().TickSeconds() < toldFor:
		return effect{last.Push, int(last.Health), true}
	}
	return effect{push: shot.flight.Push, health: shot.flight.Health}
}

// drawSolids fills what is solid in s, column by column.
func (j *jumpArc) drawSolids(f *Frame, s *section) {
	c, r := f.Canvas, s.clip
	color, width := c.Theme.Grid.Mix(c.Theme.Quiet, 0.25), r.W/sectionColumns
	c.Fill(r, c.Theme.Void.Fade(0.6))
	for column := range sectionColumns {
		x := r.X + width*float64(column)
		foot := s.origin.Add(s.way.Scale((x + width/2 - s.at.X) / s.scale))
		foot.Z -= (r.Bottom() - s.at.Y) / s.scale
		j.openings = f.Body().Openings(j.openings[:0], foot, r.H/s.scale)
		y := r.Y
		fillTo := func(z float64) {
			if end := r.Bottom() - (z-foot.Z)*s.scale; end > y+0.25 {
				c.Gradient(paint.Box(x, y, width, end-y), color, color)
			}
		}
		for _, opening := range j.openings {
			fillTo(opening.Top)
			y = r.Bottom() - (opening.Bottom-foot.Z)*s.scale
		}
		fillTo(foot.Z)
	}
}

// drawShot draws the missile's way from muzzle, and where it bursts.
func (s *section) drawShot(c *paint.Canvas, muzzle paint.Point, shot *shotForecast, color paint.Color) {
	from := muzzle
	for _, place := range shot.path {
		if to := s.show(place); to.Sub(from).Len() > 2 {
			c.LineIn(s.clip, from, to, 1.5, color.Fade(0.7))
			from = to
		}
	}
	if at := s.show(shot.burst.At); shot.bursts() {
		c.LineIn(s.clip, from, at, 1.5, color.Fade(0.7))
		if s.clip.Inset(6, 6).Holds(at) {
			drawBurstMark(c, at, color)
		}
	}
}

// drawPush draws push as an arrow from the player. A full one from a rocket nearly reaches the top.
func (s *section) drawPush(c *paint.Canvas, push movement.Vec, color paint.Color) {
	const unitsPerSpeed, shortest = 0.14, 14
	if way := s.along(push); way.Len() > 0 {
		tip := s.at.Step(way.Unit(), max(way.Len()*unitsPerSpeed*s.scale, shortest))
		_, leave := s.clip.Inset(2, 2).ClipLine(s.at, tip)
		c.Arrow(s.at, s.at.Step(tip.Sub(s.at), leave), 3, color)
	}
}

// drawBurstMark draws the star that stands for where a shot would burst.
func drawBurstMark(c *paint.Canvas, at paint.Point, color paint.Color) {
	const rays = 8
	for i := range rays {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / rays)
		c.Line(at.Step(paint.Pt(cos, sin), 3), at.Step(paint.Pt(cos, sin), 7), 1.5, color)
	}
}
