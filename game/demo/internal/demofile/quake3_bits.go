package demofile

import (
	"encoding/binary"

	"wishdir/game/demo/internal/huffman"
)

const (
	maxQuake3Block  = 16384
	maxQuake3String = 8192
	lookAheadBytes  = 8
)

// A bitStream reads a Quake III message. After a fault it gives zeros.
type bitStream struct {
	at, end uint  // in bits
	err     error // the first fault
	letters []byte
	// symbols says what the next bits spell. The length is 0 if they spell nothing.
	symbols [1 << huffman.Longest]struct{ value, length uint8 }
	padded  [maxQuake3Block + lookAheadBytes]byte
}

func newBitStream() *bitStream {
	b := new(bitStream)
	for symbol := range 256 {
		code, length := huffman.Code(byte(symbol))
		for ; code < len(b.symbols); code += 1 << length {
			b.symbols[code].value, b.symbols[code].length = uint8(symbol), uint8(length)
		}
	}
	return b
}

// load starts on a message of at most maxQuake3Block bytes.
func (b *bitStream) load(message []byte) {
	n := copy(b.padded[:], message)
	clear(b.padded[n : n+lookAheadBytes])
	b.at, b.end = 0, 8*uint(n)
}

func (b *bitStream) fail(err error) {
	if b.at = b.end; b.err == nil {
		b.err = err
	}
}

func (b *bitStream) flag() bool {
	if b.at == b.end {
		b.fail(errOverrun)
		return false
	}
	b.at++
	return b.padded[(b.at-1)/8]>>((b.at-1)%8)&1 != 0
}

// u reads a number of width bits, at most 32: the odd bits as they are, and then a symbol for each
// byte.
func (b *bitStream) u(width uint) uint32 {
	ahead := binary.LittleEndian.Uint64(b.padded[b.at/8:]) >> (b.at % 8)
	used := width % 8
	value := uint32(ahead) & (1<<used - 1)
	for place := used; place < width; place += 8 {
		symbol := b.symbols[ahead>>used%uint64(len(b.symbols))]
		if symbol.length == 0 {
			b.fail(errUnknown)
			return 0
		}
		value |= uint32(symbol.value) << place
		used += uint(symbol.length)
	}
	if b.at += used; b.at > b.end {
		b.fail(errOverrun)
		return 0
	}
	return value
}

// upTo reads a count of one byte, and fails if it is over most.
func (b *bitStream) upTo(most int) int {
	n := int(b.u(8))
	if n > most {
		b.fail(errLength)
		return 0
	}
	return n
}

// text returns a string, which is good until the next call.
func (b *bitStream) text() []byte {
	b.letters = b.letters[:0]
	for letter := b.u(8); letter != 0; letter = b.u(8) {
		if b.letters = append(b.letters, byte(letter)); len(b.letters) > maxQuake3String {
			b.fail(errLength)
		}
	}
	return b.letters
}
