package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// marks draws the frame again, and returns its text and rectangles in order.
func (r *rig) marks() (marks []paint.Mark) {
	canvas := &r.env.Display.Canvas
	canvas.Observe = func(mark paint.Mark) { marks = append(marks, mark) }
	r.env.Display.Redraw()
	r.app.Draw()
	canvas.Observe = nil
	return marks
}

func overlap(a, b paint.Rect) (shared paint.Rect, any bool) {
	x, y := max(a.X, b.X), max(a.Y, b.Y)
	shared = paint.Box(x, y, min(a.Right(), b.Right())-x, min(a.Bottom(), b.Bottom())-y)
	return shared, shared.W > 0.5 && shared.H > 0.5
}

func encloses(outer, inner paint.Rect) bool {
	outer = outer.Inset(-1, -1)
	return outer.Holds(inner.At(0, 0)) && outer.Holds(inner.At(1, 1))
}

// isCover reports whether m hides the text under it. Lines and dimming do not.
func isCover(m paint.Mark) bool {
	return m.Text == "" && m.Color.A >= 0.75 && m.Box.W >= 12 && m.Box.H >= 12
}

func covered(part paint.Rect, by []paint.Mark) bool {
	return slices.ContainsFunc(by, func(m paint.Mark) bool { return isCover(m) && encloses(m.Box, part) })
}

// legible returns the lines of text that can be read.
func (r *rig) legible() (lines []paint.Mark) {
	marks := r.marks()
	for i, m := range marks {
		if m.Text != "" && m.Color.A > 0.1 && encloses(r.env.Display.Canvas.Bounds(), m.Box) && !covered(m.Box, marks[i+1:]) {
			lines = append(lines, m)
		}
	}
	return lines
}

// text returns all that can be read, with wrapped lines joined again.
func (r *rig) text() string {
	var words []string
	for _, line := range r.legible() {
		words = append(words, line.Text)
	}
	return strings.Join(words, " ")
}

func (r *rig) sees(text string) bool { return strings.Contains(r.text(), text) }

// expect stops the test unless all of texts can be read.
func (r *rig) expect(texts ...string) {
	r.t.Helper()
	shown := r.text()
	for _, text := range texts {
		if !strings.Contains(shown, text) {
			r.t.Fatalf("%q is not on the screen, which says: %s", text, shown)
		}
	}
}

// layoutFaults lists the text that is cut short, that spills or that meets other text.
func (r *rig) layoutFaults() (faults []string) {
	marks, screen := r.marks(), r.env.Display.Canvas.Bounds()
	for i, m := range marks {
		if _, onScreen := overlap(m.Box, screen); m.Text == "" || m.Color.A <= 0.1 || m.Scrolls && !onScreen || covered(m.Box, marks[i+1:]) {
			continue
		}
		fault := func(what string) { faults = append(faults, fmt.Sprintf("%q %s", m.Text, what)) }
		if m.Shortened {
			fault("is cut short")
		}
		if !m.Scrolls && !encloses(screen, m.Box) {
			fault("leaves the screen")
		}
		for _, under := range slices.Backward(marks[:i]) {
			if _, meets := overlap(m.Box, under.Box); meets && isCover(under) {
				if !encloses(under.Box, m.Box) && m.Scrolls == under.Scrolls {
					fault("spills over the edge of its panel")
				}
				break
			}
		}
		for j := i + 1; j < len(marks); j++ {
			switch shared, meets := overlap(m.Box, marks[j].Box); {
			case !meets:
			case isCover(marks[j]) && !m.Scrolls:
				fault("is partly covered")
			case marks[j].Text != "" && marks[j].Color.A > 0.1 && !covered(shared, marks[i+1:]):
				fault(fmt.Sprintf("overlaps %q", marks[j].Text))
			}
		}
	}
	return faults
}

func (r *rig) menu() *shell.Menu {
	r.t.Helper()
	menu, ok := r.env.Screens.Top().(*shell.Menu)
	if !ok {
		r.t.Fatalf("no menu is open; the screen says: %s", r.text())
	}
	return menu
}

