package ui

import (
	"errors"

	"wishdir/game"
	"wishdir/game/demo"
	"wishdir/game/intake"
	"wishdir/game/library"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/menus"
	"wishdir/ui/internal/overview"
	"wishdir/ui/internal/play"
	"wishdir/ui/internal/review"
	"wishdir/ui/internal/shell"
)

// A router builds the screens, so that their packages need not import each other.
type router struct {
	env  *shell.Env
	own  *library.Levels
	maps *menus.Maps
}

func (r *router) Courses()  { r.env.Screens.Push(menus.Courses(r.env, r.own, r.maps)) }
func (r *router) Today()    { play.OpenToday(r.env, false) }
func (r *router) Settings() { r.env.Show(menus.Settings(r.env)) }
func (r *router) Help()     { r.env.Show(menus.Help(r.env)) }

func (r *router) Play(level *levels.Level) {
	if touch := r.env.Host.Traits().TouchOnly; touch && level.Map != nil && len(level.Route) == 0 {
		r.Explore(level) // no bot knows its way
	} else if touch {
		r.demonstrate(level)
	} else {
		play.Open(r.env, level)
	}
}

// demonstrate shows the expert at level in place of play, under the address of level.
func (r *router) demonstrate(level *levels.Level) {
	review.WatchExpert(r.env, level, level.Rules(r.env.Config.Physics[r.env.Config.Ruleset]), intake.AddressOf(level.File, r.env.Career.Catalog))
}

func (r *router) Explore(level *levels.Level)    { overview.Open(r.env, level) }
func (r *router) Watch(run game.Opened)          { review.Watch(r.env, run) }
func (r *router) Report(run game.Opened)         { review.Report(r.env, run) }
func (r *router) CompareWith(run game.Opened)    { r.env.Show(menus.CompareWith(r.env, run)) }
func (r *router) Compare(run, other game.Opened) { review.Compare(r.env, run, other) }

func (r *router) DoBetter(run game.Opened)            { review.DoBetter(r.env, run) }
func (r *router) WatchFrom(run game.Opened, tick int) { review.WatchFrom(r.env, run, tick) }

func (r *router) PlayFrom(level *levels.Level, spot levels.Spot) { play.OpenAt(r.env, level, spot) }
func (r *router) TakeOver(run *game.Attempt, tick int)           { play.TakeOver(r.env, run, tick) }
func (r *router) Race(run *game.Attempt)                         { play.Race(r.env, run) }
func (r *router) RaceGhost(level *levels.Level, start levels.Spot, ghost *game.Ghost) {
	play.RaceGhost(r.env, level, start, ghost)
}
func (r *router) Whereabouts(hash uint64) *shell.Whereabouts { return play.Whereabouts(r.env, hash) }

func (r *router) TakeOverDemo(level *levels.Level, from demo.HandOver, ghost *game.Ghost) {
	play.TakeOverDemo(r.env, level, from, ghost)
}

func (r *router) Rehearse(run *game.Attempt, tick int, ghost *game.Ghost) {
	play.Rehearse(r.env, run, tick, ghost)
}

func (r *router) WatchExpert(level *levels.Level, rules movement.Rules) {
	review.WatchExpert(r.env, level, rules, "")
}

func (r *router) PractiseJump(level *levels.Level, start levels.Spot, landing movement.Vec) {
	overview.PractiseJump(r.env, level, start, landing)
}

func (r *router) MakeCourse(level *levels.Level, course *demo.Course, ghost *game.Ghost) {
	overview.MakeCourse(r.env, level, course, ghost)
}

func (r *router) bench(quits bool) { play.OpenBench(r.env, play.Heaviest(r.env), quits) }

func (r *router) KeepLevel(file *levels.MapLevel) (*levels.File, error) {
	level, err := r.own.Make(*file)
	r.env.Save(r.own)
	return level, err
}

func (r *router) CanReplaceLevel(level *levels.File) bool { return r.own.CanRemake(level) }

func (r *router) ReplaceLevel(level *levels.File, made *levels.MapLevel) (*levels.File, error) {
	remade, err := r.own.Remake(level, *made)
	r.env.Save(r.own)
	return remade, err
}

func (r *router) AskToRemoveLevel(level *levels.File) {
	if file := r.own.FileOf(level); file != nil {
		menus.AskToRemoveLevel(r.env, r.own, file)
	}
}

func (r *router) RenameLevel(level *levels.File, title string) error {
	file := r.own.FileOf(level)
	if file == nil {
		return errors.New("it has been changed or removed meanwhile")
	}
	err := r.own.Retitle(file, title)
	r.env.Save(r.own)
	return err
}

func (r *router) ShowDemos(demos ...*demo.Report) {
	r.env.Demos = r.env.Demos.With(demos...)
	if len(demos) == 1 {
		review.ReportDemo(r.env, demos[0])
	} else if len(demos) == 2 {
		review.CompareDemos(r.env, demos[0], demos[1])
	} else if len(demos) > 2 {
		review.TableDemos(r.env, demos)
	}
}
