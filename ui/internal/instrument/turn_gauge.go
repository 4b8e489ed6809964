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
	gaugeWidth  = 10
)

// gaugeStops are the degrees from the top at which the three zones begin and end.
var gaugeStops = [4]float64{4, 30, 54, 72}

func (g *turnGauge) drawAround(f *Frame) {
	if !f.showsGauge() || f.Swim.Afloat {
		return
	}
	const easeSeconds = 0.05
	c, gauge, up := f.Canvas, f.Attempt.Gauge(), paint.Pt(0, -1)
	way := func(degrees float64) paint.Point {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		return up.Step(paint.Pt(-sin, 1-cos), 1)
	}
	c.Arc(f.Player, gaugeRadius, way(-gaugeStops[3]-1.5), 2*gaugeStops[3]+3, gaugeWidth+7, c.Theme.Void.Fade(0.7))
	for _, side := range [...]float64{1, -1} {
		for zone, verdict := range [...]ledger.Verdict{ledger.TooLittle, ledger.OnTarget, ledger.TooMuch} {
			color, width := c.Theme.OfVerdict(verdict).Fade(0.3), float64(gaugeWidth)
			if side == gauge.Side && verdict == gauge.Verdict {
				color, width = color.Fade(1/0.3), gaugeWidth+3
			} else if side == gauge.Side && gauge.Verdict != ledger.Idle {
				color = color.Fade(1.7)
			}
			c.Arc(f.Player, gaugeRadius, way(side*(gaugeStops[zone]+0.5)), side*(gaugeStops[zone+1]-gaugeStops[zone]-1), width, color)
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
	inner, outer := f.Player.Step(way(g.needle), gaugeRadius-16), f.Player.Step(way(g.needle), gaugeRadius+16)
	c.Line(inner, outer, 8, c.Theme.Void)
	c.Line(inner, outer, 4.5, c.Theme.Text)
	if word := gaugeWord(f, gauge.Verdict); word != "" {
		f.Labels.Text(f.Player.Add(paint.Pt(0, -gaugeRadius-26)), paint.Centre, paint.Strong, c.Theme.OfVerdict(gauge.Verdict), word)
	}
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
