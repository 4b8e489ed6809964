package instrument

import (
	"slices"

	"wishdir/levels"
	"wishdir/ui/internal/paint"
)

// RingRadius is that of the ring of angles round the player.
const RingRadius = 72

// The speed and the last hop stand below and to the right of the player, clear of the wish.
var (
	speedPlace = paint.Pt(26, 50)
	hopPlace   = paint.Pt(28, 86)
)

// newsPlace is the right end of a few words about the map, across from the last hop.
var newsPlace = paint.Pt(-28, 90)

// roundThePlayer has the boxes of the player with the arrows, and of the figures beside them.
var roundThePlayer = []paint.Rect{
	paint.Box(-RingRadius/2, -RingRadius/2, RingRadius, RingRadius),
	paint.Box(speedPlace.X, speedPlace.Y-26, 130, hopPlace.Y+16-(speedPlace.Y-26)),
}

const (
	margin     = 16
	gap        = 8
	hintHeight = 28 // of the line at the top about other storeys
	// lowestPlayer is how far down the screen any camera puts the player, as a share of its height.
	lowestPlayer = 0.67
)

// Columns splits area into its two columns of panels and what lies between.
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

// PlaceTowards returns a box of width by height that is as far from the player along way as it can be,
// and clear of the panels, the cue and the figures beside the player.
func (f *Frame) PlaceTowards(way paint.Point, width, height float64) paint.Rect {
	_, room, _ := Columns(f.View.Clip)
	room.CutTop(hintHeight, 0)
	room.H = cueTop(f) - gap - room.Y
	centres, far := room.Inset(min(width, room.W)/2, height/2), f.View.Clip.W+f.View.Clip.H
	_, leave := centres.ClipLine(f.Player, f.Player.Step(way, far))
	at := f.Player.Step(way, far*max(leave, 0))
	box := paint.Box(min(max(at.X, centres.X), centres.Right())-width/2, min(max(at.Y, centres.Y), centres.Bottom())-height/2, width, height)

	figures := roundThePlayer[1]
	figures.X, figures.Y, figures.W = figures.X+f.Player.X-gap, figures.Y+f.Player.Y, figures.W+gap+2*margin
	switch {
	case box.Clearance(figures) >= 0:
	case at.X < figures.X+margin:
		box.X = figures.X - width
	case figures.Right()+width <= room.Right():
		box.X = figures.Right()
	default:
		box.X, box.Y = room.Right()-width, figures.Y-height
	}
	return box
}

// cueTop returns where the middle column begins behind the player.
func cueTop(f *Frame) float64 {
	return max(f.Player.Y, f.View.Clip.At(0, lowestPlayer).Y) + hopPlace.Y + 12
}

// DrawPanels lays out and draws the panels of the instruments that are on, in the clip of f's
// view. It leaves freeLeft and freeRight of the top of the two side columns to the caller.
func (s *Set) DrawPanels(f *Frame, freeLeft, freeRight float64) {
	s.noteData(f)
	area := f.View.Clip
	left, middle, right := Columns(area)
	left.CutTop(freeLeft, gap)
	right.CutTop(freeRight, gap)
	drawKit(f, &left)
	if f.Card.W > 0 && f.Card.X < left.Right()+gap {
		left.H = f.Card.Y - gap - left.Y
	}

	// The middle column is clear ahead of the player. What has no room behind them
	// stands at the foot of a side column.
	top := middle.CutTop(cueTop(f)-middle.Y, 0)
	middle.H += margin - gap
	cue := middle.CutTop(cueHeight, gap/2)
	// A rocket jump from a standstill goes backwards, so then it is the way behind that must be clear.
	if at, shown := f.shotLanding(); shown && at.Y > f.Player.Y && f.Attempt.State().OnGround {
		cue.Y = top.Y + hintHeight
	}
	s.shotHasPanel = f.showsShot() && !isNarrow(area) && left.H >= leastAimHeight
	if s.shotHasPanel { // it takes its room first, and is never among the panels left out
		s.DrawPanel(f, left.CutBottom(min(aimHeight, left.H), gap), levels.JumpArc)
		middle.H = 0 // which sends the strip and the keys to the sides
	}
	if f.Shown.Has(levels.AngleStrip) {
		if r, ok := cutFoot(&middle, &left, stripHeight); ok && s.hadData.panels.Has(levels.AngleStrip) {
			s.DrawPanel(f, r.Centred(480, stripHeight), levels.AngleStrip)
		}
	}
	if f.Shown.Has(levels.KeysHeld) {
		if r, ok := cutFoot(&middle, &right, keysHeight); ok {
			s.DrawPanel(f, r, levels.KeysHeld)
		}
	}
	s.DrawPanel(f, cue, levels.Cues) // with the cues off, it still shows the hint
	if isNarrow(area) || f.FewPanels {
		return
	}
	if meter := meterOf(f); meter != levels.NoMeter && left.H >= meterHeight {
		if r := left.CutTop(meterHeight, gap); s.hadData.meter {
			drawGivingWay(f, r, func() { drawMeter(f, r, meter) })
		}
	}
	s.stack(f, left, leftColumn)
	s.stack(f, right, rightColumn)
}

// cutFoot cuts a place of height from the foot of middle, or failing that of side.
func cutFoot(middle, side *paint.Rect, height float64) (paint.Rect, bool) {
	switch {
	case middle.H >= height:
		return middle.CutBottom(height, gap), true
	case side.H >= height && side.W > 0 && side.W < middle.W:
		return side.CutBottom(height, gap), true
	}
	return paint.Rect{}, false
}

// stack draws the panels of the column which in r. An empty one keeps its place, so that none ever moves.
func (s *Set) stack(f *Frame, r paint.Rect, which column) {
	var fitting levels.Set[levels.Instrument]
	room, shown := r.H+gap, f.Shown.With(levels.JumpArc, f.Shown.Has(levels.JumpArc) && !f.isArmed())
	for _, spec := range slices.Backward(specs[:]) {
		if spec.column == which && shown.Has(spec.id) && spec.height+gap <= room {
			fitting, room = fitting.With(spec.id, true), room-spec.height-gap
		}
	}
	for i := range specs {
		if spec := &specs[i]; fitting.Has(spec.id) {
			if place := r.CutBottom(spec.height, gap); s.hadData.panels.Has(spec.id) {
				s.DrawPanel(f, place, spec.id)
			}
		}
	}
}

// drawTitledPanel draws a panel in r. It returns the room inside it, and the place for
// a note at the right of title.
func drawTitledPanel(c *paint.Canvas, r paint.Rect, title string) (inside paint.Rect, note paint.Point) {
	c.Panel(r)
	inside = r.Inset(14, 11)
	head := inside.CutTop(18, 4)
	c.Label(head, paint.Left, paint.Small, c.Theme.Quiet, title)
	return inside, head.At(1, 0.5)
}
