package instrument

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

// DrawLedger draws account in r as bars: the possible gain, then the causes by size. Those
// that do not fit are summed in a last line, so that it always adds up. The causes in
// excused come last, and faint. Landing friction, which nobody can avoid, comes first,
// so that it is always named.
func DrawLedger(c *paint.Canvas, r paint.Rect, account *ledger.Account, excused levels.Set[levels.Cause]) {
	drawLedger(c, r, account, excused, ledger.Title)
}

// DrawDemoLedger is [DrawLedger] for hop, a plain hop of the demo run. Its titles claim no more
// than the demo shows.
func DrawDemoLedger(c *paint.Canvas, r paint.Rect, run *game.Attempt, hop *demo.Hop) {
	drawLedger(c, r, &hop.Account, coach.Excused(run), func(cause levels.Cause) string { return demo.TrackOf(run).Title(cause, hop) })
}

func drawLedger(c *paint.Canvas, r paint.Rect, account *ledger.Account, excused levels.Set[levels.Cause], titleOf func(levels.Cause) string) {
	var buffer [levels.CauseCount]levels.Cause
	causes := account.Ranked(0.5, buffer[:0])
	rank := func(cause levels.Cause) int {
		if cause == levels.LandingFriction {
			return -1
		} else if excused.Has(cause) {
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

// CauseColor returns the colour of the ledger's line for cause.
func CauseColor(theme *paint.Theme, cause levels.Cause) paint.Color {
	switch cause {
	case levels.UnderTurn:
		return theme.TooLittle
	case levels.OverTurn:
		return theme.TooMuch
	case levels.LandingFriction, levels.EdgeFriction, levels.LateJump, levels.Contact, levels.OnFoot:
		return theme.Loss
	case levels.Water:
		return theme.Water
	}
	return theme.Quiet
}

// changeColor returns the colour of change, a gain or a loss of speed.
func changeColor(theme *paint.Theme, change float64) paint.Color {
	switch {
	case change >= 0.5:
		return theme.Gain
	case change <= -0.5:
		return theme.Loss
	}
	return theme.Quiet
}
