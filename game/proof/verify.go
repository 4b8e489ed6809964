// Package proof shows that a drill is fair and that it teaches, by having bots and modelled hands play it.
package proof

import (
	"fmt"
	"slices"
	"strings"

	"wishdir/game"
	"wishdir/levels"
)

// fairTries is how many seeded runs the learner gets.
const fairTries = 20

// Fairness is what the bots make of a drill.
type Fairness struct {
	Expert game.Result
	// Learner is the median of its tries: most of them are at least this good.
	Learner game.Result
	// Foil means nothing unless the drill names one.
	Foil game.Result

	// Shortcuts holds the best that each shortcut achieves.
	Shortcuts [levels.ShortcutCount]game.Result

	// What became of each of those runs, in words.
	expert, learner, foil string
	shortcuts             [levels.ShortcutCount]string // "" unless it earns a medal that it should not
}

// Verify has the bots play the drill level. With gentle set, the novice stands in for the learner. Where the route has tricks,
// the search plays the expert and the foil, and the modelled veteran the learner.
func Verify(level *levels.Level, gentle bool) Fairness {
	judged := func(d *game.Demonstration, wanted levels.Medal) (game.Result, string) {
		return d.Result(), explain(d, wanted)
	}
	var f Fairness
	f.Expert, f.expert = judged(playExpert(level), levels.Gold)
	if foil := level.Drill.Foil; foil != levels.Flawless {
		f.Foil, f.foil = judged(playFoil(level, foil), levels.NoMedal)
	}
	for shortcut := range levels.ShortcutCount {
		switch {
		case !shortcut.AppliesTo(level.File):
			continue
		case shortcut == levels.Unarmed && level.Drill.Foil == levels.NoWeapon:
			f.Shortcuts[shortcut] = f.Foil
			continue
		}
		a := tryShortcut(level, shortcut)
		if f.Shortcuts[shortcut] = a.Result(); a.Result().Medal > levels.NoMedal && !slices.Contains(level.Drill.Allows, shortcut) {
			f.shortcuts[shortcut] = fmt.Sprintf("scored %s, which is %s; if that is the skill, add allows = [%q] to [drill]", game.FormatScore(level.Drill.Score, a.Score()), a.Result().Medal, shortcut)
		}
	}
	type try struct {
		game.Result
		account string
	}
	tries := make([]try, fairTries)
	for i := range tries {
		tries[i].Result, tries[i].account = judged(playLearner(level, gentle, uint64(i+1)), levels.Bronze)
	}
	slices.SortFunc(tries, func(a, b try) int {
		switch {
		case a.Beats(level.File, b.Result):
			return -1
		case b.Beats(level.File, a.Result):
			return 1
		}
		return 0
	})
	f.Learner, f.learner = tries[fairTries/2].Result, tries[fairTries/2].account
	return f
}

// Check says why the drill is not fair, if it is not. A line follows for each bot
// at fault, with where and how its run ended.
func (f Fairness) Check() error {
	var faults []string
	var accounts string
	fail := func(fault, who, account string) {
		faults = append(faults, fault)
		if account != "" {
			accounts += "\n  " + who + " " + account
		}
	}
	if f.Expert.Medal != levels.Gold {
		fail("the expert misses gold", "the expert", f.expert)
	}
	if f.Learner.Medal == levels.NoMedal {
		fail(fmt.Sprintf("the learner misses bronze in half or more of %d tries", fairTries), "the learner, in its median try,", f.learner)
	}
	if f.Foil.Medal != levels.NoMedal {
		fail("the foil earns a medal without the skill", "the foil", f.foil)
	}
	for shortcut, account := range f.shortcuts {
		if name := levels.Shortcut(shortcut).String(); account != "" {
			fail(fmt.Sprintf("the way round %s earns a medal", name), name, account)
		}
	}
	if faults != nil {
		return fmt.Errorf("%s%s", strings.Join(faults, ", and "), accounts)
	}
	return nil
}
