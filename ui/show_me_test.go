package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"wishdir/game/gametest"
	"wishdir/levels"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

func TestPicturesOfShowMe(t *testing.T) { takeTour(t, (*tour).showMe) }

// showMe sets a best at the jump over the lava, asks to be shown, takes the steps, and comes back after a restart.
func (t *tour) showMe() {
	t.press("I know how to strafe")
	t.env.Screens.Home()
	t.overview(t.wholeMap("hall.bsp", maptest.Sample(maptest.BSP29), movement.QuakeWorld))
	t.markPit()
	t.tap("Enter", "Enter")
	t.checkAtRest("show-me-offer", "show me")
	t.expectNo("bronze")
	t.tryJump(440)
	jump := t.playing().Attempt().Level.File
	watchKey := t.env.Keys.Fill("{watch}")

	t.jobs = shortTurns
	t.tap(watchKey)
	t.waitToSee("The best so far takes")
	t.jobs = noTurns
	t.checkAtRest("show-me-searching", "Looking for a line along your path", "Stop here")
	t.jobs = wholeTurns
	t.wait(0.1)
	t.expect("Your best here earns")
	t.checkAtRest("show-me", "Show me · hall jump 1", "A run and a jump", "Take-off speed", "Window", "bronze", "1. Watch", "2. Slowed")
	medal := t.env.Career.Standing(jump, jump.Ruleset).Medal
	t.focus("Line")
	t.tap("ArrowRight")
	t.expect("fastest · ")
	t.press("1. Watch")
	t.wait(0.5)
	t.check("show-me-viewer", "THE SEARCH'S LINE", "Nobody played it")
	t.press("Back")
	t.press("2. Slowed")
	t.checkAtRest("show-me-ground", "Step 2 of 3", "slow motion", "jump ")
	t.tryJump(440)
	t.checkAtRest("show-me-slowed", "now at full speed", "No medal or best with slow motion")
	t.tap("Enter")
	t.tryJump(440)
	t.checkAtRest("show-me-medal", "Step 3 of 3", "· "+medal.String(), "gold")
	t.tap("Escape")
	t.checkAtRest("show-me-pause", "Show me · "+watchKey, "the line")
	t.env.FinishSaves()

	*t.rig = *newRigLike(t.rig, t.env.Store)
	if after := t.env.Career.Standing(jump, jump.Ruleset).Medal; after != medal || medal == levels.NoMedal {
		t.t.Errorf("the medal is %s, and after a restart %s", medal, after)
	}
	t.env.Screens.Home()
	t.showTab("Yours")
	t.checkAtRest("show-me-yours", "hall jump 1")
	t.env.Play(t.env.Career.Catalog.Own()[0])
	t.wait(0.2)
	t.jobs = shortTurns
	for t.tap(watchKey); t.env.Jobs.Busy(); t.frame() {
		t.expectNo("The best so far", "Its nearest try")
	}
	t.checkAtRest("show-me-again", "A run and a jump", "bronze")
}

func TestPicturesOfShowMeWithARocket(t *testing.T) {
	takeTour(t, func(t *tour) {
		t.press("I know how to strafe")
		t.env.Screens.Home()
		t.env.SearchEffort = 0.15
		t.openText(`title = "Ledge"
ruleset = "quakeworld"
start = {at = [0, 0], yaw = 90, weapons = ["rocket"]}
solid = [{box = [-300, -100, 300, 300]}, {box = [-300, 500, 300, 800], top = 150}]
gate = [{box = [-300, 500, 300, 800], when = "landing", above = 132, below = 168}]`)
		t.tap(t.env.Keys.Fill("{watch}"))
		t.wait(0.1)
		t.checkAtRest("show-me-rocket", "A rocket jump", "Pitch", "Trigger", "° down")
		t.press("3. Full speed")
		t.checkAtRest("show-me-rocket-ground", "fire ")
	})
}

func TestALineOnTheGroundAllocatesNothing(t *testing.T) {
	r := returning(t, "")
	r.openText(strings.ReplaceAll(chasm, "1200", "200"))
	r.tap(r.env.Keys.Fill("{watch}"))
	r.wait(0.1)
	r.press("3. Full speed")
	r.wait(0.5)
	r.expect("Step 3 of 3", "the ghost")
	if n := testing.AllocsPerRun(20, func() { r.env.Display.Redraw(); r.app.Draw() }); n > 0 {
		t.Errorf("a frame makes %g allocations", n)
	}
}

// waitToSee runs frames until text is on the screen.
func (r *rig) waitToSee(text string) {
	r.t.Helper()
	for !r.sees(text) {
		if !r.env.Jobs.Busy() {
			r.t.Fatalf("%q never came: %s", text, r.text())
		}
		r.frame()
	}
}

const chasm = `title = "Chasm"
ruleset = "vq3"
solid = [{box = [-100, -100, 100, 100]}, {box = [-100, 1200, 100, 1400]}]
gate = [{box = [-100, 1200, 100, 1400], when = "ground", label = "Finish"}]
`

