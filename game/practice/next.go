package practice

import (
	"cmp"

	"wishdir/game"
	"wishdir/game/career"
	"wishdir/levels"
	"wishdir/movement"
)

// A Choice is something that the player might play next.
type Choice struct {
	Kind  ChoiceKind
	Label string
	Step  int          // for ToStep, Skip and ForMedal
	Level *levels.File // for ToLevel
	// ReturnTo is the drill to come back to, if Level is a remedy.
	ReturnTo *levels.File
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
	ForMedal  // a step on the drill's own terms
	FullSpeed // the last step of following a line
)

// AgainLabel begins the label of the choice to go again.
const AgainLabel = "Again"

// WhatNext lists what player might play after run. The first is the one to press. treatment is the drill for
// run's advice, or nil.
func (l *Lesson) WhatNext(player *career.Career, run *game.Attempt, treatment *levels.File) (choices []Choice) {
	again := Choice{Kind: Again, Label: AgainLabel + " · {restart}"}
	if run.Result().Medal > levels.NoMedal {
		choices = l.afterAPass(player, run)
	} else if l.remedy.Kind == FullSpeed || !Passed(run) && l.remedy.Label != "" {
		choices = []Choice{l.remedy}
	}
	choices = append(choices, again)
	harderStep := player.Earned(run) > levels.NoMedal && l.HasNextStep() && l.Step >= l.Level.Drill.MainStep()
	if harderStep {
		choices = append(choices, Choice{Kind: ToStep, Label: "Harder: " + l.Level.Drill.Steps[l.Step+1].Title, Step: l.Step + 1})
	} else if l.mayGoTo(treatment) && treatment != l.remedy.Level {
		practise := Choice{Kind: ToLevel, Label: "Practise: " + treatment.Title, Level: treatment}
		if l.Level.Drill != nil {
			practise.ReturnTo = cmp.Or(l.ReturnTo, l.Level)
		}
		choices = append(choices, practise)
	}
	return choices
}

// afterAPass lists the ways on from run, which has passed the drill.
func (l *Lesson) afterAPass(player *career.Career, run *game.Attempt) (choices []Choice) {
	if l.ReturnTo != nil {
		choices = []Choice{{Kind: ToLevel, Label: "Back to " + l.ReturnTo.Title, Level: l.ReturnTo}}
	}
	var onward []Choice
	if following := player.Suggest(l.Level); following != nil && l.ReturnTo == nil && player.Catalog.IsBuiltIn(l.Level) {
		onward = []Choice{{Kind: ToLevel, Label: "Next: " + following.Title, Level: following}}
	}
	switch {
	case l.Level.IsRetired(): // where nothing more can be earned
		if present, err := player.Catalog.Find(l.Level.ID); err == nil {
			return append(choices, Choice{Kind: ToLevel, Label: "Play the present version", Level: present})
		}
	case l.Step < l.Level.Drill.MainStep():
		return append(choices, Choice{Kind: ToStep, Label: "Next step", Step: l.Step + 1})
	case usedHelp(run):
		choices = append(choices, Choice{Kind: ForMedal, Label: "Now for a medal", Step: l.CountingStep()})
	}
	// A computer that cannot keep up earns no medal, so the way on does not wait for one.
	return append(choices, onward...)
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
	last, toLearn := player.LastPlayed(), StepsToLearn(player, player.Catalog)
	switch {
	case len(toLearn) > 0 && (last == nil || !IsGentle(player.Catalog, last) || last.ID == basicDrills[movement.Quake].strafing):
		return toLearn[0] // today's practice may have tried them on what they have not come to yet
	case last != nil && player.Standing(last, last.Ruleset).Medal == levels.NoMedal:
		return last
	}
	return player.Suggest(last)
}

// StepsToLearn returns the First steps that player has yet to pass, if they have tried those or plain strafing, and
// have no medal at that or at any later drill. catalog is theirs, or a copy.
func StepsToLearn(player *career.Career, catalog *levels.Catalog) (drills []*levels.File) {
	tried := false
	for _, level := range catalog.Drills() {
		course, _ := catalog.CourseOf(level)
		if course.Elective { // a rocket jump shows nothing of hopping
			continue
		}
		gentle, strafing := course.Gentle, basicDrills[level.Ruleset].strafing == level.ID
		standing := player.Standing(level, level.Ruleset)
		if (strafing || !gentle) && standing.Medal > levels.NoMedal {
			return nil
		}
		tried = tried || (strafing || gentle) && standing.Attempts > 0
		if gentle && !hasLearnt(standing, level) {
			drills = append(drills, level)
		}
	}
	if !tried {
		return nil
	}
	return drills
}

// hasLearnt reports whether standing has a pass of drill's main step, even on a computer too slow to earn its medal.
func hasLearnt(standing career.Standing, drill *levels.File) bool {
	return standing.Medal > levels.NoMedal || standing.StepsPassed > drill.Drill.MainStep()
}

// IsNewcomer reports whether player is part of the way through a gentle course.
func IsNewcomer(player *career.Career) bool {
	last, suggested := player.LastPlayed(), Suggested(player)
	if last == nil || suggested == nil {
		return false
	}
	course, _ := player.Catalog.CourseOf(suggested)
	return course.Gentle && (last.Drill.Course == course.ID || len(StepsToLearn(player, player.Catalog)) > 0)
}
