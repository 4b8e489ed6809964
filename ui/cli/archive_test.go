package cli

import (
	"os"
	"path/filepath"
	"testing"

	"wishdir/levels/maps/maptest"
)

func demoFile(t *testing.T, name string) []byte {
	data, err := os.ReadFile(demos + name)
	must(t, err)
	return data
}

func TestDemosInArchives(t *testing.T) {
	one := maptest.Pk3(contents{"run.dm_71": demoFile(t, "ioq3.dm_71")})
	folder := folderOf(t, contents{"one.zip": one, "maps.pak": maptest.Pak(contents{"hall.bsp": maptest.Sample(maptest.BSP29)}), "all.pak": maptest.Pak(contents{
		"maps/hall.bsp": maptest.Sample(maptest.BSP29), "late.qwd": demoFile(t, "late.qwd"), "old/late.qwd.dem": demoFile(t, "slow.dem"), "bad.qwd": {0},
	})})
	in := func(name string) string { return filepath.Join(folder, name) }
	expect(t, "its only demo", succeed(t, "coach", in("one.zip")), "451 samples", "Advice:")
	expect(t, "from a pipe", runWith(t, string(one), t.TempDir(), "check", "-").out, "demo run.dm_71:", "451 samples")
	for word, want := range map[string]string{"2": "under quakeworld", "LATE.qwd": "under quakeworld", "old": "under quake:"} {
		expect(t, "--demo "+word, succeed(t, "coach", "--demo", word, in("all.pak")), want)
	}
	for word, want := range map[string]string{"": "it holds 3 demos", "late": "could be several", "4": `no demo "4"`} {
		expect(t, "--demo "+word, run(t, t.TempDir(), "coach", "--demo", word, in("all.pak")).errors, want, "--demo", "3  old/late.qwd.dem")
	}
	expect(t, "only maps", run(t, t.TempDir(), "coach", in("maps.pak")).errors, "holds maps, and no demo")

	o := run(t, t.TempDir(), "check", in("all.pak"))
	expect(t, "check", o.out, "map hall:", "demo late.qwd:", "demo old/late.qwd.dem:")
	expect(t, "check", o.errors, "all.pak/bad.qwd: no movement")
}

func TestARefusalNamesTheSettingThatCuresIt(t *testing.T) {
	expect(t, "vkquake.dem", run(t, t.TempDir(), "check", demos+"vkquake.dem").errors, "vkQuake", "QSS", "cl_nopext 1")
	expect(t, "projectiles.qwd", run(t, t.TempDir(), "check", demos+"projectiles.qwd").errors, "cl_pext_simpleprojectiles 0", "cl_pext_weaponprediction 0")
}
