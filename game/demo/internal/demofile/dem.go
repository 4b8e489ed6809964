package demofile

import (
	"bytes"
	"strings"

	"wishdir/movement"
)

const (
	maxTrackLine = 32
	maxDEMBlock  = 65536
	demViewBytes = 12

	// The vertical velocities that a jump is sent as.
	demLowestJump  = 176
	demHighestJump = 272
)

// A demReader reads the blocks of a .dem.
type demReader struct {
	*reader
	track
	demLevel
	entity    uint32 // the player's
	baselines map[uint32][3]float32
	// next gathers a sample. Its velocity, keys and marks last until a message changes them.
	next               Sample
	hasTime, hasOrigin bool // in this block
}

func readDEM(r *reader, data []byte) error {
	if isHalfLife(data) {
		return errHalfLife
	}
	_, blocks, ok := cutTrackLine(data)
	if !ok {
		return damaged("it does not start as Quake's do")
	}
	rules := movement.Quake.Rules()
	d := &demReader{reader: r, demLevel: demLevel{sizes: plainSizes}, baselines: map[uint32][3]float32{}}
	d.next = Sample{Gravity: float32(rules.Get(movement.Gravity)), MaxSpeed: float32(rules.Get(movement.MaxSpeed))}
	var err error
	for file := (cursor{rest: blocks}); file.more() && err == nil; {
		err = d.block(&file)
	}
	if len(d.Samples) > 0 {
		r.spreadHurt(d.Samples)
		r.Players = []Player{d.Player}
	}
	return err
}

// cutTrackLine takes the opening line, which names the music, off data.
func cutTrackLine(data []byte) (track, blocks []byte, ok bool) {
	end := bytes.IndexByte(data[:min(len(data), maxTrackLine)], '\n')
	if end < 0 {
		return nil, nil, false
	}
	return data[:end], data[end+1:], true
}

func (d *demReader) block(file *cursor) error {
	length := file.u32()
	if length > maxDEMBlock {
		return errLength
	}
	d.next.Pitch, d.next.Yaw, _ = file.f32(), file.f32(), file.f32()
	c := cursor{rest: file.take(int(length))}
	if file.err != nil {
		return errCutShort
	}
	d.hasTime, d.hasOrigin = false, false
	for c.more() {
		d.message(&c)
	}
	if c.err == nil && d.hasTime && d.hasOrigin {
		c.err = d.sample()
	}
	if c.err != nil {
		return c.err
	}
	return d.pass(4+demViewBytes+int(length), 1)
}

func (d *demReader) sample() error {
	if len(d.Levels) == 0 {
		return errNoLevel
	}
	s := d.next
	s.Marks |= markIf(d.paused || d.over, NotPlaying)
	if last := d.last(); last != nil && int(last.Level) == len(d.Levels)-1 {
		if s.Time == last.Time {
			return nil
		}
		rise := s.Velocity[2]
		leftGround := last.Marks.Has(OnGround) && !s.Marks.Has(OnGround|Dead|InWater)
		s.Marks |= markIf(leftGround && rise >= demLowestJump && rise <= demHighestJump &&
			rise-last.Velocity[2] >= demLowestJump, Jumped)
	}
	return d.add(&d.track, s)
}

// joeQuakeKeys finds the keys that JoeQuake hides in the console's command.
func joeQuakeKeys(command []byte) (keys Keys, ok bool) {
	order := [...]Keys{ForwardKey, BackKey, LeftKey, RightKey, JumpKey}
	_, rest, _ := strings.Cut(string(command), "net_messagetimeout ")
	rest, _, _ = strings.Cut(rest, "\n")
	_, presses, _ := strings.Cut(rest, "mk")
	if len(presses) != len(order) || strings.Trim(presses, digits) != "" {
		return 0, false
	}
	for i, key := range order {
		keys |= key * Keys((presses[i]-'0')%2)
	}
	return keys, true
}
