package overview

import (
	"math"

	"wishdir/game/control"
	"wishdir/levels"
	"wishdir/levels/edit"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/terrain"
	"wishdir/ui/internal/widget"
)

// A mapView is the part of the overview that shows the map, cut at one height, and moves the marks on it.
type mapView struct {
	env   *shell.Env
	marks *marks
	spots savedSpots
	// confirm is called when Enter is pressed on the map.
	confirm func()

	shown   shownTerrain
	storeys edit.Storeys
	frame   edit.Frame
	// framing, unless it is nil, sets the frame once the size of the map's area is known.
	framing func(area paint.Rect)

	drag drag
	// aim is where a click or Space would mark, if aims is set.
	aim  movement.Vec
	aims bool
	// byKeys says that the map was last moved with the keys, so Space marks its middle.
	byKeys bool
}

// nearScale shows a room or two.
const nearScale = 0.45

// framingMargin is how much of the map shows round a jump or a course.
const framingMargin = 320

const barHeight, sliderWidth = 48, 64

// newMapView returns a view that is centred on the start in marks.
func newMapView(env *shell.Env, marks *marks, spots savedSpots, confirm func()) mapView {
	start := marks.start.Feet
	v := mapView{env: env, marks: marks, spots: spots, confirm: confirm, storeys: edit.StoreysOf(marks.level), frame: edit.FrameOf(marks.level, start, nearScale)}
	v.setHeight(start.Z)
	return v
}

func (v *mapView) showPlayer(player *shell.Whereabouts) {
	spot := player.Spot
	feet, err := edit.Ground(v.marks.level.AsFrom(spot), spot.Feet)
	switch {
	case player.IsFlyingStart:
		v.showSpot(spot)
	case err == nil:
		spot.Feet = feet
		v.showSpot(spot)
		v.marks.aimed = false
	default: // in the air over lava, say
		v.frame.Centre = spot.Feet
	}
}

func (v *mapView) showSpot(spot levels.Spot) {
	v.marks.start, v.marks.placed, v.marks.aimed = spot, true, true
	v.marks.left, v.marks.keepsLeft = spot, spot.Works != ""
	v.frame.Centre, v.frame.Scale = spot.Feet, max(v.frame.Scale, nearScale)
	v.setHeight(spot.Feet.Z)
	v.marks.changed()
}

func (v *mapView) showJump(jump edit.Jump) {
	v.marks.landing, v.marks.landingSize, v.marks.hasLanding = jump.Landing, jump.Size, true
	v.marks.begin(aJump)
	v.showSpot(jump.Start)
	v.setHeight(max(jump.Start.Feet.Z, jump.Landing.Z))
	v.framing = func(area paint.Rect) { v.frame.Fit(jump.Start.Feet, jump.Landing, area.W, area.H, framingMargin) }
}

// showCourse marks course, which has come from the demo of rival unless that is nil.
func (v *mapView) showCourse(course edit.Course, rival *rival) {
	m := v.marks
	m.gates, m.hasFinish, m.chosen, m.rival = course.Gates, true, len(course.Gates)-1, rival
	m.begin(aCourse)
	v.showSpot(course.Start)
	m.unsaved = false
	low, high := course.Start.Feet, course.Start.Feet
	for _, gate := range course.Gates {
		low.X, low.Y = min(low.X, gate.Floor.X), min(low.Y, gate.Floor.Y)
		high.X, high.Y = max(high.X, gate.Floor.X), max(high.Y, gate.Floor.Y)
	}
	v.framing = func(area paint.Rect) { v.frame.Fit(low, high, area.W, area.H, framingMargin) }
}

// showLevel marks the jump or the course of level, and switches to its ruleset and doors, so that Enter plays that very
// level. It reports false if level has neither.
func (v *mapView) showLevel(level *levels.Level) bool {
	jump, isJump := edit.JumpOf(level.File)
	course, isCourse := edit.CourseOf(level)
	if !isJump && !isCourse {
		return false
	}
	if v.marks.level, v.marks.sourceID = level, level.ID; isJump {
		v.showJump(jump)
	} else {
		v.showCourse(course, nil)
	}
	return true
}

// goTo chooses the gate with that index, or theStart, and puts it in the middle of the view, on its own storey.
func (v *mapView) goTo(gate int) {
	v.marks.chooseGate(gate)
	if v.frame.Centre = v.marks.start.Feet; gate != theStart {
		v.frame.Centre = v.marks.gates[gate].Floor
	}
	v.setHeight(v.frame.Centre.Z)
}

// terrain returns the map as the start finds it.
func (v *mapView) terrain() *terrain.Terrain {
	if level, start := v.marks.level, v.marks.start; v.shown.terrain == nil || v.shown.level != level || v.shown.works != start.Works {
		v.shown = shownTerrain{level, start.Works, v.env.Terrain(level)}
		if level.Suits(start) {
			v.shown.terrain = v.shown.terrain.On(level.At(new(level.Spawn(level.Ruleset, start))))
		}
	}
	return v.shown.terrain
}

// A shownTerrain is that of level with works.
type shownTerrain struct {
	level   *levels.Level
	works   string
	terrain *terrain.Terrain
}

func (v *mapView) setHeight(z float64) { v.frame.Centre.Z = v.storeys.Snap(z, 0) }

func (v *mapView) projection(area paint.Rect) paint.View {
	half := movement.Vec{X: area.W, Y: area.H}.Scale(0.5 / v.frame.Scale)
	return paint.Overview(area, v.frame.Centre.Sub(half), v.frame.Centre.Add(half))
}

