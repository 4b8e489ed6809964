package library

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"wishdir/game/gametest"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/levels/maps/maptest"
)

func TestAChangedFileIsNotTakenForItsMap(t *testing.T) {
	data := store.Memory{"maps/hall.bsp": maptest.Sample(maptest.BSP29)}
	lib := launch(t, data)
	ref := *lib.catalog.WholeMaps()[0].Map
	data["maps/hall.bsp"] = maptest.Sample(maptest.BSP2)
	if _, err := lib.FindMap(ref, nil); !strings.Contains(fmt.Sprint(err), "needs the map") {
		t.Errorf("before a scan: %v", err)
	}
	gametest.Must(t, lib.Scan(nil))
	if _, err := lib.FindMap(ref, nil); !strings.Contains(fmt.Sprint(err), "another version") || len(lib.Entries()) != 1 {
		t.Errorf("after it: %v", err)
	}
}

func TestOnlyAFewMapsStayInMemory(t *testing.T) {
	lib := launch(t, store.Memory{})
	for i := range 2 * mostParsed {
		add(t, lib, "hall.bsp", append(maptest.Sample(maptest.BSP29), byte(i)))
	}
	var all sync.WaitGroup
	for _, entry := range lib.Entries() {
		all.Go(func() {
			if m, err := lib.FindMap(levels.MapRef{Hash: entry.Hash}, nil); err != nil || m.Hash != entry.Hash {
				t.Errorf("%x: %v", entry.Hash, err)
			}
		})
	}
	all.Wait()
	if len(lib.parsed.latest) != mostParsed {
		t.Errorf("%d are in memory", len(lib.parsed.latest))
	}
}
