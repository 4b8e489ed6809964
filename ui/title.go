package ui

import (
	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/coach"
	"wishdir/game/config"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/overlay"
	"wishdir/ui/paint"
)

// title is the first page, and the one under all the others.
type title struct {
	*app
	picture *overlay.Scene
}

// specimen returns a still of a well-aimed tick in mid-hop, for pages that show the instruments.
func (a *app) specimen() *overlay.Scene {
	level := a.builtIn(levels.GapsID)
	run := game.Demonstrate(level, movement.Quake.Rules(), bot.Learner(), 3)
	const seconds = 3.2
	run.Seek(int(seconds / run.Rules().TickSeconds()))
	for run.Last().Verdict() != coach.OnTarget && run.Advance() {
	}
	s := a.scene(level)
	s.Attempt, s.Pose = run, run.Pose(float64(run.Tick()))
	s.Settings = &config.Config{Zoom: 1.2}
	return s
}

// layMasthead draws the picture and the name, and returns the column below the name.
func layMasthead(f *form, picture *overlay.Scene, height float64) paint.Rect {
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
	name := column.CutTop(60, 0)
	width := f.Label(name, paint.Left, paint.Huge, f.Theme.Text, "wish")
	name.CutLeft(width, 0)
	f.Label(name, paint.Left, paint.Huge, f.Theme.Gain, "dir")
	f.Label(column.CutTop(24, 16), paint.Left, paint.Body, f.Theme.Quiet, "Learn to strafe-jump, on the real physics.")
	return column
}

func (t *title) lay(f *form) {
	if t.picture == nil {
		t.picture = t.specimen()
	}
	column := layMasthead(f, t.picture, 506)
	f.Text(f.Bounds().At(0, 1).Add(paint.Pt(12, -14)), paint.Left, paint.Small, f.Theme.Quiet.Fade(0.6), t.options.Version)
	if t.host.traits().touchOnly {
		f.Flow(&column, paint.Body, f.Theme.Text, "Playing needs a mouse and a keyboard, and this device seems to have neither. "+
			"You can still watch the demonstrations, and runs that others have shared.", 16)
		if f.tile(column.CutTop(60, rowGap), "Watch the drills", "An expert bot shows each trick", true) {
			t.openCourses()
		}
		if f.button(next(&column), "Open a replay") {
			t.host.pickFiles()
		}
		return
	}

	t.layWaysToPlay(f, &column)
	if ruleset, changed := choice(f, column.CutTop(rowHeight, 20), "Ruleset", t.config.Ruleset, rulesetTitles()...); changed {
		t.change(func(c *config.Config) { c.Ruleset = ruleset })
	}
	f.buttons(next(&column), false, offer{"Replays", t.openReplays}, offer{"Progress", t.openProgress})
	offers := []offer{
		{"Settings", func() { t.push(t.menu(&settings{app: t.app})) }},
		{"Help", func() { t.push(t.menu(&help{app: t.app})) }},
	}
	if !t.host.traits().browser {
		offers = append(offers, offer{"Quit", t.host.quit})
	}
	f.buttons(next(&column), false, offers...)
}

// layWaysToPlay leads with free play, or with the drills while a newcomer's course is under way.
func (t *title) layWaysToPlay(f *form, column *paint.Rect) {
	ways := []struct {
		label, about string
		open         func()
	}{
		{"Free play", "Open ground, with every instrument", func() { t.enter(t.builtIn(levels.FieldID)) }},
		{"Drills", "Guided, from a first jump to speedrun tricks", t.openCourses},
		{"Gap course", "Six gaps, each wider, against the clock", func() { t.enter(t.builtIn(levels.GapsID)) }},
	}
	if last, suggested := t.career.LastPlayed(), t.suggested(); last != nil && suggested != nil {
		ways[1].about = "Next: " + suggested.Title
		if course, _ := t.career.Catalog.CourseOf(suggested); course.Gentle && last.Drill.Course == course.ID {
			ways[0], ways[1] = ways[1], ways[0]
		}
	}
	for i, way := range ways {
		if f.tile(column.CutTop(60, rowGap), way.label, way.about, i == 0) {
			way.open()
		}
	}
}

// suggested returns the drill to play next, or nil.
func (a *app) suggested() *levels.Level {
	last := a.career.LastPlayed()
	if last != nil && a.career.Standing(last, last.Ruleset).Medal == levels.NoMedal {
		return last
	}
	return a.career.Suggest(last)
}
