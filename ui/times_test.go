package ui

import (
	"regexp"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/levels"
)

// 117 ticks of Quake last 1.625 s, which is half way between two hundredths.
func TestARunHasOneTimeOnEveryScreen(t *testing.T) {
	r := returning(t, "")
	level := r.env.BuiltIn("quake-final")
	run := game.NewAttempt(level, level.Standard(level.Ruleset), level.Spawn(level.Ruleset, level.Spots[0]), 0)
	for _, input := range r.botRun(level.ID, bot.Expert(), 0).Inputs()[:117] {
		run.Step(input.Command(run.Rules().TickSeconds()))
	}
	if got := game.FormatScore(levels.Time, run.Score()); got != "1.63 s" {
		t.Fatalf("it scores %s, want 1.63 s", got)
	}
	expectTimes := func(screen string) {
		t.Helper()
		r.wait(0.2)
		got := slices.Compact(regexp.MustCompile(`1\.6\d s`).FindAllString(r.text(), -1))
		if diff := cmp.Diff([]string{"1.63 s"}, got); diff != "" {
			t.Errorf("the times in %s (-want +got):\n%s", screen, diff)
		}
	}
	must(t, r.env.Career.Shelf.Keep(run.Recording(r.env.Today())))
	r.press("Replays")
	r.press("Kept")
	expectTimes("Replays")
	r.env.Open.Watch(game.Opened{Attempt: run})
	r.settle()
	r.tap("End")
	expectTimes("the viewer")
}
