package review

import (
	"wishdir/game"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/movement/slow"
	"wishdir/ui/internal/shell"
)

// WatchExpert shows the expert's run at level under rules, once that has been worked out.
// address is the viewer's, and may be "".
func WatchExpert(env *shell.Env, level *levels.Level, rules movement.Rules, address string) {
	if len(level.Route) == 0 {
		env.Toasts.Inform("This level has no route for the bots to follow.")
		return
	}
	env.Load("The expert is finding a way", func(monitor slow.Monitor) func() {
		expert := env.Career.Expert(level.File, rules, monitor)
		return func() {
			Watch(env, game.Opened{Attempt: expert, Who: "The expert", When: env.Today(), Address: address})
			if !expert.Result().Scored && level.Kind != levels.FreePlay {
				env.Toasts.Warn("The expert does not get through this level. wishdir drills --verify says why.")
			}
		}
	})
}
