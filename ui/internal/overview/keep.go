package overview

import (
	"slices"

	"wishdir/levels"
	"wishdir/levels/edit"
	"wishdir/ui/internal/widget"
)

// practise plays the marked jump or course. If the player does not have it yet, it is named and kept first.
func (e *explorer) practise() {
	m, saved := e.marks, e.savedLevels()
	made, err := m.make()
	if err != nil {
		m.refuse(err)
		return
	}
	isIt := func(l *levels.File) bool { return l.Identity() == made.Identity && !e.standsStillIn(l) }
	if i := slices.IndexFunc(saved, isIt); i >= 0 {
		e.playKept(saved[i], nil)
		return
	}
	var titles []string
	for _, level := range saved {
		titles = append(titles, level.Title)
	}
	name := []rune(m.level.Map.Name)
	page := &namePage{
		env: e.env, title: "Name this " + m.kind.String(), name: widget.NewText("", levels.LongestTitle),
		action:      [...]string{aJump: "Practise", aCourse: "Run it"}[m.kind],
		defaultName: edit.FreeName(string(name[:min(len(name), 28)])+" "+m.kind.String(), titles),
		note:        "It is kept on this map and under Drills, Yours, where it can be shared as a file or a link.",
		done: func(title string) {
			made.Title = title
			e.playKept(e.env.Open.KeepLevel(&made.MapLevel))
		},
	}
	isSource := func(l *levels.File) bool { return l.ID == m.sourceID && edit.NounOf(l) == m.kind.String() }
	if i := slices.IndexFunc(saved, isSource); i >= 0 && e.env.Open.CanReplaceLevel(saved[i]) {
		page.note = "It is kept beside “" + saved[i].Title + "”, unless you replace that. Either way it starts without a best, and your earlier results are kept."
		if e.standsStillIn(saved[i]) {
			page.note = "Nothing moves in “" + saved[i].Title + "”. In this one, lifts, doors and items work. It is kept beside that, unless you replace it, and your earlier results are kept."
		}
		if saved[i].ToBeat != nil && made.ToBeat == nil {
			page.note += " The time to beat belongs to the old one: for a new time, make the course from the demo again."
		}
		page.other = widget.Action{Label: "Replace the old one", Do: func() { e.playKept(e.env.Open.ReplaceLevel(saved[i], &made.MapLevel)) }}
	}
	e.env.Show(page)
}

// playKept plays level, which is what the marks make, unless err says why that could not be kept.
func (e *explorer) playKept(level *levels.File, err error) {
	m := e.marks
	if err != nil {
		e.env.Toasts.Fault(err)
		return
	}
	m.sourceID, m.unsaved = level.ID, m.unsaved && m.kind != aCourse
	if toBeat, _ := m.toBeat(); toBeat == nil || m.kind != aCourse {
		e.play(level)
	} else if ghost := m.rival.ghost; e.canPlay() {
		e.env.LoadLevel(level, func(level *levels.Level) { e.env.Open.RaceGhost(level, level.Spots[0], ghost) })
	}
}

// standsStillIn reports whether the map has movers or weapons that do not work in saved, which is one of its jumps and courses.
func (e *explorer) standsStillIn(saved *levels.File) bool { return saved.Freezes(e.marks.level.Stage) }
