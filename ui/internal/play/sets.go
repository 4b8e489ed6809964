package play

import (
	"cmp"

	"wishdir/game"
	"wishdir/game/career"
	"wishdir/game/coach"
	"wishdir/game/practice"
	"wishdir/levels"
	"wishdir/ui/internal/shell"
)

const setTitle = "Set of ten"

// A setUnderWay is a set that is being played.
type setUnderWay struct {
	*practice.Set
	// why is "" unless the set is a part of today's practice.
	why string
	// card speaks of the latest attempt, if its main line is not "".
	card   footCard
	passed bool
	// miss is the card of the latest attempt that missed a jump.
	miss footCard
}

func (s *setUnderWay) isPlanned() bool { return s.why != "" }

// openPart plays what is left of a part of a plan.
func openPart(env *shell.Env, part *practice.Part) {
	env.LoadLevel(part.Level, func(level *levels.Level) {
		openThen(env, level, func(p *Screen) { p.beginSet(&part.Set, part.Why) })
	})
}

func (p *Screen) offersSet() bool {
	return p.set == nil && p.level.Kind != levels.FreePlay && !p.level.IsRetired() && !p.session.HasOpening()
}

func (p *Screen) beginFullSet() {
	p.beginSet(practice.NewSet(p.level.File, p.ruleset()), "")
	p.env.Screens.PopTo(p)
}

// beginSet puts the level on the terms that earn its medals.
func (p *Screen) beginSet(set *practice.Set, why string) {
	p.set = nil // what came before is no part of it
	step := 0
	if p.level.Drill != nil {
		step = p.lesson.CountingStep()
	}
	p.setTerms(game.TermsOf(p.level, set.Ruleset.Rules()))
	p.setStep(step, true)
	p.set = &setUnderWay{Set: set, why: why}
	p.hud.describe(p)
}

// endSet goes back to single attempts.
func (p *Screen) endSet() {
	p.set = nil
	p.restart()
	p.env.Screens.PopTo(p)
}

// countInSet takes an attempt that has just been recorded into the set, if there is one.
func (p *Screen) countInSet(a *game.Attempt) {
	entry, kept := career.EntryOf(a, coach.StudyOf(a), p.env.Today())
	if p.set == nil || !kept || p.set.Done() {
		return
	}
	set, fill := p.set, p.env.Keys.Fill
	set.Results = append(set.Results, &entry)
	set.passed = set.Passed(&entry)
	set.card = footCard{kicker: set.Place(), main: shell.Sentence(set.Describe(&entry)), keys: shell.Sentence(set.Summary())}
	if !a.Result().Scored {
		set.card.main = fill(a.Verdict())
	}
	set.card.detail = fill(cmp.Or(set.Instruction, coach.Advise(a, p.env.Career.Catalog).Headline))
	if p.level.Kind == levels.Jump {
		p.describeJumpInSet(a, &set.card)
	}
}

// carryOnSet sums the set up if its last attempt has been made.
func (p *Screen) carryOnSet() {
	if p.set != nil && p.set.Done() {
		done := p.set
		p.set = nil
		p.showSet(done)
	}
}

// setCard opens a set with what to think of.
func (p *Screen) setCard() footCard {
	set, fill := p.set, p.env.Keys.Fill
	card := footCard{kicker: set.Place(), main: fill(set.Instruction), detail: fill(set.why)}
	if card.main == "" && p.level.Drill != nil {
		card.main = fill(p.lesson.Instruction())
	} else if card.main == "" {
		card.main = goalOf(p.level)
	}
	if p.level.Drill != nil {
		card.note = fill(termsOf(p.level.Drill))
	}
	card.keys = fill(shell.Sentence(p.howToBegin()) + " · the next attempt follows at once")
	return card
}

// isWhole reports whether attempts must be played from start to end, and says so if they must.
func (p *Screen) isWhole() bool {
	if p.set != nil {
		p.env.Toasts.Inform(p.env.Keys.Fill("A set has no rewinds or spots. {restart} gives up this attempt."))
	}
	return p.set != nil
}
