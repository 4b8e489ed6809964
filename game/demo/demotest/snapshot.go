package demotest

import "math"

// A Snapshot is Quake III's player record. The specification's numbers are the indices.
type Snapshot struct {
	Fields          [48]float64
	Stats, PowerUps [16]int
}

// playerWidths has 0 for a real.
var playerWidths = [48]int{
	0: 32, 3: 8, 8: 16, 11: 8, 12: 16, 13: 16, 14: 8, 15: 4, 16: 8, 17: 8, 18: 8, 19: 16, 20: 10, 21: 4, 22: 16,
	23: 10, 24: 16, 25: 16, 26: 16, 27: 8, 28: 8, 29: 8, 30: 8, 31: 8, 32: 8, 33: 8, 34: 8, 35: 16, 36: 16,
	37: 12, 38: 8, 39: 8, 40: 8, 41: 5, 46: 10, 47: 16,
}

const noEntity = 1023

// snapshot writes s as changes to base, which is distance blocks back.
func (b *Bits) snapshot(s, base *Snapshot, distance int) {
	b.Put(8, itemSnapshot)
	b.Put(32, int(s.Fields[fieldClock]))
	b.Put(8, distance, 0, 1, 0xff)
	count := len(s.Fields)
	for count > 0 && s.Fields[count-1] == base.Fields[count-1] {
		count--
	}
	b.Put(8, count)
	for i, value := range s.Fields[:count] {
		if b.flag(value != base.Fields[i]) {
			b.field(playerWidths[i], value)
		}
	}
	if b.flag(s.Stats != base.Stats || s.PowerUps != base.PowerUps) {
		b.array(16, &s.Stats, &base.Stats)
		b.Put(1, 0, 0)
		b.array(32, &s.PowerUps, &base.PowerUps)
	}
	b.entity()
	b.Put(10, noEntity)
}

func (b *Bits) field(width int, value float64) {
	switch {
	case width != 0:
		b.Put(width, int(value))
	case b.flag(value != math.Trunc(value) || math.Abs(value) >= 4096):
		b.Put(32, int(math.Float32bits(float32(value))))
	default:
		b.Put(13, int(value)+4096)
	}
}

func (b *Bits) array(width int, values, base *[16]int) {
	if !b.flag(*values != *base) {
		return
	}
	mask := 0
	for i := range values {
		mask |= when(values[i] != base[i], 1<<i)
	}
	b.Put(16, mask)
	for i := range values {
		if values[i] != base[i] {
			b.Put(width, values[i])
		}
	}
}

// entity writes an entity whose record has each kind of field.
func (b *Bits) entity() {
	b.Put(10, 70)
	b.Put(1, 0, 1)
	b.Put(8, 5)
	b.Put(1, 1, 1)
	b.field(32, 123456)
	b.Put(1, 1, 1)
	b.field(0, 0.5)
	b.Put(1, 1, 1)
	b.field(0, -7)
	b.Put(1, 1, 0, 0) // one that becomes 0, and one that stays
}
