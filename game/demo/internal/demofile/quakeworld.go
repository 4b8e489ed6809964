package demofile

import (
	"errors"
	"fmt"

	"wishdir/movement"
)

const (
	quakeWorldProtocol = 28
	quakeWorldSlots    = 32
	spectatorBit       = 128
	everyone           = 1<<quakeWorldSlots - 1
	// maxRecordBytes is far more than a packet holds.
	maxRecordBytes = 1 << 20
)

// The sets of extensions, and the flags in each that matter.
const (
	tagFTEX   = 0x58455446
	extAlpha  = 0x8
	extWide   = 0x8000
	extTint   = 0x80000
	extChunks = 0x20000000

	tagFTE2        = 0x32455446
	extOwnEntities = 0x8

	tagMVD1           = 0x3144564d
	extFloatPositions = 0x1
	extTeleportByte   = 0x2
	extPrediction     = 0x80 | 0x100
)

var errPrediction = errors.New("a demo with simple projectiles or weapon prediction cannot be read: record it again after cl_pext_simpleprojectiles 0 and cl_pext_weaponprediction 0 in the console, and a reconnect")

// A record is one of a .qwd or an .mvd.
type record struct {
	kind     uint32
	messages []byte

	// In a .qwd.
	time   float32
	number uint32 // the acknowledgement, or that of the next command
	body   []byte // of a command

	// In an .mvd.
	millis     uint32
	addressees uint32 // a bit for each slot
}

// sized returns the bytes that follow their length, or at an overrun those that there are.
func (c *cursor) sized() []byte {
	length := c.u32()
	if length > maxRecordBytes {
		c.fail(errLength)
		return nil
	}
	return c.take(int(length))
}

// fileFault returns the fault of a cursor over a whole file, where an overrun is a cut.
func (c *cursor) fileFault() error {
	if c.err == errOverrun {
		return errCutShort
	}
	return c.err
}

// A quakeWorldReader reads the messages that a .qwd and an .mvd share.
type quakeWorldReader struct {
	*reader
	quakeWorldLevel
	tracks     [quakeWorldSlots]track // a .qwd has only the first
	addressees uint32                 // of the present record, a bit for each track
	body       cursor                 // over the present record; a local one would be allocated for each
	lost       int                    // records that were given up
	spectated  bool
	server     server
	// state reads the rest of a player's state, as the format has it.
	state func(c *cursor, slot, flags uint32)
	// moment returns the index of a track's sample of this moment: its latest, or the one to come.
	moment func(t *track) int
}

// mark gives marks to t's sample of this moment.
func (q *quakeWorldReader) mark(t *track, marks Marks) {
	if sample := q.moment(t); sample < len(t.Samples) {
		t.Samples[sample].Marks |= marks
	} else {
		t.pending |= marks
	}
}

// A quakeWorldLevel is what a level start sets or clears.
type quakeWorldLevel struct {
	sizes
	ftex, mvd1   uint32
	recorder     uint32 // the slot of a .qwd, with any spectatorBit
	gravity      float32
	players      [quakeWorldSlots]Sample // what lasts from one of a track's samples to the next
	sounds       soundList
	hasModels    bool
	paused, over bool
}

// messages reads the messages in body, a record's. Damage costs only the rest of that record.
func (q *quakeWorldReader) messages(body []byte) error {
	for q.body = (cursor{rest: body}); q.body.more(); {
		q.message(&q.body)
	}
	return q.countDamage(q.body.err)
}

// countDamage counts a record as lost if err is damage, and returns any other error.
func (q *quakeWorldReader) countDamage(err error) error {
	if _, isDamage := err.(damaged); isDamage {
		q.lost++
		return nil
	}
	return err
}

// fault returns err, which ended the reading, or if that is nil tells of the records that were
// lost.
func (q *quakeWorldReader) fault(err error) error {
	if err == nil && q.lost > 0 {
		return damaged(fmt.Sprintf("%d of its records could not be read", q.lost))
	}
	return err
}

// trackOf returns slot's track, or nil if it has none.
func (q *quakeWorldReader) trackOf(slot uint32) *track {
	switch {
	case slot >= quakeWorldSlots || len(q.Levels) == 0:
	case q.Format == MVD:
		return &q.tracks[slot]
	case slot == q.recorder:
		return &q.tracks[0]
	}
	return nil
}

// addState adds s to t, with the marks that the level and the sample before call for.
func (q *quakeWorldReader) addState(t *track, s Sample) error {
	last := t.last()
	revived := last != nil && last.Marks.Has(Dead) && !s.Marks.Has(Dead)
	s.Marks |= markIf(revived, Teleported) | markIf(q.paused || q.over, NotPlaying)
	q.applyServer()
	return q.add(t, s)
}

func (q *quakeWorldReader) levelStart(c *cursor) {
	level := quakeWorldLevel{sizes: plainSizes}
	level.readProtocol(c)
	c.stepOver(4+str, level.sizes)
	if q.Format == MVD {
		c.skip(4)
	} else {
		level.recorder = c.u8()
	}
	c.text()
	var settings [10]float32
	for i := range settings {
		settings[i] = c.f32()
	}
	gravity, stopSpeed, maxSpeed, accelerate, friction, gravityFactor :=
		settings[0], settings[1], settings[2], settings[4], settings[7], settings[9]
	if !finite(gravity*gravityFactor + stopSpeed + maxSpeed + accelerate + friction) {
		c.fail(errNumber)
	}
	if c.err != nil {
		return
	}
	rules := movement.QuakeWorld.Rules()
	set(&rules, movement.Gravity, gravity*gravityFactor)
	set(&rules, movement.StopSpeed, stopSpeed)
	set(&rules, movement.MaxSpeed, maxSpeed)
	set(&rules, movement.Accelerate, accelerate)
	set(&rules, movement.Friction, friction)
	if err := q.addLevel(Level{Rules: rules}); err != nil {
		c.fail(err)
		return
	}
	level.gravity = gravity
	for i := range level.players {
		level.players[i] = Sample{Gravity: float32(rules.Get(movement.Gravity)), MaxSpeed: float32(rules.Get(movement.MaxSpeed))}
		q.tracks[i].pending = 0
	}
	q.quakeWorldLevel, q.spectated = level, q.spectated || level.recorder&spectatorBit != 0
}

// readProtocol reads the extensions and the version.
func (l *quakeWorldLevel) readProtocol(c *cursor) {
	for c.err == nil {
		switch value := c.u32(); value {
		case tagFTEX:
			if l.ftex = c.u32(); l.ftex&extWide != 0 {
				l.sizes = sizes{coord: 4, angle: 2}
			}
		case tagFTE2:
			if c.u32()&extOwnEntities != 0 {
				c.fail(errFTE)
			}
		case tagMVD1:
			if l.mvd1 = c.u32(); l.mvd1&extPrediction != 0 {
				c.fail(errPrediction)
			}
		case quakeWorldProtocol:
			return
		default:
			c.fail(fmt.Errorf("a QuakeWorld demo of protocol %d cannot be read: record it with protocol 28", value))
		}
	}
}

// nameMap takes name for the map's, unless the list of models has given it.
func (q *quakeWorldReader) nameMap(name string) {
	if len(q.Levels) > 0 && !q.hasModels && name != "" {
		q.level().Map = mapName(name)
	}
}
