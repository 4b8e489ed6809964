package demofile

import "wishdir/movement"

// The kinds of record in an .mvd.
const (
	mvdPacket   = 1
	mvdNumbers  = 2
	mvdToSome   = 3
	mvdToOne    = 4
	mvdStatsFor = 5
	mvdToAll    = 6
)

// An mvdReader reads the records of an .mvd.
type mvdReader struct {
	quakeWorldReader
	millis int64
}

func readMVD(r *reader, data []byte) error {
	m := &mvdReader{}
	m.quakeWorldReader = quakeWorldReader{reader: r, server: usualServer, state: m.readState, moment: m.sampleNow}
	m.sizes = plainSizes
	var err error
	for file := (cursor{rest: data}); file.more() && err == nil; {
		err = m.record(&file)
	}
	m.listPlayers()
	return m.fault(err)
}

func nextMVDRecord(file *cursor) (record, error) {
	rec := record{millis: file.u8(), addressees: everyone}
	slotAndKind := file.u8()
	switch rec.kind = slotAndKind % 8; rec.kind {
	case mvdPacket, mvdToAll:
	case mvdToSome:
		rec.addressees = file.u32()
	case mvdToOne, mvdStatsFor:
		rec.addressees = 1 << (slotAndKind / 8)
	case mvdNumbers:
		file.skip(8)
		return rec, file.fileFault()
	default:
		file.fail(errUnknown)
	}
	if body := file.sized(); rec.addressees != 0 { // one to nobody holds side notes
		rec.messages = body
	}
	return rec, file.fileFault()
}

func (m *mvdReader) record(file *cursor) error {
	left := len(file.rest)
	rec, err := nextMVDRecord(file)
	if err != nil {
		return err
	}
	m.millis, m.addressees = m.millis+int64(rec.millis), rec.addressees
	if err := m.messages(rec.messages); err != nil {
		return err
	}
	return m.pass(left-len(file.rest), 1)
}

func (m *mvdReader) now() float64 { return float64(m.millis) / 1000 }

// sampleNow returns the index of t's first sample at or after this moment.
func (m *mvdReader) sampleNow(t *track) int {
	if last := t.last(); last != nil && last.Time == m.now() {
		return len(t.Samples) - 1
	}
	return len(t.Samples)
}

func (m *mvdReader) readState(c *cursor, slot, flags uint32) {
	const hasX, hasPitch, hasYaw, hasRoll, dead, trailing = 0x1, 0x8, 0x10, 0x20, 0x100, 0xcc0
	s := m.players[slot]
	c.skip(1)
	for i := range s.Origin {
		if flags&(hasX<<i) != 0 {
			if s.Origin[i] = m.coordinate(c); !within(s.Origin[i], maxComponent) {
				c.fail(errNumber)
			}
		}
	}
	if flags&hasPitch != 0 {
		s.Pitch = float32(c.s16()) * movement.YawStep
	}
	if flags&hasYaw != 0 {
		s.Yaw = float32(c.s16()) * movement.YawStep
	}
	c.skip(2*count(flags, hasRoll) + count(flags, trailing))
	t := m.trackOf(slot)
	if c.err != nil || t == nil {
		return
	}
	m.players[slot] = s
	if m.sampleNow(t) == len(t.Samples) {
		s.Time, s.Marks = m.now(), markIf(flags&dead != 0, Dead|NotPlaying)
		if err := m.addState(t, s); err != nil {
			c.fail(err)
		}
	}
}

// listPlayers puts the one with most jumps first, and the rest in the order of their slots.
func (m *mvdReader) listPlayers() {
	for slot := range m.tracks {
		p := m.tracks[slot].Player
		if len(p.Samples) > 1 {
			p.Slot = slot
			m.spreadHurt(p.Samples)
			m.Players = append(m.Players, p)
		}
	}
	most := 0
	for i := range m.Players {
		if m.Players[i].JumpSounds > m.Players[most].JumpSounds {
			most = i
		}
	}
	for i := most; i > 0; i-- {
		m.Players[i], m.Players[i-1] = m.Players[i-1], m.Players[i]
	}
}
