package game_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	. "wishdir/game"
	"wishdir/game/gametest"
	"wishdir/game/replay"
)

// The first release wrote these tests' fixtures, and players hold runs and links like them. When
// one fails, mend the game: never edit a fixture or what is expected.

func TestFormat1(t *testing.T) {
	catalog := gametest.Catalog(t)
	for file, want := range map[string]float64{
		"format1-gaps.wishdir":              17.13,
		"format1-gaps.link":                 17.13,
		"format1-quakeworld-final.wishdir":  24.73,
		"format1-overbounce.wishdir":        4.93,
		"format1-ice-promode.wishdir":       1665,
		"format1-promode-final-cpm.wishdir": 30.43,
	} {
		data, err := os.ReadFile("testdata/" + file)
		gametest.Must(t, err)
		run, err := replay.Unmarshal(data)
		if !replay.IsReplay(data) {
			run, err = replay.ParseLink(string(data))
		}
		gametest.Must(t, err)
		a, _, err := Open(run, catalog, nil)
		gametest.Must(t, err)
		if a.Result().Score != want {
			t.Errorf("%s scores %g, want %g", file, a.Result().Score, want)
		}
	}
}

// releasedDrills are the IDs of the first release's drills.
var releasedDrills = strings.Fields(`
	run-and-stop jump-again air-cap mouse-only keys-only one-side switch-sides bunny-hop first-gaps
	zig-zag wall-strafe circle-jump power-hop edge-band gap-ladder low-gravity quake-final
	keep-speed build-speed corners quakeworld-final
	q3-circle-jump full-beat half-beat let-go snap-zones overbounce strafe-pads
	side-key-turns-promode air-control-promode double-jump-promode ramp-jump-promode ice-promode promode-final-promode
	side-key-turns-cpm air-control-cpm double-jump-cpm ramp-jump-cpm ice-cpm promode-final-cpm`)

type releasedLink struct {
	summary string
	run     *replay.Run
}

func releasedLinks(t *testing.T) (links []releasedLink) {
	text, err := os.ReadFile("testdata/format1-links.txt")
	gametest.Must(t, err)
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
	catalog := gametest.Catalog(t)
	for _, link := range releasedLinks(t) {
		a, _, err := Open(link.run, catalog, nil)
		if err != nil {
			t.Errorf("%s: %v", link.summary, err)
		} else if got := gametest.Summary(a); got != link.summary {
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
	gametest.Equal(t, "the levels that are linked to", got, want)
}
