package library

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"wishdir/game/gametest"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

// The fixtures are stored files, and what results are kept under. They never change.
func TestTheFirstFormatIsRead(t *testing.T) {
	data := store.Memory{}
	for name, fixture := range map[string]string{indexFile: "maps.json", "spots/00000000000000ab.json": "spots.json"} {
		var err error
		data[name], err = os.ReadFile("testdata/" + fixture)
		gametest.Must(t, err)
	}
	lib, err := OpenMaps(&levels.Catalog{}, data, store.LargeFilesIn(data, MapsFolder))
	gametest.Must(t, err)
	want := []string{
		"map-e1m8-00000000000000ab-quake ae3271ec0b197db9 9563ee3388884127 3",
		"map-e1m8-00000000000000ab-nodoors-quake ae35d5ec0b1c5d7c f353879dec596d0c 3",
		"map-e1m8-00000000000000ab-quakeworld ae3271ec0b197db9 a8240123f4cedf3f 3",
	}
	gametest.Equal(t, "the levels", summary(lib), want)
	level := lib.LevelOf(0xab, movement.CPM)
	rules := level.Standard(movement.Quake)
	gametest.Equal(t, "the title", level.Title, "Ziggurat")
	gametest.Equal(t, "having no doors", level.Map.NoDoors, true)
	gametest.Equal(t, "the gravity", rules.Get(movement.Gravity), 100)
	gametest.Equal(t, "the saved spot", level.Spots[2].Name, "Ledge")
	if hash, found := lib.Named("OLD_NAME", false); !found || hash != 0xab {
		t.Error("its other name is lost")
	}
}

func TestADamagedIndexCostsNothing(t *testing.T) {
	data := store.Memory{}
	lib := launch(t, data)
	hash := add(t, lib, strings.Repeat("Long näme ", 6)+".bsp", maptest.Sample(maptest.BSP29))
	gametest.Must(t, saveSpots(lib, hash, spotsNamed("Ledge")))
	whole := data[indexFile]
	for _, damaged := range [][]byte{nil, whole[:len(whole)/2], []byte(`{"format":1,"maps":[null]}`), bytes.ReplaceAll(whole, []byte(`"quake"`), []byte(`"doom"`))} {
		data[indexFile] = damaged
		again := launch(t, data)
		gametest.Must(t, again.Save())
		gametest.Equal(t, fmt.Sprintf("the levels from %q", damaged), summary(again), summary(lib))
		gametest.Equal(t, "the spots", again.Spots(hash), spotsNamed("Ledge"))
		if mended, _ := OpenMaps(&levels.Catalog{}, data, store.LargeFilesIn(data, MapsFolder)); !slices.Equal(summary(mended), summary(lib)) {
			t.Errorf("%q is not mended", damaged)
		}
	}
}
