package shell

import (
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/widget"
)

// A Page is a menu's contents. Layout is called to take each input and again to draw.
type Page interface{ Layout(f *widget.Form) }

// A Menu is a screen made of a page.
type Menu struct {
	Page Page
	Form widget.Form
	// KeepsMouse leaves the mouse captured, if it is, and draws a pointer for it.
	KeepsMouse bool

	env      *Env
	opened   float64
	repeater widget.Repeater
}

// NewMenu makes a screen of page.
func NewMenu(env *Env, page Page) *Menu {
	return &Menu{Page: page, Form: widget.NewForm(&env.Display.Canvas), env: env, opened: env.Now}
}

// Show opens page over the other screens.
func (e *Env) Show(page Page) { e.Screens.Push(NewMenu(e, page)) }

// Editing returns the line of text that the player is editing, or nil.
func (e *Env) Editing() *widget.Text {
	if menu, ok := e.Screens.Top().(*Menu); ok {
		return menu.Form.Requests.Editing
	}
	return nil
}

// FocusOn gives the focus to the widget at index, and scrolls it into sight.
func (m *Menu) FocusOn(index int) {
	m.env.Display.Begin()
	m.Form.Focus(index)
	m.pass(nil)
	m.Form.Reveal()
}

// easeSeconds is how long a menu takes to appear.
const easeSeconds = 0.14

func (m *Menu) easing() bool { return m.env.Now-m.opened < easeSeconds && !m.env.Config.ReducedMotion }

// Needs implements [Screen].
func (m *Menu) Needs() Needs {
	needs := Needs{Frames: m.Form.Requests.Animate || m.easing(), Mouse: m.KeepsMouse, TickRate: MenuTickRate, Keys: MenuKeys, RoomForToasts: m.Form.Requests.MadeRoom}
	if m.Form.Listening || m.Form.Requests.Editing != nil {
		needs.Keys = AllKeys
	}
	return needs
}

// Enter implements [Enterer].
func (m *Menu) Enter() {
	if page, ok := m.Page.(Enterer); ok {
		page.Enter()
	}
}

// Leave implements [Leaver].
func (m *Menu) Leave() {
	if page, ok := m.Page.(Leaver); ok {
		page.Leave()
	}
}

// BeginFrame implements [Framer].
func (m *Menu) BeginFrame() {
	if page, ok := m.Page.(Framer); ok {
		page.BeginFrame()
	}
}

// Address implements [Addresser].
func (m *Menu) Address() string {
	if page, ok := m.Page.(Addresser); ok {
		return page.Address()
	}
	return ""
}

// Update implements [Screen].
func (m *Menu) Update(in *widget.Input) {
	env, f := m.env, &m.Form
	m.repeater.Repeat(in, env.Now)
	if m.KeepsMouse && (!env.Host.Captured() || !env.Host.Focused()) {
		m.KeepsMouse = false
		env.Display.Redraw()
	}
	if m.KeepsMouse {
		m.movePointer(in)
	}
	if released := f.Dragging && !in.Holding(); !in.Any() && !released {
		return
	}
	env.Display.Begin()
	if len(f.Widgets()) == 0 {
		m.pass(nil) // so that there are widgets for the input to move among
	}
	m.pass(in)
	if !env.Screens.Changing() {
		f.Navigate()
	}
	requests := f.Requests
	if f.Typing() && (requests.Close || env.Screens.Changing()) {
		f.Confirm(m.Page.Layout)
		requests.Warning = f.Requests.Warning
	}
	if requests.Warning != "" {
		env.Toasts.Warn(requests.Warning)
	}
	if requests.Close {
		env.Screens.Close(m)
	}
	env.Display.Redraw()
}

func (m *Menu) movePointer(in *widget.Input) {
	area := m.Form.Bounds()
	at := m.Form.Pointer.Add(in.Travel)
	if m.Form.Pointer.X < 0 {
		at = area.Centre()
	}
	in.Pointer = paint.Pt(min(max(at.X, 0), area.W-1), min(max(at.Y, 0), area.H-1))
	in.Moved = in.Travel != paint.Point{}
}

func (m *Menu) pass(in *widget.Input) {
	m.Form.Age, m.Form.Reserved = m.env.Now-m.opened, m.env.Toasts.Height(m.Form.Canvas)
	m.Form.Pass(m.Page.Layout, in)
}

// Draw implements [Screen].
func (m *Menu) Draw(c *paint.Canvas) {
	if m.easing() {
		c.Opacity = 0.25 + 0.75*(m.env.Now-m.opened)/easeSeconds
	}
	m.pass(nil)
	if m.easing() || m.Form.Requests.Redraw {
		m.env.Display.Redraw()
	}
	if at := m.Form.Pointer; m.KeepsMouse && at.X >= 0 {
		tip := [...]paint.Point{at, at.Add(paint.Pt(13, 13)), at.Add(paint.Pt(0, 18))}
		c.Stroke(true, 3, c.Theme.Void, tip[:]...)
		c.Polygon(c.Theme.Text, tip[:]...)
	}
}
