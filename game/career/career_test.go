package career

import (
	"errors"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/coach"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/game/proof"
	"wishdir/game/replay"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/movement"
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
	must(t, err)
	return added[0].Ready()
}

// runFor holds forward to the finish, after standing for so many ticks.
func runFor(level *levels.Level, standing int) *game.Attempt {
	s := gametest.SessionAt(level)
	gametest.Hold(s, control.Keys{Forward: true, Back: true}, standing)
	gametest.Hold(s, control.Keys{Forward: true}, 2000)
	return s.Attempt()
}

func openCareer(t *testing.T, catalog *levels.Catalog, data store.Store) *Career {
	player, err := Open(catalog, data)
	must(t, err)
	return player
}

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
			must(t, errors.Join(player.Book.Flush(), player.Shelf.SetBest("test", fast.Recording(gametest.Noon))))
		} else {
			_, err := record(player, fast, 0, false, gametest.Noon)
			must(t, err)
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

func TestARunsLevelCannotPassForAnother(t *testing.T) {
	final, catalog := gametest.BuiltIn(t, "quake-final")
	mine := ownLevel(t, catalog, sprint)
	friends := ownLevel(t, &levels.Catalog{}, sprint+"[physics]\nmax_speed = 900\n")
	runs := []*replay.Run{runFor(friends, 0).Recording(gametest.Noon)}
	for _, name := range []string{"plant-gold", "id-dotdot"} {
		data, err := os.ReadFile("testdata/claims/" + name + ".wishdir")
		must(t, err)
		run, err := replay.Unmarshal(data)
		must(t, err)
		runs = append(runs, run)
	}
	data := store.Memory{}
	player := openCareer(t, catalog, data)
	for _, run := range runs {
		shared, _, err := game.Open(run, catalog, nil)
		must(t, err)
		raced := runFor(shared.Level, 0)
		_, err = record(player, raced, 0, false, gametest.Noon)
		must(t, err)
		if own := player.Standing(shared.Level.File, raced.Rules().Ruleset()); own.Attempts == 0 || own.Medal != raced.Result().Medal {
			t.Errorf("%s keeps no result of its own: %+v", run.LevelID, own)
		}
		if again, _, err := game.Open(raced.Recording(gametest.Noon), catalog, nil); err != nil || again.Level.ID != shared.Level.ID {
			t.Errorf("%s: the race does not open on the same level: %v", run.LevelID, err)
		}
	}
	for _, level := range []*levels.Level{final, mine} {
		if got := player.Standing(level.File, level.Ruleset); got.Attempts > 0 {
			t.Errorf("%s has %+v", level.ID, got)
		}
	}
	for name := range data {
		if !filepath.IsLocal(name) || strings.Contains(name, "..") {
			t.Errorf("%s was written", name)
		}
	}
}

// A flaky store fails every write while it is down.
type flaky struct {
	store.Memory
	down bool
}

func (f *flaky) Write(name string, data []byte) error {
	if f.down {
		return errors.New("the disk is full")
	}
	return f.Memory.Write(name, data)
}

func TestTheBookDecidesWhatIsBest(t *testing.T) {
	catalog := &levels.Catalog{}
	level := ownLevel(t, catalog, sprint)
	good, worse := runFor(level, 0), runFor(level, 50)
	notBest := func(when string, player *Career, ghost *game.Attempt) {
		t.Helper()
		got, err := record(player, worse, 0, false, gametest.Noon)
		if best := player.Best(level.File, movement.Quake, nil); got.NewBest || err != nil || (best == nil) != (ghost == nil) || best != nil && best.Score() != ghost.Score() {
			t.Errorf("%s: a worse run gives %+v, %v, and a ghost: %v", when, got, err, best != nil)
		}
	}
	disk := &flaky{store.Memory{}, true}
	player := openCareer(t, catalog, disk)
	if got, err := record(player, good, 0, false, gametest.Noon); !got.NewBest || err == nil {
		t.Errorf("with a full disk: %+v, %v", got, err)
	}
	disk.down = false
	notBest("after a failed save", player, good)
	notBest("after a restart", openCareer(t, catalog, disk), good)

	other := openCareer(t, catalog, store.Memory{})
	exported, err := player.Book.Export(nil)
	must(t, err)
	_, err = other.Book.Import("export", exported, nil)
	must(t, err)
	notBest("after an import", other, nil)
}

func TestAnotherWindowsBetterRunStaysOnTheShelf(t *testing.T) {
	catalog, data := &levels.Catalog{}, store.Memory{}
	level := ownLevel(t, catalog, sprint)
	first, second := openCareer(t, catalog, data), openCareer(t, catalog, data)
	for i, player := range []*Career{first, second} {
		_, err := record(player, runFor(level, 50*i), 0, false, gametest.Noon)
		must(t, err)
	}
	if best := openCareer(t, catalog, data).Best(level.File, movement.Quake, nil); best == nil || best.Score() != runFor(level, 0).Score() {
		t.Error("the better run is gone")
	}
}

func TestOnlyAnExpertWithAResultCanBeBeaten(t *testing.T) {
	catalog := &levels.Catalog{}
	for route, beaten := range map[string]bool{"[[0, 100], [0, -100], [0, 1000]]": true, "[[0, 100]]": false} {
		level := ownLevel(t, catalog, sprint+"[[route]]\nhow = \"stop\"\nto = "+route)
		player, run := openCareer(t, catalog, store.Memory{}), runFor(level, 0)
		player.Note(run, coach.StudyOf(run), Rivals{}, 0, false, gametest.Noon) // before the expert's run is known
		rivals := Rivals{player.Best(level.File, movement.Quake, nil), player.Expert(level.File, *run.Rules(), nil)}
		if player.Credit(rivals, gametest.Noon) != beaten || player.Credit(rivals, gametest.Noon) || player.Standing(level.File, movement.Quake).BeatExpert != beaten {
			t.Errorf("on the route %s: %+v", route, player.Standing(level.File, movement.Quake))
		}
	}
}

func TestAReplayIsCoachedLikeTheLiveRun(t *testing.T) {
	level, catalog := gametest.BuiltIn(t, levels.FieldID)
	s := gametest.SessionAt(level)
	gametest.Hold(s, control.Keys{Forward: true}, 40)
	gametest.Hold(s, control.Keys{Jump: true}, 300)
	terms := s.Terms()
	terms.Assists = levels.SetOf(levels.AutoKeys, levels.AutoHop)
	s.SetTerms(terms)
	gametest.Hold(s, control.Keys{Forward: true}, 300)
	again, _, err := game.Open(s.Attempt().Recording(gametest.Noon), catalog, nil)
	must(t, err)
	if *again.Ledger() != *s.Attempt().Ledger() || !slices.Equal(again.Hops(), s.Attempt().Hops()) {
		t.Errorf("live %+v, replayed %+v", s.Attempt().Ledger().Total, again.Ledger().Total)
	}
}

func TestCareer(t *testing.T) {
	level, catalog := gametest.BuiltIn(t, "bunny-hop")
	data := store.Memory{}
	player, err := Open(catalog, data)
	must(t, err)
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
	must(t, err)
	standing, learner := player.Standing(level.File, movement.Quake), gametest.BotRun(level, bot.Learner()).Result()
	if *standing.Best.Score != learner.Score || player.Best(level.File, movement.Quake, nil).Result().Score != learner.Score || standing.Medal != learner.Medal || !standing.Bare {
		t.Errorf("got %+v", standing)
	}
	if next := player.Suggest(player.LastPlayed()); next.ID != "hop-spacing" {
		t.Errorf("it suggests %s", next.ID)
	}
}

// record notes and saves an attempt, as the play screen does.
func record(c *Career, a *game.Attempt, step int, bare bool, now time.Time) (Achievement, error) {
	got := c.Note(a, coach.StudyOf(a), Rivals{c.Best(a.Level.File, a.Rules().Ruleset(), nil), c.Expert(a.Level.File, *a.Rules(), nil)}, step, bare, now)
	return got, c.Save()
}

func TestTheHandsAreStoredAndExported(t *testing.T) {
	level, catalog := gametest.BuiltIn(t, "build-speed")
	run, data := proof.PlayWith(level, gametest.Standard(level, level.Ruleset), 1, coach.Weakness{Cause: levels.LateJump}), store.Memory{}
	_, err := record(openCareer(t, catalog, data), run, 0, false, gametest.Noon)
	must(t, err)
	reopened, other := openCareer(t, catalog, data), openCareer(t, catalog, store.Memory{})
	export, err := reopened.Book.Export(nil)
	must(t, err)
	_, err = other.Book.Import("export.json", export, nil)
	must(t, err)
	for _, player := range []*Career{reopened, other} {
		e := player.Book.Entries()[0]
		if !reflect.DeepEqual(e.Technique, coach.StudyOf(run).Technique().Technique) || e.Left == nil || *e.Habit != levels.LateJump || e.Worth != math.Round(coach.Advise(run, catalog).Worth) {
			t.Errorf("got %+v", e)
		}
	}
}

func TestSuggestionsFollowACourseInOneRuleset(t *testing.T) {
	_, catalog := gametest.BuiltIn(t, levels.FieldID)
	player, err := Open(catalog, store.Folder(t.TempDir()))
	must(t, err)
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

func TestABestIsFoundOnItsMap(t *testing.T) {
	level, catalog := gametest.OnHall(t, movement.VQ3, true, "")
	data := store.Memory{}
	player, err := Open(catalog, data)
	must(t, err)
	s := gametest.SessionAt(level)
	gametest.HoldUntil(t, s, gametest.Forward, 90, gametest.HasEnded)
	if got, err := record(player, s.Attempt(), 0, false, gametest.Noon); err != nil || !got.NewBest {
		t.Fatalf("%+v, %v", got, err)
	}
	player, err = Open(catalog, data)
	must(t, err)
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
