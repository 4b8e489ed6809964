package demofile

import (
	"errors"
	"fmt"

	"wishdir/movement"
)

// The types of message that are Quake's alone.
const (
	demPlayerEntity = 5
	demTime         = 7
	demStatus       = 15
	demBaseline     = 22
	demFinale       = 31
	demCutscene     = 34
	demLongBaseline = 42
	demLongStatic   = 43
	demLocalSound   = 56
	demFirstUpdate  = 128
)

const (
	originalProtocol = 15
	fitzProtocol     = 666
	flaggedProtocol  = 999
)

// The flags of protocol 999.
const (
	shortAngles     = 0x2
	floatAngles     = 0x4
	threeByteCoords = 0x8
	floatCoords     = 0x10
	longCoords      = 0x80
)

var (
	errFTE     = errors.New("a demo with FTE's extensions, which vkQuake and QSS use too, cannot be read: record it again after cl_nopext 1 in the console")
	errDialect = errors.New("a dialect of protocol 15 cannot be read: record it in an engine that has sv_protocol 666")
)

var demShapes = [...]shape{
	1: noBody, 2: noBody, 3: 5, 4: 4, 8: str, 10: 3 * angle, 12: 1 + str, 13: 1 + str, 14: 3, 16: 2, 17: 2,
	18: 5 + point, 20: 4 + pose, 25: 1, 26: str, 27: noBody, 28: noBody, 29: 3 + point,
	30: noBody, 31: str, 32: 2, 33: noBody, 34: str, 37: str, 40: noBody, 41: 6, 44: 4 + point, 52: str,
}

const beam = 2 + 2*point

var demEffectShapes = [...]shape{point, point, point, point, point, beam, beam, point, point, beam, point, point, 2 + point, beam}

// A demLevel is what a level start sets or clears.
type demLevel struct {
	sizes
	protocol, flags uint32
	sounds          soundList
	singlePlayer    bool
	paused, over    bool
}

func (d *demReader) message(c *cursor) {
	kind := c.u8()
	switch kind {
	case demPlayerEntity:
		d.entity = c.u16()
	case msgSound:
		d.sound(c)
	case demTime:
		time := c.f32()
		if !within(time, maxReading) {
			c.fail(errNumber)
		}
		d.next.Time, d.hasTime = float64(time), true
	case msgConsole:
		// They are the keys of the server's machine, which is the player's only when they are alone.
		if keys, ok := joeQuakeKeys(c.text()); ok && d.singlePlayer {
			d.next.Keys, d.HasKeys = keys, true
		}
	case msgLevelStart:
		d.levelStart(c)
	case demStatus:
		d.status(c)
	case demBaseline, demLongBaseline:
		entity := c.u16()
		d.baselines[entity] = d.baseline(c, kind == demLongBaseline)
	case demLongStatic:
		d.baseline(c, true)
	case msgEffect:
		d.effect(c)
	case msgHurt:
		if damage := c.damage(d.sizes); c.err == nil {
			d.pending |= KnockedBack
			d.noteHit(len(d.Samples), damage)
		}
	case msgPause:
		d.paused = c.u8() != 0
	case demLocalSound:
		c.skip(1 + count(c.u8(), 16))
	default:
		if kind >= demFirstUpdate {
			d.update(c, kind-demFirstUpdate)
			return
		}
		c.stepOver(shapeOf(demShapes[:], kind), d.sizes)
		d.pending |= markIf(kind == msgSetView, Teleported)
		d.over = d.over || kind == msgLevelOver || kind == demFinale || kind == demCutscene
	}
}

func (d *demReader) levelStart(c *cursor) {
	level := demLevel{sizes: plainSizes, protocol: c.u32()}
	switch level.protocol {
	case originalProtocol, fitzProtocol:
	case flaggedProtocol:
		level.flags = c.u32()
	case tagFTEX, tagFTE2:
		c.fail(errFTE)
	default:
		c.fail(fmt.Errorf("a Quake demo of protocol %d cannot be read: record it again after sv_protocol 15, 666 or 999 in the console, or in DarkPlaces sv_protocolname quake", level.protocol))
	}
	if level.flags&(floatCoords|longCoords) != 0 {
		level.coord = 4
	} else if level.flags&threeByteCoords != 0 {
		level.coord = 3
	}
	if level.flags&floatAngles != 0 {
		level.angle = 4
	} else if level.flags&shortAngles != 0 {
		level.angle = 2
	}
	level.singlePlayer = c.u8() <= 1 // the most players allowed
	c.stepOver(1+str, level.sizes)
	file := c.firstName()
	level.sounds.read(c)
	if c.err != nil {
		return
	}
	if err := d.addLevel(Level{Map: mapName(string(file)), Rules: movement.Quake.Rules()}); err != nil {
		c.fail(err)
	}
	if d.Protocol == 0 {
		d.Protocol = int(level.protocol)
	}
	d.demLevel, d.pending, d.next.Keys, d.hasTime, d.hasOrigin = level, 0, 0, false, false
	clear(d.baselines)
}

