package line_test

import (
	"os"
	"slices"
	"testing"

	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/game/ledger"
	"wishdir/game/line"
	"wishdir/game/line/explain"
	"wishdir/game/line/way"
	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

type keys = map[string]string

func box(x0, x1, y0, y1, z0, z1 float64) *maptest.Box {
	return &maptest.Box{Low: movement.Vec{X: x0, Y: y0, Z: z0}, High: movement.Vec{X: x1, Y: y1, Z: z1}}
}

// A passage is a walled one along +y, from 0 to 2,000 and 256 wide, that is crossed from y 64 to y 1,500.
type passage struct {
	// The floor has a pit from y 600 that is gap long, and beyond that is at the height far.
	gap, far float64
	boxes    []*maptest.Box
	entities []maptest.Entity
}

func (c passage) problem(t *testing.T, ruleset movement.Ruleset) line.Problem {
	level, _ := gametest.OnHall(t, ruleset, false, "", func(m *maptest.Map) {
		m.Patches, m.Boxes, m.Entities = nil, nil, slices.Concat(m.Entities[:1], c.entities)
		for _, b := range append(c.boxes, box(-128, 128, 0, 600, -64, 0), box(-128, 128, 600+c.gap, 2000, -64, c.far), box(-160, 160, -32, 2032, 640, 672),
			box(-160, -128, -32, 2032, -64, 640), box(128, 160, -32, 2032, -64, 640), box(-128, 128, -32, 0, -64, 640), box(-128, 128, 2000, 2032, -64, 640)) {
			m.Boxes = append(m.Boxes, *b)
		}
	})
	p := line.FromStart(level, level.Standard(ruleset), control.StandardMoves())
	p.Landing = &movement.Vec{Y: max(1500, 700+c.gap), Z: c.far + movement.FeetDepth}
	return p
}

// door fills the passage at y, and sinks. more are further keys and their values.
func door(y float64, more ...string) maptest.Entity {
	return entity("func_door", box(-128, 128, y, y+16, 0, 640), append([]string{"angle", "-2", "speed", "400", "wait", "8", "lip", "1"}, more...)...)
}

// button is on the wall at +x.
func button(y float64, more ...string) maptest.Entity {
	return entity("func_button", box(116, 128, y, y+32, 16, 48), append([]string{"angle", "0"}, more...)...)
}

func entity(class string, model *maptest.Box, more ...string) maptest.Entity {
	e := maptest.Entity{Keys: keys{"classname": class}, Model: model}
	for pair := range slices.Chunk(more, 2) {
		e.Keys[pair[0]] = pair[1]
	}
	return e
}

var (
	bothGames = []movement.Ruleset{movement.Quake, movement.QuakeWorld, movement.VQ3, movement.CPM}
	quake3    = bothGames[2:]
)

func TestFindsItsWayThroughAMovingMap(t *testing.T) {
	type entities = []maptest.Entity
	ferry := func(class, a, b string) entities {
		return entities{
			entity("func_train", box(-96, 96, 610, 800, -16, 0), "target", "far", "speed", "300"),
			entity(class, nil, "targetname", "near", "target", "far", "origin", a, "wait", "0.5"), entity(class, nil, "targetname", "far", "target", "near", "origin", b, "wait", "0.5"),
		}
	}
	for name, c := range map[string]struct {
		passage
		rulesets []movement.Ruleset
		says     string
	}{
		"a door that opens slowly": {passage{entities: entities{door(700, "speed", "150")}}, bothGames, ""},
		"a button":                 {passage{entities: entities{door(700, "targetname", "a"), button(200, "target", "a")}}, bothGames, "press a button"},
		"a button behind a door": {passage{entities: entities{
			door(400, "targetname", "a"), door(1100, "targetname", "b"), button(8, "target", "a"), button(600, "target", "b"),
		}}, bothGames, "press 2 buttons"},
		"a counter": {passage{entities: entities{
			door(700, "targetname", "a"), button(200, "target", "n"), button(500, "target", "n"), entity("trigger_counter", nil, "targetname", "n", "target", "a"),
		}}, bothGames[:2], "press 2 buttons"},
		"a trigger in a corner": {passage{entities: entities{door(700, "targetname", "a"), entity("trigger_multiple", box(-128, -96, 0, 32, 0, 64), "target", "a")}}, bothGames, ""},
		"a lift":                {passage{far: 400, entities: entities{entity("func_plat", box(-64, 64, 472, 600, 384, 400), "height", "392")}}, bothGames, "ride a lift"},
		"a floor that a button raises": {passage{far: 400, entities: entities{
			entity("func_door", box(-128, 128, 440, 600, -392, 8), "angle", "-1", "targetname", "a", "speed", "200"), button(500, "target", "a"),
		}}, bothGames, "press a button and ride a moving floor"},
		"a bridge": {passage{gap: 1000, entities: entities{
			entity("func_door", box(-128, 128, 600, 1600, -416, -400), "angle", "-1", "lip", "-384", "targetname", "a", "speed", "400", "wait", "9"), button(100, "target", "a"),
		}}, bothGames[:2], "press a button"},
		"a train of Quake's":     {passage{gap: 1200, entities: ferry("path_corner", "-96 610 -16", "-96 1600 -16")}, bothGames[:2], "ride a moving platform"},
		"a train of Quake III's": {passage{gap: 1200, entities: ferry("path_corner", "0 0 0", "0 990 0")}, quake3, "ride a moving platform"},
		"a launcher":             {passage{far: 180, entities: entities{entity("weapon_rocketlauncher", nil, "origin", "-90 30 24")}}, bothGames, "ick up the rocket launcher"},
		"one rocket from a giver": {passage{far: 180, entities: entities{
			entity("trigger_multiple", box(96, 128, 0, 32, 0, 64), "target", "give"), entity("target_give", nil, "targetname", "give", "target", "gun"),
			entity("weapon_rocketlauncher", nil, "origin", "0 1900 300", "targetname", "gun", "count", "1"),
		}}, quake3, "ick up the rocket launcher"},
	} {
		if testing.Short() {
			c.rulesets = c.rulesets[:1]
		}
		for _, ruleset := range c.rulesets {
			t.Run(name+"/"+ruleset.String(), func(t *testing.T) {
				p := c.problem(t, ruleset)
				result := fastest(t, &p, line.Budget{Fastest: 2_500_000, Enough: 1})
				how, err := explain.How(p.Play(result), nil)
				gametest.Must(t, err)
				t.Logf("%.2f s: %s", result.Seconds, how)
				gametest.Says(t, "how", how, c.says)
			})
		}
	}
}

func TestAGuideIsFollowedToItsButton(t *testing.T) {
	p := passage{entities: []maptest.Entity{door(700, "targetname", "a"), button(200, "target", "a")}}.problem(t, movement.QuakeWorld)
	p.Guide = []movement.Vec{{X: 100, Y: 216, Z: 24}, {Y: 300, Z: 24}, *p.Landing}
	fastest(t, &p, line.Budget{Fastest: 400_000, Enough: 1})
}

func TestHasteThatIsPickedUpIsStrafedFor(t *testing.T) {
	found := passage{entities: []maptest.Entity{entity("item_haste", nil, "origin", "0 64 24")}}.problem(t, movement.VQ3)
	given := passage{}.problem(t, movement.VQ3)
	levels.Gear{Haste: true}.Give(&given.Start, movement.VQ3)
	budget := line.Budget{Fastest: 250_000}
	l := fastest(t, &found, budget)
	gametest.Near(t, "the seconds", l.Seconds, fastest(t, &given, budget).Seconds, 0.05)
	how, err := explain.How(found.Play(l), nil)
	gametest.Must(t, err)
	gametest.Says(t, "how", how, "pick up haste")
}

func TestItNeverFiresAnEmptyWeapon(t *testing.T) {
	p := passage{entities: []maptest.Entity{entity("weapon_rocketlauncher", nil, "origin", "0 64 24", "count", "1", "wait", "99")}}.problem(t, movement.CPM)
	ticks := gametest.TicksOf(p.Play(fastest(t, &p, line.Budget{Fastest: 400_000})))
	clicks := func(tick ledger.Tick) bool {
		return tick.Command.Fire && tick.Before.Loaded() == 0 && tick.Before.Reload <= 0
	}
	gametest.Equal(t, "it clicks", slices.ContainsFunc(ticks, clicks), false)
}

func TestAMissNamesADoorThatStaysShut(t *testing.T) {
	shot, wall := []maptest.Entity{door(700, "targetname", "a"), button(200, "target", "a", "health", "1")}, []*maptest.Box{box(-128, 128, 700, 716, 0, 640)}
	for name, c := range map[string]struct {
		passage
		guided, want bool
	}{
		"a button to shoot":     {passage{entities: shot}, false, true},
		"the same, on a guide":  {passage{entities: shot}, true, true},
		"a wall behind a door":  {passage{entities: []maptest.Entity{door(400)}, boxes: wall}, false, false},
		"a door behind a wall":  {passage{entities: []maptest.Entity{door(900, "targetname", "a")}, boxes: wall}, false, false},
		"a door with no switch": {passage{entities: shot[:1]}, false, true},
	} {
		p := c.problem(t, movement.QuakeWorld)
		if c.guided {
			p.Guide = []movement.Vec{*p.Landing}
		}
		result, err := line.New(p).Run(line.Budget{Fastest: 80_000}, nil)
		gametest.Must(t, err)
		gametest.Equal(t, name, result.Nearest.AtShutDoor, c.want)
	}
}

// howOn returns the words for the first line on level between the feet from and to.
func howOn(t *testing.T, level *levels.Level, from, to movement.Vec) string {
	p := line.FromStart(level, level.Standard(level.Ruleset), control.StandardMoves())
	p.Start, p.Landing = level.Spawn(level.Ruleset, levels.Spot{Feet: from}), new(to.Add(movement.Vec{Z: movement.FeetDepth}))
	words, err := explain.How(p.Play(fastest(t, &p, anyLine)), nil)
	gametest.Must(t, err)
	return words
}

func TestRidesInTheYard(t *testing.T) {
	data, err := os.ReadFile("../../movement/testdata/yard/yard.bsp")
	gametest.Must(t, err)
	m, err := maps.Parse("yard", data, nil)
	gametest.Must(t, err)
	yard := gametest.OnMap(t, m, movement.CPM)
	gametest.Says(t, "how", howOn(t, yard, movement.Vec{X: -200}, movement.Vec{X: 200, Z: 200}), "ride a lift")
	gametest.Says(t, "how", howOn(t, yard, movement.Vec{X: -200, Y: 2048}, movement.Vec{X: 380, Y: 2200, Z: 118}), "ride a moving platform")
}

func TestFindsItsWayThroughRealMovingMaps(t *testing.T) {
	gametest.Slow(t)
	for _, c := range []struct {
		name     string
		from, to movement.Vec // feet
		says     string
	}{
		{"dm3", movement.Vec{X: 624, Y: 690, Z: -284}, movement.Vec{X: 512, Y: 790, Z: 192}, "lift"},
		{"dm2", movement.Vec{X: 1960, Y: -1020, Z: 320}, movement.Vec{X: 1400, Y: -1020, Z: 320}, "moving platform"},
	} {
		gametest.Says(t, c.name, howOn(t, realLevels(t, c.name, movement.QuakeWorld, nil)[0], c.from, c.to), c.says)
	}
}

// The exit of lq1m1 is behind doors that count buttons.
func TestWorksOutTheButtonsOfARealLevel(t *testing.T) {
	gametest.Slow(t)
	level := realLevels(t, "lq1m1", movement.Quake, nil)[0]
	w, err := way.New(level, level.Standard(movement.Quake), level.Spawn(movement.Quake, level.Spots[0]), way.Goals(level, 0, false)).Find(nil)
	gametest.Must(t, err)
	gametest.Equal(t, "it is whole", w.Whole, true)
	gametest.AtLeast(t, "its errands", w.Points[len(w.Points)-1].Errands, 5)
}
