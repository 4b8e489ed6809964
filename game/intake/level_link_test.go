package intake

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"wishdir/game/gametest"
	"wishdir/game/store"
	"wishdir/levels"
)

const sentLevel = "# Für Zoë\nid = \"ramp\"\ntitle = \"../Ramp\"\nruleset = [\"quake\", \"cpm\"]\n[[solid]]\nbox = [-100, -100, 100, 900]\n"

func received(t *testing.T, link string) []*levels.File {
	t.Helper()
	parsed, err := ParseLink(link)
	gametest.Must(t, err)
	sent, err := levels.Parse(parsed.LevelFile.Name, parsed.LevelFile.Data, nil)
	gametest.Must(t, err)
	return sent
}

func TestFormat1LevelLink(t *testing.T) {
	data, err := os.ReadFile("testdata/format1-level.link")
	gametest.Must(t, err)
	link := string(data)
	for _, pasted := range []string{link, link[:60] + "\r\n " + link[60:], strings.TrimSpace(link) + ").", strings.Replace(link, "=", "%3D", 1)} {
		if sent := received(t, pasted); len(sent) != 2 || sent[0].Source != sentLevel {
			t.Errorf("%q holds %+v", pasted, sent)
		}
	}
}

func TestBadLevelLinks(t *testing.T) {
	good := levelLink([]byte(sentLevel))
	for link, want := range map[string]string{
		"level=":                                    "damaged or cut short",
		good[:len(good)-4]:                          "damaged or cut short",
		good[:20] + "!" + good[21:]:                 "damaged or cut short",
		good[:20] + "AAAA" + good[24:]:              "damaged or cut short",
		"level=AgAAAAAA":                            "format 2, from a newer wishdir",
		good + strings.Repeat("A", 16_000):          "the limit is 16000 characters",
		levelLink(bytes.Repeat([]byte{'#'}, 8<<20)): "unpacks to more than 1 MiB",
	} {
		if _, err := ParseLink(link); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %v, want %q", link, err, want)
		}
	}
}

func levelLink(text []byte) string {
	return levelTextKey + levelEnvelope.SealLink(store.Contents{Format: levelLinkFormat, Payload: text})
}
