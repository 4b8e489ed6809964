package proof

import (
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"

	"wishdir/game/coach"
	"wishdir/game/gametest"
	"wishdir/game/internal/playermodel"
	"wishdir/levels"
	"wishdir/movement"
)

// cardPasses counts how many of tries by who pass the step of level, doing only what its card says.
func cardPasses(level *levels.Level, step int, who playermodel.Character, tries int) (passes int) {
	for seed := range uint64(tries) {
		if (BadHand{who: who, readsTheCard: true}).Play(level, step, seed).Result().Medal > levels.NoMedal {
			passes++
		}
	}
	return passes
}

func TestDoingWhatTheOpeningCardSaysPassesTheStep(t *testing.T) {
	gametest.Slow(t)
	const tries, firstWeaving = 20, 7
	for _, file := range gametest.Catalog(t).Course("first-steps", movement.Quake) {
		for step := range file.Drill.MainStep() + 1 {
			mouse, keys := cardPasses(file.Ready(), step, playermodel.Newcomer(), tries), cardPasses(file.Ready(), step, onTurnKeys(playermodel.Newcomer()), tries)
			t.Logf("%s, step %d: %d of %d with a mouse, and %d with the arrow keys", file.ID, step+1, mouse, tries, keys)
			// A turn key reverses at full rate, so a late side key brakes hard. Weaving on them takes more than a first try.
			if weaves := file.Drill.Order >= firstWeaving; 2*mouse <= tries || !weaves && 2*keys <= tries {
				t.Errorf("%s, step %d: want most tries to pass", file.ID, step+1)
			}
		}
	}
}

func TestACardThatLeavesSomethingOutFails(t *testing.T) {
	for id, card := range map[string]string{
		"run-and-stop": "Hold {forward} to walk. Let go on the green pad.",
		"jump-again":   "Hold {forward} and jump. In the air, press {jump} again and hold it.",
		"air-cap":      "You are floating. Leave the mouse alone, and hold {left}.",
		"mouse-only":   "Turn left, and do not stop.",
		"bunny-hop":    "Weave and hop round the track, with the needle in the green.",
	} {
		level, _ := gametest.BuiltIn(t, id)
		file, drill := *level.File, *level.Drill
		drill.Steps = slices.Clone(drill.Steps)
		drill.Steps[0].Text, file.Drill = card, &drill
		changed := *level
		changed.File = &file
		gametest.AtMost(t, id+"'s passes of 4", cardPasses(&changed, 0, playermodel.Newcomer(), 4), 1)
	}
}

func isForwardOrJump(advice coach.Advice) bool {
	return advice.Blames && (advice.Cause == levels.ForwardHeld || advice.Cause == levels.LateJump)
}

func TestTheCommonestBeginnerHearsOfForwardOrTheJump(t *testing.T) {
	gametest.Slow(t)
	const hands = 600
	random, catalog, runway := rand.New(rand.NewPCG(23, 1)), gametest.Catalog(t), gametest.Runway(t)
	places := []*levels.Level{runway, runway}
	for _, id := range []string{"switch-sides", "bunny-hop", "hop-spacing", "build-speed"} {
		level, _ := gametest.BuiltIn(t, id)
		places = append(places, level)
	}
	between := func(low, high float64) float64 { return low + (high-low)*random.Float64() }
	heard, others := 0, map[string]int{}
	for i := range hands {
		who, level := playermodel.Newcomer(), places[i%len(places)]
		who.HoldsForward, who.Jumps = true, []playermodel.Jumping{playermodel.Timed, playermodel.OnSight, playermodel.Held}[random.IntN(3)]
		who.Rate, who.KeyLag, who.KeyJitter, who.Delay = between(40, 420), between(0, 0.25), between(0, 0.08), between(0.12, 0.35)
		who.KeyGap, who.DropsKey, who.Stalls = between(0, 0.2)*float64(random.IntN(2)), random.IntN(4) == 0, random.IntN(4) == 0
		a, _ := PlayModel(level, gametest.Standard(level, movement.Rulesets()[i%2]), who, Heeding{}, uint64(i), between(5, 20))
		if advice := coach.Advise(a, catalog); isForwardOrJump(advice) {
			heard++
		} else {
			others[advice.Headline]++
		}
	}
	t.Logf("%d of %d; the others: %v", heard, hands, others)
	gametest.AtLeast(t, "the hands that hear of either", 100*heard, 97*hands)
}

func TestTheRecordedBeginnersHearOfForwardOrTheJump(t *testing.T) {
	paths, err := filepath.Glob("testdata/beginner_*.json.gz")
	gametest.Must(t, err)
	gametest.Equal(t, "the number of traces", len(paths), 4)
	for _, path := range paths {
		if advice := coach.StudyTrace(gametest.ReadTrace(t, path)).Advice(gametest.Catalog(t), 0); !isForwardOrJump(advice) {
			t.Errorf("%s is told: %s", path, advice.Text())
		}
	}
}
