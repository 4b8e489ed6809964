package ui

import (
	"strings"
	"testing"

	"wishdir/game/bot"
	"wishdir/game/config"
	"wishdir/game/gametest"
	"wishdir/game/store"
	"wishdir/game/store/storetest"
	"wishdir/levels"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

// returningStore returns the store of someone who has launched the game before, which a test may fill.
func returningStore() *storetest.Faulty {
	return &storetest.Faulty{Memory: store.Memory{config.FileName: nil}}
}

// comeBack has the player leave for another window, and return.
func (r *rig) comeBack() {
	for _, r.host.unfocused = range [...]bool{true, false} {
		r.frame()
	}
	r.frame()
}

func TestAllThatIsMadeOnAFullStoreIsSavedOnceThereIsRoom(t *testing.T) {
	data := returningStore()
	r := newRig(t, data)
	whole := r.wholeMap("hall.bsp", maptest.Sample(maptest.BSP29), movement.QuakeWorld)
	r.overview(whole)
	r.markPit()
	data.Fill()
	r.press("Save the spot")
	r.tap("Enter")
	r.press("Practise this jump")
	r.tap("Enter")
	r.tryJump(440)
	r.tap("C")
	r.wait(10) // the folder is scanned, and the saves are tried again
	r.expect("1 of 1 made")
	r.env.Screens.Home()
	r.frame()
	r.expect("Not everything is saved", "The level is not saved", "Your spots are not saved", "Progress is not saved", "Settings are not saved")
	r.press("Export progress")
	gametest.Equal(t, "the number of exports", len(r.host.given), 1)
	r.press("Carry on")

	data.Room = 0
	r.wait(31)
	r.expectNo("Not everything is saved")
	r = newRig(t, data)
	jumps := r.env.Career.Catalog.Own()
	if len(jumps) != 1 {
		t.Fatalf("%d jumps are stored, want 1", len(jumps))
	}
	gametest.Equal(t, "its best being stored", r.env.Career.Best(jumps[0], movement.QuakeWorld, nil) != nil, true)
	gametest.Equal(t, "the number of spots", len(r.env.Maps.Spots(whole.Map.Hash)), 1)
	gametest.Equal(t, "the camera", r.env.Config.Camera, config.ViewUp)
}

func TestQuittingWithWhatIsNotSavedAsksOnce(t *testing.T) {
	data := returningStore()
	r := newRig(t, data)
	gametest.Equal(t, "closing with all saved", r.app.MayClose(), true)
	data.Fill()
	r.choose("Ruleset", config.SettingOf("ruleset").Options[movement.CPM])
	gametest.Equal(t, "closing at first", r.app.MayClose(), false)
	r.frame()
	r.expect("Not everything is saved", "Quit")
	gametest.Equal(t, "closing when asked again", r.app.MayClose(), true)
	data.Room = 0
	r.app.Close()
	gametest.Equal(t, "the ruleset, which a last try has saved", newRig(t, data).env.Config.Ruleset, movement.CPM)
}

func TestKeepSaysThatALevelIsKeptOnlyOnceItIs(t *testing.T) {
	data := returningStore()
	r := newRig(t, data, inBrowser)
	data.Fill()
	r.pasteLink(levelLink(t, gapDrill))
	r.press("Keep under Yours")
	r.expect("It is not saved yet")
	r.expectNo("It is under Drills, Yours")
	data.Room = 0
	r.comeBack()
	r.expect("It is under Drills, Yours")
	gametest.Equal(t, "the levels after a reload", len(newRig(t, data, inBrowser).env.Career.Catalog.Own()), 1)
}

func TestASecondTabFollowsTheFirst(t *testing.T) {
	edited := strings.Replace(gapDrill, "Two gaps", "Two wider gaps", 1)
	data := store.Memory{config.FileName: nil, "levels/two-gaps.toml": []byte(gapDrill)}
	first, second := newRig(t, data, inBrowser), newRig(t, data, inBrowser)
	second.showTab("Yours")
	first.drop("two-gaps.toml", []byte(edited))
	first.env.Screens.Home()
	first.record(first.botRun("bunny-hop", bot.Expert(), 0))

	second.comeBack()
	second.expect("Two wider gaps", "two-gaps.toml is an older version")
	second.press("Save file")
	gametest.Equal(t, "the file that it saves", string(second.host.given["two-gaps.toml"]), edited)
	gametest.Equal(t, "its results", len(second.env.Career.Book.Entries()), 1)
}

func TestAnImportIsSavedThoughThisTabHadItsValues(t *testing.T) {
	for name, text := range map[string]string{"autoexec.cfg": "sensitivity 5\n", "config.toml": "[mouse]\nsensitivity = 5\n"} {
		data := store.Memory{config.FileName: []byte("[mouse]\nsensitivity = 5\n")}
		first, second := newRig(t, data, inBrowser), newRig(t, data, inBrowser)
		first.env.Change(func(c *config.Config) { c.Controls.Sensitivity = 2 })
		first.frame()
		second.drop(name, []byte(text))
		second.press("Use these settings")
		second.expect("Your settings are in use.")
		gametest.Equal(t, name+": the stored sensitivity", newRig(t, data).env.Config.Controls.Sensitivity, 5)
	}
}

func TestAcceptingTwoPreviewsKeepsBoth(t *testing.T) {
	r := returning(t, "")
	r.drop("autoexec.cfg", []byte("sensitivity 5\n"))
	r.drop("config.toml", []byte("[view]\nzoom = 1.5\n"))
	r.press("Use these settings")
	r.press("Use these settings")
	for _, c := range []config.Config{r.env.Config, newRig(t, r.env.Store).env.Config} {
		gametest.Equal(t, "the sensitivity and the zoom", []float64{c.Controls.Sensitivity, c.Zoom}, []float64{5, 1.5})
	}
}

func TestAJumpIsRenamedAndKeepsItsResults(t *testing.T) {
	r := returning(t, "")
	r.overview(r.wholeMap("hall.bsp", maptest.Sample(maptest.BSP29), movement.QuakeWorld))
	r.markPit()
	r.tap("Enter", "Enter")
	r.tryJump(440)
	r.overviewFromPlay()
	r.press("Saved here")
	r.press("Rename")
	r.typeText(" bis")
	r.tap("Enter")
	r.expect("hall jump 1 bis", "1 of 1 made")
	r.press("Practise")
	r.wait(0.05)
	r.expect("hall jump 1 bis", "1 of 1 made")
	var titles []string
	for _, level := range newRig(t, r.env.Store).env.Career.Catalog.Own() {
		titles = append(titles, level.Title)
	}
	gametest.Equal(t, "the stored jumps", titles, []string{"hall jump 1 bis"})
}

func TestPicturesOfStorage(t *testing.T) {
	takeTour(t, func(t *tour) {
		data := returningStore()
		*t.rig = *newRigLike(t.rig, data, inBrowser)
		for _, edit := range []string{"1", "2", "3", "4", "5"} {
			t.drop("two-gaps.toml", []byte("# "+edit+"\n"+gapDrill))
		}
		t.wait(0.05)
		t.check("level-replaced", "It replaces an older version")
		t.expectNo("is an older version")
		data.Fill()
		t.drop("floor.toml", []byte(floor))
		t.open(levels.GapsID)
		t.mimic(t.botRun(levels.GapsID, bot.Expert(), 0), 60)
		t.wait(3)
		t.env.Screens.Home()
		t.checkAtRest("unsaved", "Not everything is saved", "Progress is not saved: the browser's storage is full.", "Export progress")
		t.press("Carry on")
		t.checkAtRest("title-unsaved", "Not everything is saved")
		t.showTab("Yours")
		t.tap("End")
		t.checkAtRest("yours-unsaved", "floor.toml is not saved yet", "Show 4 older versions")
	})
}

// newRigLike launches the game on data, in a window the size of r's.
func newRigLike(r *rig, data store.Store, prepare ...func(*Options, *fakeHost)) *rig {
	other := newRig(r.t, data, prepare...)
	other.env.Display.Resize(r.env.Display.Width, r.env.Display.Height, 1)
	return other
}
