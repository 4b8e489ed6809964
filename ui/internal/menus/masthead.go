package menus

import (
	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/coach"
	"wishdir/game/config"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
	"wishdir/ui/overlay"
	"wishdir/ui/paint"
)

// sampleScene returns a still of a well-aimed tick in mid-hop, for pages that show the instruments.
func sampleScene(env *shell.Env) *overlay.Scene {
	level := env.BuiltIn(levels.GapsID)
	run := game.Demonstrate(level, movement.Quake.Rules(), bot.Learner(), 3)
	const seconds = 3.2
	run.Seek(int(seconds / run.Rules().TickSeconds()))
	for run.Last().Verdict() != coach.OnTarget && run.Advance() {
	}
	s := env.NewScene(level)
	s.Attempt, s.Pose = run, run.Pose(float64(run.Tick()))
	s.Settings = &config.Config{Zoom: 1.2}
	return s
}

// layOutMasthead draws the picture and the name, and returns the column below the name.
func layOutMasthead(f *widget.Form, picture *overlay.Scene, height float64) paint.Rect {
	area := f.Bounds()
	column := area.Inset(max(24, (area.W-1040)/2), 16)
	column.W = min(column.W, 400)
	if art := paint.Box(column.Right(), 0, area.W-column.Right(), area.H); art.W > 240 {
		picture.Instruments = levels.SetOf(levels.WishArrows, levels.AirCap, levels.Trail, levels.Edges, levels.JumpArc, levels.HopLosses)
		picture.DrawWorld(f.Canvas, art, 0)
		f.Gradient(paint.Box(art.X, 0, 120, art.H), f.Theme.Void, f.Theme.Void.Fade(0))
		f.Fill(paint.Box(0, 0, art.X, art.H), f.Theme.Void)
	} else {
		column = area.Inset(24, 16).Centred(440, area.H)
	}
	column = column.Centred(column.W, height)
	column.Y = max(0, min(column.Y, f.Room().Bottom()-height))
	name := column.CutTop(60, 0)
	width := f.Label(name, paint.Left, paint.Huge, f.Theme.Text, "wish")
	name.CutLeft(width, 0)
	f.Label(name, paint.Left, paint.Huge, f.Theme.Gain, "dir")
	f.Label(column.CutTop(24, 16), paint.Left, paint.Body, f.Theme.Quiet, "Learn to strafe-jump, on the real physics.")
	return column
}
