package showme

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/game/store"
	"wishdir/levels"
)

func TestRealJumpsAreExplained(t *testing.T) {
	names, err := filepath.Glob(gametest.Pairs(t, "jumps", "*.toml"))
	gametest.Must(t, err)
	explained := 0
	for _, name := range names {
		data, err := os.ReadFile(name)
		gametest.Must(t, err)
		files, err := levels.Parse(filepath.Base(name), data, nil)
		gametest.Must(t, err)
		level, err := files[0].On(gametest.PairedMap(t, strings.ToLower(files[0].Map.Name)))
		gametest.Must(t, err)
		got := answer(t, finderAt(open(t, store.Memory{}), level, control.StandardMoves()))
		line, found := got.Line(Easiest)
		if !found {
			headline, detail := got.Status()
			t.Logf("%s: %s. %s", level.ID, headline, detail)
			continue
		}
		explained++
		t.Logf("%s, %.2f s: %s %v", level.ID, line.Run.Score(), line.How, line.Facts)
		gametest.AtLeast(t, "the facts about "+level.ID, len(line.Facts), 1)
	}
	gametest.AtLeast(t, "the jumps that are explained on a small budget", explained, len(names)/2)
}
