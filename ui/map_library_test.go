package ui

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"wishdir/game/config"
	"wishdir/game/intake"
	"wishdir/game/library"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
	"wishdir/ui/internal/shell"
)

// titledHall returns the sample map with title, and so with a hash of its own.
func titledHall(title string, format maptest.Format) []byte {
	m := maptest.Hall(format)
	m.World["message"] = title
	return m.Bytes(format)
}

func pakOfThree() []byte {
	return maptest.Pak(map[string][]byte{
		"maps/e1m1.bsp": titledHall("First hall", maptest.BSP29), "maps/e1m2.bsp": titledHall("Second hall", maptest.BSP29),
		"maps/e1m8.bsp": titledHall("Low gravity", maptest.BSP2), "sound/jump.wav": []byte("RIFF"),
	})
}

// lineOnHall is a level of the player's own on the sample map.
func lineOnHall() []byte {
	level := levels.MapLevel{ID: "line", Title: "Down the lane", Map: levels.MapRef{Name: "hall", Hash: maps.HashOf(maptest.Sample(maptest.BSP29))},
		Rulesets: []movement.Ruleset{movement.Quake}, Spots: []levels.Spot{{Feet: movement.Vec{Y: 64}, Yaw: 90}},
		Gates: []levels.BoxGate{{Low: movement.Vec{X: -100, Y: 400, Z: -100}, High: movement.Vec{X: 100, Y: 450, Z: 100}}}}
	return []byte(level.Text())
}

func (r *rig) showTab(tab string) {
	r.env.Screens.Home()
	r.press("Drills")
	r.press(tab)
	r.wait(0.3)
}

// finishHall drops the sample map, and runs down it to its exit.
func (r *rig) finishHall() {
	r.drop("hall.bsp", maptest.Sample(maptest.BSP29))
	r.press("Play")
	r.wait(0.1)
	r.hold("W", true)
	r.wait(8)
	r.hold("W", false)
	r.expect("Finished")
}

func (r *rig) removeFirstMap() {
	r.showTab("Maps")
	r.press("Remove")
	r.press("Remove it")
}

func keptMaps(t testing.TB, data store.Store) []string {
	names, err := data.List(library.MapsFolder)
	must(t, err)
	return names
}

func TestPicturesOfKeepingMaps(t *testing.T) {
	takeTour(t, func(visit *tour) {
		visit.env.Screens.Home()
		visit.checkAtRest("shelf-title")
		visit.showTab("Maps")
		visit.checkAtRest("shelf-empty", "Practise the jumps of a real map", "id1/maps", "Open a map")
		visit.drop("line.toml", lineOnHall())
		visit.checkAtRest("shelf-missing", `needs the map "hall"`)
		visit.showTab("Yours")
		visit.checkAtRest("shelf-yours-missing", "Needs the map")
		visit.drop("pak0.pak", pakOfThree())
		visit.press("e1m2")
		visit.checkAtRest("shelf-archive", "pak0.pak holds 3 maps", "Add the 1 chosen")
		visit.press("Add all 3")
		visit.drop("run.pk3", maptest.Pk3(map[string][]byte{"maps/run.bsp": titledHall("A timed run", maptest.IBSP)}))
		visit.checkAtRest("shelf-page", "What works here: 1 lift.", "stay shut", "Remove the doors", "Ruleset")
		visit.finishHall()
		visit.showTab("Maps")
		visit.checkAtRest("shelf-tab", "First hall", "The Test Hall", "best ")
		visit.press("Remove")
		visit.checkAtRest("shelf-remove", "Remove this map?")
	})
}

