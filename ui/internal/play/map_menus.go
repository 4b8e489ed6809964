package play

import (
	"cmp"
	"slices"

	"wishdir/game/config"
	"wishdir/game/intake"
	"wishdir/game/practice"
	"wishdir/levels"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// This file holds what the pause menu and the physics page have only on a map.

// siblings returns the level in each of the rulesets that its map or its file has, itself among them.
func siblings(catalog *levels.Catalog, level *levels.File) []*levels.File {
	isIt := func(l *levels.File) bool { return l.ID == level.ID }
	var all []*levels.File
	switch {
	case slices.ContainsFunc(catalog.OfMaps(), isIt):
		all = slices.DeleteFunc(slices.Clone(catalog.OfMaps()), func(l *levels.File) bool { return l.Map.Hash != level.Map.Hash || l.Map.NoDoors != level.Map.NoDoors })
	case slices.ContainsFunc(catalog.Own(), isIt):
		all = slices.DeleteFunc(slices.Clone(catalog.Own()), func(l *levels.File) bool { return l.Source != level.Source })
	}
	slices.SortStableFunc(all, func(a, b *levels.File) int { return cmp.Compare(a.Ruleset, b.Ruleset) })
	return slices.CompactFunc(all, func(a, b *levels.File) bool { return a.Ruleset == b.Ruleset })
}

// layOutMapRuleset offers the rulesets of the map's own game, if the level has several.
func (p *Screen) layOutMapRuleset(f *widget.Form, column *paint.Rect) {
	all := siblings(p.env.Career.Catalog, p.level.File)
	here := slices.IndexFunc(all, func(l *levels.File) bool { return l.Ruleset == p.level.Ruleset })
	if len(all) < 2 || here < 0 {
		return
	}
	var titles []string
	for _, level := range all {
		titles = append(titles, config.SettingOf("ruleset").Options[level.Ruleset])
	}
	if i, changed := widget.Choice(f, widget.NextRow(column), "Ruleset", here, titles...); changed {
		p.env.Change(func(c *config.Config) { c.Ruleset = all[i].Ruleset })
		p.env.LoadLevel(all[i], p.switchTo)
	}
}

// switchTo carries the spot, the assists and the pace over to the same level in another ruleset.
func (p *Screen) switchTo(level *levels.Level) {
	p.record()
	terms := p.session.Terms()
	p.tuned[p.ruleset()] = terms.Rules
	var visited bool
	if terms.Rules, visited = p.tuned[level.Ruleset]; !visited {
		terms.Rules = level.Rules(p.env.Config.Physics[level.Ruleset])
	}
	if terms.Spot == p.level.Spots[0] {
		terms.Spot = level.Spots[0]
	}
	p.level, p.hud, p.scene, p.lesson = level, hud{}, p.env.NewScene(level), practice.Begin(p.env.Career, level.File)
	p.address = intake.AddressOf(level.File, p.env.Career.Catalog)
	p.session.SwitchTo(level, terms)
	p.seekRivals()
	p.begun()
}

// mapPlaces lists the level's spots, those that the player has saved on its map, and the
// one in use if it is neither.
func (p *Screen) mapPlaces() (places []levels.Spot) {
	spots := p.level.Spots
	// A whole map's level holds the saved spots too, and they may have changed since it was opened.
	if now, err := p.env.Career.Catalog.Find(p.level.ID); err == nil && now.Identity() == p.level.Identity() {
		spots = now.Spots
	}
	var saved []levels.Spot
	if p.env.Maps != nil {
		saved = p.env.Maps.Spots(p.level.Map.Hash)
	}
	for _, spot := range slices.Concat(spots, saved, []levels.Spot{p.session.Terms().Spot}) {
		if indexOfPlace(places, spot) < 0 {
			places = append(places, spot)
		}
	}
	return places
}

// indexOfPlace overlooks the speed, which the player may have changed.
func indexOfPlace(places []levels.Spot, spot levels.Spot) int {
	return slices.IndexFunc(places, func(s levels.Spot) bool { return s.Feet == spot.Feet && s.Name == spot.Name })
}

// layOutMapPlaces returns the place in use, with the speed that it has by itself.
func (p *physicsPage) layOutMapPlaces(f *widget.Form, column *paint.Rect) levels.Spot {
	play := p.play
	if play.session.HasOpening() {
		if f.Button(widget.NextRow(column), "Go to the map's start") {
			play.startAt(p.places[0])
		}
		f.Note(column, "Until then, each restart goes back to where you took over.")
		return play.session.Terms().Spot
	}
	var names []string
	for _, place := range p.places {
		if place.Name == "" {
			place.Name = "Where you chose"
		}
		names = append(names, place.Name)
	}
	here := max(0, indexOfPlace(p.places, play.session.Terms().Spot))
	if len(names) > 1 {
		var changed bool
		if here, changed = widget.Choice(f, widget.NextRow(column), "Start at", here, names...); changed {
			play.startAt(p.places[here])
		}
	}
	if err := play.level.CheckSpot(play.ruleset(), p.places[here]); err != nil && here > 0 {
		f.Flow(column, paint.Small, f.Theme.Loss, shell.Sentence(err.Error())+". You start at the level's own start instead.", widget.RowGap)
	} else if play.level.Kind == levels.Timed && play.session.Waiting() && play.Attempt().Aids.Practice {
		f.Note(column, whyPractice(play.Attempt().Level.Timers))
	}
	return p.places[here]
}

func whyPractice(timers levels.Timers) string {
	if timers.Start {
		return "This is practice: a time counts only from a standstill on the ground."
	}
	return "This is practice: a time counts only from the map's start."
}

func (p *Screen) startAt(spot levels.Spot) {
	p.record()
	p.session.StartAt(spot)
	p.lesson.Failure = nil
	p.begun()
}
