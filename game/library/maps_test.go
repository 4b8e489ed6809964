package library

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"

	"wishdir/game/gametest"
	"wishdir/game/intake"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

// launch opens the maps in data as the game does.
func launch(t *testing.T, data store.Store) *Maps {
	t.Helper()
	lib, err := OpenMaps(&levels.Catalog{}, data, store.LargeFilesIn(data, MapsFolder))
	gametest.Must(t, err)
	gametest.Must(t, lib.Scan(nil))
	lib.Publish()
	return lib
}

func add(t *testing.T, lib *Maps, name string, data []byte) uint64 {
	t.Helper()
	file, err := intake.File{Source: intake.Bytes(name, data)}.OpenMaps(nil)
	gametest.Must(t, err)
	hash, err := lib.Add(file, file.Names()[0], nil)
	gametest.Must(t, err)
	gametest.Must(t, lib.Save())
	lib.Publish()
	return hash
}

func spotsNamed(names ...string) (spots []levels.Spot) {
	for _, name := range names {
		spots = append(spots, levels.Spot{Name: name, Feet: movement.Vec{X: 0.1, Y: 100 * float64(len(name))}, Yaw: 45, Speed: 400})
	}
	return spots
}

func summary(lib *Maps) (lines []string) {
	for _, l := range lib.catalog.WholeMaps() {
		lines = append(lines, fmt.Sprintf("%s %016x %016x %d", l.ID, l.Fingerprint(), l.Identity(), len(l.Spots)))
	}
	return lines
}

func TestTwoWindowsKeepEachOthersWork(t *testing.T) {
	data := store.Memory{}
	one := launch(t, data)
	hash := add(t, one, "hall.bsp", maptest.Sample(maptest.BSP29))
	gametest.Must(t, saveSpots(one, hash, spotsNamed("a", "bb")))
	two := launch(t, data)
	gametest.Must(t, saveSpots(one, hash, spotsNamed("a", "bb", "ccc")))
	gametest.Must(t, saveSpots(two, hash, spotsNamed("bb", "dddd")))
	add(t, two, "other.bsp", maptest.Sample(maptest.IBSP))
	one.SetDoors(hash, true)
	gametest.Must(t, one.Save())
	gametest.Must(t, two.Save())
	fresh, err := OpenMaps(&levels.Catalog{}, data, store.LargeFilesIn(data, MapsFolder))
	gametest.Must(t, err)
	for _, lib := range []*Maps{one, two, fresh} {
		spots, entries := lib.Spots(hash), lib.Entries()
		slices.SortFunc(spots, func(a, b levels.Spot) int { return strings.Compare(a.Name, b.Name) })
		gametest.Equal(t, "the spots", spots, spotsNamed("bb", "ccc", "dddd"))
		gametest.Equal(t, "the maps", entries, []MapEntry{{Name: "hall", NoDoors: true, Asked: true}, {Name: "other", Quake3: true}}, cmpopts.IgnoreFields(MapEntry{}, "Hash", "Title"))
		if got := lib.LevelOf(hash, movement.Quake).Spots; !slices.Contains(got, spotsNamed("ccc")[0]) || !slices.Contains(got, spotsNamed("dddd")[0]) {
			t.Errorf("the map'lib level has the spots %v, want those of both windows", got)
		}
	}
}

func saveSpots(lib *Maps, hash uint64, spots []levels.Spot) error {
	lib.SetSpots(hash, spots)
	return lib.Save()
}
