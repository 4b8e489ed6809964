package career

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"testing"

	"wishdir/game"
	"wishdir/game/config"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/movement"
)

// The first release wrote these tests' fixtures, and players hold files like
// them. When one fails, mend the game: never edit a fixture or what is expected.

// releasedData returns a copy of the data folder, and fails the test if by its
// end any file there has been changed or set aside.
func releasedData(t *testing.T) store.Folder {
	fixture, folder := os.DirFS("testdata/format1-data"), store.Folder(t.TempDir())
	gametest.Must(t, os.CopyFS(string(folder), fixture))
	t.Cleanup(func() {
		gametest.Must(t, fs.WalkDir(fixture, ".", func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			want, err := fs.ReadFile(fixture, name)
			if got, _ := folder.Read(name); !slices.Equal(got, want) {
				t.Errorf("opening the folder changed %s", name)
			}
			return err
		}))
	})
	return folder
}

func releasedCareer(t *testing.T) *Career {
	folder := releasedData(t)
	catalog := gametest.Catalog(t)
	const ownLevel = "levels/long-jump.toml"
	text, err := folder.Read(ownLevel)
	gametest.Must(t, err)
	_, err = gametest.AddLevels(catalog, ownLevel, text)
	gametest.Must(t, err)
	player, err := Open(catalog, folder)
	gametest.Must(t, err)
	return player
}

func TestFormat1DataKeepsItsSettings(t *testing.T) {
	text, err := os.ReadFile("../../config.toml")
	gametest.Must(t, err)
	defaults, err := config.Defaults(text)
	gametest.Must(t, err)
	c, err := config.File{Store: releasedData(t), Name: config.FileName, Defaults: defaults}.Load()
	gametest.Must(t, err)
	// An instrument added since is not in the file, and takes its default.
	const releasedInstruments = 1<<(levels.Trail+1) - 1
	for name, pair := range map[string][2]any{
		"ruleset":     {c.Ruleset, movement.VQ3},
		"sensitivity": {c.Controls.Sensitivity, 2.5},
		"dpi":         {c.DPI, 1600.0},
		"jump":        {fmt.Sprint(c.Controls.Keys[control.Jump]), "[J Mouse2 WheelUp WheelDown]"},
		"camera":      {c.Camera, config.NorthUp},
		"instruments": {c.Instruments & releasedInstruments, levels.SetOf(levels.AngleStrip, levels.Speedometer, levels.Trail)},
		"volume":      {c.Volume, 0.25},
		"gravity":     {c.Physics[movement.QuakeWorld].Get(movement.Gravity), 600.0},
	} {
		if pair[0] != pair[1] {
			t.Errorf("%s is %v, want %v", name, pair[0], pair[1])
		}
	}
}

func TestFormat1DataKeepsItsProgress(t *testing.T) {
	type standing struct {
		medal           levels.Medal
		best, ghost     float64 // scores, or 0 for none
		attempts, steps int
		bare            bool
	}
	player := releasedCareer(t)
	for _, c := range []struct {
		id      string
		ruleset movement.Ruleset
		want    standing
	}{
		{"bunny-hop", movement.Quake, standing{levels.Gold, 555, 555, 2, 2, true}},
		{"circle-jump", movement.Quake, standing{levels.NoMedal, 0, 0, 2, 1, false}},   // a slowed step, and a fall
		{"power-hop", movement.Quake, standing{levels.NoMedal, 534, 534, 2, 2, false}}, // its gold run does not count
		{"double-jump-cpm", movement.CPM, standing{levels.Gold, 4.18, 4.18, 1, 2, false}},
		{"gaps", movement.QuakeWorld, standing{levels.NoMedal, 9.22, 9.22, 1, 0, false}},
		{"gaps", movement.Quake, standing{}},
		{"long-jump", movement.Quake, standing{levels.Silver, 6.13, 6.13, 1, 1, false}},
	} {
		level, err := player.Catalog.Find(c.id)
		gametest.Must(t, err)
		s := player.Standing(level, c.ruleset)
		got := standing{medal: s.Medal, attempts: s.Attempts, steps: s.StepsPassed, bare: s.Bare}
		if earlier := level.Earlier(c.ruleset, true); len(earlier) > 0 { // a best stays with its version and its rules
			if s.Best != nil {
				t.Errorf("%s has taken over a best of %g", c.id, *s.Best.Score)
			}
			level = earlier[len(earlier)-1]
			s = player.Standing(level, c.ruleset)
		}
		if s.Best != nil {
			got.best = *s.Best.Score
		}
		if best := player.Best(level, c.ruleset, nil); best != nil {
			got.ghost = game.NewGhost("best", best).Result.Score
		}
		if got != c.want {
			t.Errorf("%s in %s: got %+v, want %+v", c.id, c.ruleset, got, c.want)
		}
	}
}

func TestFormat1DataKeepsItsReplays(t *testing.T) {
	player := releasedCareer(t)
	bests, err := player.Shelf.Bests()
	gametest.Must(t, err)
	recent, err := player.Shelf.Recent()
	gametest.Must(t, err)
	var got []string
	for _, name := range slices.Concat(bests, recent) {
		run, err := player.Shelf.Read(name)
		gametest.Must(t, err)
		a, _, err := game.Open(run, player.Catalog, nil)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		line := path.Base(path.Dir(name)) + ": " + gametest.Summary(a)
		if !a.Result().Counts {
			line += ", not counted"
		}
		got = append(got, line)
	}
	want := []string{
		"best: bunny-hop quake finished 555 gold 778",
		"best: double-jump-cpm cpm finished 4.18 gold 523",
		"best: gaps quakeworld finished 9.22 none 709",
		"best: long-jump quake finished 6.13 silver 441",
		"best: power-hop quake finished 534 none 324",
		"recent: long-jump quake finished 6.13 silver 441",
		"recent: gaps quakeworld finished 9.22 none 709",
		"recent: double-jump-cpm cpm finished 4.18 gold 523",
		"recent: power-hop quake finished 620 gold 274, not counted",
		"recent: power-hop quake finished 534 none 324",
		"recent: circle-jump quake fell 320 none 98",
		"recent: circle-jump quake finished 478 gold 280, not counted",
		"recent: bunny-hop quake finished 555 gold 778",
		"recent: bunny-hop quake finished 410 bronze 1162",
	}
	gametest.Equal(t, "the runs", got, want)
}

func TestFormat1DataHasAResultForEveryReplay(t *testing.T) {
	player := releasedCareer(t)
	gametest.Equal(t, "the number of results that are rebuilt", player.Rebuild(player.Catalog, nil), 0)
}
