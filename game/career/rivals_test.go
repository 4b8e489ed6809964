package career

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/gametest"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/movement"
)

func TestIdentityCoversAllThatAffectsPlay(t *testing.T) {
	base := ownLevel(t, &levels.Catalog{}, sprint)
	for edit, changes := range map[[2]string]bool{
		{"[drill]", "[physics]\nmax_speed = 400\n[drill]"}:    true,
		{`"quake"`, `"quakeworld"`}:                           true,
		{"[drill]", "[drill]\nassists = [\"auto_hop\"]"}:      true,
		{"[drill]", "[drill]\nmoves = \"walk\""}:              true,
		{"[0, 0]}", "[0, 0], airborne = true}"}:               true,
		{"[0, 310]}", "[0, 310], speed = 900}"}:               true,
		{"[0, 310]}", "[0, 310], airborne = true}"}:           true,
		{"[drill]", "[physics]\nmax_speed = 320\n[drill]"}:    false,
		{"[drill]", "[physics.cpm]\ngravity = 100\n[drill]"}:  false,
		{"[20, 10, 5]", "[30, 10, 5]\ntip = \"Other words\""}: false,
	} {
		level := ownLevel(t, &levels.Catalog{}, strings.Replace(sprint, edit[0], edit[1], 1))
		if level.Fingerprint() != base.Fingerprint() || (level.Identity() != base.Identity()) != changes {
			t.Errorf("%q: the identity should change: %v, and the fingerprint should not", edit[1], changes)
		}
	}
}

func TestABestBelongsToOneVersion(t *testing.T) {
	for _, released := range []bool{false, true} {
		catalog, data := &levels.Catalog{}, store.Memory{}
		fastText := sprint + "[physics]\nmax_speed = 400\n"
		fast := runFor(ownLevel(t, catalog, fastText), 0)
		player := openCareer(t, catalog, data)
		if released { // it stored no identity
			entry, _ := EntryOf(fast, coach.StudyOf(fast), gametest.Noon)
			entry.Identity = 0
			player.Book.Note(entry)
			gametest.Must(t, errors.Join(player.Book.Flush(), player.Shelf.SetBest(fast.Level.File, fast.Recording(gametest.Noon), nil)))
		} else {
			_, err := record(player, fast, 0, false, gametest.Noon)
			gametest.Must(t, err)
		}

		plain := runFor(ownLevel(t, catalog, sprint), 0)
		if player.Standing(plain.Level.File, movement.Quake).Best != nil || player.Best(plain.Level.File, movement.Quake, nil) != nil {
			t.Errorf("released %v: a best at 400 u/s stands at 320", released)
		}
		if got, err := record(player, plain, 0, false, gametest.Noon); !got.NewBest || err != nil {
			t.Errorf("released %v: %+v, %v", released, got, err)
		}
		player = openCareer(t, catalog, data)
		for _, run := range []*game.Attempt{fast, plain} {
			if entry, ghost := player.Standing(run.Level.File, movement.Quake).Best, player.Best(run.Level.File, movement.Quake, nil); *entry.Score != run.Score() || ghost.Score() != run.Score() {
				t.Errorf("released %v: the best of %g s has become %g s, with a ghost of %g s", released, run.Score(), *entry.Score, ghost.Score())
			}
		}
	}
}

func TestOnlyAnExpertWithAResultCanBeBeaten(t *testing.T) {
	catalog := &levels.Catalog{}
	for route, beaten := range map[string]bool{"[[0, 100], [0, -100], [0, 1000]]": true, "[[0, 100]]": false} {
		level := ownLevel(t, catalog, sprint+"[[route]]\nhow = \"stop\"\nto = "+route)
		player, run := openCareer(t, catalog, store.Memory{}), runFor(level, 0)
		player.Note(run, coach.StudyOf(run), Rivals{}, 0, false, gametest.Noon) // before the expert's run is known
		rivals := Rivals{player.Best(level.File, movement.Quake, nil), player.Expert(level.File, *run.Rules(), nil)}
		gametest.Equal(t, route+": being credited", player.Credit(rivals, gametest.Noon), beaten)
		gametest.Equal(t, route+": being credited again", player.Credit(rivals, gametest.Noon), false)
		gametest.Equal(t, route+": having beaten the expert", player.Standing(level.File, movement.Quake).BeatExpert, beaten)
	}
}

func TestABestIsFoundOnItsMap(t *testing.T) {
	level, catalog := gametest.OnHall(t, movement.VQ3, true, "")
	data := store.Memory{}
	player, err := Open(catalog, data)
	gametest.Must(t, err)
	s := gametest.SessionAt(level)
	gametest.HoldUntil(t, s, gametest.Forward, 90, gametest.HasEnded)
	if got, err := record(player, s.Attempt(), 0, false, gametest.Noon); err != nil || !got.NewBest {
		t.Fatalf("%+v, %v", got, err)
	}
	player, err = Open(catalog, data)
	gametest.Must(t, err)
	best, want := player.Best(level.File, level.Ruleset, nil), s.Attempt().Score()
	if best == nil || best.Level.Stage == nil {
		t.Fatalf("the best run is %v, want one on the map", best)
	}
	if diff := cmp.Diff([]float64{want, want}, []float64{best.Score(), *player.Standing(level.File, level.Ruleset).Best.Score}); diff != "" {
		t.Errorf("the scores of the best run and in the book (-want +got):\n%s", diff)
	}
	catalog.Maps = nil
	if player.Best(level.File, level.Ruleset, nil) != nil || player.Standing(level.File, level.Ruleset).Best == nil {
		t.Error("without its map, the time should stay and the run should not play")
	}
}
