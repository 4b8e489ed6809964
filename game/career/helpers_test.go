package career

import (
	"testing"
	"time"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/game/store"
	"wishdir/levels"
)

const sprint = `id = "test"
ruleset = "quake"
start = {at = [0, 0]}
solid = [{box = [-200, -200, 200, 2000]}]
gate = [{box = [-200, 300, 200, 320], respawn = {at = [0, 310]}}, {box = [-200, 900, 200, 920]}]
[drill]
idea = "Run."
goal = "Run."
medals = [20, 10, 5]
`

func ownLevel(t *testing.T, catalog *levels.Catalog, text string) *levels.Level {
	t.Helper()
	added, err := gametest.AddLevels(catalog, "test.toml", []byte(text))
	gametest.Must(t, err)
	return added[0].Ready()
}

// runFor holds forward to level's finish, after standing still for the number of ticks standing.
func runFor(level *levels.Level, standing int) *game.Attempt {
	s := gametest.SessionAt(level)
	gametest.Hold(s, control.Keys{Forward: true, Back: true}, standing)
	gametest.Hold(s, control.Keys{Forward: true}, 2000)
	return s.Attempt()
}

func openCareer(t *testing.T, catalog *levels.Catalog, data store.Store) *Career {
	player, err := Open(catalog, data)
	gametest.Must(t, err)
	return player
}

// record notes and saves an attempt, as the play screen does.
func record(c *Career, a *game.Attempt, step int, bare bool, now time.Time) (Achievement, error) {
	got := c.Note(a, coach.StudyOf(a), Rivals{c.Best(a.Level.File, a.Rules().Ruleset(), nil), c.Expert(a.Level.File, *a.Rules(), nil)}, step, bare, now)
	return got, c.Save()
}

// scoreOf returns a's score, or nil if a is nil.
func scoreOf(a *game.Attempt) *float64 {
	if a == nil {
		return nil
	}
	return new(a.Score())
}
