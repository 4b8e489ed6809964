package menus

import (
	"errors"
	"fmt"
	"slices"

	"wishdir/game/control"
	"wishdir/game/intake"
	"wishdir/levels/maps"
	"wishdir/levels/textfile"
	"wishdir/movement/slow"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/widget"
)

// A mapImport adds the maps of one drop to the library.
type mapImport struct {
	maps  *Maps
	added []uint64
	// archives have several maps, and have yet to be asked about.
	archives []archive
	// companions go with maps, and are added once those are.
	companions []intake.File
	faults     []error
	done       func(added []uint64)
}

type archive struct {
	file  intake.File
	names []string
}

// Add runs in a job, and adds those of files that hold one map. The function that it returns asks which
// maps of the others to add, and then calls done with the hashes of all that were added.
func (m *Maps) Add(monitor slow.Monitor, files []intake.File, done func(added []uint64)) (then func()) {
	a := &mapImport{maps: m, done: done}
	for i, file := range files {
		if file.Kind.GoesWithMap() {
			a.companions = append(a.companions, file)
		} else {
			a.add(monitor.Step(i, len(files)), file, nil)
		}
	}
	return a.afterMaps(monitor)
}

// afterMaps runs in a job. It adds the files that go with maps, and returns what comes next.
func (a *mapImport) afterMaps(monitor slow.Monitor) (then func()) {
	hashes, waiting, err := a.maps.library.AddCompanions(a.companions, monitor.Part(1, 1))
	a.maps.library.ApplyEntities(monitor.Part(1, 1)) // one may have been waiting for its map
	if a.added, a.companions = append(a.added, hashes...), waiting; err != nil {
		a.faults = append(a.faults, err)
	}
	return a.next
}

// add adds the maps of file that chosen names. If chosen is nil, it adds the only one, or queues the file to be asked about.
func (a *mapImport) add(monitor slow.Monitor, file intake.File, chosen []string) {
	opened, err := file.OpenMaps(monitor.Part(0, 0))
	if err != nil {
		a.faults = append(a.faults, err)
		return
	}
	defer opened.Close()
	if chosen == nil {
		if chosen = opened.Names(); len(chosen) > 1 {
			a.archives = append(a.archives, archive{file, chosen})
			return
		}
	}
	for i, name := range chosen {
		hash, err := a.maps.library.Add(opened, name, monitor.Step(i, len(chosen)))
		if err != nil {
			a.faults = append(a.faults, err)
			continue
		}
		a.added, a.companions = append(a.added, hash), append(a.companions, opened.Beside(name)...)
	}
}

// next asks about the next archive, or finishes if there is none.
func (a *mapImport) next() {
	env := a.maps.env
	a.maps.Publish()
	if len(a.archives) > 0 {
		first := a.archives[0]
		a.archives = a.archives[1:]
		env.Show(&archivePage{pending: a, archive: first, chosen: make([]bool, len(first.names))})
		return
	}
	a.done(a.added)
	if len(a.companions) > 0 {
		env.ShowDialog("Its map is missing", describeWaiting(a.companions))
	}
	if len(a.faults) > 0 {
		env.ShowDialog("That could not be opened", errors.Join(a.faults...).Error())
	}
}

// describeWaiting says that files, which go with maps, have been kept for maps that are not here.
func describeWaiting(files []intake.File) string {
	first := files[0]
	text := fmt.Sprintf("%s is kept, and needs the map %q: drop its .bsp on any menu.", shownName(first), textfile.Plain(maps.BaseName(first.Stem()), maps.LongestName))
	if len(files) > 1 {
		text += fmt.Sprintf(" %d such files are waiting in all.", len(files))
	}
	return text
}

// archivePage asks which of an archive's maps to add.
type archivePage struct {
	pending *mapImport
	archive archive
	chosen  []bool
}

func (p *archivePage) Layout(f *widget.Form) {
	names := p.archive.names
	var chosen []string
	for i, name := range names {
		if p.chosen[i] {
			chosen = append(chosen, name)
		}
	}
	f.Page("Which maps?", 900, func(body *paint.Rect) {
		f.Flow(body, paint.Body, f.Theme.Text.Fade(0.85), fmt.Sprintf("%s holds %d maps. Only those that you choose are kept.", shownName(p.archive.file), len(names)), 14)
		actions, place := body.CutTop(widget.RowHeight, 16), 0
		across := max(1, int((body.W+8)/(210+8)))
		for row := range slices.Chunk(names, across) {
			r := widget.NextRow(body)
			for i, name := range row {
				if f.Toggle(r.Column(i, across, 8), name, p.chosen[place]) {
					p.chosen[place] = !p.chosen[place]
				}
				place++
			}
		}
		actions.W = min(actions.W, 420)
		f.Buttons(actions, len(chosen) > 0,
			widget.Action{Label: fmt.Sprintf("Add the %d chosen", len(chosen)), Do: func() { p.add(chosen) }},
			widget.Action{Label: fmt.Sprintf("Add all %d", len(names)), Do: func() { p.add(names) }})
	})
	// The rest of the drop still opens.
	if f.Requests.Close || f.In.Take(control.Escape) {
		f.Requests.Close = false
		p.leave(p.pending.next)
	}
}

func (p *archivePage) leave(then func()) {
	screens := &p.pending.maps.env.Screens
	screens.Later(func() {
		screens.Pop()
		then()
	})
}

func (p *archivePage) add(names []string) {
	a := p.pending
	if len(names) == 0 {
		a.maps.env.Toasts.Inform("Switch on the maps that you want first.")
		return
	}
	p.leave(func() {
		a.maps.env.Load("Adding maps", func(monitor slow.Monitor) func() {
			a.add(monitor, p.archive.file, names)
			return a.afterMaps(monitor)
		})
	})
}
