package cli

import (
	"fmt"
	"path/filepath"
	"testing"

	"wishdir/levels/maps"
	"wishdir/levels/maps/maptest"
)

func TestCheckDescribesMaps(t *testing.T) {
	armed := maptest.Hall(maptest.IBSP)
	armed.Entities = append(armed.Entities,
		maptest.Entity{Keys: map[string]string{"classname": "target_speed"}},
		maptest.Entity{Keys: map[string]string{"classname": "weapon_plasmagun", "notcpm": "1"}})
	quake, quake3 := maptest.Sample(maptest.BSP2), armed.Bytes(maptest.IBSP)
	folder := folderOf(t, contents{"hall.bsp": quake, "run.pk3": maptest.Pk3(contents{"maps/run.bsp": quake3, "maps/cut.bsp": quake3[:999]})})
	expect(t, "hall.bsp", succeed(t, "check", filepath.Join(folder, "hall.bsp")), `map hall: "The Test Hall", format BSP2`, fmt.Sprintf("hash: %016x", maps.HashOf(quake)),
		"under quake, quakeworld:", "teleporters 1, pushers 1, finishes 1", "water, lava", "doors 1", "not supported: func_plat, func_door\n", "\nclocks: the exit\n")
	o := run(t, t.TempDir(), "check", filepath.Join(folder, "run.pk3"))
	expect(t, "run.pk3", o.out, "map run:", "jump pads 1, start timers 1, checkpoints 2, finishes 1", "under vq3", "plasma gun", "target_speed")
	expect(t, "run.pk3", o.errors, "run.pk3: cut: ")
	if o.status != 1 {
		t.Errorf("status %d with a damaged map", o.status)
	}
}
