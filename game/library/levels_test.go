package library

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"wishdir/game/gametest"
	"wishdir/game/intake"
	"wishdir/game/store"
	"wishdir/game/store/storetest"
	"wishdir/levels"
)

func load(t *testing.T, data store.Store, browser bool) *Levels {
	own := &Levels{Catalog: &levels.Catalog{}, Store: data, KeepsCopies: browser}
	own.Load()
	gametest.Must(t, own.Save())
	return own
}

// dropUnsaved adds text as a file called name.
func dropUnsaved(t *testing.T, own *Levels, name, text string) {
	_, _, err := own.Add(ParseLevel(intake.File{Source: intake.Bytes(name, []byte(text)), Kind: intake.Level, Data: []byte(text)}, nil))
	gametest.Must(t, err)
}

func drop(t *testing.T, own *Levels, name, text string) {
	dropUnsaved(t, own, name, text)
	gametest.Must(t, own.Save())
	rescan(t, own)
}

func titled(title string) string { return fmt.Sprintf("title = %q\n%s", title, floor) }

func expectListed(t *testing.T, own *Levels, want string) {
	t.Helper()
	var all []string
	for _, level := range own.Catalog.Own() {
		all = append(all, level.ID+":"+level.Title)
	}
	slices.Sort(all)
	if got := strings.Join(all, " "); got != want {
		t.Errorf("the catalog has %q, want %q", got, want)
	}
}

func TestABrowserKeepsWhatWasDroppedLast(t *testing.T) {
	data := store.Memory{}
	own := load(t, data, true)
	drop(t, own, "z.toml", "id = \"x\"\n"+titled("Old"))
	drop(t, own, "a.txt", "id = \"x\"\n"+titled("New"))
	drop(t, own, "мост.toml", titled("M"))
	drop(t, own, "прыжок.toml", titled("P"))
	for _, own := range []*Levels{own, load(t, data, true)} {
		expectListed(t, own, "level-2:P level:M x:New")
		old := own.Files()[1]
		gametest.Equal(t, "the older version's name", old.FileName(), "z.toml")
		gametest.Says(t, "its text", string(old.Data), "Old")
		gametest.Says(t, "its trouble", old.Trouble, "is an older version")
		gametest.Equal(t, "having faults", own.HasFaults(), false)
	}
}

func TestRemovingOnDesktopDestroysNothing(t *testing.T) {
	data := store.Memory{"levels/a.toml": []byte(titled("A"))}
	own := load(t, data, false)
	drop(t, own, "elsewhere/a.toml", "id = \"a\"\n"+titled("Edit"))
	expectListed(t, own, "a:Edit")
	stale := own.Scan()(nil)
	for _, want := range []string{"a:A", ""} {
		gametest.Must(t, own.Remove(own.FileOf(own.Catalog.Own()[0]), time.Time{}))
		gametest.Must(t, own.Save())
		own.Apply(stale)
		expectListed(t, own, want)
	}
	if kept, _ := data.List(removedFolder); len(kept) != 1 || len(load(t, data, false).Files()) != 0 {
		t.Errorf("the store holds %q", data)
	}
}

const floor = "[[solid]]\nbox = [-99, -99, 99, 99]\n"

// olderVersions returns the texts of own's older versions.
func olderVersions(own *Levels) (texts []string) {
	for _, file := range own.Files() {
		if file.IsReplaced() {
			texts = append(texts, string(file.Data))
		}
	}
	slices.Sort(texts)
	return texts
}

func TestADifferentLevelOfTheSameFileNameIsKeptBesideIt(t *testing.T) {
	wider := func(text string) string { return strings.ReplaceAll(text, "99", "120") }
	for _, browser := range []bool{true, false} {
		data := store.Memory{}
		own := load(t, data, browser)
		drop(t, own, "level.toml", titled("Ramp"))
		drop(t, own, "level.toml", wider(titled("Gap")))
		drop(t, own, "level.toml", "id = \"pit\"\n"+titled("Pit"))
		drop(t, own, "level.toml", "# edited\n"+wider(titled("Gap")))
		expectListed(t, own, "level-2:Gap level:Ramp pit:Pit")
		if browser {
			own = load(t, data, true)
			expectListed(t, own, "level-2:Gap level:Ramp pit:Pit")
			gametest.Equal(t, "the older versions", olderVersions(own), []string{wider(titled("Gap"))})
		}
	}
}

func TestEveryVersionThatADropReplacesIsKept(t *testing.T) {
	own, versions := load(t, store.Memory{}, true), []string{"# 1\n" + floor, "# 2\n" + floor, "# 3\n" + floor}
	for _, text := range versions {
		drop(t, own, "level.toml", text)
	}
	expectListed(t, own, "level:level")
	gametest.Equal(t, "the older versions", olderVersions(own), versions[:2])
}

func TestOnAFullStoreAnEditWaitsAndTheStoredLevelStays(t *testing.T) {
	data := &storetest.Faulty{Memory: store.Memory{"levels/a.toml": []byte("id = \"a\"\n" + titled("Old"))}}
	own := load(t, data, true)
	data.Fill()
	dropUnsaved(t, own, "a.toml", "id = \"a\"\n"+titled("Newer"))
	gametest.Says(t, "the error from saving", own.Save(), "the level is not saved: the browser's storage is full")
	own.Apply(own.Scan()(nil))
	expectListed(t, own, "a:Newer")
	gametest.Equal(t, "its being saved", own.IsSaved(own.Files()[0]), false)
	expectListed(t, load(t, data, true), "a:Old")

	data.Room = 0
	gametest.Must(t, own.Save())
	expectListed(t, load(t, data, true), "a:Newer")
}

func TestAnOutdatedWindowRemovesAndOverwritesNoNewerEdit(t *testing.T) {
	version := func(title string) string { return "id = \"a\"\n" + titled(title) }
	data := store.Memory{"levels/a.toml": []byte(version("One"))}
	editor, remover, dropper := load(t, data, true), load(t, data, true), load(t, data, true)
	drop(t, editor, "a.toml", version("Two"))

	gametest.Must(t, remover.Remove(remover.Files()[0], time.Time{}))
	gametest.Says(t, "the error from removing", remover.Save(), "the level a.toml is not removed, because it has been changed meanwhile")
	rescan(t, remover)
	expectListed(t, remover, "a:Two")

	drop(t, dropper, "a.toml", version("Three"))
	expectListed(t, dropper, "a:Three")
	gametest.Equal(t, "the older versions", olderVersions(dropper), []string{version("One"), version("Two")})
}

func TestRetitlingKeepsTheRestOfAFile(t *testing.T) {
	const text = "# mine\nTitle = 'Old' # was\n[[solid]]\nbox = [-99, -99, 99, 99]\n"
	data := store.Memory{"levels/a.toml": []byte(text)}
	own := load(t, data, false)
	gametest.Must(t, own.Retitle(own.Files()[0], `Zoë's "new"`))
	gametest.Must(t, own.Save())
	gametest.Equal(t, "the file", string(data["levels/a.toml"]), strings.Replace(text, "Title = 'Old' # was", `title = "Zoë's \"new\""`, 1))
	expectListed(t, load(t, data, false), `a:Zoë's "new"`)
}
