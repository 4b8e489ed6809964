package paint

import (
	"math"
	"slices"
)

// LabelSpace is how near two labels may come before one begins to fade.
const LabelSpace = 4

// A label is one line of text. With isFigure set, text is a format for value.
type label struct {
	at       Point
	align    Align
	font     Font
	color    Color
	text     string
	value    float64
	isFigure bool
}

func (l *label) width(c *Canvas) float64 {
	if l.isFigure {
		return c.FiguresWidth(l.font, l.text, l.value)
	}
	return c.Width(l.font, l.text)
}

// Labels collects a frame's text until all of it is known, so that no label is drawn
// over another. Where two meet, the one that was added later is shown.
type Labels struct {
	waiting []label
	taken   []Rect
}

// Text adds a label, as [Canvas.Text] would draw it.
func (l *Labels) Text(at Point, align Align, font Font, color Color, text string) {
	if text != "" && color.A > 0 {
		l.waiting = append(l.waiting, label{at: at, align: align, font: font, color: color, text: text})
	}
}

// Figure adds a label, as [Canvas.Figures] would draw it.
func (l *Labels) Figure(at Point, align Align, font Font, color Color, format string, value float64) {
	if color.A > 0 {
		l.waiting = append(l.waiting, label{at, align, font, color, format, value, true})
	}
}

// Reserve keeps this frame's labels out of r.
func (l *Labels) Reserve(r Rect) {
	if r.H > 0 {
		l.taken = append(l.taken, r)
	}
}

// Len returns how many labels have been added in this frame.
func (l *Labels) Len() int { return len(l.waiting) }

// FadeFrom fades each label from the index first on by opacity, which is given the
// label's left end and its width.
func (l *Labels) FadeFrom(c *Canvas, first int, opacity func(left Point, width float64) float64) {
	for i := first; i < len(l.waiting); i++ {
		next := &l.waiting[i]
		width := next.width(c)
		next.color = next.color.Fade(opacity(Pt(next.at.X-width*float64(next.align), next.at.Y), width))
	}
}

// Draw draws the labels and forgets them. Each fades out as it nears a later one.
func (l *Labels) Draw(c *Canvas) {
	for _, next := range slices.Backward(l.waiting) {
		width, height := next.width(c), 0.6*next.font.Line()
		box, clearance := Box(next.at.X-width*float64(next.align), next.at.Y-height/2, width, height), math.Inf(1)
		for _, other := range l.taken {
			clearance = min(clearance, box.Clearance(other))
		}
		if clearance <= 0 {
			continue
		}
		l.taken = append(l.taken, box)
		if color := next.color.Fade(min(clearance/LabelSpace, 1)); next.isFigure {
			c.Figures(next.at, next.align, next.font, color, next.text, next.value)
		} else {
			c.Text(next.at, next.align, next.font, color, next.text)
		}
	}
	l.waiting, l.taken = l.waiting[:0], l.taken[:0]
}
