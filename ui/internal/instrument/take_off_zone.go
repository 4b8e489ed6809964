package instrument

import (
	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

// drawTakeOffZone draws zone: where to jump from, how wide the gap is, and how to get there.
func drawTakeOffZone(f *Frame, zone *coach.TakeOffZone) {
	theme := &f.Canvas.Theme
	f.View.FillPolygon(f.Canvas, zone.Outline, theme.Gain.Fade(0.24))
	if at := f.View.Show(zone.GapAt).Add(paint.Pt(26, 0)); zone.Gap > 0 && f.View.Clip.Holds(at) && !hasSignNear(f.Attempt.Level, zone.GapAt, zone.Gap/2) {
		f.Labels.Figure(at, paint.Left, paint.Body, theme.Quiet.Fade(f.LabelOpacity(at, 30)), "%.0f", zone.Gap)
	}
	at, inSight := leftEnd(f, zone.Outline)
	if inSight && !isPast(f.Pose, zone.Outline) {
		f.Labels.Text(at, paint.Left, paint.Strong, theme.Gain.Fade(f.LabelOpacity(at, 90)), "take off here")
	}
	if zone.Advice == "" {
		return
	}
	// Advice is wanted before the zone comes into sight, so it stands by the player.
	f.Labels.Text(f.Player.Add(paint.Pt(-speedPlace.X, speedPlace.Y)), paint.Right, paint.Strong, theme.Gain, zone.Advice)
}

// isAsPlanned reports whether the gap of zone, which was found among movers as they start, is still there.
func isAsPlanned(f *Frame, zone *coach.TakeOffZone) bool {
	world, probe := f.Attempt.Level.World, zone.GapAt
	if zone.Gap == 0 || !world.Moves() {
		return true
	}
	probe.Z = f.Pose.Origin.Z
	planned, _ := world.GroundBelow(probe)
	now, _ := f.Body().GroundBelow(probe)
	return planned == now
}

// isPast reports whether a player at pose has left the whole of outline behind.
func isPast(pose game.Pose, outline levels.Outline) bool {
	return outline.Centre().Sub(pose.Origin).Flat().Dot(pose.Velocity) < 0 && !outline.Touches(pose.Origin, pose.Origin)
}

// leftEnd returns a place for a label just inside the left end of band.
func leftEnd(f *Frame, band levels.Outline) (at paint.Point, inSight bool) {
	var longest paint.Point
	for i := range band {
		if side := f.View.Show(band.Corner(i + 1)).Sub(f.View.Show(band.Corner(i))); side.Len() > longest.Len() {
			longest = side
		}
	}
	centre := f.View.Show(band.Centre())
	return f.LabelAlong(centre.Step(longest, -0.5), centre.Step(longest, 0.5))
}

// hasSignNear reports whether level has a sign within distance of place.
func hasSignNear(level *levels.Level, place movement.Vec, distance float64) bool {
	for _, sign := range level.Signs {
		if sign.At.Sub(place).Len2D() <= distance {
			return true
		}
	}
	return false
}
