package showme

import (
	"strings"

	"wishdir/game"
	"wishdir/game/line"
	"wishdir/game/line/explain"
)

// A Stage is what a finder is doing.
type Stage uint8

// The stages, in order.
const (
	Recalling Stage = iota
	Searching
	Trying // changes to the line, for what it asks
	SettingMedals
	Done
)

// A Line is one that finishes the level, with its words. Its Run must not be moved.
type Line struct {
	Run   *game.Attempt
	How   string
	Facts []explain.Fact
}

// An Answer is what a finder knows at one moment.
type Answer struct {
	Stage Stage
	// Lines has a line of each style, or the zero one.
	Lines [styleCount]Line
	// SoFar is the search's best, which need not finish. It is nil before its first try.
	SoFar *game.Attempt
	// Guided says that the search went along a path of the player's, and Stopped that they cut it short.
	Guided, Stopped bool
	// Fault says why there could be no search, or is nil.
	Fault error

	miss *line.Miss
}

// Line returns the line of style, or else that of the other. It reports false until there is one to show.
func (a *Answer) Line(style Style) (Line, bool) {
	if a.Lines[style].How == "" {
		style = Fastest + Easiest - style
	}
	return a.Lines[style], a.Stage > Searching && a.Lines[style].How != ""
}

// HasChoice reports whether there is a line of each style.
func (a *Answer) HasChoice() bool { return a.Lines[Easiest].How != "" && a.Lines[Fastest].How != "" }

// Status says how the search stands, for an answer that has no line to show.
func (a *Answer) Status() (headline, detail string) {
	switch {
	case a.Fault != nil:
		return "There is nothing to search for", "That is because " + a.Fault.Error() + "."
	case a.Stage == Done && a.Stopped:
		return "Stopped before it found a line", describeMiss(a.miss)
	case a.Stage == Done:
		if detail = describeMiss(a.miss) + " There may still be a way: the search tries many lines, but not all."; !a.Guided {
			detail += " Once you have got through, it can follow your own path."
		}
		return "No line found", strings.TrimSpace(detail)
	}
	if headline = "Looking for a line"; a.Guided {
		headline += " along your path"
	}
	if isWhole(a.SoFar) {
		return headline, "The best so far takes " + game.FormatScoreAt(a.SoFar.Level.File, a.SoFar.Score()) + ". It is trying for a faster one, and an easier."
	}
	return headline, describeMiss(a.miss)
}

// WhyNoMedals says why a level that takes its medals from the search has none, though there is a line.
func (a *Answer) WhyNoMedals() string {
	switch {
	case a.Stage != Done:
		return "Working out the medals, which are the same for everyone."
	case a.Stopped:
		return "No medals yet: they come from a search that has run to its end."
	}
	return "No medals: they are the same for everyone, and from the marks alone the search found no line."
}
