package menus

import (
	"fmt"
	"slices"

	"wishdir/game"
	"wishdir/game/library"
	"wishdir/game/practice"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// courses lists the drills, a course to a tab, and then the player's own levels and maps.
type courses struct {
	env      *shell.Env
	own      *library.Levels
	maps     *Maps
	pictures pictures
	tab      int
	variant  movement.Ruleset // for a course that comes in several rulesets
	// showsOlder unfolds the older versions of the player's levels.
	showsOlder bool
}

// Courses returns the list of drills, open at the one to play next.
func Courses(env *shell.Env, own *library.Levels, maps *Maps) shell.Screen {
	env.RefreshBook()
	c := &courses{env: env, own: own, maps: maps, pictures: pictures{env: env}, variant: env.Config.Ruleset}
	menu := shell.NewMenu(env, c)
	if level := practice.Suggested(env.Career); level != nil {
		c.tab = slices.IndexFunc(env.Career.Catalog.Courses, func(course levels.Course) bool { return course.ID == level.Drill.Course })
		if len(c.variantsOf(level.Drill.Course)) > 1 {
			c.variant = level.Ruleset
		}
		menu.FocusOn(level.Drill.Order - 1)
	}
	return menu
}

// variantsOf lists the rulesets that course comes in.
func (c *courses) variantsOf(course string) (rulesets []movement.Ruleset) {
	for _, level := range c.env.Career.Catalog.Drills() {
		if level.Drill.Course == course && !slices.Contains(rulesets, level.Ruleset) {
			rulesets = append(rulesets, level.Ruleset)
		}
	}
	return rulesets
}

func (c *courses) Layout(f *widget.Form) {
	catalog := c.env.Career.Catalog
	var tabs []string
	for _, course := range catalog.Courses {
		tabs = append(tabs, course.Title)
	}
	f.TabbedPage("Drills", 1180, append(tabs, "Yours", "Maps"), &c.tab, func(body *paint.Rect) {
		if c.tab == c.mapsTab() {
			c.layOutMaps(f, body)
			return
		}
		if c.tab == len(catalog.Courses) {
			c.layOutOwn(f, body)
			return
		}
		course := catalog.Courses[c.tab]
		f.Flow(body, paint.Body, f.Theme.Text.Fade(0.85), c.env.Keys.Fill(course.Intro), 14)
		variants := c.variantsOf(course.ID)
		var switcher paint.Rect
		if len(variants) > 1 {
			switcher = widget.NextRow(body)
			switcher.W = min(switcher.W, 360)
		}
		c.layOutCards(f, body, catalog.Course(course.ID, c.variant), nil)
		if len(variants) > 1 {
			var titles []string
			for _, ruleset := range variants {
				titles = append(titles, ruleset.Title())
			}
			i, changed := widget.Choice(f, switcher, "Ruleset", max(0, slices.Index(variants, c.variant)), titles...)
			if c.variant = variants[i]; changed { // it comes after the cards, which may now be more or fewer
				f.Focus(len(catalog.Course(course.ID, c.variant)))
			}
		}
	})
}

const footHeight = 32

// layOutCards gives each level in list a card. It lays out foot, unless that is nil, under each.
func (c *courses) layOutCards(f *widget.Form, body *paint.Rect, list []*levels.File, foot func(paint.Rect, *levels.File)) {
	suggested := practice.Suggested(c.env.Career)
	draw := func(r paint.Rect, level *levels.File, t widget.Interaction) {
		c.drawCard(f, r, level, t, level == suggested)
	}
	layOutGrid(f, body, list, draw, c.env.Play, foot)
}

// layOutGrid gives each item of list a card, which draw fills and which calls open when activated.
// foot may be nil.
func layOutGrid[T any](f *widget.Form, body *paint.Rect, list []T, draw func(paint.Rect, T, widget.Interaction), open func(T), foot func(paint.Rect, T)) {
	const narrowest, height = 210, 214
	across := max(1, int((body.W+12)/(narrowest+12)))
	for row := range slices.Chunk(list, across) {
		place, under := body.CutTop(height, 4), paint.Rect{}
		if foot != nil {
			under = body.CutTop(footHeight, 4)
		}
		body.CutTop(8, 0)
		for i, item := range row {
			r := place.Column(i, across, 12)
			t := f.Interact(r)
			if f.InSight(r) {
				draw(r, item, t)
			}
			if t.Activated {
				open(item)
			}
			if foot != nil {
				foot(under.Column(i, across, 12), item)
			}
		}
	}
}

func (c *courses) drawCard(f *widget.Form, r paint.Rect, level *levels.File, t widget.Interaction, suggested bool) {
	f.Face(r, f.Theme.Panel, t)
	inside := r.Inset(8, 8)
	picture := inside.CutTop(110, 6)
	c.pictures.draw(f, picture, level)
	if suggested {
		tag := paint.Box(picture.Right()-62, picture.Y+4, 58, 20)
		f.Round(tag, 10, f.Theme.Gain)
		f.Label(tag, paint.Centre, paint.Small, f.Theme.Void, "next up")
	}

	inside = inside.Inset(4, 0)
	standing, name := c.env.Career.Standing(level, c.env.Config.Ruleset), level.Title
	head := inside.CutTop(24, 0)
	if _, hasMedals := c.env.Career.Marks(level, c.env.Config.Ruleset); hasMedals {
		f.Medal(head.CutRight(22, 4).Centre(), 11, int(standing.Medal))
	}
	if c.env.Career.Catalog.IsBuiltIn(level) {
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
		foot.CutLeft(f.Label(foot, paint.Left, paint.Small, f.Theme.Text, "best "+game.FormatScoreAt(level, *standing.Best.Score)), 8)
	} else if earlier := practice.EarlierBestAt(c.env.Career, level, c.env.Config.Ruleset); earlier.Score != "" {
		foot.CutLeft(f.Label(foot, paint.Left, paint.Small, f.Theme.Quiet, earlier.Brief()), 8)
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
