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
	"wishdir/levels"
)

func load(t *testing.T, data store.Memory, browser bool) *Levels {
	own := &Levels{Catalog: &levels.Catalog{}, Store: data, KeepsCopies: browser}
	gametest.Must(t, own.Load()())
	return own
}

func drop(t *testing.T, own *Levels, name, text string) {
	_, save, err := own.Add(ParseLevel(intake.File{Source: intake.Bytes(name, []byte(text)), Kind: intake.Level, Data: []byte(text)}, nil))
	gametest.Must(t, err)
	gametest.Must(t, save())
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
	drop(t, own, "elsewhere/a.toml", titled("Edit"))
	expectListed(t, own, "a:Edit")
	stale := own.Scan()()
	for _, want := range []string{"a:A", ""} {
		gametest.Must(t, own.Remove(own.FileOf(own.Catalog.Own()[0]), time.Time{})())
		own.Apply(stale)
		expectListed(t, own, want)
	}
	if kept, _ := data.List(removedFolder); len(kept) != 1 || len(load(t, data, false).Files()) != 0 {
		t.Errorf("the store holds %q", data)
	}
}

const floor = "[[solid]]\nbox = [-99, -99, 99, 99]\n"
