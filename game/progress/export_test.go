package progress

import (
	"reflect"
	"testing"

	"wishdir/game/store"
)

func TestALongHistoryExportsWhatMattersMost(t *testing.T) {
	if testing.Short() {
		t.Skip("it fills an export")
	}
	entries := madeUpEntries(60_000, 10, false)
	book, other := open(t, packed(t, entries)), open(t, store.Memory{})
	data, err := book.Export(nil)
	wantError(t, err, "left out")
	if len(data) > store.MaxBytes {
		t.Errorf("the export has %d bytes, want at most %d", len(data), store.MaxBytes)
	}
	added, err := other.Import("x.json", data, nil)
	must(t, err)
	t.Logf("it holds %d attempts", added)
	sameStandings(t, book, other)
	if !reflect.DeepEqual(other.Entries()[added-10_000:], entries[len(entries)-10_000:]) {
		t.Error("late attempts are missing")
	}
}
