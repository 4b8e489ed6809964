package shell

import (
	"wishdir/game/config"
	"wishdir/ui/internal/paint"
)

// A Display is the canvas and its size. It knows when the picture is out of date.
type Display struct {
	Canvas        paint.Canvas
	Width, Height int     // in pixels
	Density       float64 // pixels to one of the system's points

	config *config.Config
	stale  bool
}

// Resize sets the window's width and height in pixels, and its density.
func (d *Display) Resize(width, height int, density float64) {
	d.stale = d.stale || width != d.Width || height != d.Height || density != d.Density
	d.Width, d.Height, d.Density = width, height, density
}

// Scale returns the pixels to an interface unit. The interface is laid out for at
// least 960×720 units, but a small screen gets fewer in return for legible type.
func (d *Display) Scale() float64 {
	w, h := float64(d.Width), float64(d.Height)
	fits := max(min(w/960, h/720), min(0.8*d.Density, w/480, h/540))
	return min(fits*d.config.InterfaceScale, max(fits, min(w/800, h/540)))
}

// Begin empties the canvas.
func (d *Display) Begin() *paint.Canvas {
	d.Canvas.Begin(d.Width, d.Height, d.Scale())
	return &d.Canvas
}

// Redraw says that the picture has changed.
func (d *Display) Redraw() { d.stale = true }

// TakeStale reports whether the picture has changed since the last call.
func (d *Display) TakeStale() bool {
	stale := d.stale
	d.stale = false
	return stale
}

// FrameStats is the read-out of frame and tick rates.
type FrameStats struct {
	Shown   bool
	Dropped int // ticks
}

// Draw draws the read-out, if it is shown.
func (s *FrameStats) Draw(c *paint.Canvas, host Host) {
	if !s.Shown {
		return
	}
	fps, tps := host.Rates()
	r := paint.Box(c.Bounds().Centre().X-150, c.Bounds().Bottom()-17, 300, 17)
	c.Fill(r, c.Theme.Void)
	c.Figures(r.Centre(), paint.Centre, paint.Small, c.Theme.Text, "%.0f FPS · %.0f TPS · %.0f ticks dropped", fps, tps, float64(s.Dropped))
}
