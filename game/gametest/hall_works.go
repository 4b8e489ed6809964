package gametest

import (
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

// AddWorks adds to m, which is maptest's hall in one of Quake's formats, some parts that move or are taken.
//
//	                x            y            z
//	train           −512…−192    472…584      its top at 0; it is 112 wide, and goes to and fro over the lava
//	door            −128…128     1008…1024    0…112; it slides along −x
//	its button      −400…−384    672…704      0…48
//	rocket launcher 60           700
//	hurt            −100…100     1500…1600    0…64; it takes 40 a second
func AddWorks(m *maptest.Map) {
	box := func(x0, x1, y0, y1, z0, z1 float64) *maptest.Box {
		return &maptest.Box{Low: movement.Vec{X: x0, Y: y0, Z: z0}, High: movement.Vec{X: x1, Y: y1, Z: z1}}
	}
	type keys = map[string]string
	m.Entities = append(m.Entities, []maptest.Entity{
		{Keys: keys{"classname": "func_train", "target": "west", "speed": "90"}, Model: box(-512, -400, 472, 584, -16, 0)},
		{Keys: keys{"classname": "path_corner", "targetname": "west", "target": "east", "origin": "-512 472 -16", "wait": "0.5"}},
		{Keys: keys{"classname": "path_corner", "targetname": "east", "target": "west", "origin": "-304 472 -16", "wait": "0.5"}},
		{Keys: keys{"classname": "func_door", "targetname": "bars", "angle": "180"}, Model: box(-128, 128, 1008, 1024, 0, 112)},
		{Keys: keys{"classname": "func_button", "target": "bars", "angle": "180", "wait": "3"}, Model: box(-400, -384, 672, 704, 0, 48)},
		{Keys: keys{"classname": "weapon_rocketlauncher", "origin": "60 700 0"}},
		{Keys: keys{"classname": "trigger_hurt", "dmg": "40"}, Model: box(-100, 100, 1500, 1600, 0, 64)},
	}...)
}
