package menus

import (
	"wishdir/game"
	"wishdir/game/library"
	"wishdir/game/practice"
	"wishdir/levels"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// mapGames say where each game keeps its maps.
var mapGames = [...]struct{ game, where string }{
	{"Quake", "id1/pak0.pak and pak1.pak hold the game's own. Others are .bsp files in id1/maps."},
	{"QuakeWorld", "Maps that servers have sent you are .bsp files in qw/maps. Drop a map's .route too, to race on it."},
	{"Quake III, DeFRaG", "baseq3/pak0.pk3 holds the game's own. Others are .pk3 files in baseq3 or defrag."},
}

// ShowMapsTab opens the list of maps, unless the courses are on top, which then turn to it.
func ShowMapsTab(env *shell.Env, own *library.Levels, maps *Maps) {
	if menu, is := env.Screens.Top().(*shell.Menu); is {
		if c, is := menu.Page.(*courses); is {
			c.tab = c.mapsTab()
			return
		}
	}
	c := &courses{env: env, own: own, maps: maps, pictures: pictures{env: env}, variant: env.Config.Ruleset}
	c.tab = c.mapsTab()
	env.Show(c)
}

func (c *courses) mapsTab() int { return len(c.env.Career.Catalog.Courses) + 1 }

// BeginFrame notices the maps that are copied to the folder, or added in another window.
func (c *courses) BeginFrame() {
	if c.tab == c.mapsTab() && c.env.Now-c.maps.scanned > 1 {
		c.maps.Refresh()
	}
}

func (c *courses) layOutMaps(f *widget.Form, body *paint.Rect) {
	env, ownMaps := c.env, c.maps.library
	entries := ownMaps.Entries()
	intro := "Drop a .bsp, .pak or .pk3 on any menu, or put it in " + ownMaps.Where() + "."
	if env.Host.Traits().Browser {
		intro = "Drop a .bsp, .pak or .pk3 on any menu, or open one here. Maps are kept in this browser, and never leave it."
	}
	if len(entries) == 0 {
		f.Flow(body, paint.Heading, f.Theme.Text, "Practise the jumps of a real map", 8)
		intro = "Play it from above, on its own game's physics. Stand anywhere, mark a jump, and it becomes a drill. " + intro
	}
	f.Flow(body, paint.Body, f.Theme.Text.Fade(0.85), intro, 14)
	row := widget.NextRow(body)
	button := row.CutLeft(200, 0)
	layOutGrid(f, body, entries, func(r paint.Rect, entry library.MapEntry, t widget.Interaction) { c.drawMapCard(f, r, entry, t) },
		func(entry library.MapEntry) { c.maps.Play(entry.Hash) },
		func(r paint.Rect, entry library.MapEntry) { f.SmallButtons(r, c.mapActions(entry)...) })
	f.Buttons(button, len(entries) == 0, widget.Action{Label: "Open a map", Do: env.Host.PickFiles})
	if c.maps.fault != nil {
		f.Flow(body, paint.Small, f.Theme.Loss, shell.Sentence(c.maps.fault.Error())+".", 8)
	}
	for _, trouble := range ownMaps.Troubles() {
		f.Flow(body, paint.Small, f.Theme.Loss, trouble, 8)
	}
	if len(entries) > 0 {
		return
	}
	body.CutTop(12, 0)
	f.Heading(body, "Where each game keeps them")
	for _, g := range mapGames {
		f.Flow(body, paint.Strong, f.Theme.Gain, g.game, 2)
		f.Flow(body, paint.Body, f.Theme.Text.Fade(0.85), g.where, 12)
	}
}

func (c *courses) mapActions(entry library.MapEntry) []widget.Action {
	env := c.env
	explore := func() {
		if whole := c.maps.library.LevelOf(entry.Hash, c.maps.rulesetOf(entry.Hash)); whole != nil {
			env.LoadLevel(whole, env.Open.Explore)
		}
	}
	return []widget.Action{
		{Label: "Overview", Do: explore},
		{Label: "Options", Do: func() { c.maps.showPage(entry.Hash) }},
		{Label: "Remove", Do: func() { c.maps.askToRemove(entry) }},
	}
}

func (c *courses) drawMapCard(f *widget.Form, r paint.Rect, entry library.MapEntry, t widget.Interaction) {
	f.Face(r, f.Theme.Panel, t)
	level := c.maps.levelOf(entry.Hash)
	if level == nil {
		return
	}
	inside := r.Inset(8, 8)
	c.pictures.draw(f, inside.CutTop(128, 6), c.maps.library.LevelOf(entry.Hash, level.Ruleset))
	inside = inside.Inset(4, 0)
	f.Label(inside.CutTop(24, 0), paint.Left, paint.Strong, f.Theme.Text, entry.Title)
	about := inside.CutTop(20, 0)
	about.CutLeft(f.Label(about, paint.Left, paint.Small, f.Theme.Quiet, entry.Game()), 8)
	if entry.Name != entry.Title {
		f.Label(about, paint.Right, paint.Small, f.Theme.Quiet, entry.Name)
	}

	foot := inside.CutTop(20, 0)
	if entry.Unkept {
		foot.CutRight(f.Label(foot, paint.Right, paint.Small, f.Theme.Loss, "not kept"), 8)
	} else if spots := len(c.maps.library.Spots(entry.Hash)); spots > 0 {
		foot.CutRight(f.Label(foot, paint.Right, paint.Small, f.Theme.Quiet, counted(spots, "spot")), 8)
	}
	if best := c.maps.describeBest(level); best != "" {
		f.Label(foot, paint.Left, paint.Small, f.Theme.Text, best)
	} else if races := len(shell.WaysToPlay(c.maps.library, level)) - 1; races > 0 {
		f.Label(foot, paint.Left, paint.Small, f.Theme.Quiet.Fade(0.7), counted(races, "race"))
	} else if level.Kind == levels.Timed {
		f.Label(foot, paint.Left, paint.Small, f.Theme.Quiet.Fade(0.7), "no best yet")
	} else {
		f.Label(foot, paint.Left, paint.Small, f.Theme.Quiet.Fade(0.7), "free play")
	}
}

// describeBest gives the best time at level or, failing that, on its map with another ruleset or doors, or under
// earlier rules. It returns "" if there is none.
func (m *Maps) describeBest(level *levels.File) string {
	alike := []*levels.File{level}
	if !level.IsMapMode() {
		alike = append(alike, m.library.Levels(level.Map.Hash)...)
	}
	for _, other := range alike {
		if best := m.env.Career.Standing(other, other.Ruleset).Best; best != nil {
			return "best " + game.FormatScoreAt(other, *best.Score) + howItDiffers(other, level)
		}
	}
	for _, other := range alike {
		if earlier := practice.EarlierBestAt(m.env.Career, other, other.Ruleset); earlier.Score != "" {
			earlier.Score += howItDiffers(other, level)
			return earlier.Brief()
		}
	}
	return ""
}

// howItDiffers returns the words that set a time at other apart from one at level, which is on the same map.
func howItDiffers(other, level *levels.File) string {
	switch {
	case other.Ruleset != level.Ruleset:
		return " in " + other.Ruleset.Title()
	case other.Map.NoDoors && other.Race == nil:
		return ", no doors"
	case level.Map.NoDoors && !other.Map.NoDoors:
		return ", with doors"
	}
	return ""
}
