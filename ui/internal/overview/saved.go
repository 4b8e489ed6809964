package overview

import (
	"fmt"

	"wishdir/levels"
	"wishdir/levels/edit"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/widget"
)

// saveSpot keeps the start under a name, or renames the spot that it is already.
func (e *explorer) saveSpot() {
	start, spots := e.marks.start, e.spots.all()
	switch i := e.spots.indexOf(start); {
	case i >= 0:
		e.spots.askToRename(spots[i])
	case len(spots) >= mostSpots:
		e.marks.refusal = fmt.Sprintf("A map keeps %d spots. Remove one first, under Saved here.", mostSpots)
	default:
		e.spots.askToAdd(start)
	}
}

// A savedItem is a course, a jump or a spot, as the panel lists it.
type savedItem struct {
	name, kind string
	show       func()
}

func (e *explorer) savedLevels() []*levels.File {
	return edit.SavedOn(e.env.Career.Catalog, e.marks.level.Map.Hash)
}

func (e *explorer) saved() (items []savedItem) {
	for _, level := range e.savedLevels() {
		items = append(items, savedItem{level.Title, edit.NounOf(level), func() { e.showSavedLevel(level) }})
	}
	for _, spot := range e.spots.all() {
		items = append(items, savedItem{spot.Name, "spot", func() { e.showSavedSpot(spot) }})
	}
	return items
}

func (e *explorer) showSavedSpot(spot levels.Spot) {
	e.marks.begin(aSpot)
	e.view.showSpot(spot)
}

func (e *explorer) showSavedLevel(level *levels.File) {
	e.env.LoadLevel(level, func(level *levels.Level) {
		thaw(e.env, level, func(level *levels.Level) {
			if !e.view.showLevel(level) {
				e.marks.refusal = "That course has gates that cannot be marked here. Play it from Saved here, or change its file."
			}
		})
	})
}

// layOutSaved lists as many of the map's courses, jumps and spots as there is room for.
func (e *explorer) layOutSaved(f *widget.Form, r paint.Rect) {
	const height, gap = 28, 4
	items := e.saved()
	if len(items) == 0 || r.H < height {
		return
	}
	all := r.CutBottom(height, gap)
	if r.H >= 20+height {
		f.Label(r.CutTop(18, 2).Inset(4, 0), paint.Left, paint.Small, f.Theme.Quiet, "YOURS ON THIS MAP")
	}
	for _, item := range items[:min(len(items), max(0, int((r.H+gap)/(height+gap))))] {
		place := r.CutTop(height, gap)
		t := f.Interact(place)
		f.Face(place, f.Theme.Panel, t)
		place = place.Inset(10, 0)
		place.CutRight(f.Label(place, paint.Right, paint.Small, f.Theme.Quiet, item.kind), 8)
		f.Label(place, paint.Left, paint.Small, f.Theme.Text, item.name)
		if t.Activated {
			item.show()
			f.Focus(0)
		}
	}
	f.SmallButtons(all, widget.Action{Label: fmt.Sprintf("Saved here · %d", len(items)), Do: func() { e.env.Show(&savedPage{e}) }})
}
