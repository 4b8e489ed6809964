package library

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"

	"wishdir/game/gametest"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

func TestNewerAndDamagedFilesAreNotDestroyed(t *testing.T) {
	const newer = `{"format":2}`
	hall := maptest.Sample(maptest.BSP29)
	spots := fmt.Sprintf(spotsName, maps.HashOf(hall))
	data := store.Memory{indexFile: []byte(newer), spots: []byte(newer)}
	lib := launch(t, data)
	hash := add(t, lib, "hall.bsp", hall)
	gametest.Equal(t, "the error from saving", saveSpots(lib, hash, spotsNamed("Ledge")), errNewer, cmpopts.EquateErrors())
	gametest.Equal(t, "the index and the spots", []string{string(data[indexFile]), string(data[spots])}, []string{newer, newer})
	data[spots] = []byte("{oops")
	gametest.Says(t, "the error from saving over damage", lib.Save(), "has been set aside")
	gametest.Equal(t, "the file that is set aside", string(data[spots+".damaged"]), "{oops")
	gametest.Equal(t, "the spots at the next launch", launch(t, data).Spots(hash), spotsNamed("Ledge"))
}

func TestASavedSpotKeepsItsGear(t *testing.T) {
	data, spots := store.Memory{}, spotsNamed("Ledge")
	spots[0].Gear = levels.Gear{Weapons: movement.AllWeapons, InHand: movement.PlasmaGun, Haste: true}
	lib := launch(t, data)
	hash := add(t, lib, "hall.bsp", maptest.Sample(maptest.IBSP))
	gametest.Must(t, saveSpots(lib, hash, spots))
	gametest.Equal(t, "the spots at the next launch", launch(t, data).Spots(hash), spots)
}

func TestSpotsOutliveTheirMap(t *testing.T) {
	data, hall := store.Memory{}, maptest.Sample(maptest.IBSP)
	lib := launch(t, data)
	hash := add(t, lib, "hall.bsp", hall)
	plain := lib.LevelOf(hash, movement.CPM)
	var many []string
	for i := range 40 {
		many = append(many, fmt.Sprint("Spot ", i))
	}
	gametest.Must(t, saveSpots(lib, hash, spotsNamed(many...)))
	gametest.Must(t, lib.Remove(hash)())
	gametest.Must(t, lib.Save())

	lib = launch(t, data)
	if _, err := lib.FindMap(*plain.Map, nil); !strings.Contains(fmt.Sprint(err), `needs the map "hall"`) {
		t.Errorf("once removed: %v", err)
	}
	add(t, lib, "renamed.bsp", hall)
	level := lib.LevelOf(hash, movement.CPM)
	gametest.Equal(t, "the ID once it is back", level.ID, plain.ID)
	gametest.Equal(t, "the identity", level.Identity(), plain.Identity())
	gametest.Equal(t, "the number of the level's spots", len(level.Spots), mostSpots)
	gametest.Equal(t, "the saved spots", lib.Spots(hash), spotsNamed(many...))
	if _, found := lib.Named("RENAMED", true); !found {
		t.Error("it is not found by its new name")
	}
}