func TestPicturesOfShowMeFindingNothing(t *testing.T) {
	takeTour(t, func(t *tour) {
		t.press("I know how to strafe")
		t.openText(chasm)
		t.jobs = shortTurns
		t.tap(t.env.Keys.Fill("{watch}"))
		t.waitToSee("Its nearest try")
		t.jobs = noTurns
		t.press("Stop here")
		t.jobs = wholeTurns
		t.checkAtRest("show-me-stopped", "Stopped before it found a line")
		t.press("Search again")
		t.checkAtRest("show-me-nothing", "No line found", "Its nearest try came within", "There may still be a way")
		t.expectNo("impossible", "bronze", "1. Watch")
	})
}

func TestPicturesOfARunDoneBetter(t *testing.T) {
	takeTour(t, func(t *tour) {
		t.playHall(maptest.IBSP, movement.VQ3)
		t.env.SearchEffort = 0.08
		t.runForward(isOver)
		t.wait(2.5)
		t.checkAtRest("better-offer", "See it done better")
		t.expectNo("Watch it fixed")
		t.jobs = shortTurns
		t.press("See it done better")
		t.waitToSee("The search's best takes")
		t.jobs = noTurns
		t.checkAtRest("better-searching", "Stop and compare", "nobody played")
		t.jobs = wholeTurns
		t.wait(0.2)
		t.checkAtRest("better-compare", "Your run", "The search's line", "found by a program", "behind run B at the finish")

		t.tap("Escape")
		t.jobs = noTurns
		t.press("See it done better")
		t.press("Stop here")
		t.jobs = wholeTurns
		t.checkAtRest("better-nothing", "Stopped before it found anything better")

		t.tap("Escape")
		t.env.SearchEffort = 0.15
		t.press("Show me")
		t.checkAtRest("show-me-timed", "Show me · The Test Hall", "reaching", "1. Watch")
		t.expectNo("bronze", "medal")
	})
}

// addPaired adds the real map in the file called name.
func (t *tour) addPaired(name string) {
	t.press("I know how to strafe")
	t.env.Screens.Home()
	data, err := os.ReadFile(gametest.Pairs(t.t, "maps", name))
	must(t.t, err)
	t.drop(name, data)
	t.settle()
	t.env.Screens.Home()
	t.env.SearchEffort = 0.15
}

// TestPicturesOfRealLines shows the search at real jumps and demos, for looking at.
func TestPicturesOfRealLines(t *testing.T) {
	needPictures(t)
	for name, mapFile := range map[string]string{
		"jumps/9_strafejump_ztricks_5.toml": "ztricks.bsp", "jumps/5_bunnyhop_ztricks_1.toml": "ztricks.bsp", "jumps/dm2_edge_to_mega.toml": "dm2.bsp",
		"demos/mlctf1beta-mfc.cpm.1-00.06.376.dm_68": "mlctf1beta.bsp", "demos/21_rocketjump_aerowalk_stairs_ra.qwd": "aerowalk.bsp",
		"demos/st1-mdf.vq3-00.08.216.dm_68": "st1.pk3", "demos/dm2_bunny_to_gl.qwd": "dm2.bsp",
	} {
		data, err := os.ReadFile(gametest.Pairs(t, name))
		must(t, err)
		name = filepath.Base(name)
		t.Run(name, func(t *testing.T) {
			takeTour(t, func(t *tour) {
				t.addPaired(mapFile)
				t.drop(name, data)
				if t.settle(); !strings.HasSuffix(name, ".toml") {
					t.press("See it done better")
					t.wait(0.5)
					t.checkAtRest("real-better-" + name[:5])
					return
				}
				t.wait(0.2)
				t.tap(t.env.Keys.Fill("{watch}"))
				t.checkAtRest("real-line-"+name[:5], "Show me")
				t.press("3. Full speed")
				t.checkAtRest("real-ground-" + name[:5])
			})
		})
	}
}

// TestPicturesOfRealRaceLines is [TestPicturesOfRealLines] for a KTX race and a fast cap.
func TestPicturesOfRealRaceLines(t *testing.T) {
	needPictures(t)
	for name, quake3 := range map[string]bool{"ztricks": false, "mlctf1beta": true} {
		t.Run(name, func(t *testing.T) {
			takeTour(t, func(t *tour) {
				if t.addPaired(name + ".bsp"); !quake3 {
					route, err := os.ReadFile(gametest.Pairs(t.t, "maps", name+".route"))
					must(t.t, err)
					t.drop(name+".route", route)
					t.env.Screens.Home()
				}
				hash, _ := t.env.Maps.Named(name, quake3)
				t.env.Play(t.env.Maps.Races(hash)[0])
				t.wait(0.3)
				t.tap(t.env.Keys.Fill("{watch}"))
				t.checkAtRest("real-race-"+name, "Show me")
			})
		})
	}
}
