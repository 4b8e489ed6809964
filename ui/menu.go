package ui

import (
	"wishdir/game/control"
	"wishdir/ui/paint"
)

// A page is a menu's contents. lay is called to take each input and again to
// draw, and does both at once, so what is seen and what is clicked cannot differ.
type page interface{ lay(f *form) }

// A menu is a screen made of a page.
type menu struct {
	*app
	page page
	form form

	opened float64
	// keepsMouse leaves the mouse captured, if it is, and draws a pointer for it.
	keepsMouse bool
	// live says that the page changes by itself, for as long as it is set.
	live bool
}

func (a *app) menu(p page) *menu {
	m := &menu{app: a, page: p, opened: a.now}
	m.form = form{menu: m, Canvas: &a.canvas, pointer: paint.Pt(-1, -1)}
	return m
}

// focusOn opens the page with a widget focused and in sight.
func (m *menu) focusOn(widget int) {
	m.begin()
	m.form.focus = widget
	m.form.run(m.page, nil)
	m.form.reveal()
}

// easeSeconds is how long a menu takes to appear.
const easeSeconds = 0.14

func (m *menu) easing() bool { return m.now-m.opened < easeSeconds && !m.config.ReducedMotion }

func (m *menu) moving() bool     { return m.live || m.easing() }
func (m *menu) wantsMouse() bool { return m.keepsMouse }
func (m *menu) tickRate() int    { return menuTickRate }

func (m *menu) update(in *input) {
	m.repeater.repeat(in, m.now)
	if m.keepsMouse && (!m.host.captured() || !m.host.focused()) {
		m.keepsMouse, m.stale = false, true
	}
	if m.keepsMouse {
		area := m.canvas.Bounds()
		at := m.form.pointer.Step(in.shift, 1/m.scale())
		if m.form.pointer.X < 0 {
			at = area.Centre()
		}
		in.pointer, in.moved = paint.Pt(min(max(at.X, 0), area.W-1), min(max(at.Y, 0), area.H-1)), in.shift != paint.Point{}
	}
	if !in.any() && !(m.form.dragging && !in.Down.Has(control.Mouse1)) {
		return
	}
	m.begin()
	if len(m.form.widgets) == 0 {
		m.form.run(m.page, nil) // nothing is drawn yet to move among
	}
	m.form.run(m.page, in)
	m.stale = true
}

func (m *menu) draw(c *paint.Canvas) {
	if m.easing() {
		c.Opacity, m.stale = 0.25+0.75*(m.now-m.opened)/easeSeconds, true
	}
	m.form.run(m.page, nil)
	if at := m.form.pointer; m.keepsMouse && at.X >= 0 {
		tip := [...]paint.Point{at, at.Add(paint.Pt(13, 13)), at.Add(paint.Pt(0, 18))}
		c.Stroke(true, 3, c.Theme.Void, tip[:]...)
		c.Polygon(c.Theme.Text, tip[:]...)
	}
}

// A repeater presses a held arrow key again and again.
type repeater struct {
	key  control.Input
	next float64
}

func (r *repeater) repeat(in *input, now float64) {
	const firstDelay, interval = 0.4, 0.05
	for _, key := range [...]control.Input{control.ArrowUp, control.ArrowDown, control.ArrowLeft, control.ArrowRight} {
		if in.Pressed.Has(key) {
			r.key, r.next = key, now+firstDelay
		}
	}
	if !in.Down.Has(r.key) {
		r.next = 0
	} else if r.next > 0 && now >= r.next {
		in.Pressed.Add(r.key)
		r.next = now + interval
	}
}
