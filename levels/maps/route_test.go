package maps_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"wishdir/levels/edition"
	"wishdir/levels/maps"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

const twoRoutes = `// the lane
race_set_teleport_flags_by_name exit RACEFLAG_TOUCH_RACEFAIL
race_route_add_start
	race_add_route_node 0 64 24 10 90 // only these angles count
	race_add_route_node 0 700 24 0 0
	race_set_node_size 200 8 64
	race_add_route_node 0 1500.5 -24 0 0
	race_set_route_name "The lane // all of it" "start\215finish \\"
	race_set_route_timeout 4000
	race_set_route_weapon_mode raceWeaponNo
	race_set_route_falsestart_mode raceFalseStartNo
race_route_add_end
race_route_add_start
	race_add_route_node 1 2 3 0 270
	race_add_route_node 0 0 0 0 0
	race_set_route_timeout 0
race_route_add_end
race_set_teleport_flags_by_name "way out" RACEFLAG_TOUCH_RACEEND
`

func vec(x, y, z float64) movement.Vec { return movement.Vec{X: x, Y: y, Z: z} }

func TestARouteFileReadsHoweverItWasSaved(t *testing.T) {
	marked := maps.MarkedTeleporters{Failing: []string{"exit"}, Finishing: []string{"way out"}}
	want := []maps.Route{
		{
			Name: "The lane // all of it", About: `start-finish \`, Start: maps.Start{Origin: vec(0, 64, 24), Yaw: 90}, Timeout: 999, Marked: marked,
			Nodes: []maps.Node{{Low: vec(-132, 664, -41), High: vec(132, 736, 81)}, {Low: vec(-48, 1452.5, -81), High: vec(48, 1548.5, 33)}},
		},
		{Start: maps.Start{Origin: vec(1, 2, 3), Yaw: -90}, Timeout: 20, Weapons: true, Marked: marked, Nodes: []maps.Node{{Low: vec(-48, -48, -57), High: vec(48, 48, 57)}}},
	}
	for _, text := range []string{twoRoutes, "\uFEFF" + strings.ReplaceAll(twoRoutes, "\n", " \r\n"), strings.TrimSpace(twoRoutes)} {
		got, err := maps.ParseRoutes("hall.route", []byte(text))
		if diff := cmp.Diff(want, got); diff != "" || err != nil {
			t.Errorf("%v (-want +got):\n%s", err, diff)
		}
	}
}

func TestOneFaultVoidsARouteFile(t *testing.T) {
	for _, c := range []struct{ old, with, want string }{
		{"race_set_node_size", "race_set_node_sise", `hall.route:6: "race_set_node_sise" is not an instruction; did you mean "race_set_node_size"`},
		{"200 8 64", "200 8", "hall.route:6: race_set_node_size must be followed by 3 words, not 2"},
		{"0 700 24", "0 7OO 24", `hall.route:5: "7OO" must be a number`},
		{"0 700 24", "0 nan 24", `hall.route:5: "nan" must be a number`},
		{"raceWeaponNo", "none", `hall.route:10: "none" must be one of raceWeaponNo`},
		{"race_route_add_end\nrace_route_add_start", "race_route_add_start", "hall.route:12: race_route_add_start belongs outside a route"},
		{"// the lane", "race_set_route_timeout 5", "hall.route:1: race_set_route_timeout belongs inside a route"},
		{"race_add_route_node 1 2 3 0 270", "", "hall.route:17: a route needs at least two nodes"},
		{"race_add_route_node 1 2 3 0 270", strings.Repeat("race_add_route_node 1 2 3 0 0\n", 20), "a route can have only 20 nodes"},
		{"race_route_add_end\nrace_set_teleport", "//", "hall.route: it is cut short"},
		{twoRoutes, "", "hall.route: it has no route"},
		{twoRoutes, strings.Repeat(twoRoutes, 11), "a map can have only 20 routes"},
		{"// the lane", strings.Repeat(" ", maps.MaxRouteBytes), "too large"},
	} {
		if got, err := maps.ParseRoutes("hall.route", []byte(strings.Replace(twoRoutes, c.old, c.with, 1))); got != nil || !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("got %d routes and %v, want none and %q", len(got), err, c.want)
		}
	}
}

func FuzzParseRoutes(f *testing.F) {
	f.Add([]byte(twoRoutes))
	f.Fuzz(func(t *testing.T, data []byte) {
		if routes, err := maps.ParseRoutes("a.route", data); (len(routes) == 0) == (err == nil) {
			t.Fatalf("got %v and %v", routes, err)
		}
	})
}

// thing returns an entity of class with model, which may be nil. pairs are its keys and their values.
func thing(model *maptest.Box, class string, pairs ...string) maptest.Entity {
	e := maptest.Entity{Keys: map[string]string{"classname": class}, Model: model}
	for i := 0; i < len(pairs); i += 2 {
		e.Keys[pairs[i]] = pairs[i+1]
	}
	return e
}

// stageWith returns a bare floor with entities on it, under setup.
func stageWith(t *testing.T, setup maps.Setup, entities ...maptest.Entity) *maps.Stage {
	t.Helper()
	source := maptest.Map{Boxes: []maptest.Box{{Low: vec(-999, -999, -16), High: vec(999, 999, 0)}}, Entities: append(entities, thing(nil, "info_player_start"))}
	m, err := maps.Parse("floor", source.Bytes(maptest.BSP29), nil)
	if err != nil {
		t.Fatal(err)
	}
	stage, err := m.Stage(setup)
	if err != nil {
		t.Fatal(err)
	}
	return stage
}

func TestARouteInAMapFollowsItsMarkers(t *testing.T) {
	start := thing(nil, "race_route_start", "origin", "0 0 24", "angle", "45", "race_route_start_yaw", "90", "race_route_name", "Up", "race_route_timeout", "7", "target", "a")
	first := thing(nil, "race_route_marker", "origin", "0 200 24", "targetname", "a", "target", "b")
	node := maps.Node{Low: vec(-48, 152, -33), High: vec(48, 248, 81)}
	for name, c := range map[string]struct {
		last maptest.Entity
		want []maps.Node // nil if the route is dropped
	}{
		"a marker":         {thing(nil, "race_route_marker", "targetname", "b", "size", "2 4 6"), []maps.Node{node, {Low: vec(-33, -34, -36), High: vec(33, 34, 28)}}},
		"nothing":          {thing(nil, "light"), []maps.Node{node}},
		"a teleporter":     {thing(nil, "trigger_custom_teleport", "targetname", "b", "race_flags", "2"), []maps.Node{node, {Low: vec(-18, -18, -34), High: vec(18, 18, 26)}}},
		"another class":    {thing(nil, "light", "targetname", "b"), nil},
		"the marker again": {thing(nil, "race_route_marker", "targetname", "b", "target", "a"), nil},
	} {
		stage := stageWith(t, maps.Usual(movement.QuakeWorld), start, first, c.last)
		want, unsupported := []maps.Route{{Name: "Up", Start: maps.Start{Origin: vec(0, 0, 24), Yaw: 90}, Nodes: c.want, Timeout: 7}}, []string(nil)
		if c.want == nil {
			want, unsupported = nil, []string{"race_route_start (a faulty route)"}
		}
		if diff := cmp.Diff(want, stage.Routes) + cmp.Diff(unsupported, stage.Unsupported); diff != "" {
			t.Errorf("ending in %s (-want +got):\n%s", name, diff)
		}
	}
}

func TestDoorsThatTouchAreOneDoor(t *testing.T) {
	// The map stores each model a unit smaller on every side, so doors that meet are 2 apart.
	leaf := func(x float64, pairs ...string) maptest.Entity {
		return thing(&maptest.Box{Low: vec(x, 100, 0), High: vec(x+64, 116, 64)}, "func_door", pairs...)
	}
	race := maps.Usual(movement.QuakeWorld)
	race.Race, race.NoDoors = true, true
	for name, c := range map[string]struct {
		setup maps.Setup
		doors []maptest.Entity
		shut  int
	}{
		"the last has a name":      {maps.Usual(movement.Quake), []maptest.Entity{leaf(0), leaf(64), leaf(128, "targetname", "a")}, 3},
		"the first must be shot":   {maps.Usual(movement.QuakeWorld), []maptest.Entity{leaf(0, "health", "1"), leaf(64)}, 2},
		"a unit apart":             {maps.Usual(movement.Quake), []maptest.Entity{leaf(0, "targetname", "a"), leaf(65)}, 1},
		"not touching the last":    {maps.Usual(movement.Quake), []maptest.Entity{leaf(0, "targetname", "a"), leaf(64), leaf(-64)}, 2},
		"the leader stands alone":  {maps.Usual(movement.Quake), []maptest.Entity{leaf(0, "targetname", "a", "spawnflags", "4"), leaf(64)}, 1},
		"none waits":               {maps.Usual(movement.Quake), []maptest.Entity{leaf(0), leaf(64)}, 0},
		"the first edition":        {maps.Setup{Ruleset: movement.Quake, Edition: edition.First}, []maptest.Entity{leaf(0, "targetname", "a"), leaf(64)}, 1},
		"a race keeps only marked": {race, []maptest.Entity{leaf(0, "targetname", "a", "race_flags", "4"), leaf(64)}, 1},
	} {
		for _, e := range []edition.Edition{min(c.setup.Edition, edition.Servers), c.setup.Edition} {
			c.setup.Edition = e
			if stage := stageWith(t, c.setup, c.doors...); stage.Doors != c.shut {
				t.Errorf("%s, in edition %d: %d wait for a switch, want %d", name, e, stage.Doors, c.shut)
			}
		}
	}
}

func TestAnEntFileReplacesAllTheEntities(t *testing.T) {
	const text = `// for racing
{ "classname" "worldspawn" "message" "Hall // race" }
{ "classname" "info_player_deathmatch" "origin" "8 64 24" }
{ "classname" "trigger_custom_teleport" "origin" "0 500 40" "size" "30 10 20" "target" "back" }
{ "classname" "info_teleport_destination" "targetname" "back" }
{ "classname" "func_wall" "model" "*2" }`
	data := maps.WithEntities(maptest.Sample(maptest.BSP29), []byte(text))
	m, err := maps.Parse("hall", data, nil)
	if err != nil {
		t.Fatal(err)
	}
	stage, _ := m.Stage(maps.Usual(movement.QuakeWorld))
	got := []any{m.Title, len(stage.Starts), len(stage.Triggers), stage.Triggers[0].Low, stage.Triggers[0].High, stage.World.Blocked(movement.QuakeWorld, vec(300, 1608, 40))}
	if diff := cmp.Diff([]any{"Hall // race", 1, 1, vec(-32, 488, 18), vec(32, 512, 62), true}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if onWindows := "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n") + "\r\n"; maps.HashOf(maps.WithEntities(maptest.Sample(maptest.BSP29), []byte(onWindows))) != m.Hash {
		t.Error("the same text with other line ends makes another map")
	}
}
