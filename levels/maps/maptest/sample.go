package maptest

import "wishdir/movement"

// Sample returns the .bsp of [Hall].
func Sample(format Format) []byte { return Hall(format).Bytes(format) }

// Hall returns a map titled "The Test Hall", with the entities of the game that uses format. Inside its walls it spans
// x −512 to 512 and y 0 to 2048, with the floor at z 0 and the sky at z 384. The lane from x −128 to 128 is
// clear: holding forward from the first start crosses every timer and the finish.
//
//	                x            y             z
//	first start     0            64            on the floor, facing +y
//	second start    −352         64            the same, in line with the pit
//	lava pit        −512…−192    448…608       lava from −96 to −32; a running jump clears it
//	pool            192…448      320…640       water from −128 to −8
//	stairs          −448…−320    768…1024      eight steps of 16, rising along +y
//	walkway         −512…512     1024…1152     112…128
//	lift            320…448      896…1024      stands lowered, with its top at 8
//	pad or pusher   −448…−384    1280…1344     0…16; it throws along −y, on to the walkway
//	teleporter      384…448      1344…1408     0…96; it leads to (256, 128), facing −x
//	hump            160…288      1280…1536     a patch, 48 high in the middle (Quake III)
//	slick floor     −448…−192    1472…1728     (Quake III)
//	door            192…448      1600…1616     0…128; it has a targetname, so it stands shut
//	player clip     448…512      1664…1792     0…64
//	start timer     −512…512     192…224       (Quake III)
//	checkpoints     −512…512     704…736 and 1216…1248 (Quake III)
//	finish          −512…512     1856…1888     trigger_changelevel, or the stop timer
func Hall(format Format) Map {
	m := Map{World: keys{"message": "The Test Hall"}, Boxes: hallBoxes()}
	m.Entities = []Entity{
		{keys{"classname": "info_player_start", "origin": "0 64 24", "angle": "90"}, nil},
		{keys{"classname": "info_player_deathmatch", "origin": "-352 64 24", "angle": "90"}, nil},
		{keys{"classname": "func_plat", "height": "120"}, new(box(320, 448, 896, 1024, 112, 128, Solid))},
		{keys{"classname": "func_door", "targetname": "gate", "angle": "-1"}, new(box(192, 448, 1600, 1616, 0, 128, Solid))},
		{keys{"classname": "trigger_teleport", "target": "exit"}, new(box(384, 448, 1344, 1408, 0, 96, Solid))},
	}
	pad := box(-448, -384, 1280, 1344, 0, 16, Solid)
	line := func(y float64) *Box { return new(box(-512, 512, y, y+32, 0, 384, Solid)) }
	if format != IBSP {
		m.Entities = append(m.Entities,
			Entity{keys{"classname": "info_teleport_destination", "targetname": "exit", "origin": "256 128 0", "angle": "180"}, nil},
			Entity{keys{"classname": "trigger_push", "angles": "-75 270 0", "speed": "62"}, &pad},
			Entity{keys{"classname": "trigger_changelevel", "map": "next"}, line(1856)},
		)
		return m
	}
	m.Entities = append(m.Entities,
		Entity{keys{"classname": "misc_teleporter_dest", "targetname": "exit", "origin": "256 128 26", "angle": "180"}, nil},
		Entity{keys{"classname": "trigger_push", "target": "apex"}, &pad},
		Entity{keys{"classname": "target_position", "targetname": "apex", "origin": "-416 1184 256"}, nil},
	)
	timer := func(class, name string, y float64) {
		m.Entities = append(m.Entities,
			Entity{keys{"classname": "trigger_multiple", "target": name}, line(y)},
			Entity{keys{"classname": class, "targetname": name}, nil},
		)
	}
	timer("target_startTimer", "start", 192)
	timer("target_checkpoint", "first", 704)
	timer("target_checkpoint", "second", 1216)
	timer("target_stopTimer", "stop", 1856)
	row := func(y, z float64) []movement.Vec {
		return []movement.Vec{{X: 160, Y: y, Z: z}, {X: 224, Y: y, Z: z}, {X: 288, Y: y, Z: z}}
	}
	m.Patches = []Patch{{Rows: [][]movement.Vec{row(1280, 0), row(1408, 96), row(1536, 0)}}}
	return m
}

type keys = map[string]string

func box(x0, x1, y0, y1, z0, z1 float64, material Material) Box {
	return Box{movement.Vec{X: x0, Y: y0, Z: z0}, movement.Vec{X: x1, Y: y1, Z: z1}, material}
}

func hallBoxes() []Box {
	const bottom = -192
	floor := func(x0, x1, y0, y1, top float64) Box { return box(x0, x1, y0, y1, bottom, top, Solid) }
	boxes := []Box{
		floor(-576, -512, -64, 2112, 384), floor(512, 576, -64, 2112, 384), // the walls
		floor(-512, 512, -64, 0, 384), floor(-512, 512, 2048, 2112, 384),
		box(-576, 576, -64, 2112, 384, 448, Sky),

		floor(-192, 192, 0, 2048, 0),

		floor(-512, -192, 0, 448, 0),
		floor(-512, -192, 448, 608, -96), box(-512, -192, 448, 608, -96, -32, Lava),
		floor(-512, -192, 608, 1472, 0),
		floor(-512, -448, 1472, 1728, 0), box(-448, -192, 1472, 1728, bottom, 0, Slick),
		floor(-512, -192, 1728, 2048, 0),

		floor(192, 512, 0, 320, 0),
		floor(192, 448, 320, 640, -128), box(192, 448, 320, 640, -128, -8, Water), floor(448, 512, 320, 640, 0),
		floor(192, 512, 640, 2048, 0),

		box(-512, 512, 1024, 1152, 112, 128, Solid),
		box(448, 512, 1664, 1792, 0, 64, Clip),
	}
	for step := range 8 {
		y := float64(768 + 32*step)
		boxes = append(boxes, box(-448, -320, y, y+32, 0, float64(16*(step+1)), Solid))
	}
	return boxes
}
