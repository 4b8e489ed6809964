package demofile

import (
	"errors"
	"math"
)

// The kinds of record in a .qwd.
const (
	qwdCommand = 0
	qwdPacket  = 1
	qwdNumbers = 2
)

const (
	qwdCommandBytes = 36
	connectionless  = math.MaxUint32 // opens a packet that holds no messages
)

var errSpectator = errors.New("a spectator's .qwd has nothing to coach: use the player's own demo, or the server's .mvd")

// A qwdReader reads the records of a .qwd.
type qwdReader struct {
	quakeWorldReader
	commandLog
	acks      []ack // of each sample
	firstTime float64
	// own is the recorder's first state in the present packet.
	own    Sample
	hasOwn bool
}

func readQWD(r *reader, data []byte) error {
	q := &qwdReader{}
	q.quakeWorldReader = quakeWorldReader{reader: r, addressees: 1, server: usualServer, state: q.readState, moment: nextSample}
	q.sizes = plainSizes
	var err error
	for file := (cursor{rest: data}); file.more() && err == nil; {
		err = q.record(&file)
	}
	player := q.tracks[0].Player
	if len(player.Samples) == 0 {
		if q.spectated {
			return errSpectator
		}
		return q.fault(err)
	}
	q.pair(r, player.Samples, q.acks)
	r.spreadHurt(player.Samples)
	r.Players, r.Commands, r.HasKeys = []Player{player}, q.commands, len(q.commands) > 0
	return q.fault(err)
}

// nextSample returns the index of t's next sample. That is this moment's, since a packet's sample is added
// only after all of its messages.
func nextSample(t *track) int { return len(t.Samples) }

func nextQWDRecord(file *cursor) (record, error) {
	rec := record{time: file.f32(), kind: file.u8()}
	switch rec.kind {
	case qwdCommand:
		rec.body = file.take(qwdCommandBytes)
	case qwdPacket:
		packet := cursor{rest: file.sized()}
		if packet.u32() != connectionless {
			rec.number = packet.u32() & math.MaxInt32
			rec.messages = packet.rest
		}
	case qwdNumbers:
		rec.number = file.u32()
		file.skip(4)
	default:
		file.fail(errUnknown)
	}
	return rec, file.fileFault()
}

func (q *qwdReader) record(file *cursor) error {
	left := len(file.rest)
	rec, err := nextQWDRecord(file)
	if err != nil {
		return err
	}
	switch rec.kind {
	case qwdCommand:
		err = q.countDamage(q.log(rec.body))
	case qwdNumbers:
		q.nextNumber = int64(rec.number)
	case qwdPacket:
		q.hasOwn = false
		if err = q.messages(rec.messages); err == nil && q.hasOwn {
			err = q.countDamage(q.sample(&rec))
		}
	}
	if err != nil {
		return err
	}
	return q.pass(left-len(file.rest), 1)
}

func (q *qwdReader) sample(rec *record) error {
	if !within(rec.time, maxReading) {
		return errNumber
	}
	t, number := &q.tracks[0], int64(rec.number)
	if len(q.acks) == 0 {
		q.firstTime, t.Slot = float64(rec.time), int(q.recorder)
	} else if before := q.acks[len(q.acks)-1].number; number == before {
		return nil
	} else if number < before {
		q.own.Marks |= Cut
	}
	q.own.Time = float64(rec.time) - q.firstTime
	if err := q.addState(t, q.own); err != nil {
		return err
	}
	q.acks = append(q.acks, ack{number: number, series: len(q.series) - 1})
	return nil
}

func (q *qwdReader) readState(c *cursor, slot, flags uint32) {
	const (
		hasMillis, hasCommand, hasVelocityX, trailing = 0x1, 0x2, 0x4, 0x1e0
		dead, modeShift, modes, hasAlpha              = 0x200, 11, 8, 0x20000
		commandShorts, commandBytes                   = 0x9f, 0x60
	)
	if q.ftex&extAlpha != 0 && flags&thirdFlagByte != 0 {
		flags |= c.u8() << 16
	}
	s := q.players[0]
	for i := range s.Origin {
		if q.mvd1&extFloatPositions != 0 {
			s.Origin[i] = c.f32()
		} else {
			s.Origin[i] = q.coordinate(c)
		}
	}
	c.skip(1 + count(flags, hasMillis))
	if flags&hasCommand != 0 {
		parts := c.u8()
		c.skip(2*count(parts, commandShorts) + count(parts, commandBytes) + 1)
	}
	for i := range s.Velocity {
		if flags&(hasVelocityX<<i) != 0 {
			s.Velocity[i] = float32(c.s16())
		}
	}
	c.skip(count(flags, trailing|hasAlpha))
	if c.err == nil && !q.hasOwn && q.trackOf(slot) != nil {
		s.Marks = markIf(flags&dead != 0, Dead|NotPlaying) | markIf(flags>>modeShift%modes > 1, NotPlaying)
		q.own, q.hasOwn = s, true
	}
}
