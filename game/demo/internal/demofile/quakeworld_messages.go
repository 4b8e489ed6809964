package demofile

import "wishdir/movement"

// The types of message that are QuakeWorld's alone.
const (
	qwStatic        = 21
	qwPlayerList    = 40
	qwDownload      = 41
	qwPlayerState   = 42
	qwNails         = 43
	qwModels        = 45
	qwSounds        = 46
	qwEntities      = 47
	qwDeltaEntities = 48
	qwMaxSpeed      = 49
	qwGravityFactor = 50
	qwServerKey     = 52
	qwNumberedNails = 54
	qwMoreModels    = 60
	qwBaseline      = 66
	qwVoice         = 84
)

const downloadChunkBytes = 1024

var quakeWorldShapes = [...]shape{
	1: noBody, 3: 2, 7: 4, 8: 1 + str, 12: 1 + str, 14: 3, 16: 2, 20: 4 + pose, 22: 6 + pose, 26: str,
	27: noBody, 28: noBody, 29: 3 + point, 31: str, 32: 1, 33: noBody, 34: noBody, 35: noBody, 36: 3,
	37: 5, 38: 5, 39: 2, 44: 1, 51: 1 + 2*str, 53: 2, 83: 34,
}

var quakeWorldEffectShapes = [...]shape{point, point, 1 + point, point, point, beam, beam, point, point, beam, point, point, 1 + point, point}

func (q *quakeWorldReader) message(c *cursor) {
	switch kind := c.u8(); kind {
	case msgDisconnect:
		c.rest = nil
	case msgSound:
		q.sound(c)
	case msgConsole:
		q.console(c.text())
	case msgSetView:
		q.setView(c)
	case msgLevelStart:
		q.levelStart(c)
	case msgHurt:
		damage := c.damage(q.sizes)
		for i := 0; q.addressees>>i != 0 && c.err == nil; i++ {
			if q.addressees>>i&1 != 0 {
				q.mark(&q.tracks[i], KnockedBack)
				q.tracks[i].noteHit(q.moment(&q.tracks[i]), damage)
			}
		}
	case qwStatic, qwBaseline:
		q.stepOverEntity(c, c.u16())
	case msgEffect:
		q.effect(c)
	case msgPause:
		q.paused = c.u8() != 0
	case msgLevelOver:
		c.stepOver(pose, q.sizes)
		q.over = q.over || c.err == nil
	case qwPlayerList:
		q.playerList(c)
	case qwDownload:
		q.stepOverDownload(c)
	case qwPlayerState:
		if slot, flags := c.u8(), c.u16(); slot < quakeWorldSlots {
			q.state(c, slot, flags)
		} else {
			c.fail(errNumber)
		}
	case qwNails:
		c.skip(6 * int(c.u8()))
	case qwNumberedNails:
		c.skip(7 * int(c.u8()))
	case qwModels:
		c.skip(1)
		q.nameMap(string(c.firstName()))
		q.hasModels = true
		c.skip(1)
	case qwMoreModels:
		c.skip(2)
		c.firstName()
		c.skip(1)
	case qwSounds:
		c.skip(1)
		q.sounds.read(c)
		c.skip(1)
	case qwDeltaEntities:
		c.skip(1)
		fallthrough
	case qwEntities:
		for word := c.u16(); word != 0; word = c.u16() {
			q.stepOverEntity(c, word)
		}
	case qwMaxSpeed, qwGravityFactor:
		q.playerSetting(c, kind)
	case qwServerKey:
		if key, value := c.text(), c.text(); c.err == nil {
			q.serverKey(string(key), string(value))
		}
	case qwVoice:
		c.skip(3)
		c.skip(int(c.u16()))
	default:
		c.stepOver(shapeOf(quakeWorldShapes[:], kind), q.sizes)
	}
}

func (q *quakeWorldReader) coordinate(c *cursor) float32 {
	if q.ftex&extWide != 0 {
		return c.f32()
	}
	return c.eighths()
}

