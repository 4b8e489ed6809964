package practice

import (
	"fmt"
	"slices"
	"time"

	"wishdir/game/career"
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
)

var partNames = map[PartKind]string{
	Assessment: "Assessment", WarmUp: "Warm-up", Cure: "Set", Revisit: "Revisit", Fresh: "Something new", TimeTrial: "Time trial",
}

// Follow gives the parts player's attempts since the plan began. Each takes those at its level that
// came after the part before it was done.
func (p *Plan) Follow(player *career.Career) {
	for i := range p.Parts {
		p.Parts[i].Results = nil
	}
	entries := player.Book.Entries()
	for _, e := range entries[firstAfter(entries, p.Began):] {
		part := p.Current()
		if part == nil {
			return
		}
		if player.IsOn(e.Version(), part.Level, p.Ruleset) {
			part.Add(e)
		}
	}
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

// IsFor reports whether this is still the plan for the moment now in ruleset. One that is under way
// at midnight goes on.
func (p *Plan) IsFor(now time.Time, ruleset movement.Ruleset) bool {
	const evening = 6 * time.Hour
	age := now.Sub(p.Began)
	return p.Ruleset == ruleset && age >= 0 && (age < evening || dateOf(now).Equal(dateOf(p.Began)))
}
