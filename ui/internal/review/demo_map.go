package review

import (
	"fmt"
	"slices"

	"wishdir/game"
	"wishdir/game/demo"
	"wishdir/levels"
	"wishdir/movement/slow"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// This file shows a demo on its own map, and leads from there into play.

// levelFor returns the player's level for a map that a demo names, or nil.
func levelFor(env *shell.Env, run *game.Attempt, name string) *levels.File {
	ruleset := run.Rules().Ruleset()
	if hash, found := env.Maps.Named(name, ruleset.IsQuake3()); found {
		return env.Maps.LevelOf(hash, ruleset)
	}
	return nil
}

// findMap calls then with the level on one of a demo's maps, ready to be drawn. That is nil if
// the player has no such map, or the demo does not fit theirs.
func findMap(env *shell.Env, run *game.Attempt, name string, then func(*levels.Level)) {
	level, catalog := levelFor(env, run, name), *env.Career.Catalog
	if level == nil {
		then(nil)
		return
	}
	env.Load("Opening the map", func(monitor slow.Monitor) func() {
		placed, err := catalog.Load(level, monitor)
		if err == nil && !demo.TrackOf(run).Fits(name, placed) {
			err = fmt.Errorf("the demo goes through the walls of your %q, so it was played on another version of it", name)
		}
		return func() {
			if err != nil {
				env.Toasts.Warn(shell.Sentence(err.Error()) + ".")
				then(nil)
			} else {
				env.Prepare(placed, func() { then(placed) })
			}
		}
	})
}

// ResumeDemo reports whether some maps that have just been added include that of the demo on
// the screen, which then carries on with its map.
func ResumeDemo(env *shell.Env, added []uint64) bool {
	wants := func(run *game.Attempt, name string) bool {
		level := levelFor(env, run, name)
		return level != nil && slices.Contains(added, level.Map.Hash)
	}
	menu, isMenu := env.Screens.Top().(*shell.Menu)
	if !isMenu {
		return false
	}
	switch page := menu.Page.(type) {
	case *viewer: // it finds the map by itself
		shown, isDemo := page.subject.(*demoRun)
		return isDemo && wants(page.run, shown.place.name)
	case *demoReport:
		if wants(page.demo.Attempt, page.demo.Track().Map) {
			env.Screens.Pop()
			ReportDemo(env, page.demo)
			return true
		}
	}
	return false
}

// A demoPlace is the map under the moment that a viewer shows.
type demoPlace struct {
	name   string
	sought *levels.File  // the player's when it was last looked for, or nil
	level  *levels.Level // on that map, or nil
}

// followMap keeps the right map under a demo, which may have several, or gain one while it is open.
func (v *demoRun) followMap() {
	name := v.track.MapAt(v.run.Tick())
	sought := levelFor(v.env, v.run, name)
	if old := v.place.sought; name == v.place.name && (sought == nil) == (old == nil) && (old == nil || sought.Identity() == old.Identity()) {
		return
	}
	v.place.name, v.place.sought = name, sought
	v.showOn(nil)
	findMap(v.env, v.run, name, v.showOn)
}

func (v *demoRun) showOn(level *levels.Level) {
	v.place.level = level
	demo.ShowOn(v.run, level)
	v.scene.Terrain = v.env.Terrain(v.run.Level)
	v.scene.Instruments = instrumentsOnDemo(v.env, v.run)
}

func (v *demoRun) actions() []widget.Action {
	return []widget.Action{
		v.takeOverAction(), {Label: "Race it", Do: v.raceDemo}, {Label: "Practise this jump", Do: v.practiseJump},
	}
}

func (v *demoRun) takeOver(tick int) {
	if h, err := v.track.HandOver(v.place.level, tick); !v.tell(err) {
		v.carryOn(h)
	}
}

// carryOn goes into play, with the demo going on as a ghost.
func (v *demoRun) carryOn(h demo.HandOver) {
	v.paused = true
	v.env.Open.TakeOverDemo(v.place.level, h, game.NewGhostFrom(v.opened.Who, v.whole, h.From))
}

// raceDemo is from the map's own start if the demo has a timed run, and otherwise from just before its hopping begins.
func (v *demoRun) raceDemo() {
	const runUp = 0.5 // seconds
	track, level := v.track, v.place.level
	if run, timed := track.BestRun(); timed && level.Map.Timed && track.MapAt(run.From) == v.place.name {
		v.paused = true
		v.env.Open.RaceGhost(level, game.NewGhostAtLine(v.opened.Who, v.whole, run.From))
		return
	}
	from, _ := track.Highlight()
	if from = max(0, from-int(runUp/v.run.Rules().TickSeconds())); track.MapAt(from) != v.place.name {
		from = v.run.Tick()
	}
	if h, err := track.HandOver(level, from); !v.tell(err) {
		h.LeadIn = nil // so both wait for the player's first key
		v.carryOn(h)
	}
}

func (v *demoRun) practiseJump() {
	start, landing, err := v.track.JumpAt(v.place.level, v.run.Tick())
	if !v.tell(err) {
		v.paused = true
		v.env.Open.PractiseJump(v.place.level, start, landing)
	}
}

// tell shows a fault, and reports whether there was one.
func (v *demoRun) tell(err error) bool {
	if err != nil {
		v.env.Toasts.Warn(shell.Sentence(err.Error()) + ".")
	}
	return err != nil
}
