package menus

import (
	"sync"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/config"
	"wishdir/game/judge"
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/scene"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// sampleRun is a bot's run, stopped at a well-aimed tick in mid-hop. It is worked out once, as the game starts.
var sampleRun = sync.OnceValue(func() *game.Attempt {
	const seconds = 3.2
	catalog, _ := levels.BuiltIn() // the game has loaded the same files already
	file, _ := catalog.Find(levels.GapsID)
	level := file.Ready()
	rules, start := movement.Quake.Rules(), level.Spots[0]
	run, player := game.NewAttempt(level, rules, level.Spawn(movement.Quake, start), start.Yaw), bot.New(level, rules, bot.Learner(), 3)
	for run.Outcome() == judge.Playing && (run.Seconds() < seconds || run.Gauge().Verdict != ledger.OnTarget || run.State().OnGround) {
		run.Step(player.Command(run.State()))
	}
	return run
})

// sampleScene returns a still for the pages that show the instruments.
func sampleScene(env *shell.Env) *scene.Scene {
	run := sampleRun().Clone()
	s := env.NewScene(run.Level)
	s.Attempt, s.Pose = run, run.Pose(float64(run.Tick()))
	s.Settings = &config.Config{Zoom: 1.2}
	return s
}

// layOutMasthead draws picture and the game's name, at the top of a column of height. It returns the rest of the column.
func layOutMasthead(f *widget.Form, picture *scene.Scene, height float64) paint.Rect {
	area := f.Bounds()
	column := area.Inset(max(24, (area.W-1040)/2), 16)
	column.W = min(column.W, 400)
	if art := paint.Box(column.Right(), 0, area.W-column.Right(), area.H); art.W > 240 {
		picture.Instruments = levels.SetOf(levels.TurnGauge, levels.Speedometer, levels.WishArrows, levels.AirCap, levels.Trail, levels.Edges, levels.JumpArc, levels.HopLosses)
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
