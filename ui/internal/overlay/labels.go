package overlay

import (
	"math"
	"slices"

	"wishdir/ui/internal/paint"
)

// labelSpace is how near two labels may come before one begins to fade.
const labelSpace = 4

// A label is a line of text on the world. With isFigure set, text is a format for value.
type label struct {
	at       paint.Point
	align    paint.Align
	font     paint.Font
	color    paint.Color
	text     string
	value    float64
	isFigure bool
}

// labels holds a frame's text on the world until all of it is known, so that
// none is drawn over another. What is added later matters more.
type labels struct {
	waiting []label
	placed  []paint.Rect
	// taken is a place that the labels of one frame keep out of.
	taken paint.Rect
	// badge is another, beside the player.
	badge paint.Rect
}

func (l *labels) text(at paint.Point, align paint.Align, font paint.Font, color paint.Color, text string) {
	if text != "" && color.A > 0 {
		l.waiting = append(l.waiting, label{at: at, align: align, font: font, color: color, text: text})
	}
}

func (l *labels) figure(at paint.Point, align paint.Align, font paint.Font, color paint.Color, format string, value float64) {
	if color.A > 0 {
		l.waiting = append(l.waiting, label{at, align, font, color, format, value, true})
	}
}

// draw fades each label out as it nears one that matters more.
func (l *labels) draw(c *paint.Canvas) {
	l.placed = l.placed[:0]
	if l.taken.H > 0 {
		l.placed, l.taken = append(l.placed, l.taken), paint.Rect{}
	}
	if l.badge.H > 0 {
		l.placed, l.badge = append(l.placed, l.badge), paint.Rect{}
	}
	for _, next := range slices.Backward(l.waiting) {
		width, height := c.Width(next.font, next.text), 0.6*next.font.Line()
		if next.isFigure {
			width = c.FiguresWidth(next.font, next.text, next.value)
		}
		box, clearance := paint.Box(next.at.X-width*float64(next.align), next.at.Y-height/2, width, height), math.Inf(1)
		for _, other := range l.placed {
			clearance = min(clearance, max(other.X-box.Right(), box.X-other.Right(), other.Y-box.Bottom(), box.Y-other.Bottom()))
		}
		if clearance <= 0 {
			continue
		}
		l.placed = append(l.placed, box)
		if color := next.color.Fade(min(clearance/labelSpace, 1)); next.isFigure {
			c.Figures(next.at, next.align, next.font, color, next.text, next.value)
		} else {
			c.Text(next.at, next.align, next.font, color, next.text)
		}
	}
	l.waiting = l.waiting[:0]
}
