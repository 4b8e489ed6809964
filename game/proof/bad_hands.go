package proof

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"wishdir/game"
	"wishdir/game/internal/playermodel"
	"wishdir/game/ledger"
	"wishdir/levels"
)

// A BadHand is a modelled beginner for whom things go badly, which is when the teaching matters. It takes no notice
// of the gauge or the cue.
type BadHand struct {
	Name string

	who playermodel.Character
	// givesUp is the seconds after which it restarts, or 0.
	givesUp float64
	// readsTheCard has it do what a step's opening card says, and nothing else.
	readsTheCard bool
}

// A grossFault is one way to get a part of the technique plainly wrong.
type grossFault struct {
	name  string
	plant func(*playermodel.Character)
}

// grossFaults has a list for each part of the technique. A hand has at most one fault from each.
var grossFaults = [...][]grossFault{
	{{"holds forward", func(c *playermodel.Character) { c.HoldsForward = true }}},
	{
		{"times its jumps", func(c *playermodel.Character) { c.Jumps = playermodel.Timed }},
		{"jumps on seeing the landing", func(c *playermodel.Character) { c.Jumps = playermodel.OnSight }},
		{"holds jump", func(c *playermodel.Character) { c.Jumps = playermodel.Held }},
	},
	{
		{"changes keys late", func(c *playermodel.Character) { c.KeyLag = 0.22 }},
		{"leaves a gap between keys", func(c *playermodel.Character) { c.KeyLag, c.KeyJitter, c.KeyGap = 0.05, 0.01, 0.14 }},
		{"presses no side key", func(c *playermodel.Character) { c.NoSideKeys = true }},
	},
	{
		{"turns slowly", func(c *playermodel.Character) { c.Rate = 70 }},
		{"turns wildly", func(c *playermodel.Character) { c.Rate = 400 }},
	},
}

// BadHands returns a hand for every gross fault, and for every pair and triple of them. Then come one that never
// hops, one that gives up, one that follows the opening card to the letter, and one on the arrow keys.
func BadHands() []BadHand {
	const mostFaults = 3
	type mix struct {
		names []string
		who   playermodel.Character
	}
	mixes := []mix{{who: playermodel.Newcomer()}}
	for _, part := range grossFaults {
		for _, m := range mixes {
			for _, fault := range part {
				if with := (mix{append(slices.Clip(m.names), fault.name), m.who}); len(with.names) <= mostFaults {
					fault.plant(&with.who)
					mixes = append(mixes, with)
				}
			}
		}
	}
	var hands []BadHand
	for _, m := range mixes[1:] {
		hands = append(hands, BadHand{Name: strings.Join(m.names, ", "), who: m.who})
	}
	walker, late := playermodel.Newcomer(), playermodel.Newcomer()
	walker.Jumps, walker.HoldsForward, late.Jumps = playermodel.Never, true, playermodel.OnSight
	return append(hands,
		BadHand{Name: "never hops", who: walker},
		BadHand{Name: "gives up", who: late, givesUp: 3},
		BadHand{Name: "follows the card", who: playermodel.Newcomer(), readsTheCard: true},
		BadHand{Name: "turns with the arrow keys", who: onTurnKeys(late)})
}

func onTurnKeys(who playermodel.Character) playermodel.Character {
	who.TurnKeys = ledger.DefaultKeyTurn
	return who
}

// TurnsWithKeys reports whether the hand has no mouse.
func (h BadHand) TurnsWithKeys() bool { return h.who.TurnKeys > 0 }

// Play has the hand play the step with that index of the drill level, with the luck of seed. The attempt is marked as a
// player's would be. If the hand has given up, it is still under way.
func (h BadHand) Play(level *levels.Level, step int, seed uint64) *game.Attempt {
	lesson, who, heeds := level.Drill.Steps[step], h.who, Heeding{}
	if h.readsTheCard {
		who, heeds = afterReading(who, lesson.Text)
	}
	terms := game.TermsOf(level, level.Standard(level.Ruleset))
	terms.Assists, terms.Pace = lesson.Assists, lesson.Pace
	a, _ := playOnTerms(level, terms, who, heeds, seed, cmp.Or(h.givesUp, 2*level.Drill.TimeLimit))
	return a
}

// afterReading returns who as one who does what card says. In all else it does what comes naturally: it keeps forward
// down once it has pressed it, and presses nothing that it has not been told to.
func afterReading(who playermodel.Character, card string) (playermodel.Character, Heeding) {
	says := func(pattern string) bool { return regexp.MustCompile(`(?i)` + pattern).MatchString(card) }
	switch who.Jumps = playermodel.Never; {
	case says(`(every|each) jump`) && says(`press (\{jump\}|it) again`):
		who.Jumps = playermodel.Early
	case says(`press (\{jump\}|it) again`):
		who.Jumps = playermodel.Twice
	case says(`\bjump\b`):
		who.Jumps = playermodel.Once
	}
	who.NeverRuns = !says(`\{forward\}|\brun\b`)
	who.HoldsForward = !says(`only \{(left|right)\}|let go of \{forward\}`)
	who.NoSideKeys = !says(`\{(left|right)\}`)
	who.NeverTurns = !says(`\bturn`) && !says(`\{turn\}`) || says(`do not turn`)
	who.KeepsToTheLeft = !says(`right`)
	who.StopsAtTheFirstMark = says(`let go on the`)
	return who, Heeding{Gauge: says(`needle`), Zone: says(`green (zone|band)`)}
}
