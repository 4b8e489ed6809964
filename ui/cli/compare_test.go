package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
	"time"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/gametest"
)

// replayOf writes who's run at the level id to a file, and returns that with the run's time.
func replayOf(t *testing.T, id string, who bot.Character) (file string, seconds float64) {
	level, _ := gametest.BuiltIn(t, id)
	played := game.Demonstrate(level, gametest.Standard(level, level.Ruleset), who, 1, nil)
	file = filepath.Join(t.TempDir(), "run.wishdir")
	must(t, os.WriteFile(file, played.Recording(time.Time{}).Marshal(), 0o600))
	return file, played.Seconds()
}

func TestCompareGivesTheGapAlongTheWayAndItsSections(t *testing.T) {
	slower, long := replayOf(t, "bunny-hop", bot.Learner())
	faster, short := replayOf(t, "bunny-hop", bot.Expert())
	var got struct {
		Gap      float64
		Along    [][2]float64
		Sections []struct{ From, To, Line, Speed float64 }
	}
	must(t, json.Unmarshal([]byte(run(t, t.TempDir(), "compare", "--json", slower, faster).out), &got))
	gametest.Near(t, "the gap", got.Gap, long-short, 1e-6)
	gametest.Equal(t, "the first and the last point", [][2]float64{got.Along[0], got.Along[len(got.Along)-1]}, [][2]float64{{0, 0}, {micro(long), got.Gap}})
	for i, point := range got.Along[1:] {
		if step := point[0] - got.Along[i][0]; step <= 0 || step > 0.05 {
			t.Errorf("%v follows %v", point, got.Along[i])
		}
	}
	var sum, reached float64
	for _, s := range got.Sections {
		gametest.Equal(t, "where a section begins", s.From, reached)
		sum, reached = sum+s.Line+s.Speed, s.To
	}
	gametest.Near(t, "the sum of the sections", sum, got.Gap, 1e-9)
	expect(t, "compare", run(t, t.TempDir(), "compare", slower, faster).out, "behind run B at the finish", "line", "speed")
}

func TestCompareSaysWhatItCannotCompare(t *testing.T) {
	hops, _ := replayOf(t, "bunny-hop", bot.Expert())
	data, demo := t.TempDir(), "../../game/demo/testdata/timed.dm_68"
	run(t, data, "compare", hops).ends(t, "one run", 2, "takes two")
	run(t, data, "compare", "-", "-").ends(t, "one input twice", 2, "only one")
	run(t, data, "compare", hops, demo).ends(t, "two courses", 1, "different courses", `"Bunny hop"`, `the map "runway"`)
	run(t, data, "compare", hops, "../../config.toml").ends(t, "settings", 1, "not a demo or a replay")
}
