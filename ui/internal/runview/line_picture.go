package runview

import (
	"wishdir/game"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/scene"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/terrain"
	"wishdir/ui/internal/widget"
)

// A LinePicture shows from above what the search has found. Keep it from frame to frame.
type LinePicture struct {
	// Level is the ground, which must have been prepared.
	Level *levels.Level
	// Beside is a player's own path to show too, unless its Run is nil.
	Beside terrain.Part

	run    *game.Attempt
	line   *scene.Line
	labels paint.Labels
	points []paint.Point // only a buffer
}

// Draw draws the level in r with run on it, which may be nil. With inDetail it names the keys and the speeds.
func (p *LinePicture) Draw(env *shell.Env, c *paint.Canvas, r paint.Rect, run *game.Attempt, inDetail bool) {
	if run != p.run && run != nil {
		p.run, p.line = run, scene.NewLine(run, &env.Keys)
	}
	var own []game.Sample
	storeyOf := run
	if p.Beside.Run != nil {
		own, storeyOf = p.Beside.Run.Samples()[p.Beside.From:p.Beside.To+1], p.Beside.Run
	}
	view, start := p.viewOf(r, run, own)
	c.Fill(r, c.Theme.Void)
	env.Terrain(p.Level).DrawUnder(c, &view, storeyOf)
	c.Fill(r, c.Theme.Void.Fade(0.3)) // so that the line shows on a floor of any hue
	drawGoals(c, &view, p.Level)
	p.points = terrain.DrawPlainPath(c, &view, own, 2, c.Theme.Text.Fade(0.8), p.points)
	if run != nil {
		p.line.DrawFromAbove(c, &view, &p.labels, inDetail)
		outlined := c.Outlined
		c.Outlined = true
		p.labels.Draw(c)
		c.Outlined = outlined
	}
	at, way := view.Show(start.Origin), view.Facing(start.Yaw)
	c.Arrowhead(at.Step(way, 6), way, 12, c.Theme.Text)
	c.Border(r, 4, 1.5, c.Theme.Grid)
}

// drawGoals outlines the landing of level, or its gates.
func drawGoals(c *paint.Canvas, view *paint.View, level *levels.Level) {
	const width = 1.5
	color := c.Theme.Gain.Fade(0.7)
	if platform := level.Platform(); platform != nil {
		terrain.DrawPlatform(c, view, platform, width, color)
		return
	}
	for i := range level.Gates {
		outline := level.Gates[i].Outline
		for corner := range outline {
			view.DrawLine(c, outline.Corner(corner), outline.Corner(corner+1), width, color)
		}
	}
}

// viewOf fits into r the player's own path, or else the gates and run. It returns the start too.
func (p *LinePicture) viewOf(r paint.Rect, run *game.Attempt, own []game.Sample) (paint.View, game.Pose) {
	const border = 130 // units
	start := game.Pose{Origin: p.Level.Spots[0].Feet, Yaw: p.Level.Spots[0].Yaw}
	if own == nil && run != nil {
		own = run.Samples()
	}
	if own != nil {
		start = own[0].Pose()
	}
	low, high := start.Origin, start.Origin
	include := func(at movement.Vec) {
		low.X, low.Y = min(low.X, at.X-border), min(low.Y, at.Y-border)
		high.X, high.Y = max(high.X, at.X+border), max(high.Y, at.Y+border)
	}
	include(start.Origin)
	for i := range own {
		include(own[i].Origin())
	}
	for i := range p.Level.Gates {
		include(p.Level.Gates[i].Outline.Centre())
	}
	view := paint.Overview(r.Inset(8, 8), low, high)
	view.Clip = r
	return view, start
}

// DrawProgress cuts a bar from the top of column, of which the share done is filled.
func DrawProgress(f *widget.Form, column *paint.Rect, done float64) {
	bar := column.CutTop(6, 12)
	f.Round(bar, 3, f.Theme.Grid)
	f.Round(bar.CutLeft(bar.W*min(max(done, 0.02), 1), 0), 3, f.Theme.Gain)
}

// LayOutSearch lays out the head of a page about a search, with title. It returns the places for the picture, the words and the buttons.
func LayOutSearch(f *widget.Form, title string) (picture, words, buttons paint.Rect) {
	const narrow = 640
	area := f.Room().Inset(24, 16).Centred(1152, 760)
	f.Label(area.CutTop(36, 10), paint.Left, paint.Heading, f.Theme.Text, title)
	buttons = area.CutBottom(widget.RowHeight, 12)
	if area.W < narrow {
		return area.CutTop(area.H*0.4, 12), area, buttons
	}
	words = area.CutRight(max(370, area.W*0.38), 20)
	return area, words, buttons
}
