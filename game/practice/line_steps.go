package practice

import (
	"wishdir/game"
	"wishdir/levels"
)

// A LineStep is a stage in learning the search's line, as a drill has steps.
type LineStep uint8

// The steps, in order.
const (
	WatchLine LineStep = iota
	LineSlowed
	LineAtFullSpeed
)

// String returns the step's title.
func (s LineStep) String() string { return [...]string{"Watch", "Slowed", "Full speed"}[s] }

// slowedPace is that of [LineSlowed].
const slowedPace = 2 * levels.SlowestPace

// FollowLine begins step, which is one that is played, and returns terms at its pace.
func (l *Lesson) FollowLine(step LineStep, terms game.Terms) game.Terms {
	l.FollowsLine, l.Read, l.Failure, l.failures, l.remedy, l.pace = true, true, nil, 0, Choice{}, 0
	if terms.Pace = 1; step == LineSlowed {
		terms.Pace, l.pace = slowedPace, slowedPace
	}
	return terms
}

// DescribeLineStep says which step terms make of following a line, or returns "" if none is followed.
func (l *Lesson) DescribeLineStep(terms game.Terms) string {
	switch {
	case !l.FollowsLine:
		return ""
	case terms.Pace < 1:
		return "Step 2 of 3: follow the line, slowed."
	}
	return "Step 3 of 3: follow the line at full speed."
}
