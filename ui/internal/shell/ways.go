package shell

import (
	"slices"

	"wishdir/levels"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/widget"
)

// WaysToPlay returns whole, which is one of shelf's maps as it is, and then that map's KTX races, and its fast caps in the same ruleset.
func WaysToPlay(shelf MapShelf, whole *levels.File) []*levels.File {
	ways := []*levels.File{whole}
	for _, race := range shelf.Races(whole.Map.Hash) {
		if race.Race != nil || race.Ruleset == whole.Ruleset {
			ways = append(ways, race)
		}
	}
	return ways
}

// ChooseWay offers ways, which are from [WaysToPlay] and include chosen, in r. It returns the one that the player has turned
// to, or nil.
func ChooseWay(f *widget.Form, r paint.Rect, ways []*levels.File, chosen *levels.File) *levels.File {
	titles := make([]string, len(ways))
	for i, way := range ways {
		titles[i] = way.Title
	}
	if titles[0] = "None: roam the map"; ways[0].Kind == levels.Timed {
		titles[0] = "The map's own clock"
	}
	here := slices.IndexFunc(ways, func(way *levels.File) bool { return way.ID == chosen.ID })
	if i, changed := widget.Choice(f, r, "Race", max(here, 0), titles...); changed {
		return ways[i]
	}
	return nil
}
