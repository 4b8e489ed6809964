package overlay

import (
	"wishdir/levels"
	"wishdir/ui/internal/paint"
)

// drawJumpMarks draws the jump arc's part on the floor.
func (s *Scene) drawJumpMarks() {
	s.drawTakeOffZone()
	s.drawLandingSpot()
}

// drawTakeOffZone shows where to jump from, how wide the gap is, and how to get there.
func (s *Scene) drawTakeOffZone() {
	zone, found := s.zones.Zone(s.Attempt)
	if !found || len(zone.Outline) < 3 {
		return
	}
	theme := &s.c.Theme
	fillOutline(s.c, &s.view, zone.Outline, theme.Gain.Fade(0.24))
	if at := s.view.Show(zone.GapAt).Add(paint.Pt(26, 0)); zone.Gap > 0 && s.view.Clip.Holds(at) && !s.isSigned(zone.GapAt, zone.Gap/2) {
		s.labels.figure(at, paint.Left, paint.Body, theme.Quiet.Fade(s.clearOfPlayer(at, 30)), "%.0f", zone.Gap)
	}
	at, inSight := s.leftEnd(zone.Outline)
	if inSight && !s.isPast(zone.Outline) {
		s.labels.text(at, paint.Left, paint.Strong, theme.Gain.Fade(s.clearOfPlayer(at, 90)), "take off here")
	}
	if zone.Advice == "" {
		return
	}
	// Advice is wanted before the zone comes into sight, so it stands by the player.
	s.labels.text(s.player.Add(paint.Pt(-speedPlace.X, speedPlace.Y)), paint.Right, paint.Strong, theme.Gain, zone.Advice)
}

// isPast reports whether the player has left the whole of an outline behind.
func (s *Scene) isPast(outline levels.Outline) bool {
	return outline.Centre().Sub(s.Pose.Origin).Flat().Dot(s.Pose.Velocity) < 0 && !outline.Touches(s.Pose.Origin, s.Pose.Origin)
}

// leftEnd returns a place for a label just inside the left end of a band.
func (s *Scene) leftEnd(band levels.Outline) (at paint.Point, inSight bool) {
	var longest paint.Point
	for i := range band {
		if side := s.view.Show(band.Corner(i + 1)).Sub(s.view.Show(band.Corner(i))); side.Len() > longest.Len() {
			longest = side
		}
	}
	centre := s.view.Show(band.Centre())
	return s.labelAlong(centre.Step(longest, -0.5), centre.Step(longest, 0.5))
}
