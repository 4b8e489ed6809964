package instrument

import (
	"math"

	"wishdir/game/demo"
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/terrain"
)

// hopLosses shows what each hop gained in the air, and what its landing took.
type hopLosses struct{ noParts }

// hopList is a table of the same for the last few hops.
type hopList struct{ noParts }

func (hopList) hasData(f *Frame) bool { return f.hasHopped() }

// A HopPart is one of the whole numbers that add up to a hop's change of speed.
type HopPart struct {
	Title  string
	Change float64
}

// Color returns the colour of p, as a gain or a loss.
func (p HopPart) Color(theme *paint.Theme) paint.Color { return changeColor(theme, p.Change) }

// HopParts splits the change of speed in hop into count parts. Only in Quake do landings have
// friction that nobody can avoid; there "ground" is all else that happened on the ground.
// What water took is in net, and in none of the parts.
func HopParts(hop *ledger.Hop, ruleset movement.Ruleset) (parts [3]HopPart, count int, net float64) {
	net, air, friction := math.Round(hop.EndSpeed)-math.Round(hop.StartSpeed), math.Round(hop.AirGain), math.Round(hop.Friction)
	thrown := hop.Lines[levels.Triggers] + hop.Lines[levels.Shot]
	net += math.Round(thrown) // what a pad, a teleport or a shot did is no part of it
	dry := net + math.Round(hop.Lines[levels.Water])
	if !ruleset.HopsCostSpeed() {
		if math.Abs(hop.EndSpeed-hop.StartSpeed-hop.AirGain+thrown+hop.Lines[levels.Water]) < 0.5 {
			air = dry // rounding must not make a loss of a clean hop
		}
		return [3]HopPart{{"air", air}, {"landing", dry - air}}, 2, net
	}
	return [3]HopPart{{"air", air}, {"friction", -friction}, {"ground", dry - air + friction}}, 3, net
}

// drawAround writes the last hop's gain and loss beside the player.
func (hopLosses) drawAround(f *Frame) {
	const showSeconds, leastShown = 2.5, 8
	hops, theme := f.Attempt.Hops(), &f.Canvas.Theme
	if seconds, jumped := f.sinceTakeOff(); len(hops) == 0 || !jumped || seconds > showSeconds {
		return
	}
	if demo.Disturbance(f.Attempt, hops[len(hops)-1].Number) != "" {
		return
	}
	parts, count, _ := HopParts(&hops[len(hops)-1], f.Attempt.Rules().Ruleset())
	if count == 3 && math.Abs(parts[2].Change) < leastShown {
		count--
	}
	if water := math.Round(hops[len(hops)-1].Lines[levels.Water]); water != 0 {
		count = min(count, 2) + 1
		parts[count-1] = HopPart{"water", -water}
	}
	// On a small screen the line gives way to the panels at the right.
	at, width := f.Player.Add(hopPlace), 0.0
	for _, part := range parts[:count] {
		width += f.Canvas.FiguresWidth(paint.Strong, "%+.0f", part.Change) + paint.LabelSpace + f.Canvas.Width(paint.Body, part.Title) + 12
	}
	_, middle, _ := Columns(f.View.Clip)
	at.X = min(at.X, middle.Right()+12-width)
	for _, part := range parts[:count] {
		color := part.Color(theme)
		f.Labels.Figure(at, paint.Left, paint.Strong, color, "%+.0f", part.Change)
		at.X += f.Canvas.FiguresWidth(paint.Strong, "%+.0f", part.Change) + paint.LabelSpace
		f.Labels.Text(at, paint.Left, paint.Body, color, part.Title)
		at.X += f.Canvas.Width(paint.Body, part.Title) + 12
	}
}

// drawPanel lists the last few hops, newest first.
func (hopList) drawPanel(f *Frame, r paint.Rect) {
	const headHeight, rowHeight = 46, 20
	c, theme, hops, ruleset := f.Canvas, &f.Canvas.Theme, f.Attempt.Hops(), f.Attempt.Rules().Ruleset()
	if len(hops) > 0 { // the panel grows with its list
		r = r.CutTop(min(r.H, headHeight+rowHeight*float64(len(hops))), 0)
	}
	inside, note := drawTitledPanel(f.Canvas, r, "HOP")
	parts, count, _ := HopParts(&ledger.Hop{}, ruleset)
	columns := [...]float64{0.27, 0.55, 0.82}
	if count == 2 {
		columns = [...]float64{0.4, 0.72, 0}
	}
	for i, part := range parts[:count] {
		c.Text(paint.Pt(inside.X+inside.W*columns[i], note.Y), paint.Right, paint.Small, theme.Quiet, part.Title)
	}
	c.Text(note, paint.Right, paint.Small, theme.Quiet, "net")
	if len(hops) == 0 {
		c.Paragraph(inside.Inset(0, 8), paint.Left, paint.Small, theme.Quiet, "Each hop is listed here: what the air gave, and what the landing took.")
	}
	for i := len(hops) - 1; i >= 0 && inside.H >= rowHeight; i-- {
		y, font := inside.CutTop(rowHeight, 0).Centre().Y, paint.Small
		if i == len(hops)-1 {
			font = paint.Strong
		}
		parts, count, net := HopParts(&hops[i], ruleset)
		c.Figures(paint.Pt(inside.X, y), paint.Left, paint.Small, theme.Quiet, "%.0f", float64(hops[i].Number))
		if cause := demo.Disturbance(f.Attempt, hops[i].Number); cause != "" {
			c.Text(paint.Pt(inside.Right(), y), paint.Right, paint.Small, theme.Quiet, cause)
			continue
		}
		if math.Round(hops[i].Lines[levels.Water]) != 0 { // the sign says why the row does not add up
			terrain.DrawLiquidSign(c, paint.Pt(inside.X+26, y), 5, movement.Water, true, terrain.RimColor(theme.Water))
		}
		for j, part := range parts[:count] {
			c.Figures(paint.Pt(inside.X+inside.W*columns[j], y), paint.Right, font, part.Color(theme), "%+.0f", part.Change)
		}
		c.Figures(paint.Pt(inside.Right(), y), paint.Right, font, theme.Text, "%+.0f", net)
	}
}

// drawOnFloor rings the last two landings, in the colour of loss if they cost more than they must.
func (hopLosses) drawOnFloor(f *Frame) {
	landings := f.Attempt.Landings()
	for i := max(0, len(landings)-2); i < len(landings); i++ {
		l, color := &landings[i], f.Canvas.Theme.Text.Fade(0.8)
		at := f.View.Show(l.At)
		if !f.View.Clip.Holds(at) || l.Stayed {
			continue
		}
		if l.Ticks > 0 {
			color = f.Canvas.Theme.Loss
			f.Labels.Text(at.Add(paint.Pt(-14, 0)), paint.Right, paint.Small, color.Fade(paint.Between(at.Sub(f.Player).Len(), 40, 80)), "late")
		}
		f.Canvas.Ring(at, 7, 1.5, color)
	}
}
