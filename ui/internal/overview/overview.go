// Package overview is the screen that shows a real map from above, where spots, jumps and courses are marked.
package overview

import (
	"slices"

	"wishdir/game"
	"wishdir/game/control"
	"wishdir/game/demo"
	"wishdir/levels"
	"wishdir/levels/edit"
	"wishdir/levels/edition"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// An explorer is the overview's page: the map, and a panel that plays or saves what is marked on it.
type explorer struct {
	env   *shell.Env
	marks *marks
	spots savedSpots
	view  mapView
}

// Open shows the overview of level's map: at level's jump or course, or where the
// player is if they are playing on that map, or else all of it.
func Open(env *shell.Env, level *levels.Level) {
	thaw(env, level, func(level *levels.Level) {
		explore(env, level, func(e *explorer) {
			if !slices.Contains(env.Career.Catalog.WholeMaps(), level.File) && e.view.showLevel(level) {
				return
			}
			if player := env.Open.Whereabouts(level.Map.Hash); player != nil {
				e.view.showPlayer(player)
			} else {
				e.view.framing = func(area paint.Rect) { e.view.frame.FitAll(area.W, area.H) }
			}
		})
	})
}

// thaw calls then with level or, if that is a jump or a course in which nothing moves, with the same on the map as it is today.
func thaw(env *shell.Env, level *levels.Level, then func(*levels.Level)) {
	if !level.Freezes(level.Stage) || level.Kind != levels.Jump && !level.IsCourse() {
		then(level)
		return
	}
	env.LoadLevel(level.Under(edition.Newest, level.Ruleset), then)
}

// PractiseJump shows the overview with the jump from start to landing marked, to be adjusted or confirmed. If
// landing is zero or has no floor, the player is asked to mark one.
func PractiseJump(env *shell.Env, level *levels.Level, start levels.Spot, landing movement.Vec) {
	explore(env, level, func(e *explorer) {
		e.view.showSpot(start)
		e.marks.begin(aJump)
		if landing == (movement.Vec{}) {
			return
		}
		if e.marks.level.IsTeleporterAt(landing) {
			e.marks.markLanding(landing)
		} else {
			e.marks.mark(edit.Ground(e.marks.level.Holding(start, landing), landing))
		}
		if e.marks.hasLanding {
			e.marks.start.Works = start.Works // the demo's timing brings any mover there
			e.view.showJump(*e.marks.jump())
		}
	})
}

// MakeCourse shows the overview with course marked, to be adjusted or confirmed. It is raced against ghost for as long
// as the demo passes its gates.
func MakeCourse(env *shell.Env, level *levels.Level, course *demo.Course, ghost *game.Ghost) {
	explore(env, level, func(e *explorer) {
		e.view.showCourse(course.Course, &rival{course.Trail, level.Ruleset, ghost})
	})
}

// explore shows the overview of level's map, once prepare has set it up.
func explore(env *shell.Env, level *levels.Level, prepare func(*explorer)) {
	if level.Map == nil {
		env.Toasts.Inform("Only a real map has an overview.")
		return
	}
	env.Prepare(level, func() {
		e := &explorer{env: env, marks: newMarks(level), spots: savedSpots{env, level.Map.Hash}}
		e.view = newMapView(env, e.marks, e.spots, e.confirm)
		prepare(e)
		e.marks.endStep()
		env.Show(e)
	})
}

// confirm does what Enter does.
func (e *explorer) confirm() {
	switch m := e.marks; {
	case m.kind == aSpot:
		e.playFrom(m.start)
	case m.playable():
		e.practise()
	case m.fault != "":
		m.refusal = ""
	case m.kind == aJump:
		m.refusal = "Mark a landing first: click on the floor that the jump should reach."
	default:
		m.choose(finishTool)
		m.refuse(edit.ErrNoFinish)
	}
}

// leaveBy calls do, which may close the overview, but asks first if a course would be lost.
func (e *explorer) leaveBy(do func()) {
	if !e.marks.unsaved {
		do()
		return
	}
	e.env.Ask("Leave this course?", "What you have marked is not saved. Run this course saves it.", widget.Action{Label: "Leave", Do: func() {
		e.env.Screens.Pop()
		do()
	}})
}

// canPlay reports whether the device can play, and tells the player if it cannot.
func (e *explorer) canPlay() bool {
	if e.env.Host.Traits().TouchOnly {
		e.env.Toasts.Inform("Playing needs a keyboard and a mouse.")
	}
	return !e.env.Host.Traits().TouchOnly
}

// playFrom opens the whole map, with restarts at spot.
func (e *explorer) playFrom(spot levels.Spot) {
	if !e.canPlay() {
		return
	}
	begin := func(level *levels.Level) { e.env.Open.PlayFrom(level, spot) }
	if whole := e.env.Maps.LevelOf(e.marks.level.Map.Hash, e.marks.level.Ruleset); len(e.marks.level.Gates) > 0 && whole != nil {
		e.leaveBy(func() { e.env.LoadLevel(whole, begin) })
	} else {
		e.leaveBy(func() { begin(e.marks.level) })
	}
}

func (e *explorer) play(level *levels.File) {
	if e.canPlay() {
		e.leaveBy(func() { e.env.Play(level) })
	}
}

func (e *explorer) Layout(f *widget.Form) {
	const panelWidth, panelHeight = 272, 490
	area, panel := f.Bounds(), paint.Rect{}
	if area.W < 2*panelWidth && area.H > 1.5*panelHeight { // a phone
		panel = area.CutBottom(panelHeight, 0)
	} else {
		panel = area.CutRight(min(panelWidth, area.W/2), 0)
	}
	e.view.layOut(f, area)
	e.layOutPanel(f, panel)
	if f.In.Take(control.Escape) {
		e.leaveBy(e.env.Screens.Pop)
	}
	if e.marks.setDragging(e.view.drag.kind != noDrag); !e.marks.dragging {
		e.marks.endStep()
	}
}
