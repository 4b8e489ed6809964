package report

import (
	"cmp"
	"fmt"
	"slices"

	"wishdir/game"
	"wishdir/game/compare"
	"wishdir/game/demo"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/widget"
)

// A Rival is a run that a report may set its own against.
type Rival struct {
	game.Opened
	// Name is what a sentence calls it.
	Name string
}

// BestAsRival returns best, which may be nil, as a rival.
func BestAsRival(best *game.Attempt) Rival {
	return Rival{game.Opened{Attempt: best, Who: "Your best"}, "your best"}
}

// A compareLead is how a run lost to a quicker one. It is the zero value if there is none.
type compareLead struct {
	sentence string
	rival    game.Opened
}

// LeadWithCompare has the report lead with the first of rivals that is a quicker run of the course, or else with the
// quickest open demo that is. who is what the sentence calls the run's player. A rival may have no attempt.
func (r *View) LeadWithCompare(who string, rivals ...Rival) {
	for _, rival := range append(rivals, r.quickestDemos()...) {
		if rival.Attempt == nil {
			continue
		}
		if sentence := compare.Lead(r.run, rival.Attempt, who, rival.Name); sentence != "" {
			r.lead = compareLead{sentence, rival.Opened}
			return
		}
	}
}

// quickestDemos returns a few of the timed demos that are open on the run's map, the quickest first.
func (r *View) quickestDemos() (rivals []Rival) {
	const most = 6 // each may take a comparison to show that it is of another course
	for _, coached := range r.env.Demos {
		_, timed := compare.TimeOf(coached.Attempt)
		if timed && coached.Attempt.Rules().Ruleset() == r.run.Rules().Ruleset() && compare.CheckGround(r.run, coached.Attempt) == nil {
			rivals = append(rivals, Rival{coached.Opened, fmt.Sprintf("%s's run of %s", coached.Who, demo.RunTime(coached.Track()))})
		}
	}
	slices.SortStableFunc(rivals, func(a, b Rival) int {
		first, _ := compare.TimeOf(a.Attempt)
		second, _ := compare.TimeOf(b.Attempt)
		return cmp.Compare(first, second)
	})
	return rivals[:min(len(rivals), most)]
}

// layOutCompareLead cuts a card with the lead, and the way to the whole comparison, from the top of area.
func (r *View) layOutCompareLead(f *widget.Form, area *paint.Rect) {
	const label, margin, gap = "See where", 8, 10
	buttonWidth := f.Width(paint.Strong, label) + 32
	height := max(f.Height(paint.Strong, area.W-52-buttonWidth-16, r.lead.sentence), 32)
	card := area.CutTop(height+2*margin, gap)
	f.Panel(card)
	f.Round(paint.Box(card.X, card.Y, 5, card.H), 2, f.Theme.Ghost)
	inside := card.Inset(26, margin)
	if f.Button(inside.CutRight(buttonWidth, 16).Centred(buttonWidth, 32), label) {
		r.env.Open.Compare(r.Opened(), r.lead.rival)
	}
	f.Paragraph(inside.Centred(inside.W, f.Height(paint.Strong, inside.W, r.lead.sentence)), paint.Left, paint.Strong, f.Theme.Text, r.lead.sentence)
}
