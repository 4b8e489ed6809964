package library

import (
	"testing"

	"wishdir/game/gametest"
	"wishdir/game/store"
)

func rescan(t *testing.T, own *Levels) Change {
	change := own.Apply(own.Scan()(nil))
	gametest.Must(t, own.Save())
	return change
}

func TestAFaultKeepsTheLastSoundVersion(t *testing.T) {
	data := store.Memory{"levels/mine.toml": []byte(floor)}
	own := load(t, data, false)
	first := own.Catalog.Own()[0]
	if rescan(t, own).Any {
		t.Error("a scan finds a change where there is none")
	}
	data["levels/mine.toml"] = []byte("titel = 1\n" + floor)
	gametest.Equal(t, "the number of faults that a scan tells of", len(rescan(t, own).Faults), 1)
	gametest.Equal(t, "having faults", own.HasFaults(), true)
	if own.Catalog.Own()[0] != first {
		t.Error("a fault takes the last sound version away")
	}
	data["levels/mine.toml"] = []byte("id = \"other\"\n" + titled("Two"))
	from := own.FileOf(first)
	rescan(t, own)
	next := own.Successor(first, from)
	if next == nil {
		t.Fatal("once it is mended, the level has no successor")
	}
	gametest.Equal(t, "the successor's title", next.Title, "Two")
	gametest.Equal(t, "having faults once it is mended", own.HasFaults(), false)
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
