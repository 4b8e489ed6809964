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
		maptest.Entity{Keys: map[string]string{"classname": "shooter_rocket"}},
		maptest.Entity{Keys: map[string]string{"classname": "weapon_plasmagun", "origin": "0 400 24", "notcpm": "1"}})
	quake, quake3 := maptest.Sample(maptest.BSP2), armed.Bytes(maptest.IBSP)
	folder := folderOf(t, contents{"hall.bsp": quake, "run.pk3": maptest.Pk3(contents{"maps/run.bsp": quake3, "maps/cut.bsp": quake3[:999]})})
	expect(t, "hall.bsp", succeed(t, "check", filepath.Join(folder, "hall.bsp")), `map hall: "The Test Hall", format BSP2`, fmt.Sprintf("hash: %016x", maps.HashOf(quake)),
		"under quake, quakeworld:", "teleporters 1, pushers 1, finishes 1", "water, lava", "moving: lifts 1\n", "standing still: doors 1", "not supported: none\n", "\nclocks: the exit\n")
	o := run(t, t.TempDir(), "check", filepath.Join(folder, "run.pk3"))
	expect(t, "run.pk3", o.out, "map run:", "jump pads 1, start timers 1, checkpoints 2, finishes 1", "under vq3", "to pick up: PG", "shooter_rocket")
	expect(t, "run.pk3", o.errors, "run.pk3: cut: ")
	if o.status != 1 {
		t.Errorf("status %d with a damaged map", o.status)
	}
}

func TestCheckNamesEveryClock(t *testing.T) {
	const route = "race_route_add_start\nrace_add_route_node 0 64 24 0 90\nrace_add_route_node 0 900 24 0 0\nrace_set_route_name %s x\nrace_route_add_end"
	const bare = `{"classname" "worldspawn"} {"classname" "info_player_start" "origin" "0 64 24"}`
	ctf := maptest.Hall(maptest.IBSP)
	for _, class := range []string{"team_CTF_redflag", "team_CTF_blueflag"} {
		ctf.Entities = append(ctf.Entities, maptest.Entity{Keys: map[string]string{"classname": class, "origin": "0 400 40"}})
	}
	hall := maptest.Sample(maptest.BSP29)
	folder := folderOf(t, contents{
		"maps/ctf.bsp": ctf.Bytes(maptest.IBSP), "maps/hall.bsp": hall, "race/routes/hall.route": fmt.Appendf(nil, route, "Lane"),
		"maps/bare.bsp": hall, "maps/bare.ent": []byte(bare), "maps/bare#b.ent": []byte(bare), "maps/BARE#b.route": fmt.Appendf(nil, route, "Other"),
		"both.zip":     maptest.Pk3(contents{"maps/hall.bsp": hall, "maps/ctf/hall.ent": []byte(bare), "race/routes/hall.route": fmt.Appendf(nil, route, "Packed")}),
		"maps/bad.bsp": hall, "maps/bad.route": []byte("race_route_add_end"),
	})
	for name, want := range map[string][]string{
		"maps/ctf.bsp":           {"\nclocks: DeFRaG timers, fast caps (red to blue and blue to red)\n"},
		"maps/hall.bsp":          {"\nclocks: the exit, KTX route \"Lane\"\n"},
		"maps/bare.bsp":          {"entities: from \"bare.ent\"\nclocks: none\n", "not supported: none", "map bare#b:", "\nclocks: KTX route \"Other\"\n"},
		"maps/bare.ent":          {"Entities: 2."},
		"both.zip":               {"\nclocks: the exit, KTX route \"Packed\"\n"},
		"race/routes/hall.route": {`route "Lane"`, "node: [-48 852 -33] to [48 948 81]"},
	} {
		expect(t, name, succeed(t, "check", filepath.Join(folder, name)), want...)
	}
	o := run(t, t.TempDir(), "check", filepath.Join(folder, "maps/bad.bsp"))
	expect(t, "a map beside a bad route", o.out+o.errors, "\nclocks: the exit\n", "bad.route:1: race_route_add_end belongs inside a route")
}

func TestATraceHasMoversOnlyIfItAsks(t *testing.T) {
	const trace = `{"ruleset": "quake", "map": "hall.bsp", "entities": %v, "start": {"origin": [384, 960, 32.03125], "on_ground": true}, "inputs": [[0.1, 0, 0, 0, 0]]}`
	for entities, height := range map[bool]string{false: ",32.03125,", true: ",47.03125,"} {
		folder := folderOf(t, contents{"hall.bsp": maptest.Sample(maptest.BSP29), "run.json": fmt.Appendf(nil, trace, entities)})
		expect(t, "a player on the lift", succeed(t, "sim", filepath.Join(folder, "run.json")), "\n1,384,960"+height)
	}
}
