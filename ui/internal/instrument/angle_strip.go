package instrument

import (
	"math"

	"wishdir/game/ledger"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

const (
	stripHeight = 68
	stripBars   = 120
	slowestAim  = 100 // u/s
)

// An angleStrip shows what the latest tick would have gained with the view further
// to the left or right. The aim stays in the middle: turn towards the peak.
type angleStrip struct{ noParts }

func (angleStrip) hasData(f *Frame) bool {
	return f.hasWish() && f.Attempt.Last().Report.Coasting.Speed() >= slowestAim
}

func (angleStrip) drawPanel(f *Frame, r paint.Rect) {
	c, theme, tick := f.Canvas, &f.Canvas.Theme, f.Attempt.Last()
	c.Panel(r)
	if f.Swim.Afloat {
		c.Label(r, paint.Centre, paint.Small, theme.Quiet, "swimming: look where you want to go")
		return
	}
	plot := r.Inset(18, 8)
	labels := plot.CutBottom(16, 3)
	plot.CutTop(9, 0)
	c.Fill(paint.Box(plot.X, plot.Bottom()-2, plot.W, 2), theme.Grid)

	thrust, held := f.thrust()
	speed, angle := tick.Report.Coasting.Speed(), tick.WishAngle()
	if !held || speed < slowestAim {
		c.Label(labels, paint.Centre, paint.Small, theme.Quiet, "hold a key to see where to aim")
		return
	}
	side := math.Copysign(1, angle) // 1 if the wish is left of the motion
	if tick.Command.Side != 0 {
		side = -math.Copysign(1, tick.Command.Side)
	}
	near, far := thrust.GainBand(speed)
	halfSpan := min(max(1.2*(far-near), 10), 36) // degrees to each side of the aim
	drawGains(f, plot, thrust, side, halfSpan)

	toBest := movement.WrapAngle(side*thrust.BestAngle(speed) - angle)
	if x := plot.Centre().X - toBest/halfSpan*plot.W/2; math.Abs(toBest) <= halfSpan {
		c.Fill(paint.Box(x-1, plot.Y-4, 2, plot.H+7), theme.Gain)
	} else {
		way := paint.Pt(-math.Copysign(1, toBest), 0)
		c.Arrowhead(plot.Centre().Step(way, plot.W/2), way, 14, theme.Gain)
	}
	c.Fill(paint.Box(plot.Centre().X-1, plot.Y-2, 2, plot.H+5), theme.Text)
	c.Arrowhead(paint.Pt(plot.Centre().X, plot.Y), paint.Pt(0, 1), 10, theme.Text)

	// With the peak to the outside of the aim, the turn has been too slow.
	inner, outer := paint.Right, paint.Left
	if side < 0 {
		inner, outer = outer, inner
	}
	if labels.W > 240 {
		c.Label(labels, outer, paint.Small, theme.TooMuch.Fade(0.75), "too far")
		c.Label(labels, inner, paint.Small, theme.TooLittle.Fade(0.75), "not enough")
	}
	words := [...]string{ledger.OnTarget: "on target", ledger.TooLittle: "too slow", ledger.TooMuch: "too fast", ledger.Braking: "far too fast"}
	if verdict := tick.Verdict(); tick.Command.Side != 0 || verdict != ledger.TooLittle {
		c.Label(labels, paint.Centre, paint.Small, theme.OfVerdict(verdict), words[verdict])
	}
}

// drawGains plots the gain of thrust at each angle within halfSpan of the aim. side is 1 if the
// wish is left of the motion, and otherwise −1. Where the game rounds the velocity, the
// curve becomes steps: the snap zones, with a notch between each and the next.
func drawGains(f *Frame, plot paint.Rect, thrust movement.Thrust, side, halfSpan float64) {
	rules, report := f.Attempt.Rules(), &f.Attempt.Last().Report
	velocity, wishYaw := report.Coasting.Flat(), report.WishDir.Yaw()
	speed := velocity.Speed()
	snaps := rules.On(movement.SnapVelocity) && report.Footing == movement.InAir && thrust.Most < 8

	var gains [stripBars]float64
	var verdicts [stripBars]ledger.Verdict
	best := thrust.BestSpeed(speed) - speed
	for i := range stripBars {
		dir := movement.Direction(wishYaw + halfSpan*(1-2*(float64(i)+0.5)/stripBars))
		along := velocity.Dot(dir)
		result := velocity.Add(dir.Scale(thrust.Push(along)))
		verdicts[i] = ledger.Rate(thrust, speed, along, result.Speed())
		if snaps {
			result = rules.Snap(result)
		}
		// Beyond the motion lies the other key's peak, which is not this key's to show.
		if gains[i] = result.Speed() - speed; side*(velocity.X*dir.Y-velocity.Y*dir.X) < 0 {
			gains[i] = 0
		}
		best = max(best, gains[i])
	}
	width := plot.W / stripBars
	for i, gain := range gains {
		x, color := plot.X+float64(i)*width, f.Canvas.Theme.OfVerdict(verdicts[i])
		if snaps && gain >= 0.95*best {
			color = f.Canvas.Theme.Gain
		}
		height := 2 + (plot.H-2)*max(0, gain)/max(best, 1e-9)
		if gain <= 0 {
			color = color.Fade(0.4)
		}
		f.Canvas.Fill(paint.Box(x, plot.Bottom()-height, width, height), color.Fade(0.85))
		if snaps && i > 0 && math.Abs(gain-gains[i-1]) > 1e-6 {
			f.Canvas.Fill(paint.Box(x, plot.Y, 1, plot.H), f.Canvas.Theme.Cap.Fade(0.6))
		}
	}
}
