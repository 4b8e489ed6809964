// Package overview is the screen that shows a real map from above, where spots and jumps are marked.
package overview

import (
	"slices"

	"wishdir/levels"
	"wishdir/levels/edit"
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

// Open shows the overview of level's map: at level's jump, or where the
// player is if they are playing on that map, or else all of it.
func Open(env *shell.Env, level *levels.Level) {
	explore(env, level, func(e *explorer) {
		if jump, isJump := edit.JumpOf(e.marks.level.File); isJump {
			e.view.showJump(jump)
		} else if player := env.Open.Whereabouts(level.Map.Hash); player != nil {
			e.view.showPlayer(player)
		} else {
			e.view.framing = func(area paint.Rect) { e.view.frame.FitAll(area.W, area.H) }
		}
	})
}

// PractiseJump shows the overview with the jump from start to landing marked, to be adjusted or confirmed. If
// landing is zero or has no floor, the player is asked to mark one.
func PractiseJump(env *shell.Env, level *levels.Level, start levels.Spot, landing movement.Vec) {
	explore(env, level, func(e *explorer) {
		e.view.showSpot(start)
		e.marks.tool = landingTool
		if landing == (movement.Vec{}) {
			return
		}
		if e.marks.markLanding(edit.Ground(e.marks.level, landing)); e.marks.hasLanding {
			e.view.showJump(e.marks.jump)
		}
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
		env.Show(e)
	})
}

// confirm does what Enter does.
func (e *explorer) confirm() {
	switch {
	case e.marks.tool == startTool && !e.marks.hasLanding:
		e.playFrom(e.marks.jump.Start)
	case !e.marks.hasLanding:
		e.marks.refusal = "Mark a landing first: click on the floor that the jump should reach."
	case e.marks.playable:
		e.practise()
	}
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
		e.env.LoadLevel(whole, begin)
	} else {
		begin(e.marks.level)
	}
}

// practise opens the marked jump as a drill. If the player has no such drill, it is named and kept first.
func (e *explorer) practise() {
	jumps := edit.JumpsOn(e.env.Career.Catalog, e.marks.level.Map.Hash)
	file, identity, err := e.marks.jump.Level(e.marks.level, "")
	if err != nil {
		e.marks.refuse(err)
		return
	}
	if i := slices.IndexFunc(jumps, func(l *levels.File) bool { return l.Identity() == identity }); i >= 0 {
		e.play(jumps[i])
		return
	}
	var titles []string
	for _, level := range jumps {
		titles = append(titles, level.Title)
	}
	name := []rune(e.marks.level.Map.Name)
	e.env.Show(&namePage{
		env: e.env, title: "Name this jump", name: widget.NewText("", levels.LongestTitle), action: "Practise",
		defaultName: edit.FreeName(string(name[:min(len(name), 28)])+" jump", titles),
		note:        "It is kept under Drills, Yours, where it can be shared as a file or a link.",
		done: func(title string) {
			file.Title = title
			if level, err := e.env.Open.KeepLevel(file); err != nil {
				e.env.Toasts.Fault(err)
			} else {
				e.play(level)
			}
		},
	})
}

func (e *explorer) play(level *levels.File) {
	if e.canPlay() {
		e.env.Play(level)
	}
}

func (e *explorer) Layout(f *widget.Form) {
	const panelWidth, panelHeight = 272, 430
	area, panel := f.Bounds(), paint.Rect{}
	if area.W < 2*panelWidth && area.H > 1.5*panelHeight { // a phone
		panel = area.CutBottom(panelHeight, 0)
	} else {
		panel = area.CutRight(min(panelWidth, area.W/2), 0)
	}
	e.view.layOut(f, area)
	e.layOutPanel(f, panel)
}
