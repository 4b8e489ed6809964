package library

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"wishdir/game/intake"
	"wishdir/game/store"
	"wishdir/levels"
)

func load(t *testing.T, data store.Memory, browser bool) *Levels {
	own := &Levels{Catalog: &levels.Catalog{}, Store: data, KeepsCopies: browser}
	if err := own.Load()(); err != nil {
		t.Fatal(err)
	}
	return own
}

func rescan(t *testing.T, own *Levels) Change {
	change := own.Apply(own.Scan()())
	if err := change.Save(); err != nil {
		t.Fatal(err)
	}
	return change
}

func drop(t *testing.T, own *Levels, name, text string) {
	_, save, err := own.Add(ParseLevel(intake.File{Source: intake.Bytes(name, []byte(text)), Kind: intake.Level, Data: []byte(text)}, nil))
	if err != nil || save() != nil {
		t.Fatal(name, err)
	}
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

func TestAFaultKeepsTheLastSoundVersion(t *testing.T) {
	data := store.Memory{"levels/mine.toml": []byte(floor)}
	own := load(t, data, false)
	first := own.Catalog.Own()[0]
	if rescan(t, own).Any {
		t.Error("a scan finds a change where there is none")
	}
	data["levels/mine.toml"] = []byte("titel = 1\n" + floor)
	if len(rescan(t, own).Faults) != 1 || !own.HasFaults() || own.Catalog.Own()[0] != first {
		t.Error("a fault is not told, or takes the level away")
	}
	data["levels/mine.toml"] = []byte("id = \"other\"\n" + titled("Two"))
	from := own.FileOf(first)
	rescan(t, own)
	if next := own.Successor(first, from); next == nil || next.Title != "Two" || own.HasFaults() {
		t.Errorf("once it is mended, the level is %v", next)
	}
}

func TestRenamedAndDeletedFilesLeaveTheList(t *testing.T) {
	data := store.Memory{"levels/a.toml": []byte("id = \"x\"\n" + titled("A")), "levels/b.toml": []byte(titled("B"))}
	own := load(t, data, false)
	data["levels/c.toml"] = data["levels/a.toml"]
	delete(data, "levels/a.toml")
	delete(data, "levels/b.toml")
	rescan(t, own)
	expectListed(t, own, "x:A")
}

func TestCollidingIDsAreAllListedAndNeverChangeHands(t *testing.T) {
	data := store.Memory{"levels/мост.toml": []byte(titled("M")), "levels/прыжок.toml": []byte(titled("P"))}
	own := load(t, data, false)
	expectListed(t, own, "level-2:M level:P")
	if trouble := own.Files()[0].Trouble; !strings.Contains(trouble, `"level-2"`) {
		t.Errorf("it says %q", trouble)
	}
	data["levels/跳.toml"] = []byte(titled("T"))
	expectListed(t, load(t, data, false), "level-2:M level-3:T level:P")
	delete(data, "levels/прыжок.toml")
	expectListed(t, load(t, data, false), "level-2:M level-3:T")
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
		if old.FileName() != "z.toml" || !bytes.Contains(old.Data, []byte("Old")) || old.Trouble == "" || own.HasFaults() {
			t.Errorf("the older version is %+v", old)
		}
	}
}

func TestRemovingOnDesktopDestroysNothing(t *testing.T) {
	data := store.Memory{"levels/a.toml": []byte(titled("A"))}
	own := load(t, data, false)
	drop(t, own, "elsewhere/a.toml", titled("Edit"))
	expectListed(t, own, "a:Edit")
	stale := own.Scan()()
	for _, want := range []string{"a:A", ""} {
		if err := own.Remove(own.FileOf(own.Catalog.Own()[0]), time.Time{})(); err != nil {
			t.Fatal(err)
		}
		own.Apply(stale)
		expectListed(t, own, want)
	}
	if kept, _ := data.List(removedFolder); len(kept) != 1 || len(load(t, data, false).Files()) != 0 {
		t.Errorf("the store holds %q", data)
	}
}

const floor = "[[solid]]\nbox = [-99, -99, 99, 99]\n"

func TestAPlayersLevelNeverReplacesABuiltInOne(t *testing.T) {
	own := ownLevelsOn(t, store.Memory{})
	for range 2 {
		drop(t, own, "field.toml", floor)
	}
	var ids []string
	for _, level := range own.Catalog.Own() {
		ids = append(ids, level.ID)
	}
	if diff := cmp.Diff([]string{"my-field"}, ids); diff != "" {
		t.Errorf("the player's levels (-want +got):\n%s", diff)
	}
	if field, _ := own.Catalog.Find(levels.FieldID); !own.Catalog.IsBuiltIn(field) {
		t.Error("the field was replaced")
	}
}
