package shell

import (
	"slices"

	"wishdir/ui/paint"
)

// Toasts are notices that show over any screen for a while.
type Toasts struct {
	now     *float64
	shown   []toast
	changed bool
}

type toast struct {
	text  string
	bad   bool
	until float64
}

// Inform shows news, in place of any earlier news.
func (t *Toasts) Inform(text string) { t.add(text, false) }

// Warn shows that something has gone wrong.
func (t *Toasts) Warn(text string) { t.add(text, true) }

// Fault warns of an error, if there is one.
func (t *Toasts) Fault(err error) {
	if err != nil {
		t.Warn(err.Error())
	}
}

// Outcome warns of an error, or else shows the news.
func (t *Toasts) Outcome(news string, err error) {
	if err != nil {
		t.Warn(err.Error())
	} else {
		t.Inform(news)
	}
}

// Clear takes them all away.
func (t *Toasts) Clear() { t.shown, t.changed = nil, true }

func (t *Toasts) add(text string, bad bool) {
	const mostShown, lettersPerSecond = 3, 15
	t.shown = slices.DeleteFunc(t.shown, func(old toast) bool { return old.text == text || !old.bad && !bad })
	until := *t.now + min(2+float64(len(text))/lettersPerSecond, 20)
	t.shown = append(t.shown[max(0, len(t.shown)-mostShown+1):], toast{text, bad, until})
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

// Draw draws them from the bottom up.
func (t *Toasts) Draw(c *paint.Canvas) {
	area := c.Bounds().Inset(16, 104).Centred(640, c.Bounds().H)
	for _, toast := range slices.Backward(t.shown) {
		width, edge := min(area.W, c.Width(paint.Body, toast.text)+34), c.Theme.Quiet
		if toast.bad {
			edge = c.Theme.Loss
		}
		r := area.CutBottom(c.Height(paint.Body, width-32, toast.text)+16, 8).Centred(width, area.H)
		c.Round(r, 10, c.Theme.Control)
		c.Border(r, 10, 1.5, edge)
		c.Paragraph(r.Inset(16, 8), paint.Left, paint.Body, c.Theme.Text, toast.text)
	}
}
