package play

import (
	"cmp"
	"slices"

	"wishdir/game/config"
	"wishdir/game/library"
	"wishdir/levels"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// rulesetVariants returns a version of level for each ruleset that its map or its file has.
func rulesetVariants(catalog *levels.Catalog, level *levels.File) []*levels.File {
	isIt := func(l *levels.File) bool { return l.ID == level.ID }
	var all []*levels.File
	switch {
	case slices.ContainsFunc(catalog.WholeMaps(), isIt):
		all = slices.DeleteFunc(slices.Clone(catalog.WholeMaps()), func(l *levels.File) bool {
			return l.Map.Hash != level.Map.Hash || library.WayOf(l) != library.WayOf(level)
		})
	case slices.ContainsFunc(catalog.Own(), isIt):
		all = slices.DeleteFunc(slices.Clone(catalog.Own()), func(l *levels.File) bool { return l.Source != level.Source })
	}
	slices.SortStableFunc(all, func(a, b *levels.File) int { return cmp.Compare(a.Ruleset, b.Ruleset) })
	return slices.CompactFunc(all, func(a, b *levels.File) bool { return a.Ruleset == b.Ruleset })
}

// layOutMapRace offers the races of the map, if the level is a whole map that has any.
func (p *Screen) layOutMapRace(f *widget.Form, column *paint.Rect) {
	if _, isWhole := library.ParseMapID(p.level.ID); !isWhole || p.level.IsRetired() {
		return
	}
	whole := p.env.Maps.LevelOf(p.level.Map.Hash, p.ruleset())
	if whole == nil {
		return
	}
	if ways := shell.WaysToPlay(p.env.Maps, whole); len(ways) > 1 {
		if other := shell.ChooseWay(f, widget.NextRow(column), ways, p.level.File); other != nil {
			p.env.Maps.Choose(other)
			p.env.Save(p.env.Maps)
			p.env.LoadLevel(other, p.switchTo)
		}
	}
}

// layOutMapRuleset offers the rulesets of the map's own game, if the level has several.
func (p *Screen) layOutMapRuleset(f *widget.Form, column *paint.Rect) {
	all := rulesetVariants(p.env.Career.Catalog, p.level.File)
	here := slices.IndexFunc(all, func(l *levels.File) bool { return l.Ruleset == p.level.Ruleset })
	if len(all) < 2 || here < 0 {
		return
	}
	var titles []string
	for _, level := range all {
		titles = append(titles, config.SettingOf("ruleset").Options[level.Ruleset])
	}
	if i, changed := widget.Choice(f, widget.NextRow(column), "Ruleset", here, titles...); changed {
		if slices.Contains(p.env.Career.Catalog.WholeMaps(), all[i]) {
			p.env.Maps.SetRuleset(all[i].Map.Hash, all[i].Ruleset)
		}
		p.env.LoadLevel(all[i], p.switchTo)
	}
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

// indexOfPlace returns the index of spot in places, or −1. It ignores the speed, which the player may have changed.
func indexOfPlace(places []levels.Spot, spot levels.Spot) int {
	return slices.IndexFunc(places, func(s levels.Spot) bool { return s.Feet == spot.Feet && s.Name == spot.Name })
}

// layOutMapPlaces offers the places to start at, and returns the one in use, with its default speed.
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
			play.startAt(play.withChosenGear(p.places[here]))
		}
	}
	if err := play.level.CheckSpot(play.ruleset(), p.places[here]); err != nil && here > 0 {
		f.Flow(column, paint.Small, f.Theme.Loss, shell.Sentence(err.Error())+". You start at the level's own start instead.", widget.RowGap)
	} else if play.level.Kind == levels.Timed && play.session.Waiting() && play.Attempt().Aids.Practice && play.session.Terms().Spot.Gear == play.ownGear() {
		f.Note(column, whyPractice(play.level, play.session.Terms().Spot))
	}
	return p.places[here]
}

func whyPractice(level *levels.Level, spot levels.Spot) string {
	if level.Timers.Start && level.Suits(spot) && spot.Speed == 0 && !spot.Airborne {
		return "This is practice: at this spot something has been picked up or set off already."
	} else if level.Timers.Start {
		return "This is practice: a time counts only from a standstill on the ground."
	}
	return "This is practice: a time counts only from the map's start."
}
