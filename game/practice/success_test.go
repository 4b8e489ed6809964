package practice

import (
	"testing"
	"time"

	"wishdir/game/career"
	"wishdir/game/coach"
	"wishdir/game/gametest"
	"wishdir/game/progress"
	"wishdir/game/store"
)

func TestTheSuccessRateCountsWholeAttempts(t *testing.T) {
	level := gapLevel(t, `gate = [{when = "landing", box = [-48, 152, 48, 248], above = -18, below = 18}]`)
	book, err := progress.Open(store.Memory{})
	gametest.Must(t, err)
	var live Success
	for i := range 13 {
		a := runAndJump(level, -10-100*float64(i%3/2))
		a.Aids.Practice = i == 12
		entry, _ := career.EntryOf(a, coach.StudyOf(a), time.Unix(int64(i), 0))
		book.Note(entry)
		live.Count(a)
	}
	for _, s := range []Success{live, SuccessAt(book, level.File)} {
		gametest.Equal(t, "the rate", s.String(), "8 of 12 made · 67%")
		gametest.Equal(t, "the latest attempts", s.Latest, []bool{false, true, true, false, true, true, false, true, true, false})
	}
}
