package overlay

import (
	"math"

	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

const (
	// Gates are drawn as far ahead as so many that must be passed, or so many in all.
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

func (s *Scene) drawGates() {
	level := s.Attempt.Level
	for _, sign := range level.Signs {
		if at := s.view.Show(sign.At); s.view.Clip.Holds(at) {
			s.labels.text(at, paint.Centre, paint.Body, s.c.Theme.Quiet, s.Words.Fill(sign.Text))
		}
	}
	gates, next := level.Gates, s.Attempt.GateAhead()
	end := next
	for needed := 0; end < min(len(gates), next+aheadShown) && needed < neededShown; end++ {
		if !gates[end].Optional {
			needed++
		}
	}
	for i := max(0, next-behindShown); i < next; i++ {
		_, passed := s.Attempt.GateSeconds(i)
		switch gate := &gates[i]; {
		case sharesPlace(gates[i+1:end], gate):
		case !passed:
			s.showGate(i, missedGate)
		case gate.Optional || i == next-1 && gate.Respawns:
			s.showGate(i, passedGate)
		}
	}
	for i := end - 1; i > next; i-- {
		if !sharesPlace(gates[next:i], &gates[i]) {
			s.showGate(i, laterGate)
		}
	}
	if next < len(gates) {
		s.showGate(next, nextGate)
		s.pointTo(gates[next].Outline)
	}
}

func (s *Scene) showGate(index int, state gateState) {
	theme, gate := &s.c.Theme, &s.Attempt.Level.Gates[index]
	color := [...]paint.Color{
		laterGate: theme.Text.Fade(0.5), nextGate: theme.Gain, passedGate: theme.Gain.Fade(0.5), missedGate: theme.Loss.Fade(0.6),
	}[state]
	tint := [...]float64{laterGate: 0.07, nextGate: 0.2, passedGate: 0.1, missedGate: 0.08}[state]
	narrow, long := sizeOf(gate.Outline)
	isLine := narrow <= deepestLine && long > 3*narrow
	isFloor := !isLine && (narrow > largestPad || long > 2*largestPad) && !gate.IsStop()

	p, from := painter{c: s.c, view: &s.view}, s.approachTo(index)
	entry, hasEntry := entryOf(gate.Outline, from)
	if isFloor && hasEntry {
		s.glow(gate.Outline, entry, color.Fade(1.3*tint))
		p.line(gate.Outline.Corner(entry), gate.Outline.Corner(entry+1), 3, color)
	} else if !isFloor {
		fillOutline(s.c, &s.view, gate.Outline, color.Fade(tint))
	}
	width, ink := 1.5, color
	if isFloor && hasEntry {
		ink = color.Fade(0.3)
	} else if state == nextGate {
		width = 2.5
	}
	for i := range gate.Outline {
		if !isFloor || state == nextGate || !hasEntry {
			p.line(gate.Outline.Corner(i), gate.Outline.Corner(i+1), width, ink)
		}
	}

	at, align := s.view.Show(gate.Outline.Centre()), paint.Centre
	inSight := s.view.Clip.Holds(at)
	if (isLine || isFloor) && hasEntry {
		a, b := gate.Outline.Corner(entry), gate.Outline.Corner(entry+1)
		inward := s.view.Along(inwardOf(a, b))
		beyond := 16 + 16*math.Abs(inward.X)
		if isLine {
			beyond += narrow * s.view.Scale
		} else {
			beyond += 32 * s.view.Scale // past the edge of the floor, and its red band
		}
		at, inSight = s.labelAlong(s.view.Show(a).Step(inward, beyond), s.view.Show(b).Step(inward, beyond))
		align = paint.Left
		if along := inward.Right(); inward.Y < -0.5 { // the line may rise under the words
			at.Y += 90 * min(along.Y/along.X, 0)
		}
	}
	if inSight {
		s.labelGate(index, state, at, align, color)
	}
}

// glow shades a little way in from one side of an outline.
func (s *Scene) glow(outline levels.Outline, side int, color paint.Color) {
	a, b := outline.Corner(side), outline.Corner(side+1)
	in := inwardOf(a, b).Scale(deepestLine)
	s.c.Shade(s.view.Clip, paint.Corner{At: s.view.Show(a), Color: color}, paint.Corner{At: s.view.Show(b), Color: color},
		paint.Corner{At: s.view.Show(b.Add(in)), Color: color.Fade(0)}, paint.Corner{At: s.view.Show(a.Add(in)), Color: color.Fade(0)})
}

func fillOutline(c *paint.Canvas, view *paint.View, outline levels.Outline, color paint.Color) {
	var buffer [64]paint.Corner
	corners := buffer[:0]
	for i := range outline {
		corners = append(corners, paint.Corner{At: view.Show(outline.Corner(i)), Color: color})
	}
	c.Shade(view.Clip, corners...)
}

// drawGate draws a gate plainly, as on a map.
func drawGate(c *paint.Canvas, view *paint.View, gate *levels.Gate, color paint.Color) {
	p := painter{c: c, view: view}
	for i := range gate.Outline {
		p.line(gate.Outline.Corner(i), gate.Outline.Corner(i+1), 1.5, color.Fade(0.75))
	}
	fillOutline(c, view, gate.Outline, color.Fade(0.07))
}

func sharesPlace(gates []levels.Gate, gate *levels.Gate) bool {
	for i := range gates {
		if gates[i].Outline.Centre() == gate.Outline.Centre() {
			return true
		}
	}
	return false
}

// pointTo shows the way to the next gate when it is out of sight, unless it lies ahead.
func (s *Scene) pointTo(outline levels.Outline) {
	toward := outline.Centre().Sub(s.Pose.Origin).Flat()
	way := s.view.Along(toward).Unit()
	inSight := s.view.Clip.Inset(0, 60).Holds(s.view.Show(outline.Centre()))
	if ahead := toward.Dot(movement.Direction(s.Pose.Yaw)) > 0.7*toward.Len(); !inSight && !ahead {
		s.c.Arrowhead(s.player.Step(way, ringRadius+64), way, 16, s.c.Theme.Gain.Fade(0.8))
	}
}
