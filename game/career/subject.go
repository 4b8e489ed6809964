package career

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"wishdir/game"
	"wishdir/game/demo"
	"wishdir/game/library"
	"wishdir/game/progress"
	"wishdir/levels"
	"wishdir/levels/edition"
	"wishdir/levels/textfile"
	"wishdir/movement"
)

// A Subject is one thing that has been played: a level as it was then, in one ruleset, under any names. An earlier
// version of a level is a subject of its own, since its scores do not compare.
type Subject struct {
	Title string
	// Level is nil if the player does not have this version of it.
	Level *levels.File
	// Ruleset means something only if HasRuleset is set: the results of a level with one ruleset do not name it.
	Ruleset    movement.Ruleset
	HasRuleset bool
	// Outdated says whether the level or the rules have changed since, and IsMap that it is a whole map.
	Outdated levels.Outdated
	IsMap    bool
	Records  progress.Records

	alike *levels.File // whose scores have the same unit, or nil
}

// LowerIsBest reports whether the subject's scores are times.
func (s Subject) LowerIsBest() bool { return s.Records.Latest().LowerIsBest }

// HasScores is false of free play.
func (s Subject) HasScores() bool {
	if known := cmp.Or(s.Level, s.alike); known != nil && !s.IsMap {
		return known.Kind != levels.FreePlay
	}
	return s.Level != nil && s.Level.Kind != levels.FreePlay || slices.ContainsFunc(s.Records, func(r progress.Record) bool { return r.Made > 0 })
}

// Format writes score with its unit, if that is known.
func (s Subject) Format(score float64) string {
	if known := cmp.Or(s.Level, s.alike); known != nil && s.LowerIsBest() == (game.ScoreOf(known) == levels.Time) {
		return game.FormatScoreAt(known, score)
	} else if s.LowerIsBest() {
		return game.FormatScore(levels.Time, score)
	}
	return strconv.FormatFloat(score, 'f', -1, 64)
}

// A played tells one subject from another. It is a version without its name, where it has an identity to go by.
type played progress.Version

func playedOf(v progress.Version) played {
	if v.Identity == 0 {
		return played(v)
	}
	if ruleset, named := v.Ruleset(); named {
		return played{Level: ruleset.String(), Identity: v.Identity}
	}
	return played{Identity: v.Identity}
}

// Subjects lists what the player has played, the latest first, with the levels that catalog has. Demos are left out.
func (c *Career) Subjects(catalog *levels.Catalog) []Subject {
	records := slices.DeleteFunc(c.Book.AllRecords(), func(r progress.Record) bool { return len(r.Attempts) == 0 || demo.IsResult(r.Attempts[0]) })
	known := newKnownLevels(catalog)
	if c.viewer != nil {
		known.learnNames(c.viewer.Book.AllRecords())
	}
	known.learnNames(records)

	var subjects []Subject
	places := map[played]int{}
	for _, r := range records {
		subject, id := known.subjectOf(r.Version), playedOf(r.Version)
		if subject.Level != nil {
			id = playedOf(versionOf(subject.Level, subject.Ruleset))
		}
		if _, seen := places[id]; !seen {
			places[id], subjects = len(subjects), append(subjects, subject)
		}
		subjects[places[id]].Records = append(subjects[places[id]].Records, r)
	}
	slices.SortStableFunc(subjects, func(a, b Subject) int { return b.Records.Latest().When.Compare(a.Records.Latest().When) })
	seen := map[string]int{}
	for i := range subjects {
		if seen[subjects[i].Title]++; seen[subjects[i].Title] > 1 {
			subjects[i].Title += fmt.Sprintf(" (%d)", seen[subjects[i].Title])
		}
	}
	return subjects
}

func versionOf(level *levels.File, ruleset movement.Ruleset) progress.Version {
	return progress.Version{Level: progress.Key(level, ruleset), Print: level.Fingerprint(), Identity: level.IdentityIn(ruleset)}
}

