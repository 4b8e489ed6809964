// Package overlay draws an attempt: the world from above, and the teaching
// instruments on and around it. Instruments show what the tick reported, and
// ask the movement package for anything more.
package overlay

import (
	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/config"
	"wishdir/game/control"
	"wishdir/game/demo"
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

// Words turn the game's text into the player's own terms.
type Words interface {
	// Fill replaces the actions in braces with the player's keys.
	Fill(text string) string
	// Key returns the label of an action's first input.
	Key(action control.Action) string
}

// A Scene is an attempt as it is shown. Set its fields before each Draw. It keeps
// the camera and what is easing from frame to frame.
type Scene struct {
	Settings *config.Config
	Words    Words
	Terrain  *Terrain

	Attempt *game.Attempt
	// Whole is a demo at its end, for the way ahead. It may be nil.
	Whole *game.Attempt
	Pose  game.Pose
	// Behind is how many ticks before the attempt's latest the pose is.
	Behind      float64
	Ghost       *game.Ghost // may be nil
	Instruments levels.Set[levels.Instrument]
	// Hint shows in the place of a cue while the coach has none, or with HintFirst, always.
	Hint      string
	HintFirst bool
	// ShowMouse adds the mouse's movement to the keys held.
	ShowMouse bool
	// RaiseCut shows a real map as it would be with the player so much higher, or lower.
	RaiseCut float64

	Camera paint.Camera

	c       *paint.Canvas
	view    paint.View
	player  paint.Point
	seconds float64 // since the last frame

	standpoint standpoint
	slicer     slicer
	near       []*piece // only a buffer

	forecast forecast
	dip      dip
	filled   filled
	capPanel capPanel
	needle   needle
	card     fader[int]
	cue      fader[string]
	points   []paint.Point
	labels   labels
	cuer     coach.Cuer
	zones    coach.ZoneFinder
}

const (
	margin = 16
	gap    = 8
	// lowestPlayer is how far down the screen any camera puts the player.
	lowestPlayer = 0.67
	tallestCard  = 190 // at the top left
)

// Draw draws the whole scene in an area, so many seconds after the last frame.
// It leaves so much of the top of the left and right columns free.
func (s *Scene) Draw(c *paint.Canvas, area paint.Rect, seconds, freeLeft, freeRight float64) {
	left, middle, right := Columns(area)
	s.labels.taken = left.CutTop(freeLeft, gap) // what stands there may be seen through
	s.labels.taken.H = min(freeLeft, tallestCard)
	s.DrawWorld(c, area, seconds)
	right.CutTop(freeRight, gap)
	s.filled.update(s)

	// The middle column is clear ahead of the player. What has no room behind them
	// stands at the foot of a side column.
	middle.CutTop(max(s.player.Y, area.At(0, lowestPlayer).Y)+hopPlace.Y+12-middle.Y, 0)
	middle.H += margin - gap
	cue := middle.CutTop(cueHeight, gap/2)
	if s.Instruments.Has(levels.AngleStrip) {
		if r, ok := footOf(&middle, &left, stripHeight); ok && s.filled.Has(levels.AngleStrip) {
			s.DrawPanel(r.Centred(480, stripHeight), levels.AngleStrip)
		}
	}
	if s.Instruments.Has(levels.KeysHeld) {
		if r, ok := footOf(&middle, &right, dashHeight); ok {
			s.drawDash(r)
		}
	}
	s.drawCue(cue)
	if isNarrow(area) {
		return
	}
	if meter := s.meter(); meter != levels.NoMeter && left.H >= meterHeight {
		if r := left.CutTop(meterHeight, gap); s.filled.meter {
			s.drawMeter(r, meter)
		}
	}
	s.stack(left, leftColumn)
	s.stack(right, rightColumn)
}

// footOf cuts a place from the foot of the middle column, or failing that of a side one.
func footOf(middle, side *paint.Rect, height float64) (paint.Rect, bool) {
	switch {
	case middle.H >= height:
		return middle.CutBottom(height, gap), true
	case side.H >= height && side.W > 0 && side.W < middle.W:
		return side.CutBottom(height, gap), true
	}
	return paint.Rect{}, false
}

// Columns splits an area into its two columns of panels and what lies between.
// On a narrow screen the three are one, and the middle starts lower.
func Columns(area paint.Rect) (left, middle, right paint.Rect) {
	middle = area.Inset(margin, margin)
	if isNarrow(area) {
		left = middle
		middle.CutTop(120, 0)
		return left, middle, paint.Box(area.Right(), area.Y, 0, 0)
	}
	width := min(max(area.W*0.235, 220), 288)
	left, right = middle.CutLeft(width, gap), middle.CutRight(width, gap)
	return left, middle, right
}

func isNarrow(area paint.Rect) bool { return area.W < 780 }

// DrawWorld draws the world, the player and the instruments that lie on them.
func (s *Scene) DrawWorld(c *paint.Canvas, area paint.Rect, seconds float64) {
	s.c, s.seconds = c, seconds
	s.view = s.Camera.Follow(s.Settings, area, s.Pose, seconds)
	s.player = s.view.Show(s.Pose.Origin)
	s.forecast.update(s.Attempt)
	s.standpoint.climbs = s.Attempt.Rules().Ruleset().IsQuake3()
	s.standpoint.follow(s.shownSamples(), s.Pose, seconds)
	s.followDip()
	scrolling, outlined := c.Scrolling, c.Outlined
	c.Scrolling, c.Outlined = true, true

	s.drawDust()
	if band, has := s.Attempt.Rules().Ruleset().EdgeBand(); has && s.Instruments.Has(levels.Edges) {
		s.drawTerrain(&band)
	} else {
		s.drawTerrain(nil)
	}
	if footage := demo.TrackOf(s.Attempt); footage != nil {
		s.drawFootage(footage)
	}
	s.drawWind()
	s.labelHeights()
	s.labelPools()
	s.drawGates()
	s.drawLedges()
	s.drawParts(func(i *instrument) func(*Scene) { return i.ground })
	if s.Ghost != nil {
		s.drawGhost()
	}
	s.drawParts(func(i *instrument) func(*Scene) { return i.around })
	s.drawDip()
	s.drawPlayer()
	s.labels.draw(c)
	c.Scrolling, c.Outlined = scrolling, outlined
}

// panel draws a panel with its title, and returns the room inside it and the
// place for a note at the right of the title.
func (s *Scene) panel(r paint.Rect, title string) (inside paint.Rect, note paint.Point) {
	s.c.Panel(r)
	inside = r.Inset(14, 11)
	head := inside.CutTop(18, 4)
	s.c.Label(head, paint.Left, paint.Small, s.c.Theme.Quiet, title)
	return inside, head.At(1, 0.5)
}

func verdictColor(theme *paint.Theme, verdict ledger.Verdict) paint.Color {
	switch verdict {
	case ledger.OnTarget:
		return theme.Gain
	case ledger.TooLittle:
		return theme.TooLittle
	case ledger.TooMuch:
		return theme.TooMuch
	case ledger.Braking:
		return theme.Loss
	}
	return theme.Quiet
}

// signColor is the colour of a change of speed.
func signColor(theme *paint.Theme, change float64) paint.Color {
	switch {
	case change >= 0.5:
		return theme.Gain
	case change <= -0.5:
		return theme.Loss
	}
	return theme.Quiet
}

// A fader eases something in whenever it changes.
type fader[T comparable] struct {
	shown T
	age   float64
}

func (f *fader[T]) opacity(s *Scene, now T) float64 {
	const easeSeconds = 0.15
	f.age += s.seconds
	if now != f.shown {
		f.shown, f.age = now, 0
	}
	if s.Settings.ReducedMotion || s.seconds == 0 {
		return 1
	}
	return min(1, 0.3+f.age/easeSeconds)
}

// thrust returns what the keys held could do on the latest tick. With none held
// it answers for the keys that strafe in this ruleset, and reports false.
func (s *Scene) thrust() (movement.Thrust, bool) {
	tick, rules := s.Attempt.Last(), s.Attempt.Rules()
	if tick.Report.Thrust.WishSpeed > 0 {
		return tick.Report.Thrust, true
	}
	keys := control.Keys{Left: true, Forward: rules.Ruleset().IsQuake3()}
	return rules.Thrust(control.StandardMoves().Command(rules, keys, 0), tick.Report.Footing), false
}
