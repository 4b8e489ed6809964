package play

import (
	"fmt"

	"wishdir/game"
	"wishdir/levels"
)

// placeOf says where level stands in catalog, for the top of the goal's card.
func placeOf(catalog *levels.Catalog, level *levels.Level) string {
	course, inCourse := catalog.CourseOf(level.File)
	switch {
	case level.IsRetired():
		return string(level.Outdated())
	case level.Race != nil:
		return "KTX race"
	case level.IsMapMode():
		return "Fast cap"
	case level.Map != nil && len(level.Gates) == 0:
		return "Real map"
	case level.IsCourse():
		return "Course"
	case !catalog.IsBuiltIn(level.File):
		return "Your level"
	case !inCourse && level.Kind == levels.FreePlay:
		return "No clock, no goal"
	case !inCourse:
		return "Time trial"
	}
	return fmt.Sprintf("%s %d / %d", course.Title, level.Drill.Order, len(catalog.Course(course.ID, level.Ruleset)))
}

func goalOf(level *levels.Level) string {
	switch {
	case level.Drill != nil:
		return level.Drill.Goal
	case level.Kind == levels.Timed:
		return timedGoal(level)
	case level.Kind == levels.Jump:
		return "Jump to the marked landing."
	case level.Kind == levels.FreePlay:
		return "{physics} physics and places · {help} help"
	case level.Race != nil && len(level.Gates) > 1:
		return fmt.Sprintf("Pass each checkpoint in order, and finish within %g s.", level.Race.Timeout)
	case level.Race != nil:
		return fmt.Sprintf("Reach the finish within %g s.", level.Race.Timeout)
	case level.IsCourse() && len(level.Gates) > 1:
		return "Pass each checkpoint in order, and reach the finish."
	}
	return "Reach the finish."
}

// describeHoldFire returns a further sentence if level is a race whose weapons must wait, or else "".
func describeHoldFire(level *levels.File) string {
	if level.Race == nil || level.Race.HoldFire == 0 || level.Spots[0].Gear.Weapons == 0 {
		return ""
	}
	return fmt.Sprintf(" You can fire from %g s.", level.Race.HoldFire)
}

// describeToBeat returns a further sentence with level's time to beat, or "" if it has none.
func describeToBeat(level *levels.File) string {
	b := level.ToBeat
	if b == nil {
		return ""
	}
	text := fmt.Sprintf(" To beat: %s by %s", game.FormatTime(level, b.Seconds()), b.Name)
	if b.With != "" {
		text += ", with " + b.With
	}
	return text + "."
}
