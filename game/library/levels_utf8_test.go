package library

import (
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"

	"wishdir/game/store"
	"wishdir/levels"
)

func titlesOf(own *Levels) (titles []string) {
	for _, level := range own.Catalog.Own() {
		titles = append(titles, level.Title)
	}
	return titles
}

func TestStoredLevelsKeepTheirLettersAndLaterOnesAreNotGuessedAt(t *testing.T) {
	const western, cyrillic = "title = \"Caf\xE9\"\r\n" + floor, "title = \"\xCF\xF0\"\n" + floor
	data := store.Memory{"levels/a.toml": []byte(western), "levels/b.toml": []byte(titled("Zoë"))}
	if diff := cmp.Diff([]string{"Café", "Zoë"}, titlesOf(ownLevelsOn(t, data))); diff != "" {
		t.Errorf("before anything is stored (-want +got):\n%s", diff)
	}
	load(t, data, false)
	data["levels/c.toml"] = []byte(cyrillic)
	own := load(t, data, false)
	if diff := cmp.Diff([]string{"Café", "Zoë", "\uFFFD\uFFFD"}, titlesOf(own)); diff != "" {
		t.Errorf("at the next launch (-want +got):\n%s", diff)
	}
	want := map[string]string{
		"levels/a.toml": "title = \"Café\"\r\n" + floor, "levels/originals/a.toml": western, "levels/b.toml": titled("Zoë"), "levels/c.toml": cyrillic,
	}
	got := map[string]string{}
	for name, text := range data {
		if isLevelName(name) {
			got[name] = string(text)
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("the files (-want +got):\n%s", diff)
	}
	if got, want := own.Files()[2].Trouble, "levels/c.toml is not saved as UTF-8, so some of its letters cannot be shown: save it as UTF-8"; got != want {
		t.Errorf("the note is %q, want %q", got, want)
	}
}

// noRoom refuses every write.
type noRoom struct{ store.Memory }

func (noRoom) Write(string, []byte) error { return errors.New("the disk is full") }

func TestAConversionThatCannotBeStoredIsTriedAgain(t *testing.T) {
	data := store.Memory{"levels/a.toml": []byte("title = \"Caf\xE9\"\n" + floor)}
	own := &Levels{Catalog: &levels.Catalog{}, Store: noRoom{data}}
	own.Load()
	if err := own.Save(); err == nil {
		t.Error("saving on a full disk succeeded")
	}
	for _, own := range []*Levels{own, load(t, data, false), load(t, data, false)} {
		if diff := cmp.Diff([]string{"Café"}, titlesOf(own)); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
	}
}
