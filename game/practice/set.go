package practice

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"wishdir/game"
	"wishdir/game/career"
	"wishdir/game/coach"
	"wishdir/game/progress"
	"wishdir/levels"
	"wishdir/movement"
)

// SetSize is the number of attempts in a full set.
const SetSize = 10

// A Set is some attempts at one level, played without a break and judged together.
type Set struct {
	Name    string
	Level   *levels.File
	Ruleset movement.Ruleset
	Size    int
	// Instruction is what to think of meanwhile, or "" for the drill's own.
	Instruction string
	// Side, if it is not 0, has the set judged by the turns to that side, where 1 is left.
	Side int

	// Began is when a set that is no part of a plan began.
	Began   time.Time
	Results []*progress.Entry
}

// NewSet returns a full set with no aim of its own, which has player's attempts since the moment began.
func NewSet(player *career.Career, level *levels.File, ruleset movement.Ruleset, began time.Time) *Set {
	s := &Set{Name: "Set", Level: level, Ruleset: ruleset, Size: SetSize, Began: began}
	attempts := player.RecordsAt(level, ruleset).Attempts()
	for _, e := range attempts[firstAfter(attempts, began):] {
		s.Add(e)
	}
	return s
}

// MayResume reports whether a set that is no part of a plan is still under way at the moment now.
func (s *Set) MayResume(now time.Time) bool {
	age := now.Sub(s.Began)
	return !s.Done() && age >= 0 && age < evening
}

// Advice returns the one thing to change after the set. ofFailure is the advice on its latest failure, if that is known.
func (s *Set) Advice(ofFailure coach.Advice) coach.Advice {
	if habits := coach.HabitsOf(s.Results, s.Ruleset); len(habits) > 0 {
		return coach.Advice{Cause: habits[0].Cause, Blames: true, Headline: habits[0].Instruction, Detail: habits[0].Evidence, Worth: habits[0].Worth}
	}
	switch drill := s.Level.Drill; {
	case s.Passes() == len(s.Results):
		return coach.Advice{Headline: "You passed every time, and no one change stands out."}
	case ofFailure.Headline != "":
		return coach.Advice{Cause: ofFailure.Cause, Blames: ofFailure.Blames, Headline: ofFailure.Headline}
	case drill != nil:
		return coach.Advice{Headline: cmp.Or(drill.Tip, drill.Goal)}
	}
	return coach.Advice{Headline: "Play single attempts for a while: the coach explains each one that fails."}
}

// Last says which attempt has just been made.
func (s *Set) Last() string {
	return fmt.Sprintf("%s · that was %d of %d", s.Name, len(s.Results), s.Size)
}

// Done reports whether every attempt has been made.
func (s *Set) Done() bool { return len(s.Results) >= s.Size }

// Add takes e, an attempt at the set's level, into the set if it counts and there is room. It reports whether it did.
func (s *Set) Add(e *progress.Entry) bool {
	takes := e.Counts && !s.Done()
	if takes {
		s.Results = append(s.Results, e)
	}
	return takes
}

// Place says which attempt is next.
func (s *Set) Place() string {
	return fmt.Sprintf("%s · %d of %d", s.Name, min(len(s.Results)+1, s.Size), s.Size)
}

// Measure reads what the set is judged by from e.
func (s *Set) Measure(e *progress.Entry) (float64, bool) {
	if s.Side != 0 {
		return coach.TurningTo(s.Side).OfEntry(e)
	}
	return progress.ScoreOf(e)
}

// Format writes value, which is one of the set's measure.
func (s *Set) Format(value float64) string {
	if s.Side != 0 {
		return coach.TurningTo(s.Side).Format(value)
	}
	return game.FormatScoreAt(s.Level, value)
}

// LowerIsBetter is true of a set that is judged by its times.
func (s *Set) LowerIsBetter() bool { return s.Side == 0 && game.ScoreOf(s.Level) == levels.Time }

// Passed reports whether e reached bronze, or the finish of a level with no medals.
func (s *Set) Passed(e *progress.Entry) bool {
	return e.Medal > levels.NoMedal || s.Level.Drill == nil && e.Score != nil
}

// Describe gives the result e in a few words.
func (s *Set) Describe(e *progress.Entry) string {
	var parts phrases
	if s.Side != 0 {
		for _, side := range [...]int{s.Side, -s.Side} {
			share, shown := coach.TurningTo(side).OfEntry(e)
			parts.add(shown, fmt.Sprintf("%s %.0f%%", coach.SideName(side), share))
		}
	}
	if e.Score != nil {
		parts = append(parts, game.FormatScoreAt(s.Level, *e.Score))
	}
	parts.add(e.Medal > levels.NoMedal, e.Medal.String())
	return parts.String()
}

// Median returns the median of the set's measure. An attempt with no result counts as the worst, so
// that giving up does not help. It reports false if half or more have none.
func (s *Set) Median() (float64, bool) {
	var values []float64
	for _, e := range s.Results {
		if value, has := s.Measure(e); has {
			values = append(values, value)
		}
	}
	slices.SortFunc(values, func(a, b float64) int {
		if s.LowerIsBetter() {
			return cmp.Compare(a, b)
		}
		return cmp.Compare(b, a)
	})
	all := len(s.Results)
	if all/2 >= len(values) {
		return 0, false
	}
	return (values[(all-1)/2] + values[all/2]) / 2, true
}

// Passes counts the attempts that passed.
func (s *Set) Passes() (passes int) {
	for _, e := range s.Results {
		if s.Passed(e) {
			passes++
		}
	}
	return passes
}

// Summary gives the median and the pass rate so far in a line.
func (s *Set) Summary() string {
	var parts phrases
	median, has := s.Median()
	parts.add(has, "median "+s.Format(median))
	parts.add(true, fmt.Sprintf("%d of %d passed", s.Passes(), len(s.Results)))
	return parts.String()
}

// OtherSide returns the median share of the side that the set is not about, and false if there is none.
func (s *Set) OtherSide() (name string, share float64, has bool) {
	spread, has := progress.SpreadOf(s.Results, coach.TurningTo(-s.Side).OfEntry)
	return "turning " + coach.SideName(-s.Side), spread.Median, has && s.Side != 0
}

// Subject says what the set's measure is, if that is not the score.
func (s *Set) Subject() string {
	if s.Side == 0 {
		return ""
	}
	return "turning " + coach.SideName(s.Side)
}
