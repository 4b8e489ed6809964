package demofile

import (
	"math/bits"

	"wishdir/movement"
)

// The types of message that Quake and QuakeWorld have in common.
const (
	msgNothing    = 1
	msgDisconnect = 2
	msgSound      = 6
	msgPrint      = 8
	msgConsole    = 9
	msgSetView    = 10
	msgLevelStart = 11
	msgHurt       = 19
	msgEffect     = 23
	msgPause      = 24
	msgLevelOver  = 30
)

const jumpSoundName, rocketSoundName, grenadeSoundName = "player/plyrjmp8.wav", "weapons/sgun1.wav", "weapons/grenade.wav"

// A shape is the layout of a body that is only stepped over: a sum of plain bytes, coordinates,
// angles and closing strings. Zero stands for a body that is not known.
type shape uint16

const (
	coord  shape = 1 << 6
	angle  shape = 1 << 10
	str    shape = 1 << 12
	noBody shape = 1 << 15

	point = 3 * coord
	pose  = point + 3*angle
)

// sizes are a level's numbers of bytes in a coordinate and an angle.
type sizes struct{ coord, angle int }

var plainSizes = sizes{coord: 2, angle: 1}

func (c *cursor) stepOver(s shape, z sizes) {
	if s == 0 {
		c.fail(errUnknown)
	}
	c.skip(int(s%coord) + int(s%angle/coord)*z.coord + int(s%str/angle)*z.angle)
	for range s % noBody / str {
		c.text()
	}
}

// shapeOf looks the type kind up in table, which may end before it.
func shapeOf(table []shape, kind uint32) shape {
	if int(kind) < len(table) {
		return table[kind]
	}
	return 0
}

// count returns how many of mask's bits are set in flags.
func count(flags, mask uint32) int { return bits.OnesCount32(flags & mask) }

// eighths reads the usual two-byte coordinate.
func (c *cursor) eighths() float32 { return float32(c.s16()) / 8 }

// damage reads the body of msgHurt. Its point is of no use: for a rocket, most servers send the middle of the map.
func (c *cursor) damage(z sizes) int32 {
	damage := c.u8() + c.u8()
	c.stepOver(point, z)
	return int32(damage)
}

// explosionEffect is the kind of msgEffect that a rocket or a grenade makes.
const explosionEffect = 3

// firstName reads a list of names, and returns the first.
func (c *cursor) firstName() []byte {
	first := c.text()
	for name := first; len(name) > 0; {
		name = c.text()
	}
	return first
}

// A soundList finds the numbers of the jump's and the launchers' sounds among a level's.
type soundList struct{ count, jump, rocket, grenade uint32 }

// read reads a list of names, or the next part of one.
func (l *soundList) read(c *cursor) {
	for name := c.text(); len(name) > 0; name = c.text() {
		switch l.count++; string(name) {
		case jumpSoundName:
			l.jump = l.count
		case rocketSoundName:
			l.rocket = l.count
		case grenadeSoundName:
			l.grenade = l.count
		}
	}
}

// shotOf returns the launcher that makes sound, if one does.
func (l *soundList) shotOf(sound uint32) movement.Weapon {
	switch sound {
	case 0:
	case l.rocket:
		return movement.RocketLauncher
	case l.grenade:
		return movement.GrenadeLauncher
	}
	return movement.NoWeapon
}

func (l *soundList) isJump(sound uint32) bool { return sound == l.jump && sound != 0 }
