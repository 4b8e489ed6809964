package overlay

import (
	"math"

	"wishdir/game"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

// smallestPlayer is the least half-width at which the player is drawn.
const smallestPlayer = 10

func (s *Scene) playerRadius() float64 {
	return max(smallestPlayer, s.Attempt.Rules().Ruleset().HalfWidth()*s.view.Scale)
}

// box returns the corners of a player's box, which never turns in the world.
func (s *Scene) box(centre paint.Point, radius float64) [4]paint.Point {
	x := s.view.Facing(0)
	corner := func(along, across float64) paint.Point {
		return centre.Step(x, along*radius).Step(x.Right(), across*radius)
	}
	return [4]paint.Point{corner(1, 1), corner(-1, 1), corner(-1, -1), corner(1, -1)}
}

// heightOf returns how far a pose is above the floor, and false over the void.
func (s *Scene) heightOf(pose game.Pose) (float64, bool) {
	if landed, ok := s.Attempt.Level.World.Drop(s.Attempt.Rules().Ruleset(), pose.Origin.Add(movement.Vec{Z: 0.5})); ok {
		return max(0, pose.Origin.Z-landed.Z), true
	}
	return pose.Origin.Z - movement.FeetDepth - s.standpoint.ground, false
}

// drawPlayer shows height as size and as the distance from a shadow. The arrow
// on the box is the aim, exactly as the mouse has it.
func (s *Scene) drawPlayer() {
	theme := &s.c.Theme
	height, overFloor := s.heightOf(s.Pose)
	lift := min(max(height/44, -1.5), 2.5)
	radius := s.playerRadius() * (1 + 0.18*lift)
	if overFloor && s.Instruments.Has(levels.JumpArc) {
		shadow := s.box(s.player.Step(paint.Pt(0.6, 0.8), 3+11*lift), s.playerRadius())
		s.c.Polygon(theme.Shadow.Fade(0.6-0.1*lift), shadow[:]...)
	}
	body, aim := s.box(s.player, radius), s.view.Facing(s.Pose.Yaw)
	for step := 1.6; step < 5; step += 0.7 {
		s.c.Disc(s.player.Step(aim, s.playerRadius()*step), 1.4, theme.Text.Fade(0.9-step/7))
	}
	edge := s.box(s.player, radius+2)
	s.c.Polygon(theme.Void.Fade(0.7), edge[:]...)
	s.c.Polygon(theme.Text, body[:]...)
	s.pointer(s.player, aim, radius*0.85, theme.Void)
}

// pointer draws a triangle that is narrow enough to have only one tip.
func (s *Scene) pointer(centre, aim paint.Point, reach float64, color paint.Color) {
	base := centre.Step(aim, -reach*0.7)
	s.c.Polygon(color, centre.Step(aim, reach), base.Step(aim.Right(), reach*0.48), base.Step(aim.Right(), -reach*0.48))
}

func (s *Scene) drawGhost() {
	seconds := s.Attempt.Seconds() - s.Behind*s.Attempt.Rules().TickSeconds()
	pose := s.Ghost.At(seconds)
	at, color := s.view.Show(pose.Origin), s.c.Theme.Ghost
	if !s.view.Clip.Holds(at) {
		return
	}
	if s.Terrain.chart != nil { // on another storey it is faint
		color = color.Fade(1 - 0.65*between(math.Abs(pose.Origin.Z-s.Pose.Origin.Z), 96, 192))
	}
	body, aim := s.box(at, s.playerRadius()), s.view.Facing(pose.Yaw)
	s.c.Stroke(true, 2, color, body[:]...)
	s.pointer(at, aim, s.playerRadius()*0.7, color.Fade(0.7))
	if at.Sub(s.player).Len() > ringRadius+24 {
		s.labels.text(at.Add(paint.Pt(s.playerRadius()+12, 0)), paint.Left, paint.Small, color, s.Ghost.Name)
	}
}
