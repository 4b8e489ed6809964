package play

import (
	"wishdir/levels"
	"wishdir/ui/internal/shell"
)

// Explore shows the overview of the map that a level is on.
func Explore(env *shell.Env, level *levels.Level) { Open(env, level) }
