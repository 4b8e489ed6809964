// Package instrument draws the teaching instruments, round the player and in panels. Each is a
// type that keeps its own state, and draws from a [Frame] that it does not change.
package instrument

import (
	"wishdir/game"
	"wishdir/game/demo"
	"wishdir/levels"
	"wishdir/ui/internal/paint"
)

// An instrument draws one thing that the player can switch on, and owns all that it keeps from
// frame to frame. It shows what the tick reported, and asks the movement package for anything more.
type instrument interface {
	// update is called once a frame, even while the instrument is off.
	update(f *Frame)
	// drawOnFloor draws its part under any ghost, and drawAround its part round the player.
	drawOnFloor(f *Frame)
	drawAround(f *Frame)
	drawPanel(f *Frame, r paint.Rect)
	// hasData reports whether its panel has anything to show.
	hasData(f *Frame) bool
}

// noParts is an instrument that draws nothing. The others embed it for the parts that they lack.
type noParts struct{}

func (noParts) update(*Frame)                {}
func (noParts) drawOnFloor(*Frame)           {}
func (noParts) drawAround(*Frame)            {}
func (noParts) drawPanel(*Frame, paint.Rect) {}
func (noParts) hasData(*Frame) bool          { return true }

// A Set has one of each instrument, for one scene.
type Set struct {
	instruments [len(specs)]instrument
	ledges      exitLedges
	pickup      pickupWord
	hadData     hadData
	// shotHasPanel says that the side view of an armed player had room in the last frame.
	shotHasPanel bool
}

// hadData has the panels that have had something to show in an attempt. They then stay,
// and do not blink as their data comes and goes.
type hadData struct {
	panels levels.Set[levels.Instrument]
	meter  bool

	attempt *game.Attempt
	seconds float64 // of the attempt, at the last frame
}

// NewSet returns the instruments for the demo that has track, or for play if track is nil.
func NewSet(track *demo.Track) *Set {
	s := &Set{pickup: pickupWord{isDemo: track != nil}}
	for i, spec := range specs {
		if track != nil && spec.forDemo != nil {
			s.instruments[i] = spec.forDemo(track)
		} else {
			s.instruments[i] = spec.create()
		}
	}
	return s
}

// Update moves every instrument on to f. Call it once a frame, before any drawing.
func (s *Set) Update(f *Frame) {
	for _, one := range s.instruments {
		one.update(f)
	}
	s.pickup.update(f)
}

// DrawOnFloor draws the parts that lie on the floor, of the instruments that are on.
func (s *Set) DrawOnFloor(f *Frame) {
	if f.Shown.Has(levels.Cues) {
		s.ledges.draw(f)
	}
	for i, one := range s.instruments {
		if f.Shown.Has(specs[i].id) {
			one.drawOnFloor(f)
		}
	}
}

// DrawAround draws the parts that stand round the player, of the instruments that are on.
func (s *Set) DrawAround(f *Frame) {
	for i, one := range s.instruments {
		if f.Shown.Has(specs[i].id) {
			one.drawAround(f)
		}
	}
	drawSwimmer(f)
	drawRide(f)
	s.pickup.draw(f)
	drawPitchDial(f, !s.shotHasPanel)
}

// DrawPanel draws the panel of the instrument id in r, if it has one.
func (s *Set) DrawPanel(f *Frame, r paint.Rect, id levels.Instrument) {
	drawGivingWay(f, r, func() { s.instruments[indexOf(id)].drawPanel(f, r) })
}

// drawGivingWay calls draw, which draws a panel in r, at the opacity that f allows there.
func drawGivingWay(f *Frame, r paint.Rect, draw func()) {
	opacity := f.Canvas.Opacity
	f.Canvas.Opacity *= f.OpacityOver(r)
	draw()
	f.Canvas.Opacity = opacity
}

// noteData brings s.hadData up to f. It starts again with a new attempt, or a rewind.
func (s *Set) noteData(f *Frame) {
	had := &s.hadData
	if f.Attempt != had.attempt || f.Attempt.Seconds() < had.seconds {
		*had = hadData{attempt: f.Attempt}
	}
	had.seconds = f.Attempt.Seconds()
	for i, one := range s.instruments {
		if id := specs[i].id; !had.panels.Has(id) {
			had.panels = had.panels.With(id, one.hasData(f))
		}
	}
	if meter := meterOf(f); meter != levels.NoMeter && !had.meter {
		had.meter = meters[meter].hasData(f)
	}
}
