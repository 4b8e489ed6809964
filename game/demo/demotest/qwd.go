package demotest

import "wishdir/movement"

const (
	// QWDSlot is the recorder's.
	QWDSlot = 3

	firstCommand = 1000
	firstSecond  = 10
)

// QWD returns a .qwd. An idle command, which leads to the first sample, comes before the ticks'.
// Positions wrap at ±4096 unless an extension makes them floats.
func (d Demo) QWD() []byte {
	var file buffer
	file.f32(firstSecond)
	file.u8(2)
	file.u32(firstCommand)
	file.u32(0)
	start := d.quakeWorldStart(QWDSlot + when(d.Spectator, 128))
	d.introduce(&start, QWDSlot)
	file.packet(firstSecond, 0, start)

	moments := d.moments()
	file.command(firstSecond, moments[0].command)
	played := firstCommand
	for i := range len(moments) + d.Ping {
		if i < len(moments) {
			for k := range moments[i].played {
				file.command(firstSecond+moments[i].seconds, moments[i].played[k].Command)
			}
		}
		if i >= d.Ping {
			m := &moments[i-d.Ping]
			played += len(m.played)
			file.packet(firstSecond+m.seconds, played-d.CommandOffset, d.qwdMessages(m))
		}
	}
	file.f32(firstSecond + moments[len(moments)-1].seconds)
	file.u8(1)
	file.sized(buffer("\xff\xff\xff\xff\x02EndOfDemo\x00"))
	return file
}

func (b *buffer) command(seconds float64, c movement.Command) {
	b.f32(seconds)
	b.u8(0, millis(c.Seconds))
	b.filler(3)
	b.f32(c.Pitch, c.Yaw, 0)
	b.u16(int(c.Forward))
	b.u16(int(c.Side))
	b.u16(0)
	b.u8(when(c.Jump, 2) | when(c.Fire, 1))
	b.filler(13)
}

func (b *buffer) packet(seconds float64, acknowledged int, messages buffer) {
	b.f32(seconds)
	b.u8(1)
	b.u32(uint32(8 + len(messages)))
	b.u32(uint32(acknowledged))
	b.u32(uint32(acknowledged) | 1<<31)
	*b = append(*b, messages...)
}

func (d Demo) qwdMessages(m *moment) (b buffer) {
	alpha := d.FTEX&Alpha != 0
	flags := when(alpha, 0x8000)
	for i, v := range components(m.Velocity) {
		flags |= when(int(v) != 0, 4<<i)
	}
	b.u8(qwPlayerState, QWDSlot)
	if b.u16(flags); alpha {
		b.u8(2)
	}
	d.quakeWorldPoint(&b, m.Origin, d.MVD1&FloatPositions != 0)
	b.filler(1)
	for _, v := range components(m.Velocity) {
		if int(v) != 0 {
			b.u16(int(v))
		}
	}
	b.filler(when(alpha, 1))
	d.quakeWorldEvents(&b, m, QWDSlot, d.MVD1&TeleportByte != 0)
	d.quakeWorldHurt(&b, m)
	d.quakeWorldEntities(&b)
	return b
}
