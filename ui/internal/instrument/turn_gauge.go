package instrument

import (
	"math"

	"wishdir/game/ledger"
	"wishdir/ui/internal/paint"
)

// A turnGauge is an arch over the player, with a half for each way of turning. Each half
// runs outwards from the top: too little, on target, too much.
type turnGauge struct {
	noParts
	// needle is in degrees from the top. It eases, so that it can be followed when the key changes.
	needle float64
}

const (
	gaugeRadius = 104
	// On a map the gauge is slimmer, since there is more to see under it.
	gaugeWidth, slimGaugeWidth = 10, 5
)

// gaugeStops are the degrees from the top at which the three zones begin and end.
var gaugeStops = [4]float64{4, 30, 54, 72}

func (g *turnGauge) drawAround(f *Frame) {
	if !f.showsGauge() || f.Swim.Afloat {
		return
	}
	const easeSeconds = 0.05
	c, gauge, arch := f.Canvas, f.Attempt.Gauge(), archOf(f)
	arch.draw(-gaugeStops[3]-1.5, gaugeStops[3]+1.5, 1.7, c.Theme.Void.Fade(0.7))
	for _, side := range [...]float64{1, -1} {
		for zone, verdict := range [...]ledger.Verdict{ledger.TooLittle, ledger.OnTarget, ledger.TooMuch} {
			color, width := c.Theme.OfVerdict(verdict).Fade(0.3), 1.0
			if side == gauge.Side && verdict == gauge.Verdict {
				color, width = color.Fade(1/0.3), 1.3
			} else if side == gauge.Side && gauge.Verdict != ledger.Idle {
				color = color.Fade(1.7)
			}
			arch.draw(side*(gaugeStops[zone]+0.5), side*(gaugeStops[zone+1]-0.5), width, color)
		}
	}
	if gauge.Verdict == ledger.Idle {
		g.needle = 0
		return
	}
	zone, part := math.Modf(min(gauge.Needle(), 2.999))
	target := gauge.Side * (gaugeStops[int(zone)] + part*(gaugeStops[int(zone)+1]-gaugeStops[int(zone)]))
	if f.Elapsed == 0 || f.ReducedMotion {
		g.needle = target
	}
	g.needle += (target - g.needle) * min(1, f.Elapsed/easeSeconds)
	way, reach := archWay(g.needle), 6+arch.width
	inner, outer := f.Player.Step(way, gaugeRadius-reach), f.Player.Step(way, gaugeRadius+reach)
	opacity := 1 - 0.75*paint.Between(arch.gap-math.Abs(g.needle-arch.gapAt), 0, 4)
	c.Line(inner, outer, 3+arch.width/2, c.Theme.Void.Fade(opacity))
	c.Line(inner, outer, 2+arch.width/4, c.Theme.Text.Fade(opacity))
	if word := gaugeWord(f, gauge.Verdict); word != "" {
		f.Labels.Text(f.Player.Add(paint.Pt(0, -gaugeRadius-26)), paint.Centre, paint.Strong, c.Theme.OfVerdict(gauge.Verdict), word)
	}
}

// An arch is the band that the gauge is drawn on. It opens to let the next foothold through.
type arch struct {
	*Frame
	width float64
	// The opening reaches from gapAt, in degrees from the top, by gap to either side.
	gapAt, gap float64
}

func archOf(f *Frame) arch {
	const opensOver, widest = 24, 40 // on the screen
	a := arch{Frame: f, width: gaugeWidth}
	if f.Terrain.IsMap() {
		a.width = slimGaugeWidth
	}
	if f.Foothold.W > 0 {
		toward, reach := f.Foothold.Centre().Sub(f.Player), max(f.Foothold.W, f.Foothold.H)/2
		nearness := 1 - paint.Between(math.Abs(toward.Len()-gaugeRadius), reach, reach+opensOver)
		nearness *= 1 - paint.Between(reach, widest, widest+opensOver) // a large one shows anyway
		a.gapAt, a.gap = math.Atan2(-toward.X, -toward.Y)*180/math.Pi, nearness*math.Atan(reach/gaugeRadius)*180/math.Pi
	}
	return a
}

// archWay returns the direction on the screen that is degrees to the left of straight up.
func archWay(degrees float64) paint.Point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return paint.Pt(-sin, -cos)
}

// draw draws the part of a between the degrees from and to, at times its width.
func (a *arch) draw(from, to, times float64, color paint.Color) {
	part := func(from, to float64) {
		if from < to {
			a.Canvas.Arc(a.Player, gaugeRadius, archWay(from), to-from, times*a.width, color)
		}
	}
	if from, to = min(from, to), max(from, to); a.gap == 0 {
		part(from, to)
		return
	}
	part(from, min(to, a.gapAt-a.gap))
	part(max(from, a.gapAt+a.gap), to)
}

// gaugeWord says what to do about verdict.
func gaugeWord(f *Frame, verdict ledger.Verdict) string {
	gauge := f.Attempt.Gauge()
	switch {
	case verdict == ledger.TooLittle && gauge.ReadsAim():
		return "look further out"
	case verdict == ledger.TooLittle:
		return "turn faster"
	case verdict == ledger.TooMuch && gauge.ReadsAim():
		return "look less far"
	case verdict == ledger.TooMuch:
		return "turn slower"
	}
	return ""
}