func TestADroppedMapSaysWhatDoesNotWorkOnce(t *testing.T) {
	data := store.Folder(t.TempDir())
	must(t, data.Write(config.FileName, nil))
	r, hall := newRig(t, data), maptest.Sample(maptest.IBSP)
	r.drop("../my hall!.bsp", hall)
	r.expect("The Test Hall", "stay shut")
	r.press("Remove the doors")
	r.choose("Ruleset", movement.CPM.Title())
	r.press("Play")
	r.wait(0.05)
	type played struct {
		OnAMap, NoDoors bool
		Kind            levels.Kind
		Ruleset         movement.Ruleset
	}
	level := r.playing().Attempt().Level
	if diff := cmp.Diff(played{true, true, levels.Timed, movement.CPM}, played{level.Stage != nil, level.Map.NoDoors, level.Kind, level.Ruleset}); diff != "" {
		t.Errorf("the level (-want +got):\n%s", diff)
	}
	if kept, want := keptMaps(t, data), fmt.Sprintf("maps/my_hall_-%016x.bsp", maps.HashOf(hall)); len(kept) != 1 || kept[0] != want {
		t.Errorf("it is kept as %q, not %s", kept, want)
	}

	later := newRig(t, data)
	later.showTab("Maps")
	later.press("The Test Hall")
	later.wait(0.05)
	if level := later.playing().Attempt().Level; !level.Map.NoDoors || level.Ruleset != movement.CPM {
		t.Errorf("the next launch plays %s", level.ID)
	}
	later.tap("Escape")
	later.choose("Ruleset", config.SettingOf("ruleset").Options[movement.ProMode])
	later.wait(0.05)

	last := newRig(t, data)
	last.showTab("Maps")
	last.press("The Test Hall")
	last.wait(0.05)
	if got := [...]movement.Ruleset{last.playing().Attempt().Level.Ruleset, last.env.Config.Ruleset}; got != [...]movement.Ruleset{movement.ProMode, movement.Quake} {
		t.Errorf("after a choice in the pause menu, the map's and the game's rulesets are %v", got)
	}
}

func TestAnArchiveGivesOnlyTheChosenMaps(t *testing.T) {
	r := returning(t, "")
	r.drop("pak0.pak", pakOfThree())
	r.press("Add the 0 chosen")
	r.expect("Which maps?")
	r.press("e1m8")
	r.press("Add the 1 chosen")
	r.press("Play")
	r.wait(0.05)
	if kept, gravity := keptMaps(t, r.env.Store), r.playing().Attempt().Rules().Get(movement.Gravity); len(kept) != 1 || gravity != 100 {
		t.Errorf("kept %q, with gravity %g", kept, gravity)
	}
}

func TestAMapIsAddedBeforeWhatIsDroppedWithIt(t *testing.T) {
	r := returning(t, "")
	r.next.Files = []intake.Source{intake.Bytes("line.toml", lineOnHall()), intake.Bytes("pak0.pak", pakOfThree()), intake.Bytes("hall.bsp", maptest.Sample(maptest.BSP29))}
	r.settle()
	r.tap("Escape")
	r.wait(0.1)
	if level := r.playing().Attempt().Level; level.ID != "line" || level.Stage == nil {
		t.Errorf("playing %s, want line on its map", level.ID)
	}
	if kept := keptMaps(t, r.env.Store); len(kept) != 1 {
		t.Errorf("kept %q, want only the hall", kept)
	}
}

func TestABadMapIsRefusedAndNotKept(t *testing.T) {
	r := returning(t, "")
	r.drop("cut.bsp", maptest.Sample(maptest.BSP29)[:999])
	r.expect("could not be opened", "cut.bsp: ")
	if kept := keptMaps(t, r.env.Store); len(kept) > 0 {
		t.Errorf("kept %q", kept)
	}
}

func TestResultsOutliveTheirMap(t *testing.T) {
	r := returning(t, "")
	r.finishHall()
	address := r.host.history[r.host.step]
	r.removeFirstMap()
	r.expect("Practise the jumps")
	if kept := keptMaps(t, r.env.Store); len(kept) > 0 {
		t.Errorf("%q is still there", kept)
	}

	r = newRig(t, r.env.Store, func(o *Options, _ *fakeHost) { o.Link = address })
	r.expect(`needs the map "hall"`)
	r.env.Screens.Home()
	r.press("Progress")
	r.expect("hall · Quake", "Best ", "add the map again")
	r.press("Back")
	r.press("Replays")
	r.wait(0.2)
	r.expect("hall", "needs its map")

	// Under any name it is the same map.
	r.drop("hall (1).bsp", maptest.Sample(maptest.BSP29))
	r.wait(0.1)
	if id := r.playing().Attempt().Level.ID; intake.LevelLink(id) != address {
		t.Errorf("it came back as %s, from %s", id, address)
	}
	r.env.Screens.Pop()
	r.wait(0.2)
	if r.expect("The Test Hall"); r.sees("needs its map") {
		t.Error("the run still waits for its map")
	}
	r.showTab("Maps")
	r.expect("best ")
}

func TestAnAddressFindsItsMapWithNoIndex(t *testing.T) {
	data := store.Memory{config.FileName: nil, "maps/other.bsp": maptest.Sample(maptest.BSP29)}
	r := newRig(t, data, func(o *Options, _ *fakeHost) {
		o.Link = fmt.Sprintf("drill=map-hall-%016x-nodoors-quakeworld", maps.HashOf(data["maps/other.bsp"]))
	})
	r.wait(0.1)
	if level := r.playing().Attempt().Level; level.Ruleset != movement.QuakeWorld || !level.Map.NoDoors {
		t.Errorf("playing %s", level.ID)
	}
}

