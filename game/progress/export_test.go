package progress

import (
	"reflect"
	"testing"

	"wishdir/game/store"
)

func TestAnExportHoldsAllOfALongHistory(t *testing.T) {
	if testing.Short() {
		t.Skip("it makes an export larger than any stored file")
	}
	entries := madeUpEntries(60_000, 10, false)
	data, other := exported(t, open(t, packed(t, entries))), open(t, store.Memory{})
	if len(data) <= store.MaxBytes {
		t.Fatalf("the export has only %d bytes", len(data))
	}
	_, err := other.Import("x.json", data, nil)
	must(t, err)
	if !reflect.DeepEqual(other.Entries(), entries) {
		t.Errorf("it gives %d attempts, want %d, unchanged", len(other.Entries()), len(entries))
	}
}
