package overlay

import (
	"math"
	"slices"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/demo"
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/ui/internal/paint"
)

// LedgerRow is the height of one line of a ledger.
const LedgerRow = 19

// drawCard shows the last hop's ledger.
func (s *Scene) drawCard(r paint.Rect) {
	c, theme := s.c, &s.c.Theme
	inside, note := s.panel(r, "LAST HOP")
	hops := s.Attempt.Hops()
	if len(hops) == 0 {
		c.Paragraph(inside.Inset(0, 8), paint.Left, paint.Small, theme.Quiet, "After two jumps in a row, this shows where every unit of speed went.")
		return
	}
	hop := &hops[len(hops)-1]
	c.Opacity = s.card.opacity(s, hop.Number)
	c.Figures(note, paint.Right, paint.Small, theme.Quiet, "%.0f", float64(hop.Number))
	head := inside.CutTop(28, 2)
	change := math.Round(hop.EndSpeed) - math.Round(hop.StartSpeed)
	c.Figures(head.At(0, 0.5), paint.Left, paint.Heading, theme.Text, "%.0f → %.0f", math.Round(hop.StartSpeed), math.Round(hop.EndSpeed))
	c.Figures(head.At(1, 0.5), paint.Right, paint.Heading, signColor(theme, change), "%+.0f", change)

	if footage := demo.TrackOf(s.Attempt); footage == nil {
		account := hop.Shown()
		LedgerFor(c, inside, &account, coach.Excused(s.Attempt))
	} else if seen := footage.Hop(hop.Number); seen.Doubt == "" {
		DemoLedger(c, inside, s.Attempt, seen)
	} else {
		c.Flow(&inside, paint.Small, theme.Quiet, "Not judged:", 0)
		c.Flow(&inside, paint.Body, theme.Text, seen.Doubt, 0)
	}
	c.Opacity = 1
}

// DemoLedger is [Ledger] for a judged hop of a demo, with no more in its names than the demo shows.
func DemoLedger(c *paint.Canvas, r paint.Rect, run *game.Attempt, hop *demo.Hop) {
	drawLedger(c, r, &hop.Account, coach.Excused(run), func(cause levels.Cause) string { return demo.TrackOf(run).Title(cause, hop) })
}

// Ledger draws an account as bars: the possible gain, then the causes by size.
// Those that do not fit are summed in a last line, so that it always adds up.
func Ledger(c *paint.Canvas, r paint.Rect, account *ledger.Account) { LedgerFor(c, r, account, 0) }

// LedgerFor is [Ledger] with some causes set back: they come last, and faint. Landing
// friction, which nobody can avoid, comes first, so that it is always named.
func LedgerFor(c *paint.Canvas, r paint.Rect, account *ledger.Account, setBack levels.Set[levels.Cause]) {
	drawLedger(c, r, account, setBack, ledger.Title)
}

func drawLedger(c *paint.Canvas, r paint.Rect, account *ledger.Account, setBack levels.Set[levels.Cause], titleOf func(levels.Cause) string) {
	var buffer [levels.CauseCount]levels.Cause
	causes := account.Ranked(0.5, buffer[:0])
	rank := func(cause levels.Cause) int {
		if cause == levels.LandingFriction {
			return -1
		} else if setBack.Has(cause) {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(causes, func(a, b levels.Cause) int { return rank(a) - rank(b) })
	longest := max(account.Possible, 1)
	for _, cause := range causes {
		longest = max(longest, math.Abs(account.Lines[cause]))
	}
	row := func(title string, change float64, color paint.Color) {
		line := r.CutTop(LedgerRow, 0)
		c.Figures(line.CutRight(42, 0).At(1, 0.5), paint.Right, paint.Small, c.Theme.Text, "%+.0f", change)
		c.Label(line.CutLeft(106, 0), paint.Left, paint.Small, c.Theme.Text, title)
		c.Round(paint.Box(line.X, line.Y+5, max(3, line.W*min(1, math.Abs(change)/longest)), 9), 2.5, color)
	}
	row("possible", account.Possible, c.Theme.Gain)
	for i, cause := range causes {
		if r.H < 2*LedgerRow && i < len(causes)-1 {
			rest := 0.0
			for _, cause := range causes[i:] {
				rest -= account.Lines[cause]
			}
			row("the rest", rest, c.Theme.Quiet)
			return
		}
		color := CauseColor(&c.Theme, cause)
		if account.Lines[cause] < 0 {
			color = c.Theme.Gain // a slope, rounding or a run-up can give speed
		}
		opacity := c.Opacity
		if rank(cause) > 0 {
			c.Opacity *= 0.45
		}
		row(titleOf(cause), -account.Lines[cause], color)
		c.Opacity = opacity
	}
}
