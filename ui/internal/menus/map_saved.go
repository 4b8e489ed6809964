package menus

import (
	"cmp"
	"fmt"
	"slices"

	"wishdir/game"
	"wishdir/levels"
	"wishdir/levels/edit"
	"wishdir/levels/maps"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// layOutSavedOn offers the first few of the player's courses and jumps on the map of stage. It takes no room if there
// are none.
func layOutSavedOn(env *shell.Env, f *widget.Form, body *paint.Rect, stage *maps.Stage) {
	const across, most, height = 3, 6, 52
	saved := edit.SavedOn(env.Career.Catalog, stage.Map.Hash)
	if len(saved) == 0 {
		return
	}
	slices.SortStableFunc(saved, func(a, b *levels.File) int { return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Title, b.Title)) })
	f.Heading(body, "Yours on this map")
	for some := range slices.Chunk(saved[:min(len(saved), most)], across) {
		row := body.CutTop(height, widget.RowGap)
		for i, level := range some {
			about := shell.Sentence(edit.NounOf(level)) + " · " + level.Ruleset.Title()
			if level.Freezes(stage) { // there is no room for both
				about = shell.Sentence(edit.NounOf(level)) + " · nothing moves"
			}
			standing, tile := env.Career.Standing(level, level.Ruleset), row.Column(i, across, widget.RowGap)
			if standing.Best != nil {
				about += " · best " + game.FormatScoreAt(level, *standing.Best.Score)
			}
			if f.Tile(tile, level.Title, about, false) {
				env.Play(level)
			}
			if standing.Medal > levels.NoMedal {
				f.Medal(tile.At(1, 0).Add(paint.Pt(-14, 14)), 8, int(standing.Medal))
			}
		}
	}
	if len(saved) > most {
		f.Note(body, fmt.Sprintf("The overview has all %d, under Saved here.", len(saved)))
	}
}
