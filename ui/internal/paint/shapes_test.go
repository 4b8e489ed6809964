package paint

import (
	"image/color"
	"math"
	"testing"
)

func TestShapesCoverWhatTheyShould(t *testing.T) {
	white := Color{1, 1, 1, 1}
	for name, c := range map[string]struct {
		area float64
		draw func(*Canvas)
	}{
		"a disc":               {math.Pi * 100, func(c *Canvas) { c.Disc(Pt(20, 20), 10, white) }},
		"a line":               {60, func(c *Canvas) { c.Line(Pt(5, 5), Pt(23, 29), 2, white) }},
		"a clockwise triangle": {200, func(c *Canvas) { c.Polygon(white, Pt(5, 5), Pt(25, 5), Pt(5, 25)) }},
		"one the other way":    {200, func(c *Canvas) { c.Polygon(white, Pt(5, 25), Pt(25, 5), Pt(5, 5)) }},
		"a huge polygon clipped": {400, func(c *Canvas) {
			c.Shade(Box(5, 5, 20, 20), Corner{Pt(-1e6, -1e6), white}, Corner{Pt(1e6, -1e6), white}, Corner{Pt(0, 1e6), white})
		}},
	} {
		const scale = 2
		var canvas Canvas
		canvas.Begin(80, 80, scale)
		c.draw(&canvas)
		picture, area := canvas.Image(), 0.0
		for i := range 80 * 80 {
			area += float64(color.GrayModel.Convert(picture.At(i%80, i/80)).(color.Gray).Y) / 255 / scale / scale
		}
		if math.Abs(area/c.area-1) > 0.03 {
			t.Errorf("%s covers %.1f, want %.1f", name, area, c.area)
		}
	}
}
