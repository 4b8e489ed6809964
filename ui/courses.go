package ui

import (
	"fmt"
	"slices"

	"wishdir/game"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/paint"
)

// courses lists the drills, a course to a tab, and the player's own levels last.
type courses struct {
	*app
	tab     int
	variant movement.Ruleset // for a course that comes in two
}

func (a *app) openCourses() {
	a.complain(a.career.Book.Refresh())
	c := &courses{app: a, variant: a.config.Ruleset}
	m := a.menu(c)
	if level := a.suggested(); level != nil {
		c.tab = slices.IndexFunc(a.career.Catalog.Courses, func(course levels.Course) bool { return course.ID == level.Drill.Course })
		if len(a.variantsOf(level.Drill.Course)) > 1 {
			c.variant = level.Ruleset
		}
		m.focusOn(level.Drill.Order - 1)
	}
	a.push(m)
}

// variantsOf lists the rulesets that a course comes in.
func (a *app) variantsOf(course string) (rulesets []movement.Ruleset) {
	for _, level := range a.career.Catalog.Drills() {
		if level.Drill.Course == course && !slices.Contains(rulesets, level.Ruleset) {
			rulesets = append(rulesets, level.Ruleset)
		}
	}
	return rulesets
}

func (c *courses) lay(f *form) {
	catalog := c.career.Catalog
	var tabs []string
	for _, course := range catalog.Courses {
		tabs = append(tabs, course.Title)
	}
	f.tabbedPage("Drills", 1180, append(tabs, "Yours"), &c.tab, func(body *paint.Rect) {
		if c.tab == len(catalog.Courses) {
			c.layOwn(f, body)
			return
		}
		course := catalog.Courses[c.tab]
		f.Flow(body, paint.Body, f.Theme.Text.Fade(0.85), c.words.Fill(course.Intro), 14)
		variants := c.variantsOf(course.ID)
		var switcher paint.Rect
		if len(variants) > 1 {
			switcher = next(body)
			switcher.W = min(switcher.W, 360)
		}
		c.layCards(f, body, catalog.Course(course.ID, c.variant))
		if len(variants) > 1 {
			var titles []string
			for _, ruleset := range variants {
				titles = append(titles, ruleset.Title())
			}
			i, _ := choice(f, switcher, "Ruleset", max(0, slices.Index(variants, c.variant)), titles...)
			c.variant = variants[i]
		}
	})
}

func (c *courses) layOwn(f *form, body *paint.Rect) {
	where := "Put level files in " + c.options.Store.Locate(levelsFolder) + ", or drop one on any menu. A level reloads whenever you save it."
	if c.host.traits().browser {
		where = "Drop a level file on any menu, or open one here. It is kept in this browser."
	}
	f.Flow(body, paint.Body, f.Theme.Text.Fade(0.85), where+" docs/levels.md shows how to write one.", 14)
	if c.host.traits().browser {
		if row := next(body); f.button(row.CutLeft(200, 0), "Open a level") {
			c.host.pickFiles()
		}
	}
	c.layCards(f, body, c.career.Catalog.Own())
	for _, fault := range c.own.faults() {
		f.Flow(body, paint.Small, f.Theme.Loss, fault, 8)
	}
}

func (c *courses) layCards(f *form, body *paint.Rect, list []*levels.Level) {
	const narrowest, height = 210, 214
	across := max(1, int((body.W+12)/(narrowest+12)))
	suggested := c.suggested()
	for row := range slices.Chunk(list, across) {
		place := body.CutTop(height, 12)
		for i, level := range row {
			r := place.Column(i, across, 12)
			t := f.touch(r)
			if r.Bottom() > 0 && r.Y < f.Bounds().H {
				c.drawCard(f, r, level, t, level == suggested)
			}
			if t.activated {
				c.playOrWatch(level)
			}
		}
	}
}

// playOrWatch opens a level, or shows its demonstration on a device that cannot play.
func (a *app) playOrWatch(level *levels.Level) {
	if !a.host.traits().touchOnly {
		a.enter(level)
	} else if demo := a.career.Expert(level, level.Rules(a.config.Physics[a.config.Ruleset])); demo != nil {
		a.watch(demo, "The expert")
	} else {
		a.warn("Playing needs a mouse and a keyboard, and this level has no demonstration.")
	}
}

func (c *courses) drawCard(f *form, r paint.Rect, level *levels.Level, t touch, suggested bool) {
	f.face(r, f.Theme.Panel, t)
	inside := r.Inset(8, 8)
	picture := inside.CutTop(110, 6)
	c.terrain(level).Overview(f.Canvas, picture, nil, nil)
	if suggested {
		tag := paint.Box(picture.Right()-62, picture.Y+4, 58, 20)
		f.Round(tag, 10, f.Theme.Gain)
		f.Label(tag, paint.Centre, paint.Small, f.Theme.Void, "next up")
	}

	inside = inside.Inset(4, 0)
	standing, name := c.career.Standing(level, c.config.Ruleset), level.Title
	head := inside.CutTop(24, 0)
	if level.Drill != nil {
		f.Medal(head.CutRight(22, 4).Centre(), 11, int(standing.Medal))
	}
	if c.career.Catalog.IsBuiltIn(level) {
		name = fmt.Sprintf("%d. %s", level.Drill.Order, name)
	}
	f.Label(head, paint.Left, paint.Strong, f.Theme.Text, name)
	if about := inside.CutTop(38, 0); f.Height(paint.Small, about.W, level.About) <= about.H {
		f.Paragraph(about, paint.Left, paint.Small, f.Theme.Quiet, level.About)
	} else {
		f.Label(about, paint.Left, paint.Small, f.Theme.Quiet, level.About)
	}

	foot := inside.CutTop(20, 0)
	if standing.Best != nil {
		foot.CutLeft(f.Label(foot, paint.Left, paint.Small, f.Theme.Text, "best "+game.FormatScore(game.ScoreOf(level), *standing.Best.Score)), 8)
	} else {
		f.Label(foot, paint.Left, paint.Small, f.Theme.Quiet.Fade(0.7), "no best yet")
	}
	if standing.BeatExpert {
		foot.CutRight(f.Label(foot, paint.Right, paint.Small, f.Theme.Ghost, "beat bot"), 8)
	}
	if standing.Bare {
		f.Label(foot, paint.Right, paint.Small, f.Theme.Cap, "by feel")
	}
}
