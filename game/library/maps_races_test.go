package library

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"wishdir/game"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/game/intake"
	"wishdir/game/judge"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

const (
	laneRoute = "race_route_add_start\nrace_add_route_node 0 64 24 0 90\nrace_add_route_node 0 900 24 0 0\nrace_set_route_name Lane \"up it\"\nrace_route_add_end\n"
	bareEnt   = `{"classname" "worldspawn"} {"classname" "info_player_start" "origin" "0 64 24"}`
)

// addCompanion drops the file called name, and returns the hashes of the maps that it is for.
func addCompanion(t *testing.T, lib *Maps, name, text string) []uint64 {
	t.Helper()
	drop, err := intake.Drop{Others: []intake.Source{intake.Bytes(name, []byte(text))}}.Sorted(nil)
	gametest.Must(t, err)
	hashes, _, err := lib.AddCompanions(drop.Maps, nil)
	gametest.Must(t, err)
	gametest.Must(t, lib.Save())
	lib.Publish()
	return hashes
}

// racesByMap returns the titles of the races on each of the maps, by its name and title.
func racesByMap(lib *Maps) map[string][]string {
	all := map[string][]string{}
	for _, entry := range lib.Entries() {
		var titles []string
		for _, race := range lib.Races(entry.Hash) {
			titles = append(titles, race.Title)
		}
		all[entry.Name+": "+entry.Title] = titles
	}
	return all
}

func TestARouteWaitsForItsMapAndIsThereTomorrow(t *testing.T) {
	data := store.Memory{}
	lib := launch(t, data)
	gametest.Equal(t, "the maps that it is for", addCompanion(t, lib, `C:\routes\HALL.route`, laneRoute), nil)
	hash := add(t, lib, "hall.bsp", maptest.Sample(maptest.BSP29))
	addCompanion(t, lib, "hall.route", "// the same again\n"+laneRoute)
	race := lib.Chosen(hash, lib.RulesetOf(hash, movement.Quake))
	for _, lib := range []*Maps{lib, launch(t, data)} {
		gametest.Equal(t, "the races", racesByMap(lib), map[string][]string{"hall: The Test Hall": {"hall: Lane"}})
		gametest.Equal(t, "the map's ruleset", lib.RulesetOf(hash, movement.Quake), movement.QuakeWorld)
		found, err := lib.catalog.Find(race.ID)
		gametest.Must(t, err)
		gametest.Equal(t, "the race's identity", found.Identity(), race.Identity())
	}

	lib.Choose(lib.LevelOf(hash, movement.Quake))
	gametest.Must(t, lib.Save())
	gametest.Equal(t, "what opens once the map itself is chosen", launch(t, data).Chosen(hash, movement.Quake).Kind, levels.Timed)

	for range 2 {
		remove, _ := lib.KeptRoutes(race)
		remove()
		lib.Publish()
	}
	gametest.Must(t, lib.Save())
	gametest.Equal(t, "the races once both files are removed", len(launch(t, data).Races(hash)), 0)
}

func TestFilesInTheFolderGoWithTheirMaps(t *testing.T) {
	data := store.Memory{
		"maps/hall.bsp": maptest.Sample(maptest.BSP29), "maps/hall.ent": []byte(bareEnt), "maps/hall.route": []byte(laneRoute),
		"maps/hall#b.ent": []byte(bareEnt + ` {"classname" "light"}`), "maps/hall#b.route": []byte(laneRoute),
		"maps/hall#c.ent": []byte(`{"classname" "worldspawn"}`), "maps/other.route": []byte("race"),
	}
	lib := launch(t, data)
	want := map[string][]string{"hall: The Test Hall": nil, "hall: hall (.ent)": {"hall: Lane"}, "hall#b: hall#b (.ent)": {"hall#b: Lane"}}
	gametest.Equal(t, "the races", racesByMap(lib), want)
	gametest.Says(t, "the troubles", lib.Troubles(), "hall with the entities in hall#c.ent: the map has no start")
	gametest.Says(t, "the troubles", lib.Troubles(), `other.route:1: "race" is not an instruction`)

	served, _ := lib.Named("hall", false)
	gametest.Equal(t, "the map of a demo", served, maps.HashOf(maps.WithEntities(maptest.Sample(maptest.BSP29), []byte(bareEnt))))
	gametest.Must(t, lib.Remove(served)())
	gametest.Must(t, lib.Save())
	lib = launch(t, data)
	gametest.Equal(t, "the races once that is removed", racesByMap(lib), map[string][]string{"hall: The Test Hall": {"hall: Lane"}, "hall#b: hall#b (.ent)": {"hall#b: Lane"}})
	gametest.Equal(t, "the map that dropping the file brings back", addCompanion(t, lib, "hall.ent", bareEnt), []uint64{served})
}

func TestTheCommandLineFindsAMapThatAnEntFileMakes(t *testing.T) {
	folder := t.TempDir()
	gametest.Must(t, os.WriteFile(filepath.Join(folder, "hall.bsp"), maptest.Sample(maptest.BSP29), 0o600))
	gametest.Must(t, os.WriteFile(filepath.Join(folder, "hall#b.ent"), []byte(bareEnt), 0o600))
	ref := levels.MapRef{Name: "hall#b", Hash: maps.HashOf(maps.WithEntities(maptest.Sample(maptest.BSP29), []byte(bareEnt)))}
	_, err := MapFolders{folder}.FindMap(ref, nil)
	gametest.Must(t, err)
}