func (q *quakeWorldReader) sound(c *cursor) {
	const volumeAndReach, entities = 0xc000, 1024
	word := c.u16()
	c.skip(count(word, volumeAndReach))
	sound := c.u8()
	c.stepOver(point, q.sizes)
	switch t := q.trackOf(word>>3%entities - 1); {
	case t == nil || c.err != nil:
	case q.sounds.isJump(sound):
		if t.JumpSounds++; q.Format == MVD {
			q.mark(t, Jumped)
		}
	default:
		t.noteShot(q.moment(t), q.sounds.shotOf(sound))
	}
}

func (q *quakeWorldReader) effect(c *cursor) {
	if kind := c.u8(); kind != explosionEffect {
		c.stepOver(shapeOf(quakeWorldEffectShapes[:], kind), q.sizes)
		return
	}
	origin := [3]float32{q.coordinate(c), q.coordinate(c), q.coordinate(c)}
	for i := 0; i < len(q.tracks) && c.err == nil; i++ {
		q.tracks[i].noteExplosion(q.moment(&q.tracks[i]), origin)
	}
}

func (q *quakeWorldReader) setView(c *cursor) {
	slot := q.recorder
	if q.Format == MVD {
		slot = c.u8()
	} else if q.mvd1&extTeleportByte != 0 {
		c.skip(1)
	}
	c.stepOver(3*angle, q.sizes)
	if t := q.trackOf(slot); t != nil && c.err == nil {
		q.mark(t, Teleported)
	}
}

func (q *quakeWorldReader) playerList(c *cursor) {
	t := q.trackOf(c.u8())
	c.skip(4)
	if list := c.text(); t != nil && t.Name == "" {
		name, _ := lookUp(string(list), "name")
		t.Name = quakeWorldName(name)
	}
}

func (q *quakeWorldReader) playerSetting(c *cursor, kind uint32) {
	value := c.f32()
	if !finite(value) {
		c.fail(errNumber)
	}
	for i := 0; q.addressees>>i != 0 && c.err == nil; i++ {
		switch p := &q.players[i]; {
		case q.addressees>>i&1 == 0:
		case kind == qwMaxSpeed:
			p.MaxSpeed = nearest(movement.MaxSpeed, value)
		default:
			p.Gravity = nearest(movement.Gravity, q.gravity*value)
		}
	}
}

func (q *quakeWorldReader) stepOverDownload(c *cursor) {
	switch {
	case q.ftex&extChunks == 0:
		c.skip(1 + max(0, int(c.s16())))
	case int32(c.u32()) < 0:
		c.stepOver(4+str, q.sizes)
	default:
		c.skip(downloadChunkBytes)
	}
}

// stepOverEntity steps over the change that the word opens.
func (q *quakeWorldReader) stepOverEntity(c *cursor, word uint32) {
	const (
		wordOrigin, wordAngle, wordByte, wordRemoved, wordMore = 0xe00, 0x1000, 0x2000, 0x4000, 0x8000
		moreAngles, moreModel, moreBytes, moreExtra            = 0x3, 0x4, 0x3c, 0x80
		extraAlpha, extraModel, extraHigh, extraTint           = 0x2, 0x8, 0x80, 0x400
		extraUnknown                                           = 0xfb05
	)
	var more, extra uint32
	if word&wordMore != 0 {
		more = c.u8()
	}
	if more&moreExtra != 0 && q.ftex != 0 {
		if extra = c.u8(); extra&extraHigh != 0 {
			extra |= c.u8() << 8
		}
	}
	if word&wordRemoved != 0 {
		return
	}
	if extra&extraUnknown != 0 {
		c.fail(errUnknown)
	}
	coordBytes := q.coord
	if q.mvd1&extFloatPositions != 0 {
		coordBytes = 4
	}
	size := count(word, wordByte) + count(more, moreBytes) + coordBytes*count(word, wordOrigin) +
		q.angle*(count(word, wordAngle)+count(more, moreAngles))
	if more&moreModel == 0 {
		size += 2 * count(extra, extraModel)
	}
	if q.ftex&extAlpha != 0 {
		size += count(extra, extraAlpha)
	}
	if q.ftex&extTint != 0 {
		size += 3 * count(extra, extraTint)
	}
	c.skip(size)
}
