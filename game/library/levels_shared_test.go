package library

import (
	"strings"
	"testing"

	"wishdir/game"
	"wishdir/game/gametest"
	"wishdir/game/intake"
	"wishdir/game/store"
	"wishdir/levels"
)

const sentLevel = "# Für Zoë\nid = \"ramp\"\ntitle = \"../Ramp\"\nruleset = [\"quake\", \"cpm\"]\n[[solid]]\nbox = [-100, -100, 100, 900]\n"

func received(t *testing.T, link string) []*levels.File {
	t.Helper()
	parsed, err := intake.ParseLink(link)
	gametest.Must(t, err)
	sent, err := ParseShared(*parsed.LevelFile, nil)
	gametest.Must(t, err)
	return sent
}

func TestALinkCarriesATitleFromTheFilesName(t *testing.T) {
	own := ownLevelsOn(t, store.Memory{`levels/Zoë's "ramp".toml`: []byte("[[solid]]\nbox = [-100, -100, 100, 900]\n")})
	link, err := intake.ShareLevel(own.Catalog.Own()[0], nil)
	gametest.Must(t, err)
	if sent := received(t, link); sent[0].Title != `Zoë's "ramp"` || own.Holding(sent) == nil {
		t.Errorf("it arrives as %q, and its author holds %v", sent[0].Title, own.Holding(sent))
	}
}

// ownLevelsOn loads the levels in data beside the built-in ones, and stores nothing.
func ownLevelsOn(t *testing.T, data store.Memory) *Levels {
	own := &Levels{Catalog: gametest.Catalog(t), Store: data}
	own.Load()
	return own
}

func TestKeepingALevel(t *testing.T) {
	written, err := levels.Parse("ramp.toml", []byte(sentLevel), nil)
	gametest.Must(t, err)
	link, err := intake.ShareLevel(written[0], nil)
	gametest.Must(t, err)
	if sent := received(t, link); !game.IsShared(sent[0].ID) || sent[0].ID == sent[1].ID {
		t.Errorf("the levels arrive as %s and %s, want a shared ID each", sent[0].ID, sent[1].ID)
	}
	data := store.Memory{}
	keep := func() []string {
		t.Helper()
		own := ownLevelsOn(t, data)
		own.Keep(received(t, link))
		gametest.Must(t, own.Save())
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
