package practice

import (
	"fmt"

	"wishdir/game"
	"wishdir/game/progress"
	"wishdir/levels"
)

// A Tally is a player's success rate at a jump.
type Tally struct {
	Made, Tried int
	// Latest says which of the last [SetSize] attempts were made, oldest first.
	Latest []bool
}

// TallyAt counts the results that were played on a level's own terms.
func TallyAt(book *progress.Book, level *levels.Level) (t Tally) {
	for _, e := range ResultsAt(book, level, level.Ruleset) {
		if e.Counts {
			t.add(e.Score != nil)
		}
	}
	return t
}

// Count takes in an attempt that has been recorded, unless it began in mid-play. One that
// was given up is a miss.
func (t *Tally) Count(a *game.Attempt) {
	if !a.Aids.Practice && (a.Outcome() != game.Playing || a.Seconds() >= 1) {
		t.add(a.Outcome() == game.Finished)
	}
}

func (t *Tally) add(made bool) {
	if made {
		t.Made++
	}
	t.Tried++
	t.Latest = append(t.Latest[max(0, len(t.Latest)-SetSize+1):], made)
}

func (t Tally) String() string {
	if t.Tried == 0 {
		return "no attempts yet"
	}
	return fmt.Sprintf("%d of %d made · %.0f%%", t.Made, t.Tried, 100*float64(t.Made)/float64(t.Tried))
}
