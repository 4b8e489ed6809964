package career

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"wishdir/game"
	"wishdir/game/config"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/game/judge"
	"wishdir/game/replay"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/movement"
)

// The first release wrote these tests' fixtures, and players hold files like
// them. When one fails, mend the game: never edit a fixture or what is expected.

// releasedDrills are the IDs of the first release's drills.
var releasedDrills = strings.Fields(`
	run-and-stop jump-again air-cap mouse-only keys-only one-side switch-sides bunny-hop first-gaps
	zig-zag wall-strafe circle-jump power-hop edge-band gap-ladder low-gravity quake-final
	keep-speed build-speed corners quakeworld-final
	q3-circle-jump full-beat half-beat let-go snap-zones overbounce strafe-pads
	side-key-turns-promode air-control-promode double-jump-promode ramp-jump-promode ice-promode promode-final-promode
	side-key-turns-cpm air-control-cpm double-jump-cpm ramp-jump-cpm ice-cpm promode-final-cpm`)

// summary gives an attempt's level, ruleset, outcome, score, medal and ticks.
func summary(a *game.Attempt) string {
	outcome := a.Verdict()
	switch a.Outcome() {
	case judge.Playing:
		outcome = "playing"
	case judge.Finished:
		outcome = "finished"
	case judge.Fell:
		outcome = "fell"
	}
	result := a.Result()
	return fmt.Sprintf("%s %s %s %g %s %d", a.Level.ID, a.Rules().Ruleset(), outcome, result.Score, result.Medal, a.Tick())
}

type releasedLink struct {
	summary string
	run     *replay.Run
}

func releasedLinks(t *testing.T) (links []releasedLink) {
	text, err := os.ReadFile("testdata/format1-links.txt")
	must(t, err)
	for line := range strings.Lines(string(text)) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		want, fragment, _ := strings.Cut(line, " #")
		run, err := replay.ParseLink(fragment)
		if err != nil {
			t.Fatalf("%s: %v", want, err)
		}
		links = append(links, releasedLink{want, run})
	}
	return links
}

func TestFormat1LinksPlay(t *testing.T) {
	_, catalog := gametest.BuiltIn(t, levels.FieldID)
	for _, link := range releasedLinks(t) {
		a, _, err := game.Open(link.run, catalog, nil)
		if err != nil {
			t.Errorf("%s: %v", link.summary, err)
		} else if got := summary(a); got != link.summary {
			t.Errorf("got %q, want %q", got, link.summary)
		} else if !a.Result().Counts {
			t.Errorf("%s: the run no longer counts", link.summary)
		}
	}
}

func TestFormat1LinksCoverEveryReleasedLevel(t *testing.T) {
	want := slices.Clone(releasedDrills)
	for _, ruleset := range []string{"quake", "quakeworld", "vq3", "promode", "cpm"} {
		want = append(want, "field."+ruleset, "gaps."+ruleset)
	}
	var got []string
	for _, link := range releasedLinks(t) {
		key := link.run.LevelID
		if !slices.Contains(releasedDrills, key) {
			key += "." + link.run.Rules.Ruleset().String()
		}
		got = append(got, key)
		if link.run.LevelSource != "" {
			t.Errorf("%s: the link holds its level, so it would outlive a change to the built-in one", key)
		}
	}
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		t.Errorf("the links are to\n%v, want\n%v", got, want)
	}
}

// releasedData returns a copy of the data folder, and fails the test if by its
// end any file there has been changed or set aside.
func releasedData(t *testing.T) store.Folder {
	fixture, folder := os.DirFS("testdata/format1-data"), store.Folder(t.TempDir())
	must(t, os.CopyFS(string(folder), fixture))
	t.Cleanup(func() {
		must(t, fs.WalkDir(fixture, ".", func(name string, entry fs.DirEntry, err error) error {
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
	_, catalog := gametest.BuiltIn(t, levels.FieldID)
	const ownLevel = "levels/long-jump.toml"
	text, err := folder.Read(ownLevel)
	must(t, err)
	_, err = gametest.AddLevels(catalog, ownLevel, text)
	must(t, err)
	player, err := Open(catalog, folder)
	must(t, err)
	return player
}

func TestFormat1DataKeepsItsSettings(t *testing.T) {
	text, err := os.ReadFile("../../config.toml")
	must(t, err)
	defaults, err := config.Defaults(text)
	must(t, err)
	c, err := config.File{Store: releasedData(t), Name: config.FileName, Defaults: defaults}.Load()
	must(t, err)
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
		must(t, err)
		s := player.Standing(level, c.ruleset)
		got := standing{medal: s.Medal, attempts: s.Attempts, steps: s.StepsPassed, bare: s.Bare}
		if earlier := levels.Retired(c.id); len(earlier) > 0 { // a best stays with its version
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
	must(t, err)
	recent, err := player.Shelf.Recent()
	must(t, err)
	var got []string
	for _, name := range slices.Concat(bests, recent) {
		run, err := player.Shelf.Read(name)
		must(t, err)
		a, _, err := game.Open(run, player.Catalog, nil)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		line := path.Base(path.Dir(name)) + ": " + summary(a)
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
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}
