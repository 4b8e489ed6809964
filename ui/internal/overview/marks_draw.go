package overview

import (
	"slices"

	"wishdir/levels/edit"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/terrain"
)

// drawMarks draws what is being marked, and more faintly what has been saved.
func (v *mapView) drawMarks(c *paint.Canvas, view *paint.View, area paint.Rect) {
	names := mapNames{c: c, area: area}
	if v.marks.kind == aCourse {
		v.drawCourse(c, view, &names)
		return
	}
	if v.marks.showsLanding() {
		terrain.DrawPlatform(c, view, v.marks.platform, 2.5, c.Theme.Gain.Fade(v.opacityAt(v.marks.landing)))
		v.drawJump(c, view, v.marks.jump(), c.Theme.Gain, 1.5)
		c.Disc(v.sizeHandle(view), 5, c.Theme.Gain)
		names.put(view.Show(v.marks.landing), max(10, v.marks.landingSize/2*view.Scale), c.Theme.Gain, "Landing")
	}
	v.drawStart(c, view, &names)
	for _, level := range edit.SavedOn(v.env.Career.Catalog, v.marks.level.Map.Hash) {
		if jump, isJump := edit.JumpOf(level); isJump && (!v.marks.showsLanding() || jump.Landing != v.marks.landing) {
			v.drawJump(c, view, &jump, c.Theme.Gain.Fade(0.5), 1.25)
			names.put(view.Show(jump.Landing), jump.Size/2*view.Scale, c.Theme.Text.Fade(v.opacityAt(jump.Landing)), level.Title)
		}
	}
	for _, spot := range v.spots.all() {
		if at, ink := view.Show(spot.Feet), c.Theme.Text.Fade(v.opacityAt(spot.Feet)); spot.Feet != v.marks.start.Feet {
			c.Arrowhead(at.Step(view.Facing(spot.Yaw), 7), view.Facing(spot.Yaw), 13, ink)
			names.put(at, 8, ink, spot.Name)
		}
	}
}

// opacityAt returns the opacity of a mark at feet, which is faint on any storey but the one shown.
func (v *mapView) opacityAt(feet movement.Vec) float64 {
	if rise := feet.Z - v.frame.Centre.Z; rise > 64 || rise < -160 {
		return 0.5
	}
	return 1
}

func (v *mapView) drawStart(c *paint.Canvas, view *paint.View, names *mapNames) {
	start := v.marks.start
	at, handle, ink := view.Show(start.Feet), v.facingHandle(view), c.Theme.Cap.Fade(v.opacityAt(start.Feet))
	half := max(5, v.marks.level.Ruleset.HalfWidth()*view.Scale)
	c.Line(at, handle, 5, c.Theme.Void.Fade(0.7))
	c.Round(paint.Box(at.X-half, at.Y-half, 2*half, 2*half).Inset(-1.5, -1.5), 3, c.Theme.Void.Fade(0.7))
	c.Round(paint.Box(at.X-half, at.Y-half, 2*half, 2*half), 2, ink)
	c.Arrow(at, handle, 2.5, ink)
	c.Ring(handle.Step(view.Facing(start.Yaw), -4), handleReach-3, 1.25, ink.Fade(0.6))
	name := "Start"
	if i := v.spots.indexOf(v.marks.start); i >= 0 {
		name = v.spots.all()[i].Name
	}
	if handle.Y > at.Y+half { // the name keeps clear of the arrow
		half = -half
	}
	names.put(at, half, ink, name)
}

func (v *mapView) drawJump(c *paint.Canvas, view *paint.View, jump *edit.Jump, ink paint.Color, width float64) {
	ink = ink.Fade(v.opacityAt(jump.Landing))
	drawDashes(c, view, jump.Start.Feet, jump.Landing, width*0.6, ink.Fade(0.8))
	drawSquare(c, view, jump.Landing, jump.Size, width, ink)
}

// drawDashes draws the visible part of a dashed line between the places a and b.
func drawDashes(c *paint.Canvas, view *paint.View, a, b movement.Vec, width float64, ink paint.Color) {
	const dash = 10
	from, to := view.Show(a), view.Show(b)
	enter, leave := view.Clip.ClipLine(from, to)
	length, way := to.Sub(from).Len(), to.Sub(from).Unit()
	for along := dash * 2 * float64(int(enter*length/dash/2)); along < leave*length; along += 2 * dash {
		c.Line(from.Step(way, along), from.Step(way, min(along+dash, length)), width, ink)
	}
}

// drawSquare draws a landing or a gate, with a border of width.
func drawSquare(c *paint.Canvas, view *paint.View, middle movement.Vec, size, width float64, ink paint.Color) {
	at, half := view.Show(middle), max(4, size/2*view.Scale)
	pad := paint.Box(at.X-half, at.Y-half, 2*half, 2*half)
	c.Fill(pad, ink.Fade(0.2))
	c.Border(pad, 1, width, ink)
}

// mapNames writes names by their marks, and leaves out any that would meet an earlier one or the edge.
type mapNames struct {
	c     *paint.Canvas
	area  paint.Rect
	taken []paint.Rect
}

// put writes name under at, by the distance below. A negative distance puts it above.
func (n *mapNames) put(at paint.Point, below float64, ink paint.Color, name string) {
	const height = 18
	width := n.c.Width(paint.Small, name)
	box := paint.Box(at.X-width/2, at.Y+below+3, width, height)
	if below < 0 {
		box.Y -= height + 6
	}
	if n.take(box) {
		n.c.Round(box.Inset(-5, 0), 5, n.c.Theme.Void.Fade(0.8)) // the map has names of its own
		n.c.Text(box.Centre(), paint.Centre, paint.Small, ink, name)
	}
}

// take claims box for some text, and reports false if it is not free.
func (n *mapNames) take(box paint.Rect) bool {
	meets := func(r paint.Rect) bool {
		return r.X < box.Right() && box.X < r.Right() && r.Y < box.Bottom() && box.Y < r.Bottom()
	}
	free := n.area.Holds(box.At(0, 0)) && n.area.Holds(box.At(1, 1)) && !slices.ContainsFunc(n.taken, meets)
	if free {
		n.taken = append(n.taken, box.Inset(-4, 0))
	}
	return free
}
