package circle_test

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"wishdir/game/coach/circle"
	"wishdir/game/gametest"
	"wishdir/levels"
	"wishdir/movement"
)

func (h hand) study(t testing.TB, level *levels.Level, ruleset movement.Ruleset, seed uint64) *circle.Study {
	t.Helper()
	a := h.play(level, ruleset, seed)
	return circle.StudyOf(a, opening(t, a))
}

// obeying returns h after reading change. It goes by the words alone, as a player must.
func (h hand) obeying(t testing.TB, change circle.Change) hand {
	var figure float64
	says := func(format string) bool {
		_, err := fmt.Sscanf(change.Headline, format, &figure)
		return err == nil
	}
	switch words := change.Headline; {
	case strings.Contains(words, "don't walk"):
		h.walks = false
	case strings.Contains(words, "{left} as you") && h.rate > 0, strings.Contains(words, "{right} as you") && h.rate < 0:
		h.key = 1
	case strings.Contains(words, "into the jump: about"):
		_, err := fmt.Sscanf(words[strings.Index(words, "about"):], "about %f", &figure)
		gametest.Must(t, err)
		h.rate = math.Copysign(figure, h.rate)
	case says("Sweep at one even pace: about %f° a second."):
		h.rate, h.lean, h.sweep, h.pause, h.wobble = math.Copysign(figure, h.rate), 0, h.sweep+h.pause, 0, h.wobble/2
	case strings.Contains(words, "Keep sweeping"):
		h.sweep, h.pause, h.followsThrough = h.sweep+h.pause, 0, true
	case says("Sweep for %f s longer before you jump."):
		h.sweep += figure
	case says("Jump about %f s sooner in the sweep."):
		h.sweep, h.pause = h.sweep-max(0, figure-h.pause), max(0, h.pause-figure)
	case says("Run with {forward}, add {left}, and sweep left through %f°"), says("Run with {forward}, add {right}, and sweep right through %f°"):
		var seconds float64
		_, err := fmt.Sscanf(change.Detail[strings.Index(change.Detail, "last about"):], "last about %f", &seconds)
		gametest.Must(t, err)
		h = hand{straight: 0.2, sweep: seconds, rate: figure / seconds, key: 1, wobble: h.wobble, jitter: h.jitter}
	default:
		t.Fatalf("the hand cannot follow %q", words)
	}
	return h
}

// redoing is [hand.obeying] for the very try that change is about. Told of the pace that it had, wobble and all, and of the
// pace to have, the hand turns that much faster or slower.
func (h hand) redoing(t testing.TB, change circle.Change) hand {
	var had float64
	redone := h.obeying(t, change)
	if _, err := fmt.Sscanf(change.Detail, "Your view turned %f° a second", &had); err == nil {
		redone.rate *= math.Abs(h.rate) / had
	}
	return redone
}

// meanSpeed is that of h's take-off over tries that the coach has not seen.
func (h hand) meanSpeed(t testing.TB, level *levels.Level, ruleset movement.Ruleset) (mean float64) {
	const tries = 6
	for seed := range uint64(tries) {
		mean += opening(t, h.play(level, ruleset, 1000+seed)).Speed / tries
	}
	return mean
}

func TestABadRunUpIsToldThePlainThing(t *testing.T) {
	gametest.InEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
		level, rate := gametest.Runway(t), 290.0
		if ruleset == movement.CPM {
			rate = 430
		}
		for name, c := range map[string]struct {
			hand
			says string
		}{
			"straight":         {hand{straight: 1}, "You ran straight at the jump"},
			"at once":          {hand{straight: 0.04}, "before you were even at running speed"},
			"walking":          {hand{straight: 0.2, sweep: 0.4, rate: rate, key: 1, walks: true}, "don't walk"},
			"wrong key":        {hand{straight: 0.3, sweep: 0.2, rate: rate, key: -1}, "Hold {left} as you sweep left."},
			"the other way":    {hand{straight: 0.3, sweep: 0.2, rate: -rate, key: -1}, "Hold {right} as you sweep right."},
			"no side key":      {hand{straight: 0.3, sweep: 0.15, rate: rate}, "Add {left}"},
			"far too fast":     {hand{straight: 0.2, sweep: 0.4, rate: 3 * rate, key: 1}, "much more slowly"},
			"far too slow":     {hand{straight: 0.2, sweep: 0.6, rate: rate / 3, key: 1}, "much faster"},
			"on the turn keys": {hand{straight: 0.2, sweep: 0.6, rate: 140, key: 1}, "raise that in Settings"},
			"too early":        {hand{straight: 0.05, sweep: 0.1, rate: rate, key: 1}, "longer before you jump"},
			"with a pause":     {hand{straight: 0.2, sweep: 0.5, pause: 0.2, rate: rate, key: 1}, "Keep sweeping"},
		} {
			s := c.study(t, level, ruleset, 1)
			gametest.Says(t, name, s.Headline+" "+s.Detail, c.says)
			gained := c.obeying(t, s.Change).meanSpeed(t, level, ruleset) - s.Speed
			gametest.AtLeast(t, name+": what obeying adds", gained, max(5, s.Worth/2))
		}
	})
}

