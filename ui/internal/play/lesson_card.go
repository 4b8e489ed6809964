package play

import (
	"fmt"
	"strings"

	"wishdir/game/coach"
	"wishdir/game/practice"
	"wishdir/levels"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
)

// lessonCard gives a step's one instruction. The drill's terms and medals are left out until
// a step has been passed.
func (h *hud) lessonCard() footCard {
	drill, fill := h.level.Drill, h.env.Keys.Fill
	keys := shell.Sentence(h.howToBegin())
	if len(h.level.Route) > 0 {
		keys += " · {watch} watch it done"
	} else {
		keys += " · {watch} show me"
	}
	if h.lesson.MaySkip() {
		keys += " · {next} skip this step"
	}
	card := footCard{caption: fill(h.stepLine()), main: fill(h.lesson.Instruction()), keys: fill(keys)}
	if standing := h.standing(); standing.StepsPassed > 0 {
		card.note, card.medals = fill(describeTerms(drill)), h.medalScores()
	}
	return card
}

func (h *hud) stepLine() string {
	steps := h.level.Drill.Steps
	return fmt.Sprintf("Step %d of %d · %s", h.lesson.Step+1, len(steps), steps[h.lesson.Step].Title)
}

func (h *hud) failureCard(failure *practice.Failure) footCard {
	fill := h.env.Keys.Fill
	card := footCard{main: fill(failure.Verdict), detail: fill(failure.Reason), note: fill(failure.Tip), keys: fill(failure.Keys)}
	if failure.Fall.Kind != coach.NoFall {
		card.caption, card.main = card.main, shell.Sentence(failure.Fall.String())
	}
	return card
}

// card returns the card to show, or nil: the lesson until the player first moves, and
// a failure, or any result in a set, until the next attempt is under way.
func (h *hud) card(theme *paint.Theme) *footCard {
	switch {
	case (h.level.Drill != nil || h.set != nil || h.level.Kind == levels.Jump) && !h.lesson.Read:
		h.opening.color = theme.Gain
		return &h.opening
	case h.set != nil && h.set.card.main != "" && h.Attempt().Seconds() < 1:
		if h.set.card.color = theme.Loss; h.set.passed {
			h.set.card.color = theme.Gain
		}
		return &h.set.card
	case h.jump.made.main != "" && h.Attempt().Seconds() < 1:
		h.jump.made.color = theme.Gain
		return &h.jump.made
	case h.lesson.Failure != nil && h.Attempt().Seconds() < 1:
		h.failure.color = theme.Loss
		return &h.failure
	}
	return nil
}

// describeTerms says which assists and move speeds drill imposes, or returns "".
func describeTerms(drill *levels.Drill) string {
	var terms []string
	for _, assist := range drill.Assists.Members() {
		terms = append(terms, [...]string{
			levels.AutoHop: "the jumps are done for you", levels.AutoKeys: "the keys are pressed for you", levels.AutoTurn: "the view turns for you",
		}[assist])
	}
	switch drill.Moves {
	case levels.WalkMoves:
		terms = append(terms, "you walk unless you hold {run}")
	case levels.PowerMoves:
		terms = append(terms, "{forward} asks for 400 u/s and a side key for 700, whatever your settings")
	}
	if terms == nil {
		return ""
	}
	return "In this drill " + strings.Join(terms, " and ") + ". Medals still count."
}