func (d *demReader) coordinate(c *cursor) float32 {
	switch {
	case d.flags&floatCoords != 0:
		return c.f32()
	case d.flags&longCoords != 0:
		return float32(int32(c.u32())) / 16
	case d.flags&threeByteCoords != 0:
		return float32(c.s16()) + float32(c.u8())/255
	}
	return c.eighths()
}

func (d *demReader) sound(c *cursor) {
	const volumeAndReach, longEntity, longSound = 1 | 2, 8, 16
	flags := c.u8()
	c.skip(count(flags, volumeAndReach))
	entity := c.u16()
	if flags&longEntity != 0 {
		c.skip(1)
	} else {
		entity >>= 3
	}
	sound := c.u8()
	if flags&longSound != 0 {
		sound |= c.u8() << 8
	}
	switch c.stepOver(point, d.sizes); {
	case c.err != nil || entity != d.entity:
	case d.sounds.isJump(sound):
		d.JumpSounds, d.pending = d.JumpSounds+1, d.pending|JumpSound
	default:
		d.noteShot(len(d.Samples), d.sounds.shotOf(sound))
	}
}

func (d *demReader) effect(c *cursor) {
	if kind := c.u8(); kind != explosionEffect {
		c.stepOver(shapeOf(demEffectShapes[:], kind), d.sizes)
	} else if origin := [3]float32{d.coordinate(c), d.coordinate(c), d.coordinate(c)}; c.err == nil {
		d.noteExplosion(len(d.Samples), origin)
	}
}

func (d *demReader) baseline(c *cursor, isLong bool) (origin [3]float32) {
	const leading, trailing = 1 | 2, 4 | 8
	var flags uint32
	if isLong {
		flags = c.u8()
	}
	c.skip(4 + count(flags, leading))
	for i := range origin {
		origin[i] = d.coordinate(c)
		c.skip(d.angle)
	}
	c.skip(count(flags, trailing))
	return origin
}

// These bits say that another byte of flags follows.
const (
	thirdFlagByte  = 1 << 15
	fourthFlagByte = 1 << 23
)

func (c *cursor) moreFlags(flags uint32) uint32 {
	if flags&thirdFlagByte != 0 {
		flags |= c.u8() << 16
	}
	if flags&fourthFlagByte != 0 {
		flags |= c.u8() << 24
	}
	return flags
}

func (d *demReader) status(c *cursor) {
	const (
		beforeVelocity = 0x3
		beforeX        = 1 << 2 // and so on for y and z
		hasX           = 1 << 5
		onGround       = 1 << 10
		inWater        = 1 << 11
		beforeHealth   = 0x7000
		afterHealth    = 0x37f0000
		velocityStep   = 16
	)
	flags := c.moreFlags(c.u16())
	c.skip(count(flags, beforeVelocity))
	for i := range 3 {
		c.skip(count(flags, beforeX<<i))
		if d.next.Velocity[i] = 0; flags&(hasX<<i) != 0 {
			d.next.Velocity[i] = velocityStep * float32(int8(c.u8()))
		}
	}
	c.skip(4 + count(flags, beforeHealth))
	d.next.Marks = markIf(c.s16() <= 0, Dead|NotPlaying) |
		markIf(flags&onGround != 0, OnGround) | markIf(flags&inWater != 0, InWater)
	c.skip(6 + count(flags, afterHealth))
}

func (d *demReader) update(c *cursor, flags uint32) {
	const (
		secondFlagByte = 1
		hasX           = 1 << 1 // and so on for y and z
		longEntity     = 1 << 14
		beforeOrigin   = 0x3c40
		afterOrigin    = 0x1f0000
	)
	if flags&secondFlagByte != 0 {
		flags |= c.u8() << 8
	}
	if flags&thirdFlagByte != 0 && d.protocol == originalProtocol {
		c.fail(errDialect)
	}
	flags = c.moreFlags(flags)
	entity := c.u8()
	if flags&longEntity != 0 {
		entity |= c.u8() << 8
	}
	c.skip(count(flags, beforeOrigin))
	var origin [3]float32
	if entity == d.entity {
		origin = d.baselines[entity]
	}
	for i, hasAngle := range [...]uint32{1 << 8, 1 << 4, 1 << 9} {
		if flags&(hasX<<i) != 0 {
			origin[i] = d.coordinate(c)
		}
		c.skip(d.angle * count(flags, hasAngle))
	}
	c.skip(count(flags, afterOrigin))
	if entity == d.entity {
		d.next.Origin, d.hasOrigin = origin, true
	}
}
