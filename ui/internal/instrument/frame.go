package instrument

import (
	"wishdir/game"
	"wishdir/game/control"
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/terrain"
)

// Words turn the game's text into the player's own terms.
type Words interface {
	// Fill replaces the actions in braces in text with the player's keys.
	Fill(text string) string
	// Key returns the label of the first input that is bound to action.
	Key(action control.Action) string
}

// A Frame is all that the instruments draw from. Its owner sets the inputs and calls
// [Frame.Update]. An instrument only reads it, draws on its canvas and adds to its labels.
type Frame struct {
	terrain.Viewpoint
	Terrain *terrain.Terrain
	Ghost   *game.Ghost // may be nil
	Words   Words
	// Shown has the instruments that are on.
	Shown levels.Set[levels.Instrument]
	// Hint shows in the place of a cue while the coach has none, or with HintFirst, always.
	Hint      string
	HintFirst bool
	// ShowMouse adds the mouse's movement to the keys held.
	ShowMouse bool
	// FewPanels leaves out the panels of the side columns. Their instruments still draw on the world.
	FewPanels bool
	// Card, unless it is empty, is where the owner draws one at the foot of the screen.
	Card paint.Rect
	// Target is the box on the screen round what the player has to reach. It may be empty.
	Target paint.Rect

	forecast forecast
	shot     shotForecast // kept up only while it is shown
}

// Update follows the inputs. It sets the viewpoint's Flight, ShowEdges and KeepClear itself.
func (f *Frame) Update() {
	f.forecast.update(f.Attempt)
	if f.Shown.Has(levels.JumpArc) {
		f.shot.update(f.Attempt, f.Pose)
	}
	f.Flight, f.ShowEdges, f.KeepClear = f.forecast.Flight, f.Shown.Has(levels.Edges), roundThePlayer
	f.Viewpoint.Update()
}

// OpacityOver returns the opacity of a panel in r, which gives way to the next foothold and the target.
func (f *Frame) OpacityOver(r paint.Rect) float64 {
	return min(terrain.GiveWay(r, f.Foothold), terrain.GiveWay(r, f.Target))
}

// shotLanding returns where on the screen the flight of a shot would end, and false if that is not shown.
func (f *Frame) shotLanding() (at paint.Point, shown bool) {
	flight := &f.shot.flight
	if !f.showsShot() || !f.shot.adds(&f.forecast) || !flight.Lands && !flight.misses() || flight.end < 0 {
		return at, false
	}
	return f.View.Show(flight.Path[flight.end]), true
}

// LabelAlong returns where a label begins at the left end of the line from a to b, or of
// the part of it that lies between the columns of panels.
func (f *Frame) LabelAlong(a, b paint.Point) (at paint.Point, inSight bool) {
	if b.X < a.X {
		a, b = b, a
	}
	_, middle, _ := Columns(f.View.Clip)
	enter, leave := middle.ClipLine(a, b)
	return a.Step(b.Sub(a), enter).Step(b.Sub(a).Unit(), 26), enter <= leave
}

// thrust returns what the keys held could do on the latest tick. With none held
// it answers for the keys that strafe in this ruleset, and reports false.
func (f *Frame) thrust() (movement.Thrust, bool) {
	tick, rules := f.Attempt.Last(), f.Attempt.Rules()
	if f.hasWish() {
		return tick.Report.Thrust, true
	}
	keys := control.Keys{Left: true, Forward: rules.Ruleset().IsQuake3()}
	return rules.Thrust(control.StandardMoves().Command(rules, keys, 0), tick.Report.Footing), false
}

// wishWay returns the wish direction on the screen. It goes by the pose, so that it turns
// with the aim between ticks.
func (f *Frame) wishWay() paint.Point {
	return f.View.Facing(f.Pose.Yaw + f.Attempt.Last().Command.WishOffset())
}

func (f *Frame) showsGauge() bool { return f.Shown.Has(levels.TurnGauge) && !f.Attempt.TurnIsSet() }

// aimColor returns the colour of the latest aim. It follows the gauge where that shows, so
// that the two never disagree.
func (f *Frame) aimColor() paint.Color {
	theme := &f.Canvas.Theme
	if !f.Shown.Has(levels.TurnGauge) || f.Shown.Has(levels.AngleStrip) {
		return theme.OfVerdict(f.Attempt.Last().Verdict())
	}
	if verdict := f.Attempt.Gauge().Verdict; verdict != ledger.Idle {
		return theme.OfVerdict(verdict)
	}
	return theme.Text.Fade(0.75)
}

// headIsUnder reports whether the player's head is well below the surface of their liquid.
func (f *Frame) headIsUnder() bool { return f.Swim.Surface > f.Pose.Origin.Z+movement.HeadHeight+8 }

// sinceTakeOff returns the seconds since the latest jump, if there has been one.
func (f *Frame) sinceTakeOff() (seconds float64, jumped bool) {
	takeOff, jumped := f.Attempt.LatestTakeOff()
	return float64(f.Attempt.Tick()-takeOff) * f.Attempt.Rules().TickSeconds(), jumped
}

func (f *Frame) isArmed() bool { return f.Attempt.Last().After.Weapon != movement.NoWeapon }

// showsShot reports whether the side view is on, and is that of an armed player.
func (f *Frame) showsShot() bool { return f.Shown.Has(levels.JumpArc) && f.isArmed() }

func (f *Frame) hasWish() bool   { return f.Attempt.Last().Report.Thrust.WishSpeed > 0 }
func (f *Frame) hasHopped() bool { return len(f.Attempt.Hops()) > 0 }
func (f *Frame) hasLanded() bool { return f.Attempt.Ledger().Landing.Number > 0 }

func (f *Frame) hasJumped() bool {
	_, jumped := f.Attempt.LatestTakeOff()
	return jumped
}

// hasFlight reports whether the player is in the air, or fast enough for a jump to be worth showing.
func (f *Frame) hasFlight() bool {
	state := f.Attempt.State()
	return f.Attempt.Seconds() > 0 && (!state.OnGround || state.Velocity.Speed() >= slowestJump)
}
