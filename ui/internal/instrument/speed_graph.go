package instrument

import (
	"math"

	"wishdir/game"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

const graphSeconds = 6

// A speedGraph plots the latest speeds of the player, and of a ghost.
type speedGraph struct {
	noParts
	points []paint.Point // only a buffer
}

func (*speedGraph) hasData(f *Frame) bool { return f.Attempt.Seconds() > 0.3 }

func (g *speedGraph) drawPanel(f *Frame, r paint.Rect) {
	inside, note := drawTitledPanel(f.Canvas, r, "SPEED")
	var rival *game.Attempt
	now, ahead := f.Attempt.Seconds(), 0.0
	if f.Ghost != nil {
		if position, racing := f.Ghost.Position(now); racing {
			rival = f.Ghost.Attempt()
			ahead = rival.Seconds() - (float64(rival.Tick())-position)*rival.Rules().TickSeconds() - now
			f.Canvas.Text(note, paint.Right, paint.Small, f.Canvas.Theme.Ghost, f.Ghost.Name)
		}
	}
	to := max(now, graphSeconds)
	g.plot(f.Canvas, inside, f.Attempt, rival, math.Round(ahead*1e3)/1e3, to-graphSeconds, to)
}

// plot draws in r the speed of a between the seconds from and to, over a line at running speed.
// It draws the speed of rival too, unless that is nil. The rival's clock leads by ahead seconds.
func (g *speedGraph) plot(c *paint.Canvas, r paint.Rect, a, rival *game.Attempt, ahead, from, to float64) {
	shifts := [...]float64{ahead, 0}
	running := a.Rules().Get(movement.MaxSpeed)
	runs, colors := [...]*game.Attempt{rival, a}, [...]paint.Color{c.Theme.Ghost, c.Theme.Gain}
	low, high := running, running+50
	for which, run := range runs {
		for samples, _, stride := samplesBetween(run, from+shifts[which], to+shifts[which], r.W); len(samples) > 0; samples = samples[min(stride, len(samples)):] {
			low, high = min(low, samples[0].Speed()), max(high, samples[0].Speed())
		}
	}
	low, high = math.Floor(low/100)*100, math.Ceil(high/50)*50
	axis := r.CutLeft(30, 4)
	y := func(speed float64) float64 { return r.Bottom() - 2 - (r.H-6)*(speed-low)/(high-low) }
	c.Figures(paint.Pt(axis.X, y(high)+2), paint.Left, paint.Small, c.Theme.Quiet, "%.0f", high)
	c.Fill(paint.Box(r.X, y(running), r.W, 1), c.Theme.Grid)
	if y(running)-y(high) > 16 {
		c.Figures(paint.Pt(axis.X, y(running)-2), paint.Left, paint.Small, c.Theme.Quiet, "%.0f", running)
	}
	for which, run := range runs {
		samples, seconds, stride := samplesBetween(run, from+shifts[which], to+shifts[which], r.W+axis.W+4)
		g.points = g.points[:0]
		for i := 0; i < len(samples); i += stride {
			at := seconds - shifts[which] + float64(i)*run.Rules().TickSeconds()
			g.points = append(g.points, paint.Pt(r.X+r.W*(at-from)/(to-from), y(samples[i].Speed())))
		}
		c.Stroke(false, 1.75, colors[which], g.points...)
	}
}

// samplesBetween returns the samples of run between the seconds from and to, the time of the first, and a
// stride that leaves about one to every two units of width. The same samples are
// picked as the window slides, so that the line does not shimmer.
func samplesBetween(run *game.Attempt, from, to, width float64) (samples []game.Sample, seconds float64, stride int) {
	if run == nil {
		return nil, 0, 1
	}
	dt, samples := run.Rules().TickSeconds(), run.Samples()
	start := run.Seconds() - float64(run.Tick())*dt // the time of the first sample kept
	stride = max(1, int(math.Round((to-from)/dt/(width/2))))
	first := max(0, int(math.Ceil((from-start)/dt/float64(stride)))*stride)
	last := min(len(samples), int((to-start)/dt)+1)
	if first >= last {
		return nil, 0, 1
	}
	return samples[first:last], start + float64(first)*dt, stride
}
