package practice

import (
	"testing"
	"time"

	"wishdir/game/career"
	"wishdir/game/coach"
	"wishdir/game/gametest"
	"wishdir/game/replay"
	"wishdir/levels"
)

func TestTheSuccessRateAndASetCountTheSameAttempts(t *testing.T) {
	level := gapLevel(t, `gate = [{when = "landing", box = [-48, 152, 48, 248], above = -18, below = 18}]`)
	p, plan := newPlayer(t), &Plan{Ruleset: level.Ruleset, Parts: []Part{{Set: Set{Level: level.File, Size: 20}}}}
	aids := map[int]replay.Aids{12: {Practice: true}, 13: {SlowMotion: true}, 14: {Assists: levels.AllAssists}, 15: {Slowed: true}}
	for i := range 16 {
		a := runAndJump(level, -10-100*float64(i%3/2))
		a.Aids = aids[i]
		p.Note(a, coach.StudyOf(a), career.Rivals{}, 0, false, time.Unix(int64(i), 0))
	}
	gametest.Must(t, p.Save())
	reloaded, err := career.Open(p.Catalog, p.Shelf.Store)
	gametest.Must(t, err)
	for _, player := range []*career.Career{p.Career, reloaded} {
		s := SuccessAt(player, level.File)
		gametest.Equal(t, "the rate", s.String(), "8 of 12 made · 67%")
		gametest.Equal(t, "the latest attempts", s.Latest, []bool{false, true, true, false, true, true, false, true, true, false})
		plan.Follow(player)
		gametest.Says(t, "the set", plan.Parts[0].Summary(), "8 of 12 passed")
	}
}