// unfold presses More if label is not on the screen, as a player would.
func (r *rig) unfold(label string) {
	r.t.Helper()
	shows := func(label string) bool {
		return slices.ContainsFunc(r.marks(), func(line paint.Mark) bool { return line.Text == label || strings.HasPrefix(line.Text, label+" · ") })
	}
	if !shows(label) && shows("More") {
		r.press("More")
	}
}

// widget returns the index of the widget that shows label, with or without its key, and that line of text.
func (r *rig) widget(label string) (index int, line paint.Mark) {
	r.t.Helper()
	r.unfold(label)
	for _, line := range r.marks() {
		if line.Text != label && !strings.HasPrefix(line.Text, label+" · ") {
			continue
		}
		// What scrolls under a page's head is laid out first, so the last match is on top.
		for i, place := range slices.Backward(r.menu().Form.Widgets()) {
			if encloses(place, line.Box) && (line.Scrolls == r.menu().Form.Scrolls(i)) {
				return i, line
			}
		}
	}
	r.t.Fatalf("no widget is labelled %q; the screen says: %s", label, r.text())
	return 0, line
}

// focus reaches the widget with label by the keyboard.
func (r *rig) focus(label string) {
	r.t.Helper()
	for index, _ := r.widget(label); r.menu().Form.Focused() != index; {
		r.tap("Tab")
	}
}

// press clicks on label, after scrolling its widget into view if need be.
func (r *rig) press(label string) {
	r.t.Helper()
	if _, line := r.widget(label); line.Scrolls && !encloses(r.menu().Form.Viewport, line.Box) {
		r.focus(label)
	}
	_, line := r.widget(label)
	r.click(line.Box.Centre())
}

// value returns what the row with label shows at its right.
func (r *rig) value(label string) string {
	r.t.Helper()
	index, own := r.widget(label)
	for _, line := range slices.Backward(r.marks()) { // play may show words beneath a menu
		if line.Text != "" && line.Box.X > own.Box.Right() && encloses(r.menu().Form.Widgets()[index], line.Box) {
			return line.Text
		}
	}
	return ""
}

// choose steps the row with label to option.
func (r *rig) choose(label, option string) {
	r.t.Helper()
	r.focus(label)
	for first := r.value(label); r.value(label) != option; {
		r.tap("ArrowRight")
		if r.value(label) == first {
			r.t.Fatalf("%s has no option %q: %s", label, option, r.text())
		}
	}
}

// enterNumber types number into the row with label.
func (r *rig) enterNumber(label, number string) {
	r.t.Helper()
	r.focus(label)
	r.next.Input.Typed = []rune(number)
	r.tap("Enter")
}

// A drawing stands in for a screen, to show that the checks of a layout can fail.
type drawing func(c *paint.Canvas)

func (d drawing) Layout(f *widget.Form) { d(f.Canvas) }

func TestTheRigSeesFaultsOfLayout(t *testing.T) {
	box := paint.Box(100, 100, 60, 30)
	text := func(c *paint.Canvas, x float64) {
		c.Text(paint.Pt(x, 115), paint.Left, paint.Body, c.Theme.Text, "some long words")
	}
	for want, draw := range map[string]drawing{
		"":                  func(c *paint.Canvas) { text(c, 100); c.Panel(paint.Box(0, 0, 400, 400)); text(c, 110) },
		"is cut short":      func(c *paint.Canvas) { c.Label(box, paint.Left, paint.Body, c.Theme.Text, "some long words") },
		"leaves the screen": func(c *paint.Canvas) { text(c, -20) },
		"spills":            func(c *paint.Canvas) { c.Panel(box); text(c, 110) },
		"partly covered":    func(c *paint.Canvas) { text(c, 110); c.Panel(box) },
		"overlaps":          func(c *paint.Canvas) { text(c, 100); text(c, 150) },
	} {
		r := returning(t, "")
		r.env.Show(draw)
		r.wait(0.2)
		if got := strings.Join(r.layoutFaults(), "; "); !strings.Contains(got, want) || (want == "") != (got == "") {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func (r *rig) expectNo(texts ...string) {
	r.t.Helper()
	for _, text := range texts {
		if r.sees(text) {
			r.t.Fatalf("%q is on the screen, which says: %s", text, r.text())
		}
	}
}
