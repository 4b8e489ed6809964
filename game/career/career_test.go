package career

import (
	"testing"
	"time"

	"wishdir/game/bot"
	"wishdir/game/gametest"
	"wishdir/game/replay"
	"wishdir/game/store"
	"wishdir/movement"
)

func TestCareer(t *testing.T) {
	level, catalog := gametest.BuiltIn(t, "bunny-hop")
	data := store.Memory{}
	player, err := Open(catalog, data)
	gametest.Must(t, err)
	for i, c := range []struct {
		who     bot.Character
		aids    replay.Aids
		newBest bool
	}{{bot.Novice(), replay.Aids{}, true}, {bot.Expert(), replay.Aids{Practice: true}, false}, {bot.Learner(), replay.Aids{}, true}, {bot.Novice(), replay.Aids{}, false}} {
		run := gametest.BotRun(level, c.who)
		run.Aids = c.aids
		if got, err := record(player, run, 1, i == 0, gametest.Noon.Add(time.Duration(i)*time.Minute)); err != nil || got != (Achievement{NewBest: c.newBest, Bare: i == 0}) {
			t.Errorf("run %d: %+v, %v", i, got, err)
		}
	}
	player, err = Open(catalog, data)
	gametest.Must(t, err)
	standing, learner := player.Standing(level.File, movement.Quake), gametest.BotRun(level, bot.Learner()).Result()
	gametest.Equal(t, "the best in the book", standing.Best.Score, &learner.Score)
	gametest.Equal(t, "the best run's score", scoreOf(player.Best(level.File, movement.Quake, nil)), &learner.Score)
	gametest.Equal(t, "the medal", standing.Medal, learner.Medal)
	gametest.Equal(t, "having played bare", standing.Bare, true)
	if next := player.Suggest(player.LastPlayed()); next.ID != "hop-spacing" {
		t.Errorf("it suggests %s", next.ID)
	}
}

func TestSuggestionsFollowACourseInOneRuleset(t *testing.T) {
	catalog := gametest.Catalog(t)
	player, err := Open(catalog, store.Folder(t.TempDir()))
	gametest.Must(t, err)
	for _, course := range catalog.Courses {
		for _, ruleset := range []movement.Ruleset{movement.ProMode, movement.CPM} {
			drills := catalog.Course(course.ID, ruleset)
			for i, want := range drills[1:] {
				if got := player.Suggest(drills[i]); got != want {
					t.Errorf("after %s comes %s, want %s", drills[i].ID, got.ID, want.ID)
				}
			}
		}
	}
}
