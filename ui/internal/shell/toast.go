package shell

import (
	"slices"

	"wishdir/ui/internal/paint"
)

// Toasts are notices that show over any screen for a while.
type Toasts struct {
	now     *float64
	shown   []toast
	changed bool
}

type toast struct {
	text    string
	warning bool
	until   float64
}

// Inform shows text as news, in place of any earlier news.
func (t *Toasts) Inform(text string) { t.add(text, false) }

// Warn shows text as a warning.
func (t *Toasts) Warn(text string) { t.add(text, true) }

// Fault warns of err, unless it is nil.
func (t *Toasts) Fault(err error) {
	if err != nil {
		t.Warn(err.Error())
	}
}

// Outcome warns of err, or if that is nil, shows news.
func (t *Toasts) Outcome(news string, err error) {
	if err != nil {
		t.Warn(err.Error())
	} else {
		t.Inform(news)
	}
}

// Clear takes them all away.
func (t *Toasts) Clear() { t.shown, t.changed = nil, true }

func (t *Toasts) add(text string, warning bool) {
	const mostShown, lettersPerSecond = 3, 15
	t.shown = slices.DeleteFunc(t.shown, func(old toast) bool { return old.text == text || !old.warning && !warning })
	until := *t.now + min(2+float64(len(text))/lettersPerSecond, 20)
	t.shown = append(t.shown[max(0, len(t.shown)-mostShown+1):], toast{text, warning, until})
	t.changed = true
}

// Expire drops those whose time is up, and reports whether any has come or gone
// since the last call.
func (t *Toasts) Expire() (changed bool) {
	before := len(t.shown)
	t.shown = slices.DeleteFunc(t.shown, func(old toast) bool { return *t.now > old.until })
	changed, t.changed = t.changed || len(t.shown) != before, false
	return changed
}

const toastGap = 8

func toastSize(c *paint.Canvas, text string) (width, height float64) {
	width = min(c.Bounds().W-32, 640, c.Width(paint.Body, text)+34)
	return width, c.Height(paint.Body, width-32, text) + 16
}

// Height returns how much of the foot of the screen they need.
func (t *Toasts) Height(c *paint.Canvas) (total float64) {
	for _, toast := range t.shown {
		_, height := toastSize(c, toast.text)
		total += height + toastGap
	}
	if total > 0 {
		total += toastGap
	}
	return total
}

// Draw stacks the toasts upwards: from the bottom of the screen if hasRoom is set,
// and otherwise from above the screen's own bottom row.
func (t *Toasts) Draw(c *paint.Canvas, hasRoom bool) {
	area := c.Bounds().Inset(0, 140)
	if hasRoom {
		area = c.Bounds().Inset(0, toastGap)
	}
	for _, toast := range slices.Backward(t.shown) {
		edge := c.Theme.Quiet
		if toast.warning {
			edge = c.Theme.Loss
		}
		width, height := toastSize(c, toast.text)
		r := area.CutBottom(height, toastGap).Centred(width, height)
		c.Round(r, 10, c.Theme.Control)
		c.Border(r, 10, 1.5, edge)
		c.Paragraph(r.Inset(16, 8), paint.Left, paint.Body, c.Theme.Text, toast.text)
	}
}
