package overlay

import (
	"math"

	"wishdir/game/coach"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

const meterHeight = 88

// meter returns the read-out for the skill in hand. It goes with the cues.
func (s *Scene) meter() levels.Meter {
	switch drill := s.Attempt.Level.Drill; {
	case drill != nil && s.Instruments.Has(levels.Cues):
		return drill.Meter
	case drill == nil && s.Attempt.Rules().On(movement.DoubleJump) && s.Instruments.Has(levels.JumpArc):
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

// fill colours the bar between two shares of its length.
func (d dial) fill(from, to float64, color paint.Color) {
	from, to = min(max(from, 0), 1), min(max(to, 0), 1)
	d.Round(paint.Box(d.bar.X+d.bar.W*min(from, to), d.bar.Y, d.bar.W*math.Abs(to-from), d.bar.H), 3, color)
}

func (d dial) mark(share float64, color paint.Color) {
	d.Fill(paint.Box(d.bar.X+d.bar.W*min(max(share, 0), 1)-1, d.bar.Y-4, 2, d.bar.H+8), color)
}

var meters = [...]struct {
	title string
	draw  func(*Scene, dial)
	fills func(*Scene) bool
}{
	levels.JumpTiming:       {"JUMP TIMING", (*Scene).meterJumpTiming, (*Scene).hasLanded},
	levels.ForwardTap:       {"FORWARD TAP", (*Scene).meterForwardTap, (*Scene).hasLanded},
	levels.TurnRate:         {"TURN RATE", (*Scene).meterTurnRate, (*Scene).hasWish},
	levels.JumpHeld:         {"JUMP HELD IN FLIGHT", (*Scene).meterJumpHeld, (*Scene).hasJumped},
	levels.DoubleJumpWindow: {"DOUBLE-JUMP WINDOW", (*Scene).meterDoubleJump, (*Scene).hasJumped},
	levels.TakeOffPoint:     {"TAKE-OFF POINT", (*Scene).meterTakeOff, (*Scene).hasJumpedAtAnEdge},
	levels.FallSpeed:        {"VERTICAL SPEED", (*Scene).meterRise, (*Scene).hasFlight},
	levels.WishAngle:        {"WISH ANGLE", (*Scene).meterWishAngle, (*Scene).hasWish},
}

func (s *Scene) drawMeter(r paint.Rect, meter levels.Meter) {
	inside, _ := s.panel(r, meters[meter].title)
	d := dial{s.c, inside.CutTop(22, 8).At(0, 0.5), inside.CutTop(10, 0)}
	d.fill(0, 1, s.c.Theme.Grid)
	meters[meter].draw(s, d)
}

func (s *Scene) meterJumpTiming(d dial) {
	const fullTicks = 12
	state, landing := s.Attempt.State(), &s.Attempt.Ledger().Landing
	switch pressed := s.Attempt.Last().Command.Jump; {
	case pressed && !state.JumpLatched && !state.OnGround:
		d.say(d.Theme.Gain, "pressed: it waits to land")
	case pressed && state.OnGround:
		d.say(d.Theme.Loss, "still held: release it")
	case landing.Number == 0:
		d.say(d.Theme.Quiet, "no landing yet")
	case landing.Stayed:
		d.say(d.Theme.Quiet, "landed, and ran on")
	case landing.Ticks > 0:
		d.say(d.Theme.Loss, "%.0f ms late", 1000*float64(landing.Ticks)*s.Attempt.Rules().TickSeconds())
	default:
		d.say(d.Theme.Gain, "clean: the first tick")
	}
	d.fill(0, float64(landing.Ticks)/fullTicks, d.Theme.Loss)
	d.mark(0, d.Theme.Gain)
}

// meterForwardTap lays out the ticks round the landing, lit where forward was down.
// The tick of the press is faint, since it counts half.
func (s *Scene) meterForwardTap(d dial) {
	const around, cells = 8, 17
	landing, landed := coach.LatestLanding(s.Attempt)
	inputs, held := s.Attempt.Inputs(), 0.0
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
	switch ticks, tapped := coach.ForwardTap(s.Attempt, around); {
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

func (s *Scene) meterTurnRate(d dial) {
	const fullRate = 480
	tick := s.Attempt.Last()
	thrust, _ := s.thrust()
	speed, rate := max(tick.Report.Coasting.Speed(), 1), math.Abs(s.Attempt.Ledger().TurnRate())
	// At the best angle the view must keep up with the motion, which the push turns.
	wish := movement.Direction(thrust.BestAngle(speed))
	best := movement.Vec{X: speed}.Add(wish.Scale(thrust.Push(speed*wish.X))).Yaw() / tick.Command.Seconds
	d.say(d.Theme.Text, "%.0f°/s, best %.0f", rate, best)
	d.fill(0, rate/fullRate, verdictColor(&d.Theme, tick.Verdict()))
	d.mark(best/fullRate, d.Theme.Gain)
}

func (s *Scene) meterJumpHeld(d dial) {
	const flight, brief = 0.72, 0.1 // seconds
	held, color := coach.JumpHeld(s.Attempt), d.Theme.Gain
	if held > brief {
		color = d.Theme.Loss
	}
	d.say(color, "%.0f ms", 1000*held)
	d.fill(0, held/flight, color)
	d.mark(brief/flight, d.Theme.Gain)
}

func (s *Scene) meterDoubleJump(d dial) {
	left := float64(s.Attempt.State().JumpMillis)
	if left > 0 {
		d.say(d.Theme.Cap, "%.0f ms left for %+.0f", left, s.Attempt.Rules().Get(movement.DoubleJump))
	} else {
		d.say(d.Theme.Quiet, "shut: a jump opens it")
	}
	d.fill(0, left/movement.DoubleJumpMillis, d.Theme.Cap)
}

// The take-off meter reaches so far before an edge, and so far beyond it.
const beforeEdge, beyondEdge = 96, 16

// shortOfEdge returns how far short of an edge the latest jump left the ground, and
// false if it was not near one.
func (s *Scene) shortOfEdge() (float64, bool) {
	takeOff, jumped := s.Attempt.LatestTakeOff()
	from := s.Attempt.Pose(float64(takeOff))
	for short := -float64(beyondEdge); jumped && short < beforeEdge; short += 2 {
		probe := from.Origin.Add(movement.Direction(from.Velocity.Yaw()).Scale(short))
		if z, ok := s.Attempt.Level.World.GroundBelow(probe); !ok || z <= from.Origin.Z-movement.FeetDepth-movement.StepHeight {
			return short, true
		}
	}
	return 0, false
}

func (s *Scene) meterTakeOff(d dial) {
	share := func(short float64) float64 { return (beforeEdge - short) / (beforeEdge + beyondEdge) }
	band, hasBand := s.Attempt.Rules().Ruleset().EdgeBand()
	if hasBand {
		d.fill(share(band.Inside), 1, d.Theme.Loss.Fade(0.5))
	}
	d.mark(share(0), d.Theme.Quiet)
	short, near := s.shortOfEdge()
	if !near {
		d.say(d.Theme.Quiet, "not near an edge")
		return
	}
	d.mark(share(short), d.Theme.Text)
	if takeOff, _ := s.Attempt.LatestTakeOff(); s.Attempt.Samples()[takeOff+1].AtEdge {
		d.say(d.Theme.Loss, "in the band")
	} else {
		d.say(d.Theme.Gain, "%.0f units short of the edge", max(short, 0))
	}
}

func (s *Scene) meterRise(d dial) {
	const fullSpeed = 600
	state := s.Attempt.State()
	switch rise := state.Velocity.Z; {
	case s.forecast.Overbounces && !state.OnGround:
		d.say(d.Theme.Cap, "%+.0f: will overbounce", rise)
	case state.OnGround && rise > 20 && s.Attempt.Rules().On(movement.RampBoost):
		d.say(d.Theme.Gain, "%+.0f: adds to a jump", rise)
	default:
		d.say(d.Theme.Text, "%+.0f u/s", rise)
	}
	d.fill(0.5, 0.5+state.Velocity.Z/fullSpeed/2, d.Theme.Text)
	d.mark(0.5, d.Theme.Quiet)
}

func (s *Scene) meterWishAngle(d dial) {
	const fullAngle = 100
	tick := s.Attempt.Last()
	thrust, held := s.thrust()
	best := thrust.BestAngle(tick.Report.Coasting.Speed())
	if angle := math.Abs(tick.WishAngle()); held {
		d.say(d.Theme.Text, "%.0f°, best %.0f°", angle, best)
		d.fill(0, angle/fullAngle, verdictColor(&d.Theme, tick.Verdict()))
	} else {
		d.say(d.Theme.Quiet, "no key held")
	}
	d.mark(best/fullAngle, d.Theme.Gain)
}
