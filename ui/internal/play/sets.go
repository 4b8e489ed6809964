package play

import (
	"cmp"
	"time"

	"wishdir/game"
	"wishdir/game/career"
	"wishdir/game/coach"
	"wishdir/game/intake"
	"wishdir/game/practice"
	"wishdir/game/progress"
	"wishdir/levels"
	"wishdir/ui/internal/shell"
)

const setTitle = "Set of ten"

// An activeSet is a set that is being played.
type activeSet struct {
	*practice.Set
	// why is "" unless the set is a part of today's practice.
	why string
	// address opens it again.
	address string
	// card describes the latest attempt, unless its main line is "".
	card   footCard
	passed bool
	// miss is the card of the latest attempt that missed a jump.
	miss footCard
	// ofFailure is the advice on the latest attempt that failed.
	ofFailure coach.Advice
}

func (s *activeSet) isPlanned() bool { return s.why != "" }

// openPart plays what is left of part.
func openPart(env *shell.Env, part *practice.Part) {
	if part.Kind == practice.FirstStep {
		env.Play(part.Level)
		return
	}
	env.LoadLevel(part.Level, func(level *levels.Level) {
		openAndThen(env, level, func(p *Screen) { p.beginSet(&part.Set, part.Why) })
	})
}

// ResumeSet opens the level with id, and carries on with the set that began there. It reports false, and does
// nothing, if that set is over.
func ResumeSet(env *shell.Env, id string, began time.Time) bool {
	file, err := env.Career.Catalog.Find(id)
	if err != nil || file.Kind == levels.FreePlay || env.Host.Traits().TouchOnly {
		return false
	}
	rules := file.Standard(env.Config.Ruleset)
	set := practice.NewSet(env.Career, file, rules.Ruleset(), began)
	if !set.MayResume(env.Today()) {
		return false
	}
	env.LoadLevel(file, func(level *levels.Level) {
		openAndThen(env, level, func(p *Screen) { p.beginSet(set, "") })
	})
	return true
}

func (s *sitting) offersSet() bool {
	return s.set == nil && s.level.Kind != levels.FreePlay && !s.level.IsRetired() && !s.session.HasOpening()
}

func (p *Screen) beginFullSet() {
	p.set = nil
	p.record() // before the set begins, or a reload would count it in
	p.beginSet(practice.NewSet(p.env.Career, p.level.File, p.ruleset(), p.env.Today()), "")
	p.env.Screens.PopTo(p)
}

// beginSet starts set, on the terms that earn the level's medals. why is "" unless set is part of a plan.
func (s *sitting) beginSet(set *practice.Set, why string) {
	s.set = nil // so that the attempt in progress counts in no set
	step := 0
	if s.level.Drill != nil {
		step = s.lesson.CountingStep()
	}
	s.setTerms(game.TermsOf(s.level, s.level.Standard(set.Ruleset)))
	s.setStep(step, true)
	s.set = &activeSet{Set: set, why: why, address: intake.PartLink}
	if !s.set.isPlanned() {
		s.set.address = intake.SetLink(s.level.ID, set.Began)
	}
	s.follower.changed()
}

// endSet goes back to single attempts.
func (p *Screen) endSet() {
	p.set = nil
	p.restart()
	p.env.Screens.PopTo(p)
}

// countInSet takes a, which has just been recorded, into the set. It returns its result, or nil if it is in no set.
func (s *sitting) countInSet(a *game.Attempt) *progress.Entry {
	if s.set == nil || s.set.Done() {
		return nil
	}
	entry, kept := career.EntryOf(a, s.study(a), s.env.Today())
	if !kept {
		return nil
	}
	if !s.set.Add(&entry) {
		why := ": " + cmp.Or(practice.DescribeAids(a.Aids), "changed physics") + "."
		if a.Aids.Slowed {
			why = ". " + practice.ComputerTooSlow
		}
		s.env.Toasts.Inform("That attempt is not part of the set" + why)
		return nil
	}
	return &entry
}

// describeInSet makes the card for a, whose result in the set is entry.
func (h *hud) describeInSet(a *game.Attempt, entry *progress.Entry) {
	set, fill := h.set, h.env.Keys.Fill
	set.passed = set.Passed(entry)
	set.card = footCard{caption: set.Last(), main: shell.Sentence(set.Describe(entry)), keys: shell.Sentence(set.Summary())}
	advice := coach.FitAdvice(a, h.study(a).Advice(h.env.Career.Catalog, 0))
	if !set.passed {
		set.ofFailure = advice
	}
	if a.Level.Drill != nil && !set.passed {
		set.card.main = "Not yet: " + practice.NearnessOf(a).Figure
	} else if !a.Result().Scored {
		set.card.main = fill(a.Verdict())
	}
	set.card.detail = fill(cmp.Or(set.Instruction, advice.Headline))
	if h.level.Kind == levels.Jump {
		h.describeJumpInSet(a, &set.card)
	}
}

// showSetIfDone sums the set up if its last attempt has been made.
func (p *Screen) showSetIfDone() {
	if p.set != nil && p.set.Done() {
		done := p.set
		p.set = nil
		p.showSet(done)
	}
}

// setCard returns the card that opens a set, with its instruction.
func (h *hud) setCard() footCard {
	set, fill := h.set, h.env.Keys.Fill
	card := footCard{caption: set.Place(), main: fill(set.Instruction), detail: fill(set.why)}
	if card.main == "" && h.level.Drill != nil {
		card.main = fill(h.lesson.Instruction())
	} else if card.main == "" {
		card.main = goalOf(h.level)
	}
	if h.level.Drill != nil {
		card.note = fill(describeTerms(h.level.Drill))
	}
	card.keys = fill(shell.Sentence(h.howToBegin()) + " · the next attempt follows at once")
	return card
}

// refusesRewind reports whether a set forbids rewinds and saved spots, and tells the player if so.
func (s *sitting) refusesRewind() bool {
	if s.set != nil {
		s.env.Toasts.Inform(s.env.Keys.Fill("A set has no rewinds or spots. {restart} gives up this attempt."))
	}
	return s.set != nil
}
