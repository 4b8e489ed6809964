package paint

// A Mark is a line of text or a filled rectangle, as [Canvas.Observe] is told of it.
type Mark struct {
	Box   Rect
	Color Color
	// Text is "" for a rectangle.
	Text string
	// Shortened says that the text did not fit, and ends in an ellipsis.
	Shortened bool
	// Scrolls says that it was drawn with [Canvas.Scrolling] set.
	Scrolls bool
}

func (c *Canvas) observe(mark Mark) {
	if c.Observe != nil {
		mark.Color, mark.Scrolls = mark.Color.Fade(c.Opacity), c.Scrolling
		c.Observe(mark)
	}
}
