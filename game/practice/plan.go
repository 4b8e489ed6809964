package practice

import (
	"fmt"
	"slices"
	"time"

	"wishdir/game"
	"wishdir/game/career"
	"wishdir/levels"
	"wishdir/movement"
)

// PlanLengths are the minutes that a plan may last.
var PlanLengths = [...]int{5, 10, 20}

// A Plan is a day's practice. It holds what to play; what has been played of it is
// read from the book, so a plan can be left at any moment.
type Plan struct {
	Began   time.Time
	Ruleset movement.Ruleset
	Minutes int
	Parts   []Part
}

// A Part is one set of a plan, and the reason for it.
type Part struct {
	Set
	Kind PartKind
	Why  string

	learnt bool // for a first step
}

// A PartKind says what a part is for.
type PartKind string

// The kinds of part, as a stored plan has them.
const (
	Assessment PartKind = "assessment"
	WarmUp     PartKind = "warm_up"
	Cure       PartKind = "set"
	Revisit    PartKind = "revisit"
	Fresh      PartKind = "new"
	TimeTrial  PartKind = "time_trial"
	// FirstStep is a drill that is learnt step by step until it is passed, and not played as a set. Its Size is 1, or 0 if it is skipped.
	FirstStep PartKind = "first_step"
)

var partNames = map[PartKind]string{
	Assessment: "Assessment", WarmUp: "Warm-up", Cure: "Set", Revisit: "Revisit", Fresh: "Something new", TimeTrial: "Time trial",
	FirstStep: "First steps",
}

// Follow gives the parts player's attempts since the plan began. Each takes those at its level that
// came after the part before it was done.
func (p *Plan) Follow(player *career.Career) {
	for i := range p.Parts {
		part := &p.Parts[i]
		part.Results = nil
		part.learnt = part.Kind == FirstStep && hasLearnt(player.Standing(part.Level, part.Ruleset), part.Level)
	}
	entries := player.Book.Entries()
	for _, e := range entries[firstAfter(entries, p.Began):] {
		part := p.Current()
		if part == nil || part.Kind == FirstStep {
			return
		}
		isOn := func(level *levels.File) bool { return player.IsOn(e.Version(), level, part.Ruleset) }
		if isOn(part.Level) || slices.ContainsFunc(part.Level.Earlier(part.Ruleset, false), isOn) { // an upgrade may come in mid-plan
			part.Add(e)
		}
	}
}

// Done reports whether the part has been played or skipped.
func (p *Part) Done() bool { return p.learnt || p.Set.Done() }

// State says in a few words how far the part has got.
func (p *Part) State() string {
	switch {
	case p.learnt:
		return "passed"
	case p.Size == 0:
		return "skipped"
	case p.Kind == FirstStep:
		return "until you pass"
	case p.Done():
		return p.Summary()
	case len(p.Results) > 0:
		return fmt.Sprintf("%d of %d played", len(p.Results), p.Size)
	}
	return game.Count(float64(p.Size), "attempt")
}

// DescribeDay says how much player has played on the plan's day.
func (p *Plan) DescribeDay(player *career.Career) string {
	entries, played, passed := player.Book.Entries(), 0, 0
	here, _ := SplitByPlace(entries[firstAfter(entries, dateOf(p.Began).Add(-time.Nanosecond)):])
	for _, e := range here {
		if !e.IsCredit() {
			played++
		}
		if e.Medal > levels.NoMedal {
			passed++
		}
	}
	if played == 0 {
		return "Nothing has been played today, so there is nothing to compare."
	}
	return fmt.Sprintf("You made %s today, and passed a drill in %d of them.", game.Count(float64(played), "attempt"), passed)
}

// Current returns the first part that is not done, or nil.
func (p *Plan) Current() *Part {
	if i := p.Reached(); i < len(p.Parts) {
		return &p.Parts[i]
	}
	return nil
}

// Reached counts the parts before the current one.
func (p *Plan) Reached() int {
	if i := slices.IndexFunc(p.Parts, func(part Part) bool { return !part.Done() }); i >= 0 {
		return i
	}
	return len(p.Parts)
}

// Skip ends the current part where it stands.
func (p *Plan) Skip() {
	if part := p.Current(); part != nil {
		part.Size = len(part.Results)
	}
}

// IsOpenEnded reports whether the plan has only an assessment, on which the rest depends.
func (p *Plan) IsOpenEnded() bool { return p.Parts[len(p.Parts)-1].Kind == Assessment }

// IsFinished reports whether there is nothing left to play or to plan.
func (p *Plan) IsFinished() bool { return p.Current() == nil && !p.IsOpenEnded() }

// Status says in a line where the plan stands.
func (p *Plan) Status() string {
	switch part := p.Current(); {
	case part != nil:
		return fmt.Sprintf("Carry on: %s · %s", part.Name, part.Level.Title)
	case p.IsOpenEnded():
		return "Carry on: your assessment is done"
	}
	return "Done: see how today compares"
}

// evening is how long a plan or a set that is left stays under way, whatever the date.
const evening = 6 * time.Hour

// IsFor reports whether this is still the plan for the moment now in ruleset. One that is under way
// at midnight goes on.
func (p *Plan) IsFor(now time.Time, ruleset movement.Ruleset) bool {
	age := now.Sub(p.Began)
	return p.Ruleset == ruleset && age >= 0 && (age < evening || dateOf(now).Equal(dateOf(p.Began)))
}
