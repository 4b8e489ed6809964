package line_test

import (
	"flag"
	"os"
	"path/filepath"
	"testing"

	"wishdir/game"
	"wishdir/game/gametest"
	"wishdir/game/judge"
	"wishdir/game/line"
)

var store = flag.Bool("store", false, "write the lines of the drills with tricks to game/lines")

// Any change to the search or to such a drill needs go generate ./game.
func TestStoredLinesAreWhatTheSearchFinds(t *testing.T) {
	gametest.Slow(t)
	for _, file := range gametest.Catalog(t).Drills() {
		if !file.RouteHasTricks() {
			continue
		}
		t.Run(file.ID, func(t *testing.T) {
			t.Parallel()
			level, rules := file.Ready(), file.Standard(file.Ruleset)
			found := line.AlongRoute(level, rules, nil)
			t.Logf("%s after %.2f s, at %.0f: %+v", found.Verdict(), found.Seconds(), found.State().Origin, found.Result())
			gametest.Equal(t, "the outcome", found.Outcome(), judge.Finished)
			if *store {
				run := found.Recording(gametest.Noon)
				run.LevelSource = ""
				gametest.Must(t, os.WriteFile(filepath.Join("..", "lines", file.ID+".wishdir"), run.Marshal(), 0o644))
			} else if stored := game.StoredLine(level, rules); stored == nil {
				t.Error("no line is stored for this version of the drill: run go generate ./game")
			} else {
				gametest.Equal(t, "the stored inputs, which go generate ./game renews,", stored.Inputs(), found.Inputs())
			}
		})
	}
}
