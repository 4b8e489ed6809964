package play

import (
	"fmt"
	"strings"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/judge"
	"wishdir/game/practice"
	"wishdir/levels"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/shell"
)

// lessonCard gives a step's one instruction. The drill's terms and marks wait until
// it has been passed.
func (p *Screen) lessonCard() footCard {
	drill, fill := p.level.Drill, p.env.Keys.Fill
	keys := shell.Sentence(p.howToBegin())
	if len(p.level.Route) > 0 {
		keys += " · {watch} watch it done"
	}
	if p.lesson.MaySkip() {
		keys += " · {next} skip this step"
	}
	card := footCard{kicker: fill(p.stepLine()), main: fill(p.lesson.Instruction()), keys: fill(keys)}
	if standing := p.standing(); standing.StepsPassed > 0 {
		card.note, card.marks = fill(termsOf(drill)), new(marksOf(drill, standing.Medal))
	}
	return card
}

func (p *Screen) stepLine() string {
	steps := p.level.Drill.Steps
	return fmt.Sprintf("Step %d of %d · %s", p.lesson.Step+1, len(steps), steps[p.lesson.Step].Title)
}

func (p *Screen) failureCard(failure *practice.Failure) footCard {
	fill := p.env.Keys.Fill
	card := footCard{main: fill(failure.Verdict), detail: fill(failure.Reason), note: fill(failure.Tip), keys: fill(failure.Keys)}
	if failure.Fall.Kind != coach.NoFall {
		card.kicker, card.main = card.main, shell.Sentence(failure.Fall.String())
	}
	return card
}

// card returns the one to show, or nil: the lesson until the player first moves, and
// a failure, or any result in a set, until the next attempt is under way.
func (p *Screen) card(theme *paint.Theme) *footCard {
	switch h := &p.hud; {
	case (p.level.Drill != nil || p.set != nil || p.level.Kind == levels.Jump) && !p.lesson.Read:
		h.lesson.color = theme.Gain
		return &h.lesson
	case p.set != nil && p.set.card.main != "" && p.Attempt().Seconds() < 1:
		if p.set.card.color = theme.Loss; p.set.passed {
			p.set.card.color = theme.Gain
		}
		return &p.set.card
	case h.jump.made.main != "" && p.Attempt().Seconds() < 1:
		h.jump.made.color = theme.Gain
		return &h.jump.made
	case p.lesson.Failure != nil && p.Attempt().Seconds() < 1:
		h.failure.color = theme.Loss
		return &h.failure
	}
	return nil
}

// fallHint returns what to say for a while after a fall back to a checkpoint.
func fallHint(a *game.Attempt) string {
	what := max(a.Judge().Hazard(), judge.Pit).String()
	if fall := coach.LatestFall(a); fall.Kind != coach.NoFall {
		return what + ": " + fall.String()
	}
	return what
}

// termsOf says what a drill does for the player, or fixes for them.
func termsOf(drill *levels.Drill) string {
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