// knownLevels finds the level that a result was played on, or else the one that it has become.
type knownLevels struct {
	same      map[played]Subject
	byKey     map[string]Subject
	successor map[played]Subject
}

func newKnownLevels(catalog *levels.Catalog) knownLevels {
	k := knownLevels{map[played]Subject{}, map[string]Subject{}, map[played]Subject{}}
	// Of two with one identity the earlier names the subject, so a level that the player wrote comes before one that they were sent.
	all := slices.Concat(catalog.BuiltIn(), catalog.WholeMaps(), catalog.Own())
	slices.SortStableFunc(all, func(a, b *levels.File) int { return compareBools(game.IsShared(a.ID), game.IsShared(b.ID)) })
	for _, level := range all {
		for _, ruleset := range movement.Rulesets() {
			if level.FixedRuleset && ruleset != level.Ruleset {
				continue
			}
			k.byKey[progress.Key(level, ruleset)] = k.add(level, ruleset, level.Title)
			// Free play has no score for a change of the ground to spoil.
			if level.Kind != levels.FreePlay {
				for _, old := range level.Earlier(ruleset, catalog.IsBuiltIn(level)) {
					k.add(old, ruleset, level.Title)
				}
			}
		}
	}
	return k
}

func compareBools(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}

func (k knownLevels) add(level *levels.File, ruleset movement.Ruleset, title string) Subject {
	s := Subject{Title: title + " · " + ruleset.Title(), Level: level, Ruleset: ruleset, HasRuleset: true, Outdated: level.Outdated()}
	if id, isMap := library.ParseMapID(level.ID); isMap {
		s.Title, s.IsMap = mapTitle(title, id.Ref, ruleset), true
	}
	if level.IsRetired() {
		s.Title += " · " + string(level.Outdated())
	}
	v := versionOf(level, ruleset)
	if first, taken := k.same[playedOf(v)]; taken {
		s = first
	}
	k.same[playedOf(v)] = s
	// The first release stored no identity, and had only the first edition.
	if v.Identity = 0; k.same[played(v)].Level == nil && level.EditionIn(ruleset) == edition.First {
		k.same[played(v)] = s
	}
	return s
}

func mapTitle(name string, ref levels.MapRef, ruleset movement.Ruleset) string {
	title := name + " · " + ruleset.Title()
	if ref.NoDoors {
		title += " · no doors"
	}
	return title
}

// learnNames notes which of the present levels each of records was an earlier version of.
func (k knownLevels) learnNames(records progress.Records) {
	for _, r := range records {
		if present, found := k.byKey[r.Level]; found {
			k.successor[playedOf(r.Version)] = present
		}
	}
}

// subjectOf returns the subject of v, with no records.
func (k knownLevels) subjectOf(v progress.Version) Subject {
	if s, found := k.same[playedOf(v)]; found {
		return s
	}
	if s, found := k.successor[playedOf(v)]; found {
		if s.Level.Kind != levels.FreePlay {
			s.Title, s.Level, s.alike, s.Outdated = s.Title+" · "+string(levels.EarlierVersion), nil, s.Level, levels.EarlierVersion
		}
		return s
	}
	if id, isMap := library.ParseMapID(v.Level); isMap {
		ref, ruleset := id.Ref, id.Ruleset
		alike := &levels.File{Ruleset: ruleset, FixedRuleset: true, Map: &ref, Kind: levels.Timed}
		return Subject{Title: mapTitle(ref.Name, ref, ruleset), Ruleset: ruleset, HasRuleset: true, IsMap: true, alike: alike}
	}
	var s Subject
	s.Ruleset, s.HasRuleset = v.Ruleset()
	s.Title = textfile.Plain(strings.TrimSuffix(v.Level, "."+s.Ruleset.String()), 48)
	if game.IsShared(v.Level) {
		s.Title = "A shared level"
	}
	if s.HasRuleset {
		s.Title += " · " + s.Ruleset.Title()
	}
	return s
}
