package library

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"

	"wishdir/game/gametest"
	"wishdir/game/intake"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
	"wishdir/movement/slow"
)

// stopAt returns a monitor that stops the work at its call with the number last, and tells whether it has.
func stopAt(last int) (monitor slow.Monitor, stopped *bool) {
	calls, stopped := 0, new(false)
	return func(float64) error {
		if calls++; calls >= last {
			*stopped = true
			return context.Canceled
		}
		return nil
	}, stopped
}

// Each piece of work is stopped at every one of its reports in turn, and then done again in full.
func TestStoppedWorkBlamesAndForgetsNothing(t *testing.T) {
	// The player has added one map, and put an archive of two in the folder.
	variant := func(number byte) []byte {
		floor := maptest.Box{Low: movement.Vec{X: -99, Y: -99, Z: -64}, High: movement.Vec{X: 99 + float64(number), Y: 99}}
		start := maptest.Entity{Keys: map[string]string{"classname": "info_player_deathmatch", "origin": "0 0 24"}}
		return maptest.Map{Boxes: []maptest.Box{floor}, Entities: []maptest.Entity{start}}.Bytes(maptest.BSP29)
	}
	installed := store.Memory{"maps/two.pk3": maptest.Pk3(map[string][]byte{"maps/a.bsp": variant(1), "maps/b.bsp": variant(2)})}
	first := launch(t, installed)
	hall := add(t, first, "hall.bsp", variant(0))
	gametest.Must(t, saveSpots(first, hall, spotsNamed("Ledge")))
	inArchive, _ := first.Named("b", false)
	unlisted := add(t, launch(t, store.Memory{}), "new.bsp", variant(3))

	load := func(hash uint64) func(*Maps, slow.Monitor) error {
		return func(lib *Maps, monitor slow.Monitor) error {
			_, err := lib.FindMap(levels.MapRef{Hash: hash}, monitor)
			return err
		}
	}
	for name, c := range map[string]struct {
		putInFolder store.Memory // since the last launch
		work        func(*Maps, slow.Monitor) error
		want        []string // the maps once it is done
	}{
		"adding a map": {nil, func(lib *Maps, monitor slow.Monitor) error {
			file, err := intake.File{Source: intake.Bytes("new.bsp", variant(3))}.OpenMaps(monitor)
			if err == nil {
				_, err = lib.Add(file, "new", monitor)
			}
			return err
		}, []string{"a", "b", "hall", "new"}},
		"scanning a new file": {store.Memory{"maps/new.bsp": variant(3)}, (*Maps).Scan, []string{"a", "b", "hall", "new"}},
		"scanning a changed archive": {
			store.Memory{"maps/two.pk3": maptest.Pk3(map[string][]byte{"maps/a.bsp": variant(1), "maps/c.bsp": variant(4), "readme.txt": []byte("Version 2")})},
			(*Maps).Scan, []string{"a", "c", "hall"},
		},
		"loading a map that the game keeps":    {nil, load(hall), []string{"a", "b", "hall"}},
		"loading a map from an archive":        {nil, load(inArchive), []string{"a", "b", "hall"}},
		"loading a map that is not yet listed": {store.Memory{"maps/new.bsp": variant(3)}, load(unlisted), []string{"a", "b", "hall", "new"}},
	} {
		t.Run(name, func(t *testing.T) {
			for last := 1; ; last++ {
				data := maps.Clone(installed)
				maps.Copy(data, c.putInFolder)
				lib, err := OpenMaps(&levels.Catalog{}, data, store.LargeFilesIn(data, MapsFolder))
				gametest.Must(t, err)
				monitor, stopped := stopAt(last)
				err = c.work(lib, monitor)
				if !*stopped {
					gametest.Must(t, err)
					gametest.AtLeast(t, "the number of reports", last-1, 2)
					return
				}
				when := fmt.Sprintf("stopped at report %d, ", last)
				gametest.Equal(t, when+"the error", err, context.Canceled, cmpopts.EquateErrors())
				gametest.Equal(t, when+"the troubles", lib.Troubles(), nil)
				gametest.Must(t, lib.Save())
				next, err := OpenMaps(&levels.Catalog{}, data, store.LargeFilesIn(data, MapsFolder))
				gametest.Must(t, err)
				for _, old := range first.Entries() {
					if !slices.Contains(lib.Entries(), old) || !slices.Contains(next.Entries(), old) {
						t.Errorf("%sthe map %s is forgotten", when, old.Name)
					}
				}
				gametest.Equal(t, when+"the spots at the next launch", next.Spots(hall), spotsNamed("Ledge"))

				gametest.Must(t, c.work(lib, nil))
				var names []string
				for _, entry := range lib.Entries() {
					names = append(names, entry.Name)
				}
				gametest.Equal(t, when+"the maps after another try", names, c.want)
			}
		})
	}
}
