package intake

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"wishdir/game"
	"wishdir/game/store"
	"wishdir/levels"
)

const sentLevel = "# Für Zoë\nid = \"ramp\"\ntitle = \"../Ramp\"\nruleset = [\"quake\", \"cpm\"]\n[[solid]]\nbox = [-100, -100, 100, 900]\n"

func received(t *testing.T, link string) []*levels.Level {
	t.Helper()
	parsed, err := ParseLink(link)
	if err != nil {
		t.Fatal(err)
	}
	sent, err := ParseShared(*parsed.LevelFile, nil)
	if err != nil {
		t.Fatal(err)
	}
	return sent
}

func TestFormat1LevelLink(t *testing.T) {
	data, err := os.ReadFile("testdata/format1-level.link")
	if err != nil {
		t.Fatal(err)
	}
	link := string(data)
	for _, pasted := range []string{link, link[:60] + "\r\n " + link[60:], strings.TrimSpace(link) + ").", strings.Replace(link, "=", "%3D", 1)} {
		if sent := received(t, pasted); len(sent) != 2 || sent[0].Source != sentLevel || !game.IsShared(sent[0].ID) || sent[0].ID == sent[1].ID {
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

func ownLevelsOn(t *testing.T, data store.Memory) *OwnLevels {
	catalog, err := levels.BuiltIn()
	if err != nil {
		t.Fatal(err)
	}
	own := &OwnLevels{Catalog: catalog, Store: data}
	own.Load()
	return own
}

func TestALinkCarriesATitleFromTheFilesName(t *testing.T) {
	own := ownLevelsOn(t, store.Memory{`levels/Zoë's "ramp".toml`: []byte("[[solid]]\nbox = [-100, -100, 100, 900]\n")})
	link, err := ShareLevel(own.Catalog.Own()[0], nil)
	if err != nil {
		t.Fatal(err)
	}
	if sent := received(t, link); sent[0].Title != `Zoë's "ramp"` || own.Holding(sent) == nil {
		t.Errorf("it arrives as %q, and its author holds %v", sent[0].Title, own.Holding(sent))
	}
}

func TestKeepingALevel(t *testing.T) {
	data, link := store.Memory{}, levelLink([]byte(sentLevel))
	keep := func() []string {
		t.Helper()
		if err := ownLevelsOn(t, data).Keep(received(t, link))(); err != nil {
			t.Fatal(err)
		}
		files, _ := data.List(LevelsFolder)
		return files
	}
	keep()
	files := keep()
	if len(files) != 1 || !sharedFileName.MatchString(strings.TrimPrefix(files[0], "levels/")) {
		t.Fatalf("keeping it twice made %v", files)
	}
	for i, level := range received(t, link) {
		if kept := ownLevelsOn(t, data).Catalog.Own()[i]; kept.ID != level.ID {
			t.Errorf("%s is kept as %s", level.ID, kept.ID)
		}
	}
	edited := strings.Replace(sentLevel, "900", "950", 1)
	data[files[0]] = []byte(edited)
	if after := keep(); len(after) != 2 || string(data[files[0]]) != edited {
		t.Errorf("an edited copy was overwritten: %v", after)
	}
}

func levelLink(text []byte) string {
	return levelTextKey + levelEnvelope.SealLink(store.Contents{Format: levelLinkFormat, Payload: text})
}
