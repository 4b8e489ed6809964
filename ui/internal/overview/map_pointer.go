package overview

import (
	"math"

	"wishdir/game/control"
	"wishdir/levels/edit"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/widget"
)

// A drag is a press of the left button, from when it goes down until it comes up.
type drag struct {
	kind       dragKind
	from, last paint.Point
	moved      bool
	gate       int // the index of the one that is moving
}

type dragKind uint8

const (
	noDrag dragKind = iota
	panning
	turning
	sizing
	moving
	slidingHeight
)

// The facing's handle is handleDistance from the start. A press within handleReach of a handle drags it.
const handleDistance, handleReach = 46, 14

func (v *mapView) takePointer(f *widget.Form, area paint.Rect, t widget.Interaction) {
	const leastDrag = 5 // interface units: a shorter one is a click
	in, view, d := f.In, v.projection(area), &v.drag
	at := view.Place(f.Pointer)
	if area.Holds(f.Pointer) {
		v.byKeys = v.byKeys && !in.Moved
		if in.Wheel != 0 {
			v.frame.Zoom(math.Pow(zoomStep, in.Wheel), at)
		}
		if in.Take(control.Mouse2) {
			v.marks.face(at.Sub(v.marks.start.Feet).Yaw())
		}
		if t.Clicked || in.Touched {
			*d = drag{from: f.Pointer, last: f.Pointer}
			d.kind, d.gate = v.dragAt(&view, f.Pointer)
		}
	}
	if d.kind == moving && d.gate >= len(v.marks.gates) { // a key has deleted it meanwhile
		d.kind = panning
	}
	if f.Drawing || d.kind == noDrag || d.kind == slidingHeight {
		return
	}
	d.moved = d.moved || f.Pointer.Sub(d.from).Len() > leastDrag
	switch {
	case !d.moved:
	case d.kind == turning:
		v.marks.face(at.Sub(v.marks.start.Feet).Yaw())
	case d.kind == sizing:
		middle, size, _ := v.marks.square()
		if wanted := 8 * math.Round(max(math.Abs(at.X-middle.X), math.Abs(at.Y-middle.Y))/4); wanted != size {
			v.marks.resize(wanted)
		}
	case d.kind == moving && v.marks.kind == aCourse:
		if v.marks.chooseGate(d.gate); f.Pointer != d.last {
			v.marks.moveChosen(v.floorAt(at))
		}
		d.last = f.Pointer
	default:
		v.frame.Pan(view.Place(d.last).Sub(at))
		d.last = f.Pointer
	}
	if f.Dragging = in.Holding(); !f.Dragging {
		if !d.moved && d.kind == moving && v.shows(v.marks.gates[d.gate]) && (v.marks.tool != finishTool || v.marks.hasFinish) {
			v.marks.chooseGate(d.gate)
		} else if !d.moved {
			v.marks.mark(v.floorAt(view.Place(d.from)))
		}
		*d = drag{}
	}
}

// dragAt returns what a drag from p does, and the index of the gate if it moves one.
func (v *mapView) dragAt(view *paint.View, p paint.Point) (_ dragKind, gate int) {
	reaches := func(handle paint.Point) bool { return p.Sub(handle).Len() < handleReach }
	_, _, hasSquare := v.marks.square()
	gate, onGate := v.gateAt(view, p)
	switch {
	case hasSquare && reaches(v.sizeHandle(view)) && (!onGate || p.Sub(v.sizeHandle(view)).Len() < p.Sub(view.Show(v.marks.gates[gate].Floor)).Len()):
		return sizing, 0
	case onGate:
		return moving, gate
	case reaches(view.Show(v.marks.start.Feet)), reaches(v.facingHandle(view)):
		return turning, 0
	}
	return panning, 0
}

// gateAt returns the index of the gate whose middle is nearest to p, and false if none is in reach. Of those on other
// storeys it takes only the chosen one, so that this can be dragged to the storey that is shown.
func (v *mapView) gateAt(view *paint.View, p paint.Point) (index int, found bool) {
	if v.marks.kind != aCourse {
		return 0, false
	}
	nearest := float64(handleReach)
	for i, gate := range v.marks.gates {
		if away := p.Sub(view.Show(gate.Floor)).Len(); away < nearest && (i == v.marks.chosen || v.shows(gate)) {
			index, found, nearest = i, true, away
		}
	}
	return index, found
}

// shows reports whether gate is on the storey that is shown at its place.
func (v *mapView) shows(gate edit.Gate) bool {
	at := movement.Vec{X: gate.Floor.X, Y: gate.Floor.Y, Z: v.frame.Centre.Z}
	if at.Z >= gate.Above && at.Z <= gate.Below {
		return true
	}
	z, found := v.terrain().FloorShown(at)
	return found && z >= gate.Above && z <= gate.Below
}

func (v *mapView) facingHandle(view *paint.View) paint.Point {
	return view.Show(v.marks.start.Feet).Step(view.Facing(v.marks.start.Yaw), handleDistance)
}

func (v *mapView) sizeHandle(view *paint.View) paint.Point {
	middle, size, _ := v.marks.square()
	return view.Show(middle.Add(movement.Vec{X: size / 2, Y: -size / 2}))
}

// floorAt returns the feet of a player on the floor that is shown at the place at, or why nobody can stand there.
// For a landing, they may be in a teleporter.
func (v *mapView) floorAt(at movement.Vec) (movement.Vec, error) {
	level, shown := v.marks.level, v.terrain().FloorShown
	if at.Z = v.frame.Centre.Z; v.marks.tool == landingTool {
		if feet, found := edit.TeleporterShown(level, at, shown); found {
			return feet, nil
		}
	}
	if feet, found := edit.OnMover(level, v.marks.start, at, shown); found {
		return feet, nil
	}
	return edit.Stand(level.AsFrom(v.marks.start), at, shown)
}
