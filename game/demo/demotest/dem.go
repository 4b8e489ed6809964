package demotest

import (
	"cmp"
	"fmt"
	"math"

	"wishdir/movement"
)

// The flags of protocol 999.
const (
	ShortAngles     = 0x2
	FloatAngles     = 0x4
	ThreeByteCoords = 0x8
	FloatCoords     = 0x10
	LongCoords      = 0x80
)

const (
	demPlayerEntity = 5
	demTime         = 7
	demStatus       = 15
	demBaseline     = 22
	demUpdate       = 128

	playerEntity = 1
)

// DEM returns a .dem, whose clock starts at 1. Positions wrap at ±4096 unless Flags widen them.
func (d Demo) DEM() []byte {
	moments := d.moments()
	file := buffer("-1\n")
	file.block(movement.Command{}, d.demStart(&moments[0]))
	for i := range moments {
		file.block(moments[i].command, d.demMessages(&moments[i], &moments[0]))
	}
	file.block(movement.Command{}, buffer{msgDisconnect})
	return file
}

func (b *buffer) block(view movement.Command, messages buffer) {
	b.u32(uint32(len(messages)))
	b.f32(view.Pitch, view.Yaw, 0)
	*b = append(*b, messages...)
}

func (d Demo) demStart(first *moment) (b buffer) {
	b.u8(msgPrint)
	b.text("Connected to " + d.Address + "\n")
	b.u8(msgLevelStart)
	if b.u32(uint32(cmp.Or(d.Protocol, 15))); d.Protocol == 999 {
		b.u32(d.Flags)
	}
	b.u8(1, 0) // one player, and no deathmatch
	b.text("A title", "maps/"+d.Map+".bsp", "progs/player.mdl", "", "misc/talk.wav", jumpSound, rocketSound, grenadeSound, "")
	b.u8(demPlayerEntity, playerEntity, 0, demBaseline, playerEntity, 0)
	b.filler(4)
	for _, x := range components(first.Origin) {
		d.demCoordinate(&b, x)
		b.filler(d.demAngleBytes())
	}
	b.u8(13, 0)
	b.text(d.Name)
	b.u8(msgPrint)
	b.text("\x01" + d.Name + ": " + d.Chat + "\n")
	return b
}

func (d Demo) demMessages(m, baseline *moment) (b buffer) {
	b.u8(demTime)
	b.f32(1 + m.seconds)
	if c := m.command; d.JoeQuake {
		b.u8(msgConsole)
		b.text(fmt.Sprintf("net_messagetimeout 300mk%d%d%d%d%d\n",
			when(c.Forward > 0, 1), when(c.Forward < 0, 1), 2+when(c.Side < 0, 1), 4+when(c.Side > 0, 1), when(c.Jump, 3)))
	}
	if m.teleport {
		b.u8(msgSetView)
		b.filler(3 * d.demAngleBytes())
	}
	b.demStatus(m)

	const hasYaw = 1 << 4
	origin, usual := components(m.Origin), components(baseline.Origin)
	flags := hasYaw
	for i := range origin {
		flags |= when(origin[i] != usual[i], 2<<i)
	}
	b.u8(demUpdate|flags, playerEntity)
	for i := range origin {
		if origin[i] != usual[i] {
			d.demCoordinate(&b, origin[i])
		}
		b.filler(when(i == 1, d.demAngleBytes()))
	}
	for _, sound := range m.sounds {
		b.u8(msgSound, 0, playerEntity<<3|4, 0, sound)
		for _, x := range origin {
			d.demCoordinate(&b, x)
		}
	}
	if m.burst.Health > 0 {
		for _, opening := range [][]int{{msgHurt, 0, int(m.burst.Health)}, {msgEffect, explosion}} {
			b.u8(opening...)
			for _, x := range components(m.burst.At) {
				d.demCoordinate(&b, x)
			}
		}
	}
	return b
}

func (b *buffer) demStatus(m *moment) {
	flags := when(m.OnGround, 1<<10)
	var steps []int
	for i, v := range components(m.Velocity) {
		if v != 0 {
			flags, steps = flags|32<<i, append(steps, int(v/16))
		}
	}
	b.u8(demStatus)
	b.u16(flags)
	b.u8(steps...)
	b.filler(4)
	b.u16(health)
	b.filler(6)
}

func (d Demo) demCoordinate(b *buffer, x float64) {
	switch {
	case d.Flags&FloatCoords != 0:
		b.f32(x)
	case d.Flags&LongCoords != 0:
		b.u32(uint32(int32(math.Round(x * 16))))
	case d.Flags&ThreeByteCoords != 0:
		b.u16(int(math.Floor(x)))
		b.u8(int((x - math.Floor(x)) * 255))
	case d.Protocol > 15:
		b.u16(int(math.Round(x * 8)))
	default:
		b.u16(int(x * 8))
	}
}

func (d Demo) demAngleBytes() int {
	if d.Flags&FloatAngles != 0 {
		return 4
	}
	return 1 + when(d.Flags&ShortAngles != 0, 1)
}
