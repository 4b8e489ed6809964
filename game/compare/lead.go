package compare

import (
	"fmt"

	"wishdir/game"
	"wishdir/game/demo"
	"wishdir/game/judge"
	"wishdir/levels"
)

// TimeOf returns the time by which run is ranked, and false if it has none: it was not timed, did not finish, or is
// scored by something else.
func TimeOf(run *game.Attempt) (seconds float64, timed bool) {
	if recorded := demo.TrackOf(run); recorded != nil {
		best, timed := recorded.BestRun()
		return float64(best.Millis) / 1000, timed
	}
	return run.ClockSeconds(), run.Outcome() == judge.Finished && game.ScoreOf(run.Level.File) == levels.Time
}

// Lead sums up, in one sentence for the report on run, how it lost to rival, which the sentence calls name. It calls the
// player of run who, such as "you". It returns "" unless rival is a quicker run of the same course.
func Lead(run, rival *game.Attempt, who, name string) string {
	mine, isTimed := TimeOf(run)
	if theirs, also := TimeOf(rival); !isTimed || !also || theirs >= mine {
		return ""
	}
	c, err := Runs(run, rival, nil)
	if err != nil || c.Span != Whole {
		return ""
	}
	gap, size := c.shownGap()
	worst, _ := c.Extremes()
	if gap <= 0 {
		return ""
	} else if worst < 0 {
		return fmt.Sprintf("%s behind %s.", size, name)
	}
	s := &c.Sections[worst]
	fault := s.fault()
	if len(c.Sections) == 1 {
		return fmt.Sprintf("%s behind %s: %s %s.", size, name, who, fault)
	} else if s.Reason.Cause == Climb {
		return fmt.Sprintf("%s behind %s: %s lost %.2f s from %s, over a climb or a drop.", size, name, who, s.Lost(), s.Legs[0].When())
	} else if before := s.Reason.before; before != nil {
		fault += ", having " + before.happening() + " before that"
	}
	return fmt.Sprintf("%s behind %s: %s lost %.2f s from %s, where %s %s.", size, name, who, s.Lost(), s.Legs[0].When(), who, fault)
}
