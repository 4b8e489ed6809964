package demotest

import (
	"encoding/binary"
	"math"
)

// A buffer gathers little-endian values.
type buffer []byte

func (b *buffer) u8(values ...int) {
	for _, v := range values {
		*b = append(*b, byte(v))
	}
}

func (b *buffer) u16(v int) { *b = binary.LittleEndian.AppendUint16(*b, uint16(v)) }

func (b *buffer) u32(v uint32) { *b = binary.LittleEndian.AppendUint32(*b, v) }

func (b *buffer) f32(values ...float64) {
	for _, v := range values {
		b.u32(math.Float32bits(float32(v)))
	}
}

func (b *buffer) text(values ...string) {
	for _, v := range values {
		*b = append(append(*b, v...), 0)
	}
}

// filler writes bytes that readers step over. None is a type of message, so a reader that
// steps too short fails.
func (b *buffer) filler(n int) {
	for range n {
		b.u8(0x7f)
	}
}

// sized writes a body after its length.
func (b *buffer) sized(body buffer) {
	b.u32(uint32(len(body)))
	*b = append(*b, body...)
}
