package demofile

import (
	"bytes"
	"encoding/binary"
	"math"
)

// A cursor reads little-endian values. After a fault it gives zeros, so that a message need
// only be checked at its end.
type cursor struct {
	rest []byte
	err  error // the first fault
}

func (c *cursor) more() bool { return len(c.rest) > 0 }

func (c *cursor) fail(err error) {
	if c.rest = nil; c.err == nil {
		c.err = err
	}
}

// take returns the next n bytes, or at an overrun those that there are.
func (c *cursor) take(n int) []byte {
	taken := c.rest
	if n > len(taken) {
		c.fail(errOverrun)
		return taken
	}
	c.rest = taken[n:]
	return taken[:n]
}

func (c *cursor) skip(n int) { c.take(n) }

func (c *cursor) u8() uint32 {
	if b := c.take(1); len(b) == 1 {
		return uint32(b[0])
	}
	return 0
}

func (c *cursor) u16() uint32 {
	if b := c.take(2); len(b) == 2 {
		return uint32(binary.LittleEndian.Uint16(b))
	}
	return 0
}

func (c *cursor) u32() uint32 {
	if b := c.take(4); len(b) == 4 {
		return binary.LittleEndian.Uint32(b)
	}
	return 0
}

func (c *cursor) s16() int16 { return int16(c.u16()) }

func (c *cursor) f32() float32 { return math.Float32frombits(c.u32()) }

// text returns a string without its closing zero.
func (c *cursor) text() []byte {
	n := bytes.IndexByte(c.rest, 0)
	if n < 0 {
		c.fail(errOverrun)
		return nil
	}
	return c.take(n + 1)[:n]
}
