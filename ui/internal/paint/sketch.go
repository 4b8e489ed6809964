package paint

import (
	"math"
	"slices"
)

// A Sketch is a list of short lines, kept to be drawn in many frames.
type Sketch []Segment

// A Segment is one line of a sketch.
type Segment struct {
	From, To Point
	Width    float64
	Color    Color
}

// Thinned returns s without the lines that later ones all but hide, so that its cost is bounded by its
// area and not by its length. A short sketch is left whole. The result shares memory with s.
func (s Sketch) Thinned() Sketch {
	const short, cellSize = 2000, 3
	if len(s) <= short {
		return s
	}
	inked, first := map[[2]int32]bool{}, len(s)
	for _, line := range slices.Backward(s) {
		way, shows := line.To.Sub(line.From), false
		for i, steps := 0.0, math.Floor(way.Len()/cellSize)+1; i <= steps; i++ {
			at := line.From.Step(way, i/steps)
			if cell := [2]int32{int32(at.X / cellSize), int32(at.Y / cellSize)}; !inked[cell] {
				inked[cell], shows = true, true
			}
		}
		if shows {
			first--
			s[first] = line
		}
	}
	return s[first:]
}

// Draw draws the lines moved by offset. They go one by one, since a longer stroke thins at a sharp corner.
func (s Sketch) Draw(c *Canvas, offset Point) {
	for i := range s {
		c.Line(s[i].From.Add(offset), s[i].To.Add(offset), s[i].Width, s[i].Color)
	}
}
