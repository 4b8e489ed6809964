package report

import (
	"wishdir/game/coach"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// panelFrame is the height that [TitledPanel] keeps for itself.
const panelFrame = 48

// TitledPanel draws a panel at place with title, and returns the room inside.
func TitledPanel(c *paint.Canvas, place paint.Rect, title string) paint.Rect {
	c.Panel(place)
	place = place.Inset(16, 12)
	c.Label(place.CutTop(18, 6), paint.Left, paint.Small, c.Theme.Quiet, title)
	return place
}

// stripedCard draws card with an edge in color and a small caption, and returns the room under that.
func stripedCard(f *widget.Form, card paint.Rect, color paint.Color, caption string) paint.Rect {
	f.Panel(card)
	f.Round(paint.Box(card.X, card.Y, 6, card.H), 3, color)
	inside := card.Inset(26, 12)
	f.Label(inside.CutTop(20, 0), paint.Left, paint.Small, color, caption)
	return inside
}

// DrawAdvice draws advice on a card that it cuts from the top of area. Beside the words is a button for the first of
// actions, or else, unless the advice is in seconds, what it is worth.
func DrawAdvice(f *widget.Form, area *paint.Rect, keys *shell.Keys, advice *coach.Advice, actions ...widget.Action) {
	worthNote := "on average, with the same hand"
	if advice.IsOnRunUp() {
		worthNote = "at the take-off"
	}
	headline, detail, font := keys.Fill(advice.Headline), keys.Fill(advice.Detail), paint.Heading
	caption, asideWidth, showsWorth := "CHANGE ONE THING", 0.0, advice.IsInSpeed()
	if !advice.Blames || advice.IsOnRunUp() && !advice.Circle.Fault.HasCure() {
		caption, font = "THE COACH", paint.Strong
	}
	if len(actions) > 0 {
		asideWidth = f.Width(paint.Strong, actions[0].Label) + 32 + 16
	} else if showsWorth {
		asideWidth = max(f.Width(paint.Small, worthNote), f.FiguresWidth(paint.Large, "%+.0f u/s", advice.Worth)) + 24
	}
	width := area.W - 52 - asideWidth
	if advice.Seconds > 0 && f.Width(font, headline) > width {
		font = paint.Strong
	}
	card := area.CutTop(46+f.Height(font, width, headline)+f.Height(paint.Body, width, detail), 12)
	inside := stripedCard(f, card, f.Theme.Gain, caption)
	if aside := inside.CutRight(asideWidth, 0); len(actions) > 0 {
		f.Buttons(paint.Box(aside.X+16, card.Centre().Y-20, aside.W-16, 40), false, actions[0])
	} else if showsWorth {
		aside.Y, aside.H = card.Centre().Y-31, 62
		f.Figures(aside.CutTop(44, 0).At(1, 0.5), paint.Right, paint.Large, f.Theme.Gain, "%+.0f u/s", advice.Worth)
		f.Label(aside, paint.Right, paint.Small, f.Theme.Quiet, worthNote)
	}
	f.Flow(&inside, font, f.Theme.Text, headline, 0)
	f.Flow(&inside, paint.Body, f.Theme.Text.Fade(0.75), detail, 0)
}
