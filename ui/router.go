package ui

import (
	"wishdir/game"
	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/ui/internal/intake"
	"wishdir/ui/internal/menus"
	"wishdir/ui/internal/play"
	"wishdir/ui/internal/shell"
)

// A router builds the screens, so that the menus and play need not know each other.
type router struct {
	env    *shell.Env
	own    *intake.OwnLevels
	polled float64 // when the level being played was last looked at
}

func (r *router) Courses()  { r.env.Screens.Push(menus.Courses(r.env, r.own)) }
func (r *router) Settings() { r.env.Show(menus.Settings(r.env)) }
func (r *router) Help()     { r.env.Show(menus.Help(r.env)) }

func (r *router) Play(level *levels.Level) {
	env := r.env
	if !env.Host.Traits().TouchOnly {
		play.Open(env, level)
	} else if demo := env.Career.Expert(level, level.Rules(env.Config.Physics[env.Config.Ruleset])); demo != nil {
		play.Watch(env, demo, "The expert")
	} else {
		env.Toasts.Warn("Playing needs a mouse and a keyboard, and this level has no demonstration.")
	}
}

func (r *router) Replay(run *replay.Run, who string) {
	attempt, note, err := game.Open(run, r.env.Career.Catalog)
	if err != nil {
		r.env.ShowDialog("This replay cannot be played", shell.Sentence(err.Error())+".")
		return
	}
	if run.Aids.Bot {
		who = "A bot's run"
	}
	play.Watch(r.env, attempt, who)
	if note != "" {
		r.env.Toasts.Warn(note)
	}
}

func (r *router) bench(quits bool) {
	bench := play.NewBench(r.env, play.Heaviest(r.env))
	bench.Quits = quits
	r.env.Screens.Push(bench)
}

// reloadPlayed opens the level being played again whenever its file is saved.
func (r *router) reloadPlayed() {
	env := r.env
	if env.Now-r.polled < intake.PollSeconds || r.own.KeepsCopies {
		return
	}
	r.polled = env.Now
	playing, found := shell.Find[*play.Screen](&env.Screens)
	if !found {
		return
	}
	level, err := r.own.Reload(playing.Attempt().Level)
	env.Toasts.Fault(err)
	if level == nil {
		return
	}
	paused := env.Screens.Top() != shell.Screen(playing)
	play.Open(env, level)
	if paused {
		playing, _ = shell.Find[*play.Screen](&env.Screens)
		playing.Pause()
	}
	env.Toasts.Clear()
	env.Toasts.Inform("Reloaded " + level.Title + ".")
}