func TestAMapThatTheLastReleaseListedGainsItsRaces(t *testing.T) {
	bsp, err := os.ReadFile("../testdata/cases/race-route.bsp")
	gametest.Must(t, err)
	data := store.Memory{}
	hash := add(t, launch(t, data), "lane.bsp", bsp)
	var listed index
	gametest.Must(t, json.Unmarshal(data[indexFile], &listed))
	listed.Maps[0].Edition, listed.Maps[0].Routes, listed.Maps[0].Asked = 0, nil, true
	data[indexFile], err = json.Marshal(listed)
	gametest.Must(t, err)

	lib := launch(t, data)
	entry, _ := lib.Entry(hash)
	gametest.Equal(t, "the player's answer", entry.Asked, true)
	level, err := lib.catalog.Load(lib.Chosen(hash, movement.Quake), nil)
	gametest.Must(t, err)
	s := gametest.SessionAt(level)
	gametest.HoldUntil(t, s, gametest.Forward, 0, func(a *game.Attempt) bool { return a.Outcome() != judge.Playing })
	gametest.Equal(t, "the result", s.Attempt().Result(), game.Result{Score: 1.781, Scored: true, Counts: true})
}

func TestAMapWithFlagsHasAFastCapEachWay(t *testing.T) {
	hall := maptest.Hall(maptest.IBSP)
	for class, origin := range map[string]string{"redflag": "0 400 40", "blueflag": "0 1500 40", "redplayer": "0 200 24", "blueplayer": "0 1700 24"} {
		hall.Entities = append(hall.Entities, maptest.Entity{Keys: map[string]string{"classname": "team_CTF_" + class, "origin": origin}})
	}
	data := store.Memory{}
	hash := add(t, launch(t, data), "ctf.bsp", hall.Bytes(maptest.IBSP))
	lib, starts := launch(t, data), map[string]float64{}
	for _, race := range lib.Races(hash) {
		if race.Ruleset == movement.CPM {
			starts[race.Title] = race.Spots[0].Feet.Y
			gametest.Equal(t, race.Title+": having weapons", race.Spots[0].Gear.Weapons == movement.AllWeapons, strings.HasSuffix(race.Title, "weapons"))
		}
	}
	want := map[string]float64{"ctf: red to blue": 200, "ctf: red to blue, with pads": 200, "ctf: blue to red": 1700, "ctf: blue to red, with pads": 1700}
	want["ctf: red to blue, with weapons"], want["ctf: blue to red, with weapons"] = 200, 1700
	gametest.Equal(t, "where each starts", starts, want)
	gametest.Equal(t, "what opens", lib.Chosen(hash, movement.CPM).ID, lib.LevelOf(hash, movement.CPM).ID)
}

func TestEveryPairedRouteCanBeStarted(t *testing.T) {
	for name, want := range map[string]int{"race1": 1, "race17": 1, "ztricks": 10} {
		lib := launch(t, store.Memory{})
		opened, err := intake.File{Source: intake.Path(gametest.Pairs(t, "maps", name+".bsp"))}.OpenMaps(nil)
		gametest.Must(t, err)
		hash, err := lib.Add(opened, name, nil)
		opened.Close()
		gametest.Must(t, err)
		_, _, err = lib.AddCompanions(opened.Beside(name), nil)
		gametest.Must(t, err)
		lib.Publish()
		gametest.Equal(t, "the number of routes on "+name, len(lib.Races(hash)), want)
		for _, race := range lib.Races(hash) {
			level, err := lib.catalog.Load(race, nil)
			gametest.Must(t, err)
			s := gametest.SessionAt(level)
			gametest.Hold(s, control.Keys{Forward: true}, 20)
			gametest.AtLeast(t, "the speed at "+race.Title, s.Attempt().State().Velocity.Len(), 100)
			gametest.Equal(t, "the outcome at "+race.Title, s.Attempt().Outcome(), judge.Playing)
		}
	}
}

func TestARacerFiresWhenTheRouteAllowsAndTheRunCounts(t *testing.T) {
	ids := map[string]bool{}
	for mode, want := range map[string]int{"raceWeaponNo": -1, "raceWeaponAllowed": 1, "raceWeapon2s": 154} { // 154 ticks are 2.002 s
		lib := launch(t, store.Memory{})
		addCompanion(t, lib, "hall.route", strings.Replace(laneRoute, "race_route_add_end", "race_set_route_weapon_mode "+mode+"\nrace_route_add_end", 1))
		level, err := lib.catalog.Load(lib.Races(add(t, lib, "hall.bsp", maptest.Sample(maptest.BSP29)))[0], nil)
		gametest.Must(t, err)
		s := gametest.SessionAt(level)
		gametest.HoldUntil(t, s, control.Keys{Forward: true, Fire: true}, 90, gametest.HasEnded)
		a := gametest.Reopen(t, s.Attempt(), lib.catalog)
		gametest.Equal(t, mode+": the tick of the first shot", slices.IndexFunc(a.Samples(), func(s game.Sample) bool { return s.Fired != movement.NoWeapon }), want)
		gametest.Equal(t, mode+": the verdict, and its counting", []any{a.Verdict(), a.Result().Counts}, []any{"Finished", true})
		ids[level.ID] = true
	}
	gametest.Equal(t, "the number of IDs", len(ids), 3)
}
