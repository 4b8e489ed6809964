package overlay

import (
	"math"

	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/ui/internal/paint"
)

// The gauge is an arch over the player, with a half for each way of turning. Each half
// runs outwards from the top: too little, on target, too much.
const (
	gaugeRadius = 104
	gaugeWidth  = 10
)

// gaugeStops are the degrees from the top at which the three zones begin and end.
var gaugeStops = [4]float64{4, 30, 54, 72}

// A needle eases, so that it can be followed when the key changes.
type needle struct{ degrees float64 }

func (s *Scene) showsGauge() bool {
	return s.Instruments.Has(levels.TurnGauge) && !s.Attempt.TurnIsSet()
}

func (s *Scene) drawGauge() {
	if !s.showsGauge() {
		return
	}
	const easeSeconds = 0.05
	c, gauge, up := s.c, s.Attempt.Gauge(), paint.Pt(0, -1)
	way := func(degrees float64) paint.Point {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		return up.Step(paint.Pt(-sin, 1-cos), 1)
	}
	c.Arc(s.player, gaugeRadius, way(-gaugeStops[3]-1.5), 2*gaugeStops[3]+3, gaugeWidth+7, c.Theme.Void.Fade(0.7))
	for _, side := range [...]float64{1, -1} {
		for zone, verdict := range [...]ledger.Verdict{ledger.TooLittle, ledger.OnTarget, ledger.TooMuch} {
			color, width := verdictColor(&c.Theme, verdict).Fade(0.3), float64(gaugeWidth)
			if side == gauge.Side && verdict == gauge.Verdict {
				color, width = color.Fade(1/0.3), gaugeWidth+3
			} else if side == gauge.Side && gauge.Verdict != ledger.Idle {
				color = color.Fade(1.7)
			}
			c.Arc(s.player, gaugeRadius, way(side*(gaugeStops[zone]+0.5)), side*(gaugeStops[zone+1]-gaugeStops[zone]-1), width, color)
		}
	}
	if gauge.Verdict == ledger.Idle {
		s.needle.degrees = 0
		return
	}
	zone, part := math.Modf(min(gauge.Needle(), 2.999))
	target := gauge.Side * (gaugeStops[int(zone)] + part*(gaugeStops[int(zone)+1]-gaugeStops[int(zone)]))
	if s.seconds == 0 || s.Settings.ReducedMotion {
		s.needle.degrees = target
	}
	s.needle.degrees += (target - s.needle.degrees) * min(1, s.seconds/easeSeconds)
	inner, outer := s.player.Step(way(s.needle.degrees), gaugeRadius-16), s.player.Step(way(s.needle.degrees), gaugeRadius+16)
	c.Line(inner, outer, 8, c.Theme.Void)
	c.Line(inner, outer, 4.5, c.Theme.Text)
	if word := s.gaugeWord(gauge.Verdict); word != "" {
		s.labels.text(s.player.Add(paint.Pt(0, -gaugeRadius-26)), paint.Centre, paint.Strong, verdictColor(&c.Theme, gauge.Verdict), word)
	}
}

// gaugeWord says what to do about a verdict.
func (s *Scene) gaugeWord(verdict ledger.Verdict) string {
	gauge := s.Attempt.Gauge()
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

// aimColor is that of the gauge where it shows, so that the two never disagree.
func (s *Scene) aimColor() paint.Color {
	if !s.Instruments.Has(levels.TurnGauge) || s.Instruments.Has(levels.AngleStrip) {
		return verdictColor(&s.c.Theme, s.Attempt.Last().Verdict())
	}
	if verdict := s.Attempt.Gauge().Verdict; verdict != ledger.Idle {
		return verdictColor(&s.c.Theme, verdict)
	}
	return s.c.Theme.Text.Fade(0.75)
}
