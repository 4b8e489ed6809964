package library

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"wishdir/game/intake"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// launch opens a shelf as the game does.
func launch(t *testing.T, data store.Store) *Maps {
	t.Helper()
	s, err := OpenMaps(&levels.Catalog{}, data, store.LargeFilesIn(data, MapsFolder))
	must(t, err)
	must(t, s.Scan(nil))
	s.Publish()
	return s
}

func add(t *testing.T, s *Maps, name string, data []byte) uint64 {
	t.Helper()
	file, err := intake.File{Source: intake.Bytes(name, data)}.OpenMaps(nil)
	must(t, err)
	hash, err := s.Add(file, file.Names()[0], nil)
	must(t, err)
	must(t, s.Save())
	s.Publish()
	return hash
}

func named(names ...string) (spots []levels.Spot) {
	for _, name := range names {
		spots = append(spots, levels.Spot{Name: name, Feet: movement.Vec{X: 0.1, Y: 100 * float64(len(name))}, Yaw: 45, Speed: 400})
	}
	return spots
}

func summary(s *Maps) (lines []string) {
	for _, l := range s.catalog.OfMaps() {
		lines = append(lines, fmt.Sprintf("%s %016x %016x %d", l.ID, l.Fingerprint(), l.Identity(), len(l.Spots)))
	}
	return lines
}

// The fixtures are stored files, and what results are kept under. They never change.
func TestTheFirstFormatIsRead(t *testing.T) {
	data := store.Memory{}
	for name, fixture := range map[string]string{indexFile: "maps.json", "spots/00000000000000ab.json": "spots.json"} {
		var err error
		data[name], err = os.ReadFile("testdata/" + fixture)
		must(t, err)
	}
	s, err := OpenMaps(&levels.Catalog{}, data, store.LargeFilesIn(data, MapsFolder))
	must(t, err)
	want := []string{
		"map-e1m8-00000000000000ab-quake ae3271ec0b197db9 9563ee3388884127 3",
		"map-e1m8-00000000000000ab-nodoors-quake ae35d5ec0b1c5d7c f353879dec596d0c 3",
		"map-e1m8-00000000000000ab-quakeworld ae3271ec0b197db9 a8240123f4cedf3f 3",
	}
	if got := summary(s); !slices.Equal(got, want) {
		t.Errorf("got %#v", got)
	}
	level := s.LevelOf(0xab, movement.CPM)
	if rules := level.Rules(movement.Quake.Rules()); level.Title != "Ziggurat" || !level.Map.NoDoors || rules.Get(movement.Gravity) != 100 || level.Spots[2].Name != "Ledge" {
		t.Errorf("got %+v", level)
	}
	if hash, found := s.Named("OLD_NAME", false); !found || hash != 0xab {
		t.Error("its other name is lost")
	}
}

func TestAMapAlwaysGivesTheSameStart(t *testing.T) {
	for format, z := range map[maptest.Format]float64{maptest.BSP29: 1, maptest.IBSP: 9} {
		s := launch(t, store.Memory{})
		hash := add(t, s, "Test Hall-2.bsp", maptest.Sample(format))
		level := s.LevelOf(hash, movement.Quake)
		if want := (levels.Spot{Name: "Start", Feet: movement.Vec{Y: 64, Z: z}, Yaw: 90}); level.Spots[0] != want {
			t.Errorf("it starts from %+v", level.Spots[0])
		}
		ref, ruleset, ok := ParseMapID(level.ID)
		if level.ID != fmt.Sprintf("map-test_hall_2-%016x-%s", hash, ruleset) || !ok || ref.Hash != hash || ruleset != level.Ruleset {
			t.Errorf("%s is read as %+v", level.ID, ref)
		}
	}
}

