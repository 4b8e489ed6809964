package shell

import (
	"math"

	"wishdir/game/config"
	"wishdir/ui/internal/paint"
)

// A Display is the canvas and its size. It knows when the picture is out of date.
type Display struct {
	Canvas        paint.Canvas
	Width, Height int     // in pixels
	Density       float64 // pixels to one of the system's points
	// Quality is lowered on a computer that cannot keep up. It changes how finely a moving picture is drawn, and nothing else.
	Quality QualityGovernor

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

// legibleScale is the fewest drawn pixels to an interface unit at which the smallest type is easily read.
const legibleScale = 0.75

// LowestLevel returns the last level of quality that saves anything. Every level but 0 leaves the effects out.
func (d *Display) LowestLevel() int {
	return max(1, int(math.Ceil(2*math.Log2(d.Scale()/legibleScale))))
}

// ResolutionAt returns the share of the width and the height that is drawn at the given level of quality.
func (d *Display) ResolutionAt(level int) float64 {
	return min(1, max(math.Exp2(-float64(level)/2), legibleScale/d.Scale()))
}

// SetDetail sets the canvas's [paint.Canvas.Resolution] and [paint.Canvas.Plain].
func (d *Display) SetDetail(resolution float64, plain bool) {
	d.stale = d.stale || resolution != d.Canvas.Resolution || plain != d.Canvas.Plain
	d.Canvas.Resolution, d.Canvas.Plain = resolution, plain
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

// Draw draws the read-out on display, if it is shown.
func (s *FrameStats) Draw(display *Display, host Host) {
	if !s.Shown {
		return
	}
	c, level := &display.Canvas, display.Quality.Level()
	format := "%.0f FPS · %.0f TPS · %.0f ticks dropped · play at %.0f%% resolution"
	if level > 0 {
		format = "%.0f FPS · %.0f TPS · %.0f ticks dropped · play at %.0f%% resolution, no effects"
	}
	fps, tps := host.Rates()
	r := paint.Box(c.Bounds().Centre().X-240, c.Bounds().Bottom()-17, 480, 17)
	c.Fill(r, c.Theme.Void)
	c.Figures(r.Centre(), paint.Centre, paint.Small, c.Theme.Text, format, fps, tps, float64(s.Dropped), 100*display.ResolutionAt(level))
}