func (v *mapView) layOut(f *widget.Form, area paint.Rect) {
	bar, keys := area.CutTop(barHeight, 0), area.CutBottom(44, 0)
	slider := area.CutLeft(sliderWidth, 0)
	if v.framing != nil {
		v.framing(area.Inset(12, 12))
		v.framing = nil
	}
	if f.NextIsFocused() && f.In.Take(control.Space) {
		v.marks.mark(v.floorAt(v.frame.Centre))
		v.byKeys = true
	}
	t := f.Interact(area)
	v.takePointer(f, area, t)
	v.aim, v.aims = v.target(f, area)
	v.takeKeys(f, area, t)
	if f.Drawing {
		v.draw(f.Canvas, area, t.Focused)
		for _, r := range [...]paint.Rect{bar, keys, slider} {
			f.Fill(r, f.Theme.Void)
		}
	}
	v.layOutSlider(f, slider)
	v.layOutBar(f, bar.Inset(12, 8), area)
	key := func(inputs []control.Input) string { return v.env.Keys.Label(inputs[0]) }
	keys = keys.Inset(12, 4)
	f.Label(keys.CutTop(18, 0), paint.Centre, paint.Small, f.Theme.Quiet, "Drag or arrows pan · wheel or + − zoom · Page Up, Page Down change storey")
	more := "Shift for small steps · Tab to the panel"
	if v.marks.kind == aCourse {
		more = "drag or " + key(moveKeys) + " moves a gate · Tab to the panel"
	}
	f.Label(keys, paint.Centre, paint.Small, f.Theme.Quiet, "Click or Space marks · "+key(turnLeftKeys)+" "+key(turnRightKeys)+" turn · "+more)
}

func (v *mapView) layOutBar(f *widget.Form, bar, area paint.Rect) {
	f.SmallButtons(bar.CutRight(min(250, bar.W), 12),
		widget.Action{Label: "Zoom out", Do: func() { v.frame.Zoom(1/zoomStep, v.frame.Centre) }},
		widget.Action{Label: "Zoom in", Do: func() { v.frame.Zoom(zoomStep, v.frame.Centre) }},
		widget.Action{Label: "Whole map", Do: func() { v.frame.FitAll(area.W-24, area.H-24) }})
	const readingWidth = 90
	if v.aims && f.Drawing && bar.W >= 2*readingWidth {
		if z, found := v.terrain().FloorShown(v.aim); found {
			f.Figures(bar.At(1, 0.5), paint.Right, paint.Small, f.Theme.Quiet, "floor at %.0f", z)
		}
	}
	if bar.W >= 2*readingWidth {
		bar.CutRight(readingWidth, 0)
	}
	f.Label(bar, paint.Left, paint.Heading, f.Theme.Text, v.marks.level.Map.Name)
}

// layOutSlider shows each storey as a bar as long as its floor is large.
func (v *mapView) layOutSlider(f *widget.Form, r paint.Rect) {
	const snapsWithin = 10 // interface units
	r = r.Inset(6, 0)
	t := f.Interact(r)
	f.Face(r, f.Theme.Panel, t)
	track := r.Inset(0, 6)
	f.Label(track.CutTop(18, 0), paint.Centre, paint.Small, f.Theme.Quiet, "Height")
	value := track.CutTop(20, 10)
	track.CutBottom(8, 0)
	low, high := v.storeys.Span()
	if t.Clicked || f.In.Touched && r.Holds(f.Pointer) {
		v.drag = drag{kind: slidingHeight}
	}
	switch in, fine := f.In, f.In.Down.Has(control.Shift); {
	case v.drag.kind == slidingHeight && !f.Drawing:
		z := high - (high-low)*min(max((f.Pointer.Y-track.Y)/track.H, 0), 1)
		v.setHeight(v.storeys.Snap(z, snapsWithin*(high-low)/track.H))
		if f.Dragging = in.Holding(); !f.Dragging {
			v.drag = drag{}
		}
	case t.Focused && in.Take(control.ArrowUp), r.Holds(f.Pointer) && in.Take(control.WheelUp):
		v.stepHeight(1, fine)
	case t.Focused && in.Take(control.ArrowDown), r.Holds(f.Pointer) && in.Take(control.WheelDown):
		v.stepHeight(-1, fine)
	}
	y := func(z float64) float64 { return track.Y + track.H*min(max((high-z)/(high-low), 0), 1) }
	x := track.X + 14
	f.Fill(paint.Box(x-1, track.Y, 2, track.H), f.Theme.Grid)
	for _, storey := range v.storeys {
		f.Round(paint.Box(x, y(storey.Z)-1.5, 8+(track.W-28)*math.Sqrt(storey.Share), 3), 1.5, f.Theme.Quiet)
	}
	f.Disc(paint.Pt(x, y(v.frame.Centre.Z)), 7, f.Theme.Text)
	pointAt := func(feet movement.Vec, ink paint.Color) {
		f.Arrowhead(paint.Pt(x-4, y(feet.Z)), paint.Pt(1, 0), 8, ink)
	}
	if v.marks.showsLanding() {
		pointAt(v.marks.landing, f.Theme.Gain)
	} else if v.marks.kind == aCourse {
		for _, gate := range v.marks.gates {
			pointAt(gate.Floor, f.Theme.Gain)
		}
	}
	pointAt(v.marks.start.Feet, f.Theme.Cap)
	f.Figures(value.Centre(), paint.Centre, paint.Strong, f.Theme.Text, "%.0f", v.frame.Centre.Z)
}