func TestOddStartsWork(t *testing.T) {
	type keys = map[string]string
	start := func(origin string) maptest.Entity {
		return maptest.Entity{Keys: keys{"classname": "info_player_deathmatch", "origin": origin}}
	}
	floor := maptest.Box{Low: movement.Vec{X: -200, Y: -200, Z: -64}, High: movement.Vec{X: 200, Y: 200}}
	hanging := maptest.Entity{Keys: keys{"classname": "trigger_hurt", "dmg": "1000"}, Model: &maptest.Box{Low: movement.Vec{X: -50, Y: -50, Z: 200}, High: movement.Vec{X: 50, Y: 50, Z: 216}}}
	for name, c := range map[string]struct {
		entities []maptest.Entity
		airborne bool
	}{
		"high over a floor":   {[]maptest.Entity{start("0 0 400")}, false},
		"over the void":       {[]maptest.Entity{start("900 0 400")}, true},
		"over a trigger":      {[]maptest.Entity{start("0 0 400"), hanging}, true},
		"after one in a wall": {[]maptest.Entity{start("0 0 -32"), start("0 0 24")}, false},
	} {
		for _, format := range []maptest.Format{maptest.BSP29, maptest.IBSP} {
			s := launch(t, store.Memory{})
			level := s.LevelOf(add(t, s, "odd.bsp", maptest.Map{Boxes: []maptest.Box{floor}, Entities: c.entities}.Bytes(format)), movement.Quake)
			if _, err := s.catalog.Load(level, nil); err != nil || level.Spots[0].Airborne != c.airborne {
				t.Errorf("%s, format %d: %+v, %v", name, format, level.Spots[0], err)
			}
		}
	}
}

func TestADamagedIndexCostsNothing(t *testing.T) {
	data := store.Memory{}
	s := launch(t, data)
	hash := add(t, s, strings.Repeat("Long näme ", 6)+".bsp", maptest.Sample(maptest.BSP29))
	must(t, s.SetSpots(hash, named("Ledge"))())
	whole := data[indexFile]
	for _, damaged := range [][]byte{nil, whole[:len(whole)/2], []byte(`{"format":1,"maps":[null]}`), bytes.ReplaceAll(whole, []byte(`"quake"`), []byte(`"doom"`))} {
		data[indexFile] = damaged
		again := launch(t, data)
		must(t, again.Save())
		if !slices.Equal(summary(again), summary(s)) || !slices.Equal(again.Spots(hash), named("Ledge")) {
			t.Errorf("%q gives %q, not %q", damaged, summary(again), summary(s))
		}
		if mended, _ := OpenMaps(&levels.Catalog{}, data, store.LargeFilesIn(data, MapsFolder)); !slices.Equal(summary(mended), summary(s)) {
			t.Errorf("%q is not mended", damaged)
		}
	}
}

func TestNewerAndDamagedFilesAreNotDestroyed(t *testing.T) {
	const newer = `{"format":2}`
	hall := maptest.Sample(maptest.BSP29)
	spots := fmt.Sprintf(spotsName, maps.HashOf(hall))
	data := store.Memory{indexFile: []byte(newer), spots: []byte(newer)}
	s := launch(t, data)
	hash := add(t, s, "hall.bsp", hall)
	if err := s.SetSpots(hash, named("Ledge"))(); !errors.Is(err, errNewer) || string(data[indexFile]) != newer || string(data[spots]) != newer {
		t.Errorf("%v, with %s and %s", err, data[indexFile], data[spots])
	}
	data[spots] = []byte("{oops")
	if err := s.Save(); err == nil || string(data[spots+".damaged"]) != "{oops" || !slices.Equal(launch(t, data).Spots(hash), named("Ledge")) {
		t.Errorf("%v, with %s", err, data[spots])
	}
}

func TestTwoWindowsKeepEachOthersWork(t *testing.T) {
	data := store.Memory{}
	one := launch(t, data)
	hash := add(t, one, "hall.bsp", maptest.Sample(maptest.BSP29))
	must(t, one.SetSpots(hash, named("a", "bb"))())
	two := launch(t, data)
	must(t, one.SetSpots(hash, named("a", "bb", "ccc"))())
	must(t, two.SetSpots(hash, named("bb", "dddd"))())
	add(t, two, "other.bsp", maptest.Sample(maptest.IBSP))
	one.SetDoors(hash, true)
	must(t, one.Save())
	must(t, two.Save())
	fresh, err := OpenMaps(&levels.Catalog{}, data, store.LargeFilesIn(data, MapsFolder))
	must(t, err)
	for _, s := range []*Maps{one, two, fresh} {
		spots, entries := s.Spots(hash), s.Entries()
		slices.SortFunc(spots, func(a, b levels.Spot) int { return strings.Compare(a.Name, b.Name) })
		if !slices.Equal(spots, named("bb", "ccc", "dddd")) || len(entries) != 2 || !entries[0].NoDoors {
			t.Errorf("%+v on %+v", spots, entries)
		}
	}
}

