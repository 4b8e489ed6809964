package showme

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"wishdir/game"
	"wishdir/game/control"
	"wishdir/game/demo"
	"wishdir/game/gametest"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/levels/edit"
	"wishdir/movement"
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

func TestRealRocketJumpsAreShownFromTheirMarks(t *testing.T) {
	gametest.Slow(t)
	demos := gametest.PairedDemos(t, "*j*_aerowalk_*")
	base, tried, shown := gametest.OnMap(t, gametest.PairedMap(t, "aerowalk"), movement.QuakeWorld), 0, 0
	for _, name := range slices.Sorted(maps.Keys(demos)) {
		file, err := demo.Read(name, demos[name], nil)
		gametest.Must(t, err)
		run, err := demo.Play(file, 0, nil)
		gametest.Must(t, err)
		blast := slices.IndexFunc(run.Samples(), func(s game.Sample) bool { return s.Blasted })
		if blast < 0 {
			continue
		}
		start, landing, err := demo.TrackOf(run).JumpAt(base, blast)
		gametest.Must(t, err)
		level := gametest.Marked(t, base, edit.Jump{Start: start, Landing: landing, Size: edit.UsualLanding})
		f := finderAt(open(t, store.Memory{}), level, control.StandardMoves())
		f.Effort = 0.2
		got := answer(t, f)
		tried++
		if line, found := got.Line(Easiest); found {
			shown++
			t.Logf("%s, %.2f s: %s %v", name, line.Run.Score(), line.How, line.Facts)
		} else {
			_, detail := got.Status()
			t.Logf("%s: %s", name, detail)
		}
	}
	gametest.Equal(t, "the jumps", tried, 7)
	gametest.AtLeast(t, "those that are shown", shown, 6) // the drill made of demo 24 is not passed by that demo either
}
