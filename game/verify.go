package game

import (
	"fmt"
	"slices"
	"strings"

	"wishdir/game/bot"
	"wishdir/levels"
)

// fairTries is how many seeded runs the learner gets.
const fairTries = 20

// Fairness is what the bots make of a drill.
type Fairness struct {
	Expert Result
	// Learner is the median of its tries: most of them are at least this good.
	Learner Result
	// Foil means nothing unless the drill names one.
	Foil Result
}

// Verify has the bots play a drill. With gentle set, the novice stands in for the learner.
func Verify(level *levels.Level, gentle bool) Fairness {
	play := func(who bot.Character, seed int) Result {
		return Demonstrate(level, level.Rules(level.Ruleset.Rules()), who, uint64(seed)).Result()
	}
	f := Fairness{Expert: play(bot.Expert(), 0)}
	if foil := level.Drill.Foil; foil != levels.Flawless {
		f.Foil = play(bot.Expert().Without(foil), 0)
	}
	learner := bot.Learner()
	if gentle {
		learner = bot.Novice()
	}
	tries := make([]Result, fairTries)
	for i := range tries {
		tries[i] = play(learner, i+1)
	}
	slices.SortFunc(tries, func(a, b Result) int {
		switch {
		case a.Beats(level, b):
			return -1
		case b.Beats(level, a):
			return 1
		}
		return 0
	})
	f.Learner = tries[fairTries/2]
	return f
}

// Beats reports whether r is a better result at the level than other.
func (r Result) Beats(level *levels.Level, other Result) bool {
	return r.Scored && (!other.Scored || ScoreOf(level).Better(r.Score, other.Score))
}

// Check says why the drill is not fair, if it is not.
func (f Fairness) Check() error {
	var faults []string
	if f.Expert.Medal != levels.Gold {
		faults = append(faults, "the expert misses gold")
	}
	if f.Learner.Medal == levels.NoMedal {
		faults = append(faults, fmt.Sprintf("the learner misses bronze in half or more of %d tries", fairTries))
	}
	if f.Foil.Medal != levels.NoMedal {
		faults = append(faults, "the foil earns a medal without the skill")
	}
	if faults != nil {
		return fmt.Errorf("%s", strings.Join(faults, ", and "))
	}
	return nil
}
