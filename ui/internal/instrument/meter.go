package instrument

import (
	"math"

	"wishdir/game/coach"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

const meterHeight = 88

// meterOf returns the meter to show in f: that of the drill's skill, if the cues are on.
func meterOf(f *Frame) levels.Meter {
	switch drill := f.Attempt.Level.Drill; {
	case drill != nil && f.Shown.Has(levels.Cues):
		return drill.Meter
	case drill == nil && f.Attempt.Rules().On(movement.DoubleJump) && f.Shown.Has(levels.JumpArc):
		return levels.DoubleJumpWindow
	}
	return levels.NoMeter
}

// A dial is a meter's line of words over its bar.
type dial struct {
	*paint.Canvas
	words paint.Point
	bar   paint.Rect
}

func (d dial) say(color paint.Color, format string, values ...float64) {
	d.Figures(d.words, paint.Left, paint.Strong, color, format, values...)
}

// fill colours the bar between the shares from and to of its length.
func (d dial) fill(from, to float64, color paint.Color) {
	from, to = min(max(from, 0), 1), min(max(to, 0), 1)
	d.Round(paint.Box(d.bar.X+d.bar.W*min(from, to), d.bar.Y, d.bar.W*math.Abs(to-from), d.bar.H), 3, color)
}

func (d dial) mark(share float64, color paint.Color) {
	d.Fill(paint.Box(d.bar.X+d.bar.W*min(max(share, 0), 1)-1, d.bar.Y-4, 2, d.bar.H+8), color)
}

// meters are indexed by [levels.Meter].
var meters = [...]struct {
	title   string
	draw    func(*Frame, dial)
	hasData func(*Frame) bool
}{
	levels.JumpTiming:       {"JUMP TIMING", drawJumpTimingMeter, (*Frame).hasLanded},
	levels.ForwardTap:       {"FORWARD TAP", drawForwardTapMeter, (*Frame).hasLanded},
	levels.TurnRate:         {"TURN RATE", drawTurnRateMeter, (*Frame).hasWish},
	levels.JumpHeld:         {"JUMP HELD IN FLIGHT", drawJumpHeldMeter, (*Frame).hasJumped},
	levels.DoubleJumpWindow: {"DOUBLE-JUMP WINDOW", drawDoubleJumpMeter, (*Frame).hasJumped},
	levels.TakeOffPoint:     {"TAKE-OFF POINT", drawTakeOffMeter, hasJumpedAtAnEdge},
	levels.FallSpeed:        {"VERTICAL SPEED", drawRiseMeter, (*Frame).hasFlight},
	levels.WishAngle:        {"WISH ANGLE", drawWishAngleMeter, (*Frame).hasWish},
}

func drawMeter(f *Frame, r paint.Rect, meter levels.Meter) {
	inside, _ := drawTitledPanel(f.Canvas, r, meters[meter].title)
	d := dial{f.Canvas, inside.CutTop(22, 8).At(0, 0.5), inside.CutTop(10, 0)}
	d.fill(0, 1, f.Canvas.Theme.Grid)
	meters[meter].draw(f, d)
}

func drawJumpTimingMeter(f *Frame, d dial) {
	const fullTicks = 12
	state, landing := f.Attempt.State(), &f.Attempt.Ledger().Landing
	switch pressed := f.Attempt.Last().Command.Jump; {
	case pressed && !state.JumpLatched && !state.OnGround:
		d.say(d.Theme.Gain, "pressed: it waits to land")
	case pressed && state.OnGround:
		d.say(d.Theme.Loss, "still held: release it")
	case landing.Number == 0:
		d.say(d.Theme.Quiet, "no landing yet")
	case landing.Stayed:
		d.say(d.Theme.Quiet, "landed, and ran on")
	case landing.Ticks > 0:
		d.say(d.Theme.Loss, "%.0f ms late", 1000*float64(landing.Ticks)*f.Attempt.Rules().TickSeconds())
	default:
		d.say(d.Theme.Gain, "on time")
	}
	d.fill(0, float64(landing.Ticks)/fullTicks, d.Theme.Loss)
	d.mark(0, d.Theme.Gain)
}

// drawForwardTapMeter lays out the ticks round the landing, lit where forward was down.
// The tick of the press is faint, since it counts half.
func drawForwardTapMeter(f *Frame, d dial) {
	const around, cells = 8, 17
	landing, landed := coach.LatestLanding(f.Attempt)
	inputs, held := f.Attempt.Inputs(), 0.0
	pressedAt := func(i int) bool { return i == 0 || inputs[i-1].Forward <= 0 }
	for cell := range cells {
		if i := landing - around + cell; landed && i >= 0 && i < len(inputs) && inputs[i].Forward > 0 {
			color := d.Theme.Text
			if pressedAt(i) {
				color = color.Fade(0.45)
			}
			d.fill((float64(cell)+0.06)/cells, (float64(cell)+0.94)/cells, color)
			held++
		}
	}
	d.mark(0.5, d.Theme.Gain)
	switch ticks, tapped := coach.ForwardTap(f.Attempt, around); {
	case !tapped:
		d.say(d.Theme.Quiet, "no tap at the last landing")
	case ticks < 0:
		d.say(d.Theme.TooMuch, "ticks early: %.0f", float64(-ticks))
	case ticks > 0:
		d.say(d.Theme.TooLittle, "ticks late: %.0f", float64(ticks+1))
	case pressedAt(landing):
		d.say(d.Theme.TooLittle, "half a tap: press a tick sooner")
	default:
		d.say(d.Theme.Gain, "on the tick, held for %.0f", held)
	}
}

func drawTurnRateMeter(f *Frame, d dial) {
	const fullRate = 480
	tick := f.Attempt.Last()
	thrust, _ := f.thrust()
	speed, rate := max(tick.Report.Coasting.Speed(), 1), math.Abs(f.Attempt.Ledger().TurnRate())
	// At the best angle the view must keep up with the motion, which the push turns.
	wish := movement.Direction(thrust.BestAngle(speed))
	best := movement.Vec{X: speed}.Add(wish.Scale(thrust.Push(speed*wish.X))).Yaw() / tick.Command.Seconds
	d.say(d.Theme.Text, "%.0f°/s, best %.0f", rate, best)
	d.fill(0, rate/fullRate, d.Theme.OfVerdict(tick.Verdict()))
	d.mark(best/fullRate, d.Theme.Gain)
}

func drawJumpHeldMeter(f *Frame, d dial) {
	const flight, brief = 0.72, 0.1 // seconds
	held, color := coach.JumpHeld(f.Attempt), d.Theme.Gain
	if held > brief {
		color = d.Theme.Loss
	}
	d.say(color, "%.0f ms", 1000*held)
	d.fill(0, held/flight, color)
	d.mark(brief/flight, d.Theme.Gain)
}

func drawDoubleJumpMeter(f *Frame, d dial) {
	left := float64(f.Attempt.State().JumpMillis)
	if left > 0 {
		d.say(d.Theme.Cap, "%.0f ms left for %+.0f", left, f.Attempt.Rules().Get(movement.DoubleJump))
	} else {
		d.say(d.Theme.Quiet, "shut: a jump opens it")
	}
	d.fill(0, left/movement.DoubleJumpMillis, d.Theme.Cap)
}

// The take-off meter spans from beforeEdge units before an edge to beyondEdge units past it.
const beforeEdge, beyondEdge = 96, 16

// shortOfEdge returns how far short of an edge the latest jump left the ground, and
// false if it was not near one.
func shortOfEdge(f *Frame) (float64, bool) {
	takeOff, jumped := f.Attempt.LatestTakeOff()
	from := f.Attempt.Pose(float64(takeOff))
	for short := -float64(beyondEdge); jumped && short < beforeEdge; short += 2 {
		probe := from.Origin.Add(movement.Direction(from.Velocity.Yaw()).Scale(short))
		if z, ok := f.Body().GroundBelow(probe); !ok || z <= from.Origin.Z-movement.FeetDepth-movement.StepHeight {
			return short, true
		}
	}
	return 0, false
}

func hasJumpedAtAnEdge(f *Frame) bool {
	_, near := shortOfEdge(f)
	return near
}

func drawTakeOffMeter(f *Frame, d dial) {
	share := func(short float64) float64 { return (beforeEdge - short) / (beforeEdge + beyondEdge) }
	band, hasBand := f.Attempt.Rules().Ruleset().EdgeBand()
	if hasBand {
		d.fill(share(band.Inside), 1, d.Theme.Loss.Fade(0.5))
	}
	d.mark(share(0), d.Theme.Quiet)
	short, near := shortOfEdge(f)
	if !near {
		d.say(d.Theme.Quiet, "not near an edge")
		return
	}
	d.mark(share(short), d.Theme.Text)
	if takeOff, _ := f.Attempt.LatestTakeOff(); f.Attempt.Samples()[takeOff+1].AtEdge {
		d.say(d.Theme.Loss, "in the band")
	} else {
		d.say(d.Theme.Gain, "%.0f units short of the edge", max(short, 0))
	}
}

func drawRiseMeter(f *Frame, d dial) {
	const fullSpeed = 600
	state := f.Attempt.State()
	switch rise := state.Velocity.Z; {
	case f.forecast.Overbounces && !state.OnGround:
		d.say(d.Theme.Cap, "%+.0f: will overbounce", rise)
	case state.OnGround && rise > 20 && f.Attempt.Rules().On(movement.RampBoost):
		d.say(d.Theme.Gain, "%+.0f: adds to a jump", rise)
	default:
		d.say(d.Theme.Text, "%+.0f u/s", rise)
	}
	d.fill(0.5, 0.5+state.Velocity.Z/fullSpeed/2, d.Theme.Text)
	d.mark(0.5, d.Theme.Quiet)
}

func drawWishAngleMeter(f *Frame, d dial) {
	const fullAngle = 100
	tick := f.Attempt.Last()
	thrust, held := f.thrust()
	best := thrust.BestAngle(tick.Report.Coasting.Speed())
	if angle := math.Abs(tick.WishAngle()); held {
		d.say(d.Theme.Text, "%.0f°, best %.0f°", angle, best)
		d.fill(0, angle/fullAngle, d.Theme.OfVerdict(tick.Verdict()))
	} else {
		d.say(d.Theme.Quiet, "no key held")
	}
	d.mark(best/fullAngle, d.Theme.Gain)
}
