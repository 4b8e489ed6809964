package demotest

import "wishdir/movement"

// The flags of QuakeWorld's extensions.
const (
	Alpha  = 0x8 // of FTEX
	Wide   = 0x8000
	Tint   = 0x80000
	Chunks = 0x20000000

	FloatPositions = 0x1 // of MVD1
	TeleportByte   = 0x2
)

// The types of message that Quake and QuakeWorld have in common.
const (
	msgDisconnect = 2
	msgSound      = 6
	msgPrint      = 8
	msgConsole    = 9
	msgSetView    = 10
	msgLevelStart = 11
	msgHurt       = 19
	msgEffect     = 23

	explosion = 3 // a kind of effect
)

const (
	qwPlayerList  = 40
	qwPlayerState = 42
	qwModels      = 45
	qwSounds      = 46
	qwEntities    = 47
)

// quakeWorldStart returns the messages that open a level. The recorder is as the format has it.
func (d Demo) quakeWorldStart(recorder ...int) (b buffer) {
	b.u8(msgLevelStart)
	if d.FTEX != 0 {
		b = append(b, "FTEX"...)
		b.u32(d.FTEX)
	}
	if d.MVD1 != 0 {
		b = append(b, "MVD1"...)
		b.u32(d.MVD1)
	}
	b.u32(28)
	b.u32(1)
	b.text("qw")
	b.u8(recorder...)
	b.text("A title")
	get := d.Rules.Get
	b.f32(get(movement.Gravity), get(movement.StopSpeed), get(movement.MaxSpeed), 500,
		get(movement.Accelerate), 0.7, 10, get(movement.Friction), 4, 1)
	b.u8(msgConsole)
	b.text(`fullserverinfo "\hostname\` + d.Address + `\map\` + d.Map + d.Settings + "\"\n")
	b.u8(qwSounds, 0)
	b.text("misc/talk.wav", "")
	b.u8(1, qwSounds, 1)
	b.text(jumpSound, rocketSound, grenadeSound, "")
	b.u8(0, qwModels, 0)
	b.text("maps/"+d.Map+".bsp", "progs/player.mdl", "")
	b.u8(0)
	return b
}

// introduce writes the name of the player in slot, and what they say.
func (d Demo) introduce(b *buffer, slot int) {
	b.u8(qwPlayerList, slot, 1, 0, 0, 0)
	b.text(`\*ip\` + d.Address + `\name\` + d.Name)
	b.u8(msgPrint, 3)
	b.text(d.Name + ": " + d.Chat + "\n")
}

func (d Demo) quakeWorldPoint(b *buffer, point movement.Vec, asFloats bool) {
	for _, x := range components(point) {
		if asFloats || d.FTEX&Wide != 0 {
			b.f32(x)
		} else {
			b.u16(int(x * 8))
		}
	}
}

// quakeWorldEvents writes a moment's sounds and teleport.
func (d Demo) quakeWorldEvents(b *buffer, m *moment, slot int, namesSlot bool) {
	for _, sound := range m.sounds {
		b.u8(msgSound)
		b.u16((slot+1)<<3 | 4)
		b.u8(sound)
		d.quakeWorldPoint(b, m.Origin, false)
	}
	if m.teleport {
		if b.u8(msgSetView); namesSlot {
			b.u8(slot)
		}
		b.filler(3 + when(d.FTEX&Wide != 0, 3))
	}
}

// quakeWorldHurt writes any explosion that hurt the player at a moment, and its damage.
func (d Demo) quakeWorldHurt(b *buffer, m *moment) {
	if m.burst.Health > 0 {
		b.u8(msgHurt, 0, int(m.burst.Health))
		d.quakeWorldPoint(b, movement.Vec{}, false)
		b.u8(msgEffect, explosion)
		d.quakeWorldPoint(b, m.burst.At, false)
	}
}

// quakeWorldEntities writes an entity that has moved.
func (d Demo) quakeWorldEntities(b *buffer) {
	b.u8(qwEntities)
	b.u16(0xe00 | 70)
	d.quakeWorldPoint(b, movement.Vec{X: 1, Y: 2, Z: 3}, d.MVD1&FloatPositions != 0)
	b.u16(0)
}
