package play

import (
	"wishdir/game"
	"wishdir/game/practice"
	"wishdir/game/showme"
	"wishdir/ui/internal/scene"
)

// A shownLine is the search's line as it accompanies play: on the ground, and as a ghost.
type shownLine struct {
	style  showme.Style
	hidden bool // from the ground

	// These are zero until the player has asked for a line, and one has been found.
	question showme.Question
	run      *game.Attempt
	onGround *scene.Line
}

// question returns what the search is asked from the present start.
func (s *sitting) question() showme.Question {
	return showme.QuestionOf(s.Attempt(), s.env.Config.Controls.Moves)
}

// showLine takes the line of the chosen style from answer, if it has one and question still stands. A first line becomes the ghost.
func (s *sitting) showLine(question showme.Question, answer *showme.Answer) {
	if line, found := answer.Line(s.shown.style); found && line.Run != s.shown.run && question == s.question() {
		isFirst := s.shown.run == nil
		s.shown.question, s.shown.run, s.shown.onGround = question, line.Run, scene.NewLine(line.Run, &s.env.Keys)
		if isFirst && !s.ghosts.byPlayer {
			s.chooseGhost(lineGhost)
		}
		s.applyGhost()
	}
	s.follower.changed()
}

// dropLineUnlessItFits forgets a line that is for another start, level or physics.
func (s *sitting) dropLineUnlessItFits() {
	if s.shown.run == nil || s.shown.question == s.question() {
		return
	}
	s.shown, s.lesson.FollowsLine = shownLine{style: s.shown.style, hidden: s.shown.hidden}, false
	if s.ghosts.chosen == lineGhost {
		s.ghosts.byPlayer = false
		s.applyGhost()
	}
}

// lineOnGround returns the line to draw, or nil.
func (s *sitting) lineOnGround() *scene.Line {
	if s.shown.hidden {
		return nil
	}
	return s.shown.onGround
}

// followLine begins step afresh, against the line's ghost. A set keeps its pace, since its attempts must be comparable.
func (s *sitting) followLine(step practice.LineStep) {
	s.record()
	if s.set == nil {
		s.session.SetTerms(s.lesson.FollowLine(step, s.session.Terms()))
	}
	if s.shown.run != nil {
		s.chooseGhost(lineGhost)
	}
	s.restart()
}
