package progress

import (
	"errors"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"wishdir/game/store"
	"wishdir/game/store/storetest"
	"wishdir/levels"
)

// aBrowser returns a local storage with room for room bytes, an IndexedDB, and the two as one store.
func aBrowser(room int) (near, far *storetest.Faulty, both store.Store) {
	near, far = &storetest.Faulty{Memory: store.Memory{}, Room: room}, &storetest.Faulty{Memory: store.Memory{}}
	return near, far, WithOverflow(near, store.LargeFilesIn(far, "packs"))
}

func TestOlderPacksMoveWhenTheStoreFills(t *testing.T) {
	near, far, s := aBrowser(40_000)
	book, entries := open(t, s), madeUpEntries(6000, 10, false)
	_, err := book.Import("x.json", jsonOf(t, entries[:4000]), nil)
	must(t, err)
	for day := range slices.Chunk(entries[4000:], 20) {
		for _, e := range day {
			book.Note(*e)
		}
		must(t, book.Flush())
	}
	near.Fill()
	must(t, store.Set(s, "levels/mine.toml", make([]byte, 2000))) // any write makes room
	if got := open(t, s).Entries(); !reflect.DeepEqual(got, book.Entries()) || len(got) != len(entries) {
		t.Errorf("%d attempts are stored, want %d, unchanged", len(got), len(entries))
	}
	if far.Used() < near.Used() {
		t.Errorf("%d bytes have moved, and %d have stayed", far.Used(), near.Used())
	}

	// A release that cannot follow the marks leaves them alone.
	before := maps.Clone(near.Memory)
	_, err = Open(near)
	if wantError(t, err, "left untouched"); !reflect.DeepEqual(near.Memory, before) {
		t.Error("reading local storage alone has changed it")
	}
}

func TestWhenAllIsFullResultsWaitAndCanBeExported(t *testing.T) {
	near, far, s := aBrowser(0)
	maps.Copy(near.Memory, packed(t, madeUpEntries(1000, 10, false)))
	book := open(t, s)
	near.Fill()
	far.Fill()
	if err := add(book, result(1e6, 500, levels.Gold)); !errors.Is(err, store.ErrFull) || !store.MayPass(err) {
		t.Errorf("got %v, want a full store", err)
	}
	if added, err := open(t, store.Memory{}).Import("x.json", exported(t, book), nil); added != 1001 || err != nil {
		t.Errorf("the export has %d attempts, %v; want 1001", added, err)
	}
	far.Room = 0
	must(t, book.Flush())
	if got := len(open(t, s).Entries()); got != 1001 {
		t.Errorf("%d attempts are stored once there is room, want 1001", got)
	}
}

func TestNoFaultInAMoveLosesAPack(t *testing.T) {
	entries := madeUpEntries(1500, 10, false)
	stored := packed(t, entries)
	for seed := range uint64(30) {
		near, far, s := aBrowser(0)
		maps.Copy(near.Memory, stored)
		near.Fill()
		near.Random, near.OneIn = rand.New(rand.NewPCG(seed, 0)), 8
		far.Random, far.OneIn = near.Random, 8
		_ = s.Write("config.toml", make([]byte, 100))
		near.Random, far.Random = nil, nil
		if got := len(open(t, s).Entries()); got != len(entries) {
			t.Fatalf("seed %d: %d attempts are left of %d", seed, got, len(entries))
		}
	}
}

func TestAMovedPackThatIsLostIsReported(t *testing.T) {
	near, far, s := aBrowser(0)
	maps.Copy(near.Memory, packed(t, madeUpEntries(500, 10, false)))
	near.Fill()
	must(t, store.Set(s, "config.toml", []byte("zoom = 2")))
	clear(far.Memory)
	_, err := Open(s)
	wantError(t, err, "some progress was unreadable")
}
