package ui

import (
	"testing"

	"wishdir/game/intake"
	"wishdir/levels/maps/maptest"
)

func TestPicturesOfDemosInAnArchive(t *testing.T) { takeTour(t, (*tour).demosInAnArchive) }

func (t *tour) demosInAnArchive() {
	t.press("I know how to strafe")
	t.env.Screens.Home()
	t.drop("tricks.zip", maptest.Pk3(map[string][]byte{
		"maps/hall.bsp": maptest.Sample(maptest.BSP29), "demos/miss.qwd": demoFile(t.t, "miss.qwd"), "demos/late.qwd": demoFile(t.t, "late.qwd"),
		"runway[df.vq3]00.07.984(model.nowhere).dm_68": demoFile(t.t, "timed.dm_68"), "broken.dem": {0},
	}))
	t.checkAtRest("demo-archive", "tricks.zip holds 4 demos", "miss.qwd")
	t.press("miss.qwd")
	t.settle()
	if t.expect("hall · model"); t.sees("Drop its map") {
		t.t.Error("it asks for the map that came with it")
	}
	t.tap("Escape")
	t.press("Open all 4")
	t.settle()
	t.expect("tricks.zip/broken.dem")
	t.press("Carry on")
	t.expect("3 demos", "hall · model")
}

func TestAnArchivesOnlyDemoOpensAtOnce(t *testing.T) {
	r := returning(t, "")
	r.drop("run.pak", maptest.Pak(map[string][]byte{"miss.qwd": demoFile(t, "miss.qwd"), "maps/hall.bsp": maptest.Sample(maptest.BSP29)}))
	r.press("Replay")
	r.settle()
	r.expect("Practise this jump")
}

func TestAnArchiveWithNothingToOpenKeepsNothingElseFromOpening(t *testing.T) {
	r := returning(t, "")
	r.next.Files = []intake.Source{intake.Bytes("skins.zip", maptest.Pk3(map[string][]byte{"base.pcx": nil})), intake.Bytes("late.qwd", demoFile(t, "late.qwd"))}
	r.settle()
	r.expect("skins.zip: the archive holds no map or demo")
	r.press("Carry on")
	r.expect("runway · model")
}

func TestAMapThatIsAwaitedComesBeforeTheDemosBesideIt(t *testing.T) {
	r := returning(t, "")
	r.dropDemos("miss.qwd")
	r.drop("pak0.pak", maptest.Pak(map[string][]byte{"demo1.dem": demoFile(t, "slow.dem"), "maps/hall.bsp": maptest.Sample(maptest.BSP29)}))
	if r.expect("hall · model"); r.sees("Drop its map") {
		t.Error("it still asks for the map")
	}
}