func TestFilesCopiedToTheFolderShowUp(t *testing.T) {
	data := store.Folder(t.TempDir())
	must(t, data.Write(config.FileName, nil))
	r := newRig(t, data)
	r.showTab("Maps")
	must(t, data.Write("maps/PAK0.PAK", pakOfThree()))
	must(t, data.Write("maps/broken.pk3", []byte("not a zip at all")))
	r.wait(1.5)
	r.expect("First hall", "Second hall", "Low gravity", "broken.pk3: ")
	r.removeFirstMap()
	r = newRig(t, data)
	r.showTab("Maps")
	if r.expect("Second hall"); r.sees("First hall") || len(keptMaps(t, data)) != 2 {
		t.Errorf("with %q the tab says: %s", keptMaps(t, data), r.text())
	}
}

func TestALevelOnAMapReloadsOnlyWhenItIsSaved(t *testing.T) {
	folder := t.TempDir()
	file := filepath.Join(folder, "line.toml")
	must(t, os.WriteFile(file, lineOnHall(), 0o644))
	r := returning(t, "")
	r.next.Files = []intake.Source{intake.Path(file), intake.Bytes("hall.bsp", maptest.Sample(maptest.BSP29))}
	r.wait(0.2)
	first := r.playing()
	must(t, r.env.Store.Write("levels/other.toml", []byte(floor)))
	if r.wait(1.2); r.playing() != first {
		t.Error("another file has reloaded it")
	}
	must(t, os.WriteFile(file, []byte(strings.Replace(string(lineOnHall()), "Down the", "Up the", 1)), 0o644))
	r.wait(1.2)
	if level := r.playing().Attempt().Level; level.Title != "Up the lane" || level.Stage == nil {
		t.Errorf("playing %q", level.Title)
	}
}

func TestALevelsLinkSaysWhichMapItNeeds(t *testing.T) {
	parsed, err := levels.Parse("line.toml", lineOnHall(), nil)
	must(t, err)
	fragment, err := intake.ShareLevel(parsed[0], nil)
	must(t, err)
	r := returning(t, "", func(o *Options, _ *fakeHost) { o.Link = fragment })
	r.wait(0.2)
	r.expect(`needs the map "hall"`)
	r.drop("hall.bsp", titledHall("Another", maptest.BSP29))
	r.press("Back")
	r.wait(0.2)
	r.expect("needs another version of the map")
	r.drop("hall.bsp", maptest.Sample(maptest.BSP29))
	r.wait(0.2)
	r.expect("A shared level")
	r.expectNo("needs")
}

func TestAMapThatCannotBeKeptStillPlays(t *testing.T) {
	r := newRig(t, fullUnder(library.MapsFolder+"/"))
	r.drop("pak0.pak", pakOfThree())
	r.press("Add all 3")
	r.drop("hall.bsp", maptest.Sample(maptest.BSP29)) // which pushes the first out of memory
	r.expect("is not kept", "the disk is full")
	r.showTab("Maps")
	r.press("First hall")
	r.press("Play")
	r.wait(0.1)
	if level := r.playing().Attempt().Level; level.Map.Name != "e1m1" {
		t.Errorf("playing %s", level.ID)
	}
}

func TestMonkeyAmongMaps(t *testing.T) {
	skipIfShort(t, "it plays for a while")
	files := []intake.Source{intake.Bytes("pak0.pak", pakOfThree()), intake.Bytes("hall.bsp", maptest.Sample(maptest.BSP29)),
		intake.Bytes("run.bsp", maptest.Sample(maptest.IBSP)), intake.Bytes("line.toml", lineOnHall())}
	for seed := range uint64(*monkeys / 3) {
		random := rand.New(rand.NewPCG(seed, 2))
		r := returning(t, "", func(_ *Options, h *fakeHost) { h.traits = shell.Traits{Browser: seed%2 == 1, TouchOnly: seed%4 == 3} })
		for range 12 {
			r.jobs = turns(random.IntN(2))
			for range 1 + random.IntN(2) {
				r.next.Files = append(r.next.Files, files[random.IntN(len(files))])
			}
			r.wait(0.1)
			for range 60 {
				r.actAtRandom(random, nil)
			}
			r.jobs = wholeTurns
			r.returnToTitle()
		}
	}
}
