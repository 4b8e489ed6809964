package play

import (
	"cmp"
	"slices"

	"wishdir/game"
	"wishdir/game/config"
	"wishdir/game/practice"
	"wishdir/levels"
	"wishdir/movement"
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

// termsIn returns the present terms with the physics of level in ruleset, as the player last left those.
func (s *sitting) termsIn(level *levels.Level, ruleset movement.Ruleset) game.Terms {
	terms := s.session.Terms()
	s.tuned[s.ruleset()] = terms.Rules
	var visited bool
	if terms.Rules, visited = s.tuned[ruleset]; !visited {
		terms.Rules = level.Rules(s.env.Config.Physics[ruleset])
	}
	return terms
}

// switchTo carries the spot, the assists and the pace over to the same level in another ruleset.
func (s *sitting) switchTo(level *levels.Level) {
	s.record()
	terms := s.termsIn(level, level.Ruleset)
	if terms.Spot == s.level.Spots[0] {
		terms.Spot = level.Spots[0]
	}
	s.level, s.lesson = level, practice.Begin(s.env.Career, level.File)
	s.follower.switched()
	s.session.SwitchTo(level, terms)
	s.seekRivals()
	s.begin()
}

// mapPlaces lists the level's spots, those that the player has saved on its map, and the
// one in use if it is neither.
func (s *sitting) mapPlaces() (places []levels.Spot) {
	spots := s.level.Spots
	// A whole map's level holds the saved spots too, and they may have changed since it was opened.
	if now, err := s.env.Career.Catalog.Find(s.level.ID); err == nil && now.Identity() == s.level.Identity() {
		spots = now.Spots
	}
	var saved []levels.Spot
	if s.env.Maps != nil {
		saved = s.env.Maps.Spots(s.level.Map.Hash)
	}
	for _, spot := range slices.Concat(spots, saved, []levels.Spot{s.session.Terms().Spot}) {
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

func (s *sitting) startAt(spot levels.Spot) {
	s.record()
	s.session.StartAt(spot)
	s.lesson.Failure = nil
	s.begin()
}
