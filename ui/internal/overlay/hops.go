package overlay

import (
	"math"

	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

// The speed and the last hop stand below and to the right of the player, clear of the wish.
var (
	speedPlace = paint.Pt(26, 50)
	hopPlace   = paint.Pt(28, 86)
)

func (s *Scene) drawSpeed() {
	c, at := s.c, s.player.Add(speedPlace)
	speed := s.Attempt.State().Velocity.Speed()
	s.labels.text(at.Add(paint.Pt(c.FiguresWidth(paint.Large, "%.0f", speed)+6, 8)), paint.Left, paint.Body, c.Theme.Text.Fade(0.8), "u/s")
	s.labels.figure(at, paint.Left, paint.Large, c.Theme.Text, "%.0f", speed)
}

// A HopPart is one of the whole numbers that add up to a hop's change of speed.
type HopPart struct {
	Title  string
	Change float64
}

// Color returns that of a gain or a loss.
func (p HopPart) Color(theme *paint.Theme) paint.Color { return signColor(theme, p.Change) }

// HopParts splits a hop for showing. Only Quake's landings have friction that
// nobody can avoid; the ground is all the rest that happened there. What water took
// is in the net change, and in none of the parts.
func HopParts(hop *ledger.Hop, ruleset movement.Ruleset) (parts [3]HopPart, count int, net float64) {
	net, air, friction := math.Round(hop.EndSpeed)-math.Round(hop.StartSpeed), math.Round(hop.AirGain), math.Round(hop.Friction)
	net += math.Round(hop.Lines[levels.Triggers]) // what a pad or a teleport did is no part of it
	dry := net + math.Round(hop.Lines[levels.Water])
	if !ruleset.HopsCostSpeed() {
		if math.Abs(hop.EndSpeed-hop.StartSpeed-hop.AirGain+hop.Lines[levels.Triggers]+hop.Lines[levels.Water]) < 0.5 {
			air = dry // rounding must not make a loss of a clean hop
		}
		return [3]HopPart{{"air", air}, {"landing", dry - air}}, 2, net
	}
	return [3]HopPart{{"air", air}, {"friction", -friction}, {"ground", dry - air + friction}}, 3, net
}

// drawLastHop writes the last hop's gain and loss beside the player.
func (s *Scene) drawLastHop() {
	const showSeconds, leastShown = 2.5, 8
	hops, theme := s.Attempt.Hops(), &s.c.Theme
	takeOff, jumped := s.Attempt.LatestTakeOff()
	if len(hops) == 0 || !jumped || float64(s.Attempt.Tick()-takeOff)*s.Attempt.Rules().TickSeconds() > showSeconds {
		return
	}
	parts, count, _ := HopParts(&hops[len(hops)-1], s.Attempt.Rules().Ruleset())
	if count == 3 && math.Abs(parts[2].Change) < leastShown {
		count--
	}
	if water := math.Round(hops[len(hops)-1].Lines[levels.Water]); water != 0 {
		count = min(count, 2) + 1
		parts[count-1] = HopPart{"water", -water}
	}
	// On a small screen the line gives way to the panels at the right.
	at, width := s.player.Add(hopPlace), 0.0
	for _, part := range parts[:count] {
		width += s.c.FiguresWidth(paint.Strong, "%+.0f", part.Change) + labelSpace + s.c.Width(paint.Body, part.Title) + 12
	}
	_, middle, _ := Columns(s.view.Clip)
	at.X = min(at.X, middle.Right()+12-width)
	for _, part := range parts[:count] {
		color := part.Color(theme)
		s.labels.figure(at, paint.Left, paint.Strong, color, "%+.0f", part.Change)
		at.X += s.c.FiguresWidth(paint.Strong, "%+.0f", part.Change) + labelSpace
		s.labels.text(at, paint.Left, paint.Body, color, part.Title)
		at.X += s.c.Width(paint.Body, part.Title) + 12
	}
}

// drawHops lists the last few hops, newest first.
func (s *Scene) drawHops(r paint.Rect) {
	const headHeight, rowHeight = 46, 20
	c, theme, hops, ruleset := s.c, &s.c.Theme, s.Attempt.Hops(), s.Attempt.Rules().Ruleset()
	if len(hops) > 0 { // the panel grows with its list
		r = r.CutTop(min(r.H, headHeight+rowHeight*float64(len(hops))), 0)
	}
	inside, note := s.panel(r, "HOP")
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
		if math.Round(hops[i].Lines[levels.Water]) != 0 { // which is why the row does not add up
			drawLiquidSign(c, paint.Pt(inside.X+26, y), 5, movement.Water, true, rimColor(theme.Water))
		}
		for j, part := range parts[:count] {
			c.Figures(paint.Pt(inside.X+inside.W*columns[j], y), paint.Right, font, part.Color(theme), "%+.0f", part.Change)
		}
		c.Figures(paint.Pt(inside.Right(), y), paint.Right, font, theme.Text, "%+.0f", net)
	}
}

// drawLandingMarks rings the last two landings, in the colour of loss if they cost more than they must.
func (s *Scene) drawLandingMarks() {
	landings := s.Attempt.Landings()
	for i := max(0, len(landings)-2); i < len(landings); i++ {
		l, color := &landings[i], s.c.Theme.Text.Fade(0.8)
		at := s.view.Show(l.At)
		if !s.view.Clip.Holds(at) || l.Stayed {
			continue
		}
		if l.Ticks > 0 {
			color = s.c.Theme.Loss
			s.labels.text(at.Add(paint.Pt(-14, 0)), paint.Right, paint.Small, color.Fade(min(max((at.Sub(s.player).Len()-40)/40, 0), 1)), "late")
		}
		s.c.Ring(at, 7, 1.5, color)
	}
}
