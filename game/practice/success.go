package practice

import (
	"fmt"

	"wishdir/game"
	"wishdir/game/career"
	"wishdir/game/judge"
	"wishdir/game/progress"
	"wishdir/levels"
)

// A Success is a player's success rate at a jump.
type Success struct {
	Made, Tried int
	// Latest says which of the last [SetSize] attempts were made, oldest first.
	Latest []bool
}

// SuccessAt counts the results in book that were played on level's own terms.
func SuccessAt(book *progress.Book, level *levels.File) (s Success) {
	for _, e := range ResultsAt(book, level, level.Ruleset) {
		if e.Counts {
			s.add(e.Score != nil)
		}
	}
	return s
}

// Count takes in a, which has been recorded, unless it began in mid-play. An attempt that was given
// up is a miss.
func (s *Success) Count(a *game.Attempt) {
	if career.IsKept(a) && !a.Aids.Practice {
		s.add(a.Outcome() == judge.Finished)
	}
}

func (s *Success) add(made bool) {
	if made {
		s.Made++
	}
	s.Tried++
	s.Latest = append(s.Latest[max(0, len(s.Latest)-SetSize+1):], made)
}

func (s Success) String() string {
	if s.Tried == 0 {
		return "no attempts yet"
	}
	return fmt.Sprintf("%d of %d made · %.0f%%", s.Made, s.Tried, 100*float64(s.Made)/float64(s.Tried))
}
