// Package scene draws an attempt from above. It moves the camera, draws the player and the
// gates, and puts those, the terrain and the instruments in order.
package scene

import (
	"cmp"

	"wishdir/game"
	"wishdir/game/config"
	"wishdir/game/demo"
	"wishdir/levels"
	"wishdir/ui/internal/instrument"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/terrain"
)

// A Scene is an attempt as it is shown. Set its fields before each Draw. It keeps
// the camera and the instruments from frame to frame.
type Scene struct {
	Settings *config.Config
	Words    instrument.Words
	Terrain  *terrain.Terrain

	Attempt *game.Attempt
	// Whole is a recording played to its end, which shows the way ahead. It may be nil.
	Whole *game.Attempt
	Pose  game.Pose
	// Behind is how many ticks Pose is before the attempt's latest.
	Behind      float64
	Ghost       *game.Ghost // may be nil
	Line        *Line       // lies on the ground, unless it is nil
	Instruments levels.Set[levels.Instrument]
	// Hint shows in the place of a cue while the coach has none, or with HintFirst, always.
	Hint      string
	HintFirst bool
	// ShowMouse adds the mouse's movement to the keys held.
	ShowMouse bool
	// FewPanels leaves out the panels of the side columns.
	FewPanels bool
	// Card, unless it is empty, is where the caller draws one at the foot of the screen. It implies FewPanels.
	Card paint.Rect
	// RaiseCut shows a real map as if the player were this much higher.
	RaiseCut float64

	Camera Camera

	frame       instrument.Frame
	instruments *instrument.Set
	demo        demoPath
}

// Draw draws the world and the panels in area, seconds after the last frame. It leaves
// freeLeft and freeRight of the top of the two side columns to the caller.
func (s *Scene) Draw(c *paint.Canvas, area paint.Rect, seconds, freeLeft, freeRight float64) {
	const tallestCard = 190
	card, _, _ := instrument.Columns(area)
	card.H = min(freeLeft, tallestCard)
	s.frame.Labels.Reserve(card) // a label would show through the card that the caller draws there
	f := s.nextFrame(c, area, seconds)
	target, hasTarget := s.Attempt.Target()
	if !hasTarget || !s.Terrain.IsMap() {
		s.drawWorld(nil)
	} else if isInSight(f, &target) {
		s.drawWorld(&target)
	} else {
		pointer := pointerTo(f, &target)
		f.Labels.Reserve(pointer.box)
		s.drawWorld(nil)
		pointer.draw(f)
	}
	s.instruments.DrawPanels(&s.frame, freeLeft, freeRight)
}

// DrawWorld draws in area the world, the player and the instruments that lie on them,
// seconds after the last frame.
func (s *Scene) DrawWorld(c *paint.Canvas, area paint.Rect, seconds float64) {
	s.nextFrame(c, area, seconds)
	s.drawWorld(nil)
}

// drawWorld draws the frame. It marks target, which is in sight, unless that is nil.
func (s *Scene) drawWorld(target *game.Target) {
	f, c := &s.frame, s.frame.Canvas
	scrolling, outlined := c.Scrolling, c.Outlined
	c.Scrolling, c.Outlined = true, true

	s.Terrain.DrawAround(&f.Viewpoint)
	if s.demo.track != nil {
		s.demo.draw(f, cmp.Or(s.Whole, s.Attempt).Samples())
	}
	terrain.DrawWind(&f.Viewpoint)
	if s.Line != nil {
		s.Line.draw(f)
	}
	drawSigns(f)
	drawGates(f)
	if target != nil {
		markTarget(f, target)
	}
	drawBlasts(f)
	s.instruments.DrawOnFloor(f)
	if s.Ghost != nil {
		drawGhost(f)
	}
	s.instruments.DrawAround(f)
	drawPlayer(f)
	drawMissiles(f)
	f.Labels.Draw(c)

	c.Scrolling, c.Outlined = scrolling, outlined
}

// DrawPanel draws the panel of the instrument id in r. Call [Scene.DrawWorld] first.
func (s *Scene) DrawPanel(r paint.Rect, id levels.Instrument) {
	s.instruments.DrawPanel(&s.frame, r, id)
}

// OpacityOver returns the opacity of a panel in r, which gives way to the next foothold and the
// target of the latest frame.
func (s *Scene) OpacityOver(r paint.Rect) float64 { return s.frame.OpacityOver(r) }

// nextFrame moves the camera and the instruments on by seconds, and returns the frame to draw.
func (s *Scene) nextFrame(c *paint.Canvas, area paint.Rect, seconds float64) *instrument.Frame {
	if track := demo.TrackOf(s.Attempt); s.instruments == nil || track != s.demo.track {
		s.instruments, s.demo.track = instrument.NewSet(track), track
	}
	f := &s.frame
	s.Camera.Armed = s.Attempt.Last().After.Weapons != 0
	f.Canvas, f.View = c, s.Camera.Follow(s.Settings, area, s.Pose, seconds)
	f.Elapsed, f.ReducedMotion = seconds, s.Settings.ReducedMotion
	f.Attempt, f.Pose, f.Behind, f.Ghost = s.Attempt, s.Pose, s.Behind, s.Ghost
	f.Terrain, f.RaiseCut = s.Terrain, s.RaiseCut
	f.Shown, f.Words, f.Hint, f.HintFirst, f.ShowMouse = s.Instruments, s.Words, s.Hint, s.HintFirst, s.ShowMouse
	f.FewPanels, f.Card, f.Target, f.Ahead = s.FewPanels || s.Card.W > 0, s.Card, paint.Rect{}, nil
	if s.Whole != nil {
		f.Ahead = s.Whole.Samples()[min(s.Attempt.Tick(), s.Whole.Tick()):]
	}
	f.Update()
	s.instruments.Update(f)
	return f
}
