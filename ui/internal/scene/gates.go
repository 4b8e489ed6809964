package scene

import (
	"math"

	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/instrument"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/terrain"
)

const (
	// Gates are drawn ahead up to neededShown that must be passed, or aheadShown in all.
	neededShown, aheadShown = 4, 12
	behindShown             = 6
	// A gate that is larger than this both ways, or twice it one way and not thin, is a
	// stretch of floor. It shows as the line where it begins, and is not tinted.
	largestPad = 340
	// A gate that is no deeper than this is a line to cross.
	deepestLine = 64
)

// A gateState says how a gate is drawn.
type gateState uint8

const (
	laterGate gateState = iota
	nextGate
	passedGate
	missedGate
)

func drawSigns(f *instrument.Frame) {
	for _, sign := range f.Attempt.Level.Signs {
		if at := f.View.Show(sign.At); f.View.Clip.Holds(at) {
			f.Labels.Text(at, paint.Centre, paint.Body, f.Canvas.Theme.Quiet, f.Words.Fill(sign.Text))
		}
	}
}

// drawGates draws the next gate, a few after it, and those behind that have something to say.
func drawGates(f *instrument.Frame) {
	gates, next := f.Attempt.Level.Gates, f.Attempt.GateAhead()
	end := next
	for needed := 0; end < min(len(gates), next+aheadShown) && needed < neededShown; end++ {
		if !gates[end].Optional {
			needed++
		}
	}
	if f.Terrain.IsMap() {
		drawCourse(f, next)
	}
	for i := max(0, next-behindShown); i < next; i++ {
		_, passed := f.Attempt.GateSeconds(i)
		switch gate := &gates[i]; {
		case sharesPlace(gates[i+1:end], gate):
		case !passed:
			drawGate(f, i, missedGate)
		case gate.Optional || i == next-1 && gate.Respawns:
			drawGate(f, i, passedGate)
		}
	}
	for i := end - 1; i > next; i-- {
		if !sharesPlace(gates[next:i], &gates[i]) {
			drawGate(f, i, laterGate)
		}
	}
	if next < len(gates) {
		drawGate(f, next, nextGate)
		if !f.Terrain.IsMap() { // a map has a [pointer]
			pointTo(f, gates[next].Outline)
		}
	}
}

func drawGate(f *instrument.Frame, index int, state gateState) {
	theme, gate := &f.Canvas.Theme, &f.Attempt.Level.Gates[index]
	color := [...]paint.Color{
		laterGate: theme.Text.Fade(0.5), nextGate: theme.Gain, passedGate: theme.Gain.Fade(0.5), missedGate: theme.Loss.Fade(0.6),
	}[state]
	height := f.LastStood()
	if f.Terrain.IsMap() {
		height = heightOf(f, index)
	}
	if !isOnStorey(f, height) {
		drawGateElsewhere(f, index, state, height, color)
		return
	}
	if platform := f.Attempt.Level.Platform(); platform != nil {
		terrain.DrawPlatform(f.Canvas, &f.View, platform, 2.5, color)
		if at := f.View.Show(gate.Outline.Centre()); f.View.Clip.Holds(at) {
			labelGate(f, index, state, at, paint.Centre, color)
		}
		return
	}
	tint := [...]float64{laterGate: 0.07, nextGate: 0.2, passedGate: 0.1, missedGate: 0.08}[state]
	narrow, long := widthsOf(gate.Outline)
	isLine := narrow <= deepestLine && long > 3*narrow
	isFloor := !isLine && (narrow > largestPad || long > 2*largestPad) && !gate.IsStop()

	entry, hasEntry := entryOf(gate.Outline, approachTo(f.Attempt.Level, index))
	if isFloor && hasEntry {
		drawGlow(f, gate.Outline, entry, color.Fade(1.3*tint))
		f.View.DrawLine(f.Canvas, gate.Outline.Corner(entry), gate.Outline.Corner(entry+1), 3, color)
	} else if !isFloor {
		f.View.FillPolygon(f.Canvas, gate.Outline, color.Fade(tint))
	}
	width, ink := 1.5, color
	if isFloor && hasEntry {
		ink = color.Fade(0.3)
	} else if state == nextGate {
		width = 2.5
	}
	for i := range gate.Outline {
		if !isFloor || state == nextGate || !hasEntry {
			f.View.DrawLine(f.Canvas, gate.Outline.Corner(i), gate.Outline.Corner(i+1), width, ink)
		}
	}

	at, align := f.View.Show(gate.Outline.Centre()), paint.Centre
	inSight := f.View.Clip.Holds(at)
	if (isLine || isFloor) && hasEntry {
		a, b := gate.Outline.Corner(entry), gate.Outline.Corner(entry+1)
		inward := f.View.Along(terrain.InwardOf(a, b))
		beyond := 16 + 16*math.Abs(inward.X)
		if isLine {
			beyond += narrow * f.View.Scale
		} else {
			beyond += 32 * f.View.Scale // past the edge of the floor, and its red band
		}
		at, inSight = f.LabelAlong(f.View.Show(a).Step(inward, beyond), f.View.Show(b).Step(inward, beyond))
		align = paint.Left
		if along := inward.Right(); inward.Y < -0.5 { // the line may rise under the words
			at.Y += 90 * min(along.Y/along.X, 0)
		}
	}
	if inSight {
		labelGate(f, index, state, at, align, color)
	}
}

// drawGlow shades a little way into outline from its side with the index side.
func drawGlow(f *instrument.Frame, outline levels.Outline, side int, color paint.Color) {
	a, b := outline.Corner(side), outline.Corner(side+1)
	in := terrain.InwardOf(a, b).Scale(deepestLine)
	f.Canvas.Shade(f.View.Clip, paint.Corner{At: f.View.Show(a), Color: color}, paint.Corner{At: f.View.Show(b), Color: color},
		paint.Corner{At: f.View.Show(b.Add(in)), Color: color.Fade(0)}, paint.Corner{At: f.View.Show(a.Add(in)), Color: color.Fade(0)})
}

// sharesPlace reports whether one of gates has the same centre as gate.
func sharesPlace(gates []levels.Gate, gate *levels.Gate) bool {
	for i := range gates {
		if gates[i].Outline.Centre() == gate.Outline.Centre() {
			return true
		}
	}
	return false
}

// pointTo draws an arrow towards outline when it is out of sight, unless it lies ahead.
func pointTo(f *instrument.Frame, outline levels.Outline) {
	toward := outline.Centre().Sub(f.Pose.Origin).Flat()
	way := f.View.Along(toward).Unit()
	inSight := f.View.Clip.Inset(0, 60).Holds(f.View.Show(outline.Centre()))
	if ahead := toward.Dot(movement.Direction(f.Pose.Yaw)) > 0.7*toward.Len(); !inSight && !ahead {
		f.Canvas.Arrowhead(f.Player.Step(way, instrument.RingRadius+64), way, 16, f.Canvas.Theme.Gain.Fade(0.8))
	}
}
