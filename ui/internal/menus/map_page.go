package menus

import (
	"slices"
	"strings"

	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// mapPage says what does not work on a map, and offers the ways to play it.
type mapPage struct {
	env      *shell.Env
	maps     *Maps
	hash     uint64
	ruleset  movement.Ruleset
	pictures pictures
	// shown is the level that was loaded last. It stays on screen while another loads.
	shown *levels.Level
}

func (m *Maps) showPage(loaded *levels.Level) {
	m.env.Show(&mapPage{env: m.env, maps: m, hash: loaded.Map.Hash, ruleset: loaded.Ruleset, pictures: pictures{env: m.env}, shown: loaded})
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
	level := ownMaps.LevelOf(p.hash, p.ruleset)
	if level == nil {
		return
	}
	if loaded, _ := p.pictures.loaded(level); loaded != nil {
		p.shown = loaded
	}
	setDoors := func(noDoors bool) {
		ownMaps.SetDoors(p.hash, noDoors)
		p.maps.Publish()
	}
	open := func(screen func(*levels.Level)) func() {
		return func() {
			setDoors(entry.NoDoors)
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
		for _, note := range p.shown.Stage.Notes() {
			f.Flow(body, paint.Body, f.Theme.Text, note, 4)
		}
		body.CutTop(10, 0)
		f.Buttons(widget.NextRow(body), true,
			widget.Action{Label: "Play", Do: open(env.Open.Play)},
			widget.Action{Label: "Overview", Do: open(env.Open.Explore)},
			widget.Action{Label: "Remove the map", Do: func() { p.maps.askToRemove(entry) }})

		all, row := ownMaps.Levels(p.hash), widget.NextRow(body)
		if slices.ContainsFunc(all, func(l *levels.File) bool { return l.Ruleset == level.Ruleset && l.Map.NoDoors }) {
			if f.Toggle(row.CutLeft((row.W-widget.RowGap)/2, widget.RowGap), "Remove the doors", entry.NoDoors) {
				setDoors(!entry.NoDoors)
			}
		}
		p.layOutRuleset(f, row, all)
		picture := body.CutTop(max(180, body.H-24), 0)
		p.pictures.drawLevel(f, picture, p.shown)
		f.Border(picture, 4, 1, f.Theme.Grid)
	})
}

func (p *mapPage) layOutRuleset(f *widget.Form, r paint.Rect, all []*levels.File) {
	var rulesets []movement.Ruleset
	var titles []string
	for _, level := range all {
		if !slices.Contains(rulesets, level.Ruleset) {
			rulesets, titles = append(rulesets, level.Ruleset), append(titles, level.Ruleset.Title())
		}
	}
	if len(rulesets) > 1 {
		if i, changed := widget.Choice(f, r, "Ruleset", max(0, slices.Index(rulesets, p.ruleset)), titles...); changed {
			p.ruleset = rulesets[i]
			p.maps.library.SetRuleset(p.hash, p.ruleset)
		}
	}
}