func TestASoundRunUpIsCalledClean(t *testing.T) {
	for ruleset, rate := range map[movement.Ruleset]float64{movement.Quake: 310, movement.QuakeWorld: 310, movement.VQ3: 295, movement.ProMode: 295, movement.CPM: 450} {
		s := hand{straight: 0.2, sweep: 0.8, rate: rate, key: 1}.study(t, gametest.Runway(t), ruleset, 1)
		gametest.Equal(t, ruleset.String(), s.Headline, "That is a clean circle jump.")
		gametest.Says(t, ruleset.String(), s.Standing(), "Among the fastest tenth")
		gametest.AtLeast(t, "the best", s.Best.Speed(), s.Speed)
	}
}

func TestAnAssistsRunUpIsNotBlamed(t *testing.T) {
	a := hand{straight: 1}.play(gametest.Runway(t), movement.QuakeWorld, 1)
	a.Aids.Assists = levels.SetOf(levels.AutoTurn)
	gametest.Equal(t, "the fault", circle.StudyOf(a, opening(t, a)).Fault, circle.Unknown)
}

// anyHand returns an unsteady hand with any mix of faults.
func anyHand(random *rand.Rand) hand {
	between := func(low, high float64) float64 { return low + (high-low)*random.Float64() }
	sometimes := func(chance, value float64) float64 {
		if random.Float64() < chance {
			return value
		}
		return 0
	}
	h := hand{
		straight: between(0.03, 0.5), sweep: between(0.1, 0.7), rate: math.Exp(between(math.Log(80), math.Log(900))), key: []float64{1, 1, 1, 0, -1}[random.IntN(5)],
		pause: sometimes(0.25, between(0.05, 0.3)), lean: sometimes(0.3, between(-1, 1)), wobble: between(0.05, 0.25), jitter: between(0.01, 0.04), walks: random.IntN(15) == 0,
	}
	h.sweep -= sometimes(0.1, h.sweep)
	h.rate -= sometimes(0.5, 2*h.rate)
	return h
}

func TestObeyingRaisesTheTakeOff(t *testing.T) {
	gametest.Slow(t)
	const hands, lessons = 60, 5
	gametest.InEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
		level, random := gametest.Runway(t), rand.New(rand.NewPCG(uint64(ruleset), 7))
		var told, helped, harmed int
		var firsts, lasts []float64
		faults := map[string]int{}
		for seed := range uint64(hands) {
			h := anyHand(random)
			speed := h.meanSpeed(t, level, ruleset)
			firsts = append(firsts, speed)
			for lesson := range uint64(lessons) {
				s := h.study(t, level, ruleset, lessons*seed+lesson)
				if !s.Fault.HasCure() {
					continue
				}
				gain := opening(t, h.redoing(t, s.Change).play(level, ruleset, lessons*seed+lesson)).Speed - s.Speed
				h = h.obeying(t, s.Change)
				told++
				faults[s.Fault.String()]++
				if gain > 0 {
					helped++
				}
				after := h.meanSpeed(t, level, ruleset)
				if after < speed-10 {
					harmed++
				}
				speed = after
			}
			lasts = append(lasts, speed)
		}
		median := func(of []float64) float64 { return slices.Sorted(slices.Values(of))[len(of)/2] }
		t.Logf("of %d changes, %d helped that try, and %d cost later tries over 10 u/s. The median take-off went from %.0f to %.0f, and the slowest ended at %.0f. Named: %v",
			told, helped, harmed, median(firsts), median(lasts), slices.Min(lasts), slices.Sorted(maps.Keys(faults)))
		rules := gametest.Standard(level, ruleset)
		players, _ := circle.PlayersUnder(&rules)
		gametest.AtLeast(t, "the share of changes that helped", float64(helped)/float64(told), 0.9)
		gametest.AtMost(t, "the share that did harm", float64(harmed)/float64(told), 0.05)
		gametest.AtLeast(t, "the median take-off at the end", median(lasts), players.Speed.Median)
	})
}

func BenchmarkStudy(b *testing.B) {
	a := hand{straight: 0.2, sweep: 0.45, rate: 340, key: 1, wobble: 0.15}.play(gametest.Runway(b), movement.CPM, 1)
	r := opening(b, a)
	for b.Loop() {
		circle.StudyOf(a, r)
	}
}
