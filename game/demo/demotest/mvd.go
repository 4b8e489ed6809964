package demotest

import "wishdir/movement"

// MVD returns an .mvd of d's level, with d in slot 0 and the others after it. Positions wrap at
// ±4096 without the extension Wide.
func (d Demo) MVD(others ...Demo) []byte {
	const toSome, toOne, toAll, longestWait = 3, 4, 6, 255
	start := d.quakeWorldStart(0, 0, 0, 0)
	var players [][]moment
	for slot, player := range append([]Demo{d}, others...) {
		player.introduce(&start, slot)
		players = append(players, player.moments())
	}
	var file buffer
	file.u8(0, toAll)
	file.sized(start)
	file.u8(0, toSome, 0, 0, 0, 0) // a side note
	file.sized(buffer{1, 0, 0, 0, 0x7f, 0, 0x7f})

	for now, written, left := 0, 0, len(players); left > 0; now++ {
		var b, hurts buffer
		for slot, moments := range players {
			for ; len(moments) > 0 && moments[0].millis() <= now; moments = moments[1:] {
				d.mvdState(&b, &moments[0], slot)
				var hurt buffer
				if d.quakeWorldHurt(&hurt, &moments[0]); len(hurt) > 0 {
					hurts.u8(0, toOne|slot<<3)
					hurts.sized(hurt)
				}
				left -= when(len(moments) == 1, 1)
			}
			players[slot] = moments
		}
		if len(b) > 0 || now-written == longestWait {
			d.quakeWorldEntities(&b)
			file.u8(now-written, toAll)
			file.sized(b)
			file, written = append(file, hurts...), now
		}
	}
	return file
}

func (d Demo) mvdState(b *buffer, m *moment, slot int) {
	const originAndView = 0x1f
	b.u8(qwPlayerState, slot)
	b.u16(originAndView)
	b.filler(1)
	d.quakeWorldPoint(b, m.Origin, false)
	b.u16(int(m.command.Pitch / movement.YawStep))
	b.u16(int(m.command.Yaw / movement.YawStep))
	d.quakeWorldEvents(b, m, slot, true)
}
