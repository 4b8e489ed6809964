package terrain

import (
	"slices"
	"testing"

	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/levels"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

func block(x0, x1, y0, y1, z0, z1 float64) maptest.Box {
	return maptest.Box{Low: movement.Vec{X: x0, Y: y0, Z: z0}, High: movement.Vec{X: x1, Y: y1, Z: z1}}
}

// onMap puts a player on m at (0, 64) with their feet at 0, looking along +y.
func onMap(t *testing.T, ruleset movement.Ruleset, m maptest.Map) *shot {
	m.Entities = append(m.Entities, maptest.Entity{Keys: map[string]string{"classname": "info_player_deathmatch", "origin": "0 64 24"}})
	level, _ := gametest.OnHall(t, ruleset, false, "", func(hall *maptest.Map) { *hall = m })
	return newShot(level, ruleset, level.Spots[0], 480, 360)
}

// apart returns the greatest difference between the parts of a and b.
func apart(a, b paint.Color) float64 {
	return float64(max(a.R-b.R, b.R-a.R, a.G-b.G, b.G-a.G, a.B-b.B, b.B-a.B))
}

func TestAHopOnToALedgeChangesTheStoreysGradually(t *testing.T) {
	m := maptest.Map{Boxes: []maptest.Box{
		block(-128, 128, -64, 900, -32, 0), block(-128, 128, 200, 900, 0, 40),
		block(128, 400, -64, 900, -32, 72),                                           // comes within reach
		block(-400, -128, -64, 900, -400, -200), block(-400, -128, -64, 900, 80, 88), // a walkway that the cut rises past
	}}
	inBothGames(t, func(t *testing.T, ruleset movement.Ruleset) {
		s := onMap(t, ruleset, m)
		s.width, s.height = 160, 120
		s.look()
		places := [...]float64{224, -224}
		var first, last [len(places)]paint.Color
		var largest [len(places)]float64
		for tick := 0; s.Attempt.Seconds() < 1.6; tick++ {
			state := s.Attempt.State()
			s.step(control.Keys{Forward: state.Origin.Y < 230, Jump: state.Origin.Y > 90 && state.Origin.Y < 120}, 90)
			s.picture = s.canvas.Image()
			for i, x := range places {
				color := s.at(x, 416)
				if tick == 0 {
					first[i], last[i] = color, color
				}
				largest[i], last[i] = max(largest[i], apart(color, last[i])), color
			}
		}
		s.look()
		for i, x := range places {
			if whole := apart(first[i], last[i]); whole < 0.1 || largest[i] > whole/6 {
				t.Errorf("at x = %g the colour changes by %.2f, and by %.2f in one frame; want at least 0.1, and a sixth of it", x, whole, largest[i])
			}
			checkAlike(t, "the storey, once it has settled,", last[i], s.at(x, 416), 0.01)
		}
	})
}

func TestTheWayOnUnderALowRoofIsPlain(t *testing.T) {
	// A shaft leads down to a passage, and a high ledge stands beside it.
	m := maptest.Map{Boxes: []maptest.Box{
		block(-64, 64, 0, 160, -200, 0), block(-64, 64, 160, 600, -200, -168), block(-64, 64, 256, 600, -64, 512),
		block(-400, -64, 0, 600, -200, 512), block(64, 400, 0, 600, -200, 168),
	}}
	inBothGames(t, func(t *testing.T, ruleset movement.Ruleset) {
		s := onMap(t, ruleset, m).look()
		wall, shaft := s.at(-224, 416), s.at(32, 224)
		checkLuminance(t, "the passage", s.at(32, 416), wall, 2.2, unlimited)
		checkLuminance(t, "the passage", s.at(32, 416), shaft, 0.6, 0.95)
		checkLuminance(t, "the high ledge", s.at(224, 416), wall, 3, unlimited)
		checkWarm(t, "the high ledge", s.at(224, 416), true)
	})
}

func TestABeamIsNotDrawnAsAWall(t *testing.T) {
	m := maptest.Map{Boxes: []maptest.Box{
		block(-300, 300, 0, 128, -400, 0), block(-300, 300, 128, 600, -400, -380), block(-300, 300, 256, 320, 32, 512),
		{Low: movement.Vec{X: -300, Y: 128, Z: -380}, High: movement.Vec{X: 300, Y: 600, Z: -160}, Material: maptest.Water},
		block(-300, 300, 600, 700, -400, 512),
	}}
	inBothGames(t, func(t *testing.T, ruleset movement.Ruleset) {
		s := onMap(t, ruleset, m).look()
		brightest := func(y float64) (most paint.Color) {
			for x := -100.0; x < 100; x += 2 {
				for _, color := range [...]paint.Color{s.at(x, y-2), s.at(x, y), s.at(x, y+2)} {
					if luminance(color) > luminance(most) {
						most = color
					}
				}
			}
			return most
		}
		checkLuminance(t, "the water under the beam", s.at(-170, 288), s.at(-170, 416), 0.6, 0.95)
		checkLuminance(t, "the beam's line", brightest(256), brightest(600), 0.1, 0.5)
	})
}

func TestItemsShowOnlyWithTheirFloors(t *testing.T) {
	item := func(class, origin string) maptest.Entity {
		return maptest.Entity{Keys: map[string]string{"classname": class, "origin": origin}}
	}
	inBothGames(t, func(t *testing.T, ruleset movement.Ruleset) {
		level, _ := gametest.OnHall(t, ruleset, false, "", func(m *maptest.Map) {
			m.Entities = append(m.Entities, item("weapon_rocketlauncher", "-200 1100 16"), item("weapon_lightning", "200 1100 150"), item("weapon_grenadelauncher", "100 1300 16"))
		})
		for feet, want := range map[float64][]string{0: {"GL", "RL"}, 128: {"GL", "LG"}} {
			s := newShot(level, ruleset, levels.Spot{Feet: movement.Vec{Y: 1040, Z: feet}, Yaw: 90}, 1280, 720)
			names := func() []string {
				return slices.Sorted(slices.Values(slices.DeleteFunc(s.texts, func(text string) bool { return len(text) != 2 })))
			}
			if s.look(); !slices.Equal(names(), want) {
				t.Errorf("from %g the items are %q, want %q", feet, names(), want)
			}
			s.texts, s.canvas.Observe = nil, func(m paint.Mark) { s.texts = append(s.texts, m.Text) }
			if s.terrain.DrawCut(&s.canvas, &s.View, feet); !slices.Equal(names(), want) {
				t.Errorf("the overview at %g has %q, want %q", feet, names(), want)
			}
		}
	})
}

// pillars has a start, and three thin pillars that stand in water 200 units apart.
func pillars() maptest.Map {
	m := maptest.Map{Boxes: []maptest.Box{block(-128, 128, -400, 128, -200, 0), block(-300, 300, 128, 900, -200, -160)}}
	for y := 320.0; y < 800; y += 200 {
		m.Boxes = append(m.Boxes, block(-4, 4, y, y+32, -160, 0))
	}
	m.Boxes = append(m.Boxes, maptest.Box{Low: movement.Vec{X: -300, Y: 128, Z: -160}, High: movement.Vec{X: 300, Y: 900, Z: -32}, Material: maptest.Water})
	return m
}

func TestTheNextFootholdIsTheBrightestThing(t *testing.T) {
	inBothGames(t, func(t *testing.T, ruleset movement.Ruleset) {
		s := onMap(t, ruleset, pillars())
		for s.Attempt.State().Origin.Y < 170 {
			s.step(control.Keys{Forward: true, Jump: s.Attempt.State().Origin.Y > 135}, 90)
		}
		s.look()
		if !s.Foothold.Holds(s.View.Show(movement.Vec{Y: 336})) || s.Foothold.Holds(s.View.Show(movement.Vec{Y: 536})) {
			t.Errorf("the foothold's box is %v, want it round the first pillar alone", s.Foothold)
		}
		next, after, water := s.at(12, 336), s.at(12, 536), s.at(100, 436)
		if contrast(next, water) < 4.5 || contrast(after, water) < 2 || luminance(next) < 1.5*luminance(after) {
			t.Errorf("the room on the next pillar is %v, that on the one after %v, and the water %v", next, after, water)
		}
	})
}

func TestARecordingSaysWhichFootholdIsNext(t *testing.T) {
	level := onMap(t, movement.Quake, pillars()).Attempt.Level
	jumpAt := func(speed float64) *shot {
		s := newShot(level, movement.Quake, levels.Spot{Feet: movement.Vec{Y: 100}, Yaw: 90, Speed: speed}, 480, 360)
		s.step(control.Keys{Jump: true}, 90)
		return s
	}
	toSecond := jumpAt(690)
	for range 60 {
		toSecond.step(control.Keys{}, 90)
	}
	s := jumpAt(360)
	for _, y := range [...]float64{336, 536} {
		if s.look(); !s.Foothold.Holds(s.View.Show(movement.Vec{Y: y})) {
			t.Errorf("with %d samples ahead the box is %v, want it round the pillar at y = %g", len(s.Ahead), s.Foothold, y)
		}
		s.Ahead = toSecond.Attempt.Samples()[1:]
	}
}

func TestACrateOnThePlayersFloorIsNoFoothold(t *testing.T) {
	s := onMap(t, movement.Quake, maptest.Map{Boxes: []maptest.Box{block(-300, 300, 0, 900, -32, 0), block(-32, 32, 260, 324, 0, 32)}})
	for range 30 {
		if s.step(control.Keys{Forward: true}, 90); s.Foothold.W > 0 {
			t.Fatalf("at %v it is framed", s.Pose.Origin)
		}
	}
}
