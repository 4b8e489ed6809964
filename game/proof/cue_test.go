package proof

import (
	"slices"
	"strings"
	"testing"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/coach"
	"wishdir/game/gametest"
	"wishdir/game/internal/playermodel"
	"wishdir/levels"
)

// cues lists the cue's changes through a run.
func cues(a *game.Attempt) (shown []coach.Cue) {
	var cuer coach.Cuer
	a = a.Clone()
	a.Seek(0)
	for last := (coach.Cue{}); a.Advance(); last = cuer.Cue(a) {
		if cue := cuer.Cue(a); cue != last && cue.Text != "" {
			shown = append(shown, cue)
		}
	}
	return shown
}

func TestTheCueIsSilentInAGoodRun(t *testing.T) {
	gametest.Slow(t)
	catalog := gametest.Catalog(t)
	for _, level := range catalog.Drills() {
		if shown := cues(gametest.BotRun(level.Ready(), bot.Expert())); len(shown) > 0 {
			t.Errorf("the expert in %s is told %v", level.ID, shown)
		}
	}
}

func TestTheCueIsOneAHopAndObeyingItHelps(t *testing.T) {
	gametest.Slow(t)
	level, _ := gametest.BuiltIn(t, "bunny-hop")
	who := playermodel.Newcomer()
	who.Jumps = playermodel.Timed
	speed := func(heeds Heeding) (mean float64) {
		const hands = 20
		for seed := range uint64(hands) {
			a, _ := PlayModel(level, gametest.Standard(level, level.Ruleset), who, heeds, seed, 60)
			shown := slices.DeleteFunc(cues(a), func(c coach.Cue) bool { return strings.HasPrefix(c.Text, "let go of {jump}") })
			gametest.AtMost(t, "the number of cues", len(shown), a.Ledger().Open.Number)
			if slices.ContainsFunc(shown, func(c coach.Cue) bool { return c.Cause == levels.UnderTurn || c.Cause == levels.OverTurn }) {
				t.Fatalf("the cues are %v, want none about the turn", shown)
			}
			mean += gametest.LaterSpeed(a) / hands
		}
		return mean
	}
	if ignoring, obeying := speed(Heeding{}), speed(Heeding{Cue: true}); obeying < ignoring+50 {
		t.Errorf("obeying the cue gives %.0f u/s, and ignoring it %.0f", obeying, ignoring)
	}
}
