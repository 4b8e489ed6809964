package practice

import (
	"fmt"

	"wishdir/game/career"
	"wishdir/levels"
)

// A Success is a player's success rate at a jump.
type Success struct {
	Made, Tried int
	// Latest says which of the last [SetSize] attempts were made, oldest first.
	Latest []bool
}

// SuccessAt returns player's rate at level, among the attempts that count. One that was given up is a miss.
func SuccessAt(player *career.Career, level *levels.File) (s Success) {
	records := player.RecordsAt(level, level.Ruleset)
	for _, r := range records {
		s.Made, s.Tried = s.Made+r.Made, s.Tried+r.Tried
	}
	for _, e := range records.LatestCounted(SetSize) {
		s.Latest = append(s.Latest, e.Score != nil)
	}
	return s
}

func (s Success) String() string {
	if s.Tried == 0 {
		return "no attempts yet"
	}
	return fmt.Sprintf("%d of %d made · %.0f%%", s.Made, s.Tried, 100*float64(s.Made)/float64(s.Tried))
}
