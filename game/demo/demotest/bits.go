package demotest

import "wishdir/game/demo/internal/huffman"

// Bits gathers a Quake III message.
type Bits struct {
	bytes []byte
	count int
}

func (b *Bits) raw(value, length int) {
	for i := range length {
		if b.count%8 == 0 {
			b.bytes = append(b.bytes, 0)
		}
		b.bytes[b.count/8] |= byte(value>>i&1) << (b.count % 8)
		b.count++
	}
}

// Put writes each of values in width bits.
func (b *Bits) Put(width int, values ...int) {
	for _, value := range values {
		b.raw(value, width%8)
		for place := width % 8; place < width; place += 8 {
			b.raw(huffman.Code(byte(value >> place)))
		}
	}
}

func (b *Bits) flag(set bool) bool {
	b.raw(when(set, 1), 1)
	return set
}

// Text writes text, with its closing zero.
func (b *Bits) Text(text string) {
	for i := range len(text) {
		b.Put(8, int(text[i]))
	}
	b.Put(8, 0)
}

// Block returns the message as the block of a file with number.
func (b *Bits) Block(number int) []byte {
	var block buffer
	block.u32(uint32(number))
	block.sized(b.bytes)
	return block
}
