package scene

import (
	"math"
	"slices"
	"strings"

	"wishdir/game"
	"wishdir/game/control"
	"wishdir/game/line/explain"
	"wishdir/movement"
	"wishdir/ui/internal/instrument"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/terrain"
)

// A Line is a run as it lies on the ground, to be followed: thin on foot and wide in the air, with a ring and the
// speed at each take-off, a cross and the pitch at each shot, and the keys wherever they change.
type Line struct {
	samples  []game.Sample
	pieces   [][2]int // positions between which it is all in the air or all on the ground
	takeOffs []int    // the position before each jump
	shots    []int    // the position after each rocket, and after the first ball of a stream of plasma
	keys     []keyMark
	points   []paint.Point // only a buffer
}

// A keyMark names the keys that are held from the position tick on.
type keyMark struct {
	tick  int
	label string
}

// NewLine prepares run for drawing. words names the player's keys.
func NewLine(run *game.Attempt, words instrument.Words) *Line {
	const longestPiece = 24  // ticks, so that a piece keeps to one storey
	const longestPause = 0.3 // seconds, in a stream
	l, lastShot := &Line{samples: run.Samples()}, 0
	for from, i := 0, 1; i < len(l.samples); i++ {
		if l.samples[i].Jumped {
			l.takeOffs = append(l.takeOffs, i-1)
		}
		if l.samples[i].Fired != movement.NoWeapon {
			if lastShot == 0 || run.SecondsAt(i)-run.SecondsAt(lastShot) > longestPause {
				l.shots = append(l.shots, i)
			}
			lastShot = i
		}
		if i == len(l.samples)-1 || l.samples[i+1].OnGround != l.samples[i].OnGround || i-from == longestPiece {
			l.pieces, from = append(l.pieces, [2]int{from, i}), i
		}
	}
	for _, hold := range explain.Holds(run) {
		l.keys = append(l.keys, keyMark{hold.From, labelOf(hold.Keys, words)})
	}
	return l
}

func labelOf(keys control.Keys, words instrument.Words) string {
	var held []string
	actions := [...]control.Action{control.Forward, control.Back, control.Left, control.Right, control.Crouch}
	for i, down := range [...]bool{keys.Forward, keys.Back, keys.Left, keys.Right, keys.Crouch} {
		if down {
			held = append(held, words.Key(actions[i]))
		}
	}
	if held == nil {
		return "no key"
	}
	return strings.Join(held, "+")
}

// draw draws what is in sight of f. On other storeys it is faint.
func (l *Line) draw(f *instrument.Frame) {
	l.drawIn(f.Canvas, &f.View, &f.Labels, func(at movement.Vec) float64 {
		if !f.Terrain.IsMap() {
			return 1
		}
		return 1 - 0.8*paint.Between(math.Abs(at.Z-f.Pose.Origin.Z), 96, 192)
	}, f.Player)
}

// DrawFromAbove draws the whole line in view. With inDetail it marks the keys and the take-offs, and gives their text to labels.
func (l *Line) DrawFromAbove(c *paint.Canvas, view *paint.View, labels *paint.Labels, inDetail bool) {
	if !inDetail {
		labels = nil
	}
	l.drawIn(c, view, labels, func(movement.Vec) float64 { return 1 }, paint.Pt(-1000, -1000))
}

// drawIn draws the line in view, and its marks unless labels is nil. strength says how plain it is at a place, up to 1.
// No text is put round the point clear.
func (l *Line) drawIn(c *paint.Canvas, view *paint.View, labels *paint.Labels, strength func(movement.Vec) float64, clear paint.Point) {
	const aside, roomForKeys, clearance, longestLabel = 14, 18, 56, 70
	for _, piece := range l.pieces {
		end, width := &l.samples[piece[1]], 4.0
		if end.OnGround {
			width = 2
		}
		l.points = terrain.DrawPlainPath(c, view, l.samples[piece[0]:piece[1]+1], width, c.Theme.Ghost.Fade(0.8*strength(end.Origin())), l.points)
	}
	if labels == nil {
		return
	}
	// beside returns where and how to write at the position tick, on the right of the way if side is 1 and its left if −1.
	beside := func(tick int, side float64) (at paint.Point, align paint.Align, fade float64) {
		on := view.Show(l.samples[tick].Origin())
		out := view.Along(l.samples[min(tick+1, len(l.samples)-1)].Pose().Velocity).Unit().Right()
		at, align = on.Step(out, side*aside), paint.Left
		if at.X < on.X {
			align = paint.Right
		}
		if inside := view.Clip.Inset(4, 12); !inside.Holds(at) || !inside.Holds(at.Add(paint.Pt(math.Copysign(longestLabel, at.X-on.X), 0))) {
			return at, align, 0
		}
		return at, align, paint.Between(strength(l.samples[tick].Origin()), 0.5, 1) * paint.Between(at.Sub(clear).Len(), clearance, clearance+aside)
	}
	var last paint.Point
	for i, mark := range l.keys {
		on := view.Show(l.samples[mark.tick].Origin())
		if !view.Clip.Inset(4, 4).Holds(on) || i > 0 && on.Sub(last).Len() < roomForKeys {
			continue
		}
		last = on
		at, align, fade := beside(mark.tick, -1)
		c.Disc(on, 3, c.Theme.Text.Fade(0.9*strength(l.samples[mark.tick].Origin())))
		labels.Text(at, align, paint.Small, c.Theme.Text.Fade(0.9*fade), mark.label)
	}
	for _, tick := range l.takeOffs {
		if on := view.Show(l.samples[tick].Origin()); view.Clip.Inset(9, 9).Holds(on) {
			at, align, fade := beside(tick, 1)
			c.Ring(on, 7, 2.5, c.Theme.Cap.Fade(strength(l.samples[tick].Origin())))
			labels.Figure(at, align, paint.Small, c.Theme.Cap.Fade(fade), "jump %.0f", l.samples[tick].Speed())
		}
	}
	for _, tick := range l.shots {
		const arm = 10
		if on := view.Show(l.samples[tick].Origin()); view.Clip.Inset(arm, arm).Holds(on) {
			at, align, fade := beside(tick, 1)
			if i := slices.IndexFunc(l.takeOffs, func(jump int) bool { return view.Show(l.samples[jump].Origin()).Sub(on).Len() < roomForKeys }); i >= 0 {
				at, align, fade = beside(l.takeOffs[i], 1)
				at.Y += 1.3 * paint.Small.Line() // under the words of its jump
			}
			ink := c.Theme.Loss.Fade(strength(l.samples[tick].Origin()))
			c.Line(on.Add(paint.Pt(-arm, -arm)), on.Add(paint.Pt(arm, arm)), 2.5, ink)
			c.Line(on.Add(paint.Pt(-arm, arm)), on.Add(paint.Pt(arm, -arm)), 2.5, ink)
			labels.Figure(at, align, paint.Small, c.Theme.Loss.Fade(fade), "fire %.0f°", l.samples[tick].Pose().Pitch)
		}
	}
}
