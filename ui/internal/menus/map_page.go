package menus

import (
	"fmt"
	"slices"
	"strings"

	"wishdir/game"
	"wishdir/game/library"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// mapPage says what works on a map and what does not, and offers the ways to play it.
type mapPage struct {
	env      *shell.Env
	maps     *Maps
	hash     uint64
	pictures pictures
	// shown is the level that was loaded last. It stays on screen while another loads.
	shown *levels.Level
}

// showPage shows the page of the map with hash. That begins with the whole map, which loads even if a race does not.
func (m *Maps) showPage(hash uint64) {
	if whole := m.library.LevelOf(hash, m.rulesetOf(hash)); whole != nil {
		m.env.LoadLevel(whole, func(loaded *levels.Level) {
			m.env.Show(&mapPage{env: m.env, maps: m, hash: hash, pictures: pictures{env: m.env}, shown: loaded})
		})
	}
}

// BeginFrame leaves once the map has been removed.
func (p *mapPage) BeginFrame() {
	if _, listed := p.maps.library.Entry(p.hash); !listed {
		p.env.Screens.Pop()
	}
}

func (p *mapPage) Layout(f *widget.Form) {
	env, ownMaps := p.env, p.maps.library
	entry, _ := ownMaps.Entry(p.hash)
	level := p.maps.levelOf(p.hash)
	if level == nil {
		return
	}
	whole := ownMaps.LevelOf(p.hash, level.Ruleset)
	if loaded, _ := p.pictures.loaded(level); loaded != nil {
		p.shown = loaded
	}
	open := func(level *levels.File, screen func(*levels.Level)) func() {
		return func() {
			p.setDoors(entry.NoDoors)
			env.LoadLevel(level, screen)
		}
	}
	f.Page(entry.Title, 900, func(body *paint.Rect) {
		about := []string{"A map for " + entry.Game()}
		if entry.Name != entry.Title {
			about = append(about, entry.Name)
		}
		if best := p.maps.describeBest(level); best != "" {
			about = append(about, best)
		}
		f.Flow(body, paint.Small, f.Theme.Quiet, strings.Join(about, " · "), 10)
		f.Buttons(widget.NextRow(body), true,
			widget.Action{Label: "Play", Do: open(level, env.Open.Play)},
			widget.Action{Label: "Overview", Do: open(whole, env.Open.Explore)},
			widget.Action{Label: "Remove the map", Do: func() { p.maps.askToRemove(entry) }})
		p.layOutRaces(f, body, level, whole)
		if level.Race == nil { // which is always in QuakeWorld, with no doors
			p.layOutOptions(f, widget.NextRow(body), level, entry)
		}
		layOutSavedOn(env, f, body, p.shown.Stage)
		// The notes change when a race has loaded. Below the buttons, they cannot move one from under the pointer.
		for _, note := range append([]string{p.shown.Stage.Working()}, p.shown.Notes()...) {
			if note != "" {
				f.Flow(body, paint.Body, f.Theme.Text, note, 4)
			}
		}
		body.CutTop(10, 0)
		picture := body.CutTop(max(180, body.H-24), 0)
		p.pictures.drawLevel(f, picture, p.shown)
		f.Border(picture, 4, 1, f.Theme.Grid)
	})
}

func (p *mapPage) setDoors(noDoors bool) {
	p.maps.library.SetDoors(p.hash, noDoors)
	p.maps.Publish()
}

// layOutRaces offers whole, the map as it is, and its races. chosen is among them. It takes no room if there are none.
func (p *mapPage) layOutRaces(f *widget.Form, body *paint.Rect, chosen, whole *levels.File) {
	ways := shell.WaysToPlay(p.maps.library, whole)
	if len(ways) == 1 {
		return
	}
	row := widget.NextRow(body)
	if remove, count := p.maps.library.KeptRoutes(chosen); remove != nil {
		f.Buttons(row.CutRight(190, widget.RowGap), false, widget.Action{Label: "Remove its .route", Do: func() { p.askToRemoveRoutes(remove, count) }})
	}
	if other := shell.ChooseWay(f, row, ways, chosen); other != nil {
		p.maps.library.Choose(other)
		p.maps.Publish()
	}
	if chosen.IsMapMode() {
		f.Note(body, describeRace(chosen))
	}
}

func describeRace(race *levels.File) string {
	switch {
	case race.Race != nil:
		checkpoints := ""
		if len(race.Gates) > 1 {
			checkpoints = game.Count(float64(len(race.Gates)-1), "checkpoint") + " and "
		}
		text := fmt.Sprintf("A KTX race from a standstill, with %s%g s to finish.", checkpoints, race.Race.Timeout)
		if gear := race.Spots[0].Gear.Describe(); gear != "" && race.Race.HoldFire > 0 {
			text += fmt.Sprintf(" You have %s, and can fire from %g s on the clock.", gear, race.Race.HoldFire)
		} else if gear != "" {
			text += " You have " + gear + "."
		}
		if race.About != "" {
			text += " Its maker calls it “" + race.About + "”."
		}
		return text
	case race.Spots[0].Gear.Weapons != 0:
		return race.About + " You have rockets, grenades and plasma, and may take pads and teleporters, as in DeFRaG's mode 2."
	case race.FastCap.Pads:
		return race.About + " Pads and teleporters are allowed, as in DeFRaG's mode 3."
	}
	return race.About + " A pad or a teleporter ends the run, as in DeFRaG's mode 1."
}

func (p *mapPage) askToRemoveRoutes(remove func(), count int) {
	text := "The game's copy of the file goes, with its " + game.Count(float64(count), "route") + ". Your results are kept, for when you drop it again."
	p.env.Ask("Remove this .route file?", text, widget.Action{Label: "Remove it", Do: func() {
		remove()
		p.maps.Publish()
	}})
}

// layOutOptions offers the ruleset of level in row, and to remove its doors if some may be in the way for good.
func (p *mapPage) layOutOptions(f *widget.Form, row paint.Rect, level *levels.File, entry library.MapEntry) {
	all := p.maps.library.Levels(p.hash)
	isWanted := entry.NoDoors || p.shown.Stage.Shut+p.shown.Stage.ToShoot > 0
	if isWanted && !level.IsMapMode() && slices.ContainsFunc(all, func(l *levels.File) bool { return l.Ruleset == level.Ruleset && l.Map.NoDoors }) {
		if f.Toggle(row.CutLeft((row.W-widget.RowGap)/2, widget.RowGap), "Remove the doors", entry.NoDoors) {
			p.setDoors(!entry.NoDoors)
		}
	}
	var rulesets []movement.Ruleset
	var titles []string
	for _, level := range all {
		if !slices.Contains(rulesets, level.Ruleset) {
			rulesets, titles = append(rulesets, level.Ruleset), append(titles, level.Ruleset.Title())
		}
	}
	if len(rulesets) > 1 {
		if i, changed := widget.Choice(f, row, "Ruleset", max(0, slices.Index(rulesets, level.Ruleset)), titles...); changed {
			p.maps.library.SetRuleset(p.hash, rulesets[i])
		}
	}
}
