package scene

import (
	"math"

	"wishdir/game"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/instrument"
	"wishdir/ui/internal/paint"
)

// isOnStorey reports whether feet at height are on the storey of the player of f: no more than a
// jump above where they last stood, and less than a room's height below.
func isOnStorey(f *instrument.Frame, height float64) bool {
	const highest, lowest = 64, -70
	rise := height - f.LastStood()
	return rise <= highest && rise > lowest
}

// drawGateElsewhere draws a gate of a map that is passed at height, on another storey. It is
// dashed, like all that can be passed over or under, and has no tint.
func drawGateElsewhere(f *instrument.Frame, index int, state gateState, height float64, color paint.Color) {
	outline, width := f.Attempt.Level.Gates[index].Outline, 1.25
	if state == nextGate {
		width = 2
	}
	if platform := f.Attempt.Level.Platform(); platform != nil {
		for _, line := range platform.Rim {
			drawDashes(f, line[0], line[1], width, color.Fade(0.8))
		}
	} else {
		for i := range outline {
			drawDashes(f, outline.Corner(i), outline.Corner(i+1), width, color.Fade(0.8))
		}
	}
	if at := f.View.Show(outline.Centre()); f.View.Clip.Holds(at) {
		labelGate(f, index, state, at, paint.Centre, color)
		if state == nextGate || state == laterGate {
			labelRise(f, height, at, paint.Centre, color.Fade(f.LabelOpacity(at.Add(paint.Pt(-30, 19)), 60)))
		}
	}
}

// drawDashes draws the visible part of the line between the places from and to in dashes.
func drawDashes(f *instrument.Frame, from, to movement.Vec, width float64, color paint.Color) {
	const period = 11 // on the screen
	a, b := f.View.Show(from), f.View.Show(to)
	enter, leave := f.View.Clip.ClipLine(a, b)
	way, count := b.Sub(a), max(1, math.Round(b.Sub(a).Len()/period))
	for dash := math.Floor(enter * count); dash < leave*count; dash++ {
		f.Canvas.Line(a.Step(way, (dash+0.2)/count), a.Step(way, (dash+0.8)/count), width, color)
	}
}

// heightOf returns the height at which the player of f passes the gate at index.
func heightOf(f *instrument.Frame, index int) float64 {
	return game.GateHeight(f.Attempt.Level, index, f.LastStood())
}

// drawCourse draws a faint line through the gates of a map: to the one at next, and on to the one after.
func drawCourse(f *instrument.Frame, next int) {
	const long, longest = 2500, 5000 // over such a distance, a straight line is seldom the way
	level := f.Attempt.Level
	if level.Kind == levels.Jump {
		return
	}
	from := level.Spots[0].Feet
	if next > 0 {
		from = level.Gates[next-1].Outline.Centre()
	}
	for i, opacity := range [...]float64{0.45, 0.22} {
		if next+i < len(level.Gates) {
			to := level.Gates[next+i].Outline.Centre()
			if opacity *= 1 - paint.Between(to.Sub(from).Len2D(), long, longest); opacity > 0 {
				drawLeg(f, from, to, f.Canvas.Theme.Gain.Fade(opacity))
			}
			from = to
		}
	}
}

// drawLeg draws a line between the places from and to, with chevrons that are fixed in the world.
func drawLeg(f *instrument.Frame, from, to movement.Vec, color paint.Color) {
	const closest, size = 70, 5 // on the screen
	a, b := f.View.Show(from), f.View.Show(to)
	f.Canvas.LineIn(f.View.Clip, a, b, 1.5, color)
	apart := 256 * f.View.Scale
	for apart < closest {
		apart *= 2
	}
	enter, leave := f.View.Clip.Inset(size, size).ClipLine(a, b)
	way, length := b.Sub(a).Unit(), b.Sub(a).Len()
	for along := max(1, math.Ceil(enter*length/apart)) * apart; along < leave*length; along += apart {
		tip := a.Step(way, along)
		foot := tip.Step(way, -size)
		f.Canvas.Stroke(false, 1.5, color, foot.Step(way.Right(), -size), tip, foot.Step(way.Right(), size))
	}
}
