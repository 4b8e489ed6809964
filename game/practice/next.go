package practice

import (
	"wishdir/game"
	"wishdir/game/career"
	"wishdir/levels"
)

// A Choice is something that the player might play next.
type Choice struct {
	Kind  ChoiceKind
	Label string
	Step  int          // for ToStep, Skip and ForMedal
	Level *levels.File // for ToLevel
}

// A ChoiceKind says where a choice leads.
type ChoiceKind uint8

// The kinds of choice.
const (
	Again ChoiceKind = iota
	ToStep
	ToLevel
	Demonstration
	Slower
	Skip
	ForMedal // a step on the drill's own terms
)

// WhatNext lists what player might play after run, the likeliest first. treatment is the drill for
// run's advice, or nil.
func (l *Lesson) WhatNext(player *career.Career, run *game.Attempt, treatment *levels.File) (choices []Choice) {
	passed, earned := run.Result().Medal > levels.NoMedal, Earned(run) > levels.NoMedal
	var onward []Choice
	if following := player.Suggest(l.Level); passed && following != nil && player.Catalog.IsBuiltIn(l.Level) {
		onward = []Choice{{Kind: ToLevel, Label: "Next: " + following.Title, Level: following}}
	}
	harderStep := earned && l.HasNextStep()
	switch {
	case !passed:
	case l.Level.IsRetired(): // where nothing more can be earned
		if present, err := player.Catalog.Find(l.Level.ID); err == nil {
			choices = []Choice{{Kind: ToLevel, Label: "Play the present version", Level: present}}
		}
	case l.Step < l.Level.Drill.MainStep():
		choices, harderStep = []Choice{{Kind: ToStep, Label: "Next step", Step: l.Step + 1}}, false
	case !earned:
		// A machine that drops ticks may never earn one, so the way on stays open.
		return append([]Choice{{Kind: ForMedal, Label: "Now for a medal", Step: l.CountingStep()}}, onward...)
	default:
		choices = onward
	}
	choices = append(choices, Choice{Kind: Again, Label: "Again · {restart}"})
	if harderStep {
		choices = append(choices, Choice{Kind: ToStep, Label: l.Level.Drill.Steps[l.Step+1].Title, Step: l.Step + 1})
	}
	if l.remedy.Label != "" {
		choices = append(choices, l.remedy)
	} else if !harderStep && l.mayGoTo(treatment) {
		choices = append(choices, Choice{Kind: ToLevel, Label: "Practise: " + treatment.Title, Level: treatment})
	}
	return choices
}

// CountingStep returns this step if it counts, and otherwise the first that does.
func (l *Lesson) CountingStep() int {
	if l.Level.Drill.Steps[l.Step].Counts() {
		return l.Step
	}
	return l.Level.Drill.MainStep()
}

// Suggested returns the drill for player to play next, or nil.
func Suggested(player *career.Career) *levels.File {
	last := player.LastPlayed()
	if last != nil && player.Standing(last, last.Ruleset).Medal == levels.NoMedal {
		return last
	}
	return player.Suggest(last)
}

// IsNewcomer reports whether player is part of the way through a gentle course.
func IsNewcomer(player *career.Career) bool {
	last, suggested := player.LastPlayed(), Suggested(player)
	if last == nil || suggested == nil {
		return false
	}
	course, _ := player.Catalog.CourseOf(suggested)
	return course.Gentle && last.Drill.Course == course.ID
}
