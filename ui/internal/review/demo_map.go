package review

import (
	"fmt"
	"slices"

	"wishdir/game"
	"wishdir/game/demo"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/movement/slow"
	"wishdir/ui/internal/shell"
	"wishdir/ui/internal/widget"
)

// levelFor returns the player's level for the map called name, in the demo run's ruleset, or nil.
func levelFor(env *shell.Env, run *game.Attempt, name string) *levels.File {
	ruleset := run.Rules().Ruleset()
	if hash, found := env.Maps.Named(name, ruleset.IsQuake3()); found {
		return env.Maps.LevelOf(hash, ruleset)
	}
	return nil
}

// findMap calls then with the level on the map called name, ready to be drawn. That is nil if
// the player has no such map, or the demo run does not fit theirs. A demo of QuakeWorld has the map
// open in that from then on, unless the player has chosen otherwise.
func findMap(env *shell.Env, run *game.Attempt, name string, then func(*levels.Level)) {
	level, catalog := levelFor(env, run, name), *env.Career.Catalog
	if level == nil {
		then(nil)
		return
	}
	env.Load("Opening the map", func(monitor slow.Monitor) func() {
		loaded, err := catalog.Load(level, monitor)
		if err == nil && !demo.TrackOf(run).Fits(name, loaded) {
			err = fmt.Errorf("the demo goes through the walls of your %q, so it was played on another version of it", name)
		} else if err == nil {
			err = demo.TrackOf(run).Follow(loaded, monitor)
		}
		return func() {
			if err != nil {
				env.Toasts.Warn(shell.Sentence(err.Error()) + ".")
				then(nil)
				return
			}
			if loaded.Ruleset == movement.QuakeWorld && env.Maps.SuggestRuleset(loaded.Map.Hash, loaded.Ruleset) {
				env.Save(env.Maps)
			}
			env.Prepare(loaded, func() { then(loaded) })
		}
	})
}

// ResumeDemo reports whether added, the hashes of new maps, includes the map of the demo on
// the screen. If so, the demo is then shown on it.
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
		return isDemo && wants(page.run, shown.shownMap.name)
	case *demoReport:
		if wants(page.demo.Attempt, page.demo.Track().Map) {
			env.Screens.Pop()
			ReportDemo(env, page.demo)
			return true
		}
	}
	return false
}

// A demoMap is the map under the moment that a viewer shows.
type demoMap struct {
	name  string
	file  *levels.File  // the player's level for it when that was last looked for, or nil
	level *levels.Level // file once it is loaded, or nil
}

// followMap keeps the right map under a demo, which may have several, or gain one while it is open.
func (v *demoRun) followMap() {
	name := v.track.MapAt(v.run.Tick())
	file := levelFor(v.env, v.run, name)
	if old := v.shownMap.file; name == v.shownMap.name && (file == nil) == (old == nil) && (old == nil || file.Identity() == old.Identity()) {
		return
	}
	v.shownMap.name, v.shownMap.file = name, file
	v.showOn(nil)
	findMap(v.env, v.run, name, v.showOn)
}

func (v *demoRun) showOn(level *levels.Level) {
	v.shownMap.level = level
	demo.ShowOn(v.run, level)
	demo.ShowOn(v.whole, level) // which a long seek copies from
	v.scene.Terrain = v.env.Terrain(v.run.Level)
	v.scene.Instruments = instrumentsOnDemo(v.env, v.run)
}

func (v *demoRun) actions() []widget.Action {
	return []widget.Action{
		v.takeOverAction(), {Label: "Race it", Do: v.raceDemo}, {Label: "Practise this jump", Do: v.practiseJump},
	}
}

func (v *demoRun) takeOver(tick int) {
	if h, err := v.track.HandOver(v.shownMap.level, tick); !v.warn(err) {
		v.playFrom(h)
	}
}

// playFrom goes into play at h, with the demo going on as a ghost.
func (v *demoRun) playFrom(h demo.HandOver) {
	v.paused = true
	v.env.Open.TakeOverDemo(v.shownMap.level, h, game.NewGhostFrom(v.opened.Who, v.whole, h.From))
}

func (v *demoRun) practiseJump() {
	start, landing, err := v.track.JumpAt(v.shownMap.level, v.run.Tick())
	if !v.warn(err) {
		v.paused = true
		v.env.Open.PractiseJump(v.shownMap.level, start, landing)
	}
}

// warn shows err, and reports whether there was one.
func (v *demoRun) warn(err error) bool {
	if err != nil {
		v.env.Toasts.Warn(shell.Sentence(err.Error()) + ".")
	}
	return err != nil
}
