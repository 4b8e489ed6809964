package instrument

import (
	"math"

	"wishdir/game/coach"
	"wishdir/game/demo"
	"wishdir/game/ledger"
	"wishdir/ui/internal/paint"
)

// A hopCard shows the ledger of the last hop.
type hopCard struct {
	noParts
	fade fader[int]
}

func (*hopCard) hasData(f *Frame) bool { return f.hasHopped() }

func (h *hopCard) drawPanel(f *Frame, r paint.Rect) {
	h.draw(f, r, func(r paint.Rect, hop *ledger.Hop) {
		account := hop.Shown()
		DrawLedger(f.Canvas, r, &account, coach.Excused(f.Attempt))
	})
}

// draw draws the card in r, and has explain fill the room under the hop's speeds.
func (h *hopCard) draw(f *Frame, r paint.Rect, explain func(paint.Rect, *ledger.Hop)) {
	c, theme := f.Canvas, &f.Canvas.Theme
	inside, note := drawTitledPanel(c, r, "LAST HOP")
	hops := f.Attempt.Hops()
	if len(hops) == 0 {
		c.Paragraph(inside.Inset(0, 8), paint.Left, paint.Small, theme.Quiet, "After two jumps in a row, this shows where every unit of speed went.")
		return
	}
	hop := &hops[len(hops)-1]
	c.Opacity = h.fade.opacity(f, hop.Number)
	c.Figures(note, paint.Right, paint.Small, theme.Quiet, "%.0f", float64(hop.Number))
	head := inside.CutTop(28, 2)
	change := math.Round(hop.EndSpeed) - math.Round(hop.StartSpeed)
	c.Figures(head.At(0, 0.5), paint.Left, paint.Heading, theme.Text, "%.0f → %.0f", math.Round(hop.StartSpeed), math.Round(hop.EndSpeed))
	if demo.Disturbance(f.Attempt, hop.Number) == "" {
		c.Figures(head.At(1, 0.5), paint.Right, paint.Heading, changeColor(theme, change), "%+.0f", change)
	}
	explain(inside, hop)
	c.Opacity = 1
}

// A demoHopCard shows only as much of a ledger as its demo supports, or says why the hop is not plain strafing.
type demoHopCard struct {
	hopCard
	track *demo.Track
}

func newDemoHopCard(track *demo.Track) instrument { return &demoHopCard{track: track} }

func (h *demoHopCard) drawPanel(f *Frame, r paint.Rect) {
	h.draw(f, r, func(r paint.Rect, hop *ledger.Hop) {
		if c, seen := f.Canvas, h.track.Hop(hop.Number); seen.Doubt == "" {
			DrawDemoLedger(c, r, f.Attempt, seen)
		} else {
			c.Flow(&r, paint.Small, c.Theme.Quiet, "Not plain strafing:", 0)
			c.Flow(&r, paint.Body, c.Theme.Text, seen.Doubt, 0)
		}
	})
}