func TestSpotsOutliveTheirMap(t *testing.T) {
	data, hall := store.Memory{}, maptest.Sample(maptest.IBSP)
	s := launch(t, data)
	hash := add(t, s, "hall.bsp", hall)
	plain := s.LevelOf(hash, movement.CPM)
	var many []string
	for i := range 40 {
		many = append(many, fmt.Sprint("Spot ", i))
	}
	must(t, s.SetSpots(hash, named(many...))())
	must(t, s.Remove(hash)())
	must(t, s.Save())

	s = launch(t, data)
	if _, err := s.FindMap(*plain.Map, nil); !strings.Contains(fmt.Sprint(err), `needs the map "hall"`) {
		t.Errorf("once removed: %v", err)
	}
	add(t, s, "renamed.bsp", hall)
	if level := s.LevelOf(hash, movement.CPM); level.ID != plain.ID || level.Identity() != plain.Identity() || len(level.Spots) != mostSpots || len(s.Spots(hash)) != 40 {
		t.Errorf("it is back as %s, with %d spots", level.ID, len(level.Spots))
	}
	if _, found := s.Named("RENAMED", true); !found {
		t.Error("it is not found by its new name")
	}
}

func TestAChangedFileIsNotTakenForItsMap(t *testing.T) {
	data := store.Memory{"maps/hall.bsp": maptest.Sample(maptest.BSP29)}
	s := launch(t, data)
	ref := *s.catalog.OfMaps()[0].Map
	data["maps/hall.bsp"] = maptest.Sample(maptest.BSP2)
	if _, err := s.FindMap(ref, nil); !strings.Contains(fmt.Sprint(err), "needs the map") {
		t.Errorf("before a scan: %v", err)
	}
	must(t, s.Scan(nil))
	if _, err := s.FindMap(ref, nil); !strings.Contains(fmt.Sprint(err), "another version") || len(s.Entries()) != 1 {
		t.Errorf("after it: %v", err)
	}
}

func TestOnlyAFewMapsStayInMemory(t *testing.T) {
	s := launch(t, store.Memory{})
	for i := range 2 * mostParsed {
		add(t, s, "hall.bsp", append(maptest.Sample(maptest.BSP29), byte(i)))
	}
	var all sync.WaitGroup
	for _, entry := range s.Entries() {
		all.Go(func() {
			if m, err := s.FindMap(levels.MapRef{Hash: entry.Hash}, nil); err != nil || m.Hash != entry.Hash {
				t.Errorf("%x: %v", entry.Hash, err)
			}
		})
	}
	all.Wait()
	if len(s.parsed.latest) != mostParsed {
		t.Errorf("%d are in memory", len(s.parsed.latest))
	}
}

// counted is a file that counts what is read of it.
type counted struct {
	*bytes.Reader
	total *int
}

func (c counted) Close() error { return nil }

func (c counted) Read(p []byte) (int, error) {
	*c.total += len(p)
	return c.Reader.Read(p)
}

func (c counted) ReadAt(p []byte, offset int64) (int, error) {
	*c.total += len(p)
	return c.Reader.ReadAt(p, offset)
}

func TestAnArchiveIsNotReadWhole(t *testing.T) {
	pak, total := maptest.Pak(map[string][]byte{"gfx/big.lmp": make([]byte, 16<<20), "maps/hall.bsp": maptest.Sample(maptest.BSP29)}), 0
	file, err := intake.Source{Name: "pak0.pak", Open: func() (io.ReadCloser, error) { return counted{bytes.NewReader(pak), &total}, nil }}.Read(intake.Unknown)
	must(t, err)
	opened, err := file.OpenMaps(nil)
	must(t, err)
	_, err = launch(t, store.Memory{}).Add(opened, "hall", nil)
	if must(t, err); total > 2<<20 {
		t.Errorf("%d bytes were read", total)
	}
}
