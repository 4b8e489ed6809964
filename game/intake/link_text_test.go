package intake

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"wishdir/game/replay"
	"wishdir/movement"
)

// sentAs are the ways in which chat and mail pass a link on.
var sentAs = []string{
	"%s", "%s.", "%s!", "%s?", "%s...", "%s…", "%s thanks", "%s, and beat it", "%s\n\nSee you\n-- \nCoach", "%s - try it", "%s-- try it",
	"Try %s", "Run #2, 100%% clean: %s :)", "(%s)", "(see %s).", "<%s>", "[%s]", "[my run](%s)", `"%s"`, "'%s'", "“%s”", "`%s`", "*%s*",
	"%s or https://example.org/#drill=other",
}

func sealedFragments(t *testing.T) []string {
	data, err := os.ReadFile("testdata/format1-level.link")
	if err != nil {
		t.Fatal(err)
	}
	_, level, _ := strings.Cut(strings.TrimSpace(string(data)), "#")
	fragments := []string{level}
	for ticks := range 8 { // so that base64 ends in each of its ways
		run, _ := (&replay.Run{LevelID: "gaps" + "abcdefgh"[:ticks], Rules: movement.Quake.Rules(), Inputs: make([]replay.Input, ticks)}).Link()
		fragments = append(fragments, run)
	}
	return fragments
}

func TestALinkIsFoundAmongWords(t *testing.T) {
	for _, want := range append(sealedFragments(t), "drill=bunny-hop", "drill=shared.0a1b", "drill=map-q3dm_6-00000000000000ff-cpm", "bench") {
		for _, format := range sentAs {
			for _, site := range []string{"https://example.org/wishdir/#", "#"} {
				text := fmt.Sprintf(format, site+want)
				if got := FragmentIn(text); got != want {
					t.Errorf("in %q it finds %q, want %q", text, got, want)
				}
				if _, err := ParseLink(text); err != nil {
					t.Errorf("%q is refused: %v", text, err)
				}
			}
		}
	}
}

func TestAWrappedLinkIsJoined(t *testing.T) {
	for _, want := range sealedFragments(t) {
		for _, lineBreak := range []string{"\n", "\r\n", "\r\n  ", "\n> ", "\n> > ", " ", "%20"} {
			var lines []string
			for line := range slices.Chunk([]byte(want), 13) {
				lines = append(lines, string(line))
			}
			for _, format := range append(sentAs, "_%s_") {
				text := fmt.Sprintf(format, "https://example.org/#"+strings.Join(lines, lineBreak))
				if got := FragmentIn(text); got != want {
					t.Errorf("in %q it finds %q, want %q", text, got, want)
				}
			}
		}
	}
}

func TestADamagedLinkAmongWordsIsRefused(t *testing.T) {
	for _, good := range sealedFragments(t) {
		for _, bad := range []string{good[:len(good)-5], good[:20] + good[24:], good[:20] + "!" + good[21:]} {
			for _, format := range sentAs {
				text := fmt.Sprintf(format, "#"+bad)
				if _, err := ParseLink(text); err == nil || !strings.Contains(err.Error(), "damaged or cut short") {
					t.Errorf("%q: got %v, want it called damaged", text, err)
				}
			}
		}
	}
}
