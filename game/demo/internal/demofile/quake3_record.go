package demofile

import "math"

// The fields of a player record that are of use.
const (
	fieldClock        = 0
	fieldX            = 1
	fieldY            = 2
	fieldVelocityX    = 4
	fieldVelocityY    = 5
	fieldYaw          = 6
	fieldPitch        = 7
	fieldZ            = 9
	fieldVelocityZ    = 10
	fieldTimer        = 12
	fieldEventCounter = 13
	fieldDirection    = 15
	fieldEvenEvent    = 16
	fieldOddEvent     = 18
	fieldMoveFlags    = 19
	fieldGround       = 20
	fieldBodyFlags    = 22
	fieldGravity      = 24
	fieldSpeed        = 25
	fieldHurtCounter  = 29
	fieldMode         = 34
	fieldSlot         = 40
	fieldWeapon       = 41
	fieldJumpPad      = 46
)

const (
	entityBits    = 10
	noEntity      = 1<<entityBits - 1
	arrayLength   = 16
	flightPowerUp = 6

	// A real field is a small whole number with a bias, or a float.
	smallRealBits = 13
	smallRealBias = 4096
)

// The fields' widths in bits, with 0 for a real.
var (
	playerWidths = [...]uint8{
		32, 0, 0, 8, 0, 0, 0, 0, 16, 0, 0, 8, 16, 16, 8, 4, 8, 8, 8, 16, 10, 4, 16, 10,
		16, 16, 16, 8, 8, 8, 8, 8, 8, 8, 8, 16, 16, 12, 8, 8, 8, 5, 0, 0, 0, 0, 10, 16,
	}
	entityWidths = [...]uint8{
		32, 0, 0, 0, 0, 0, 0, 0, 0, 10, 0, 8, 8, 8, 8, 10, 8, 19, 10, 8, 8, 0, 32, 8, 0, 0,
		0, 24, 16, 8, 10, 8, 8, 0, 0, 0, 8, 0, 32, 32, 32, 0, 0, 0, 0, 32, 0, 0, 0, 32, 16,
	}
)

// A playerRecord is the state of the player shown in a snapshot.
type playerRecord struct {
	fields          [len(playerWidths)]uint32 // a real is kept as a float's bits
	stats, powerUps [arrayLength]uint32
}

func (p *playerRecord) real(field int) float32 { return math.Float32frombits(p.fields[field]) }

// clock returns the movement clock, in milliseconds.
func (p *playerRecord) clock() int64 { return int64(int32(p.fields[fieldClock])) }

// change applies the changes that b holds next to p, which is the snapshot's base.
func (p *playerRecord) change(b *bitStream) {
	for i, width := range playerWidths[:b.upTo(len(playerWidths))] {
		if b.flag() {
			p.fields[i] = b.field(width)
		}
	}
	if b.flag() {
		var unused [arrayLength]uint32
		b.array(&p.stats, 16)
		b.array(&unused, 16) // scores
		b.array(&unused, 16) // ammunition
		b.array(&p.powerUps, 32)
	}
}

func (b *bitStream) field(width uint8) uint32 {
	switch {
	case width != 0:
		return b.u(uint(width))
	case b.flag():
		return b.u(32)
	}
	return math.Float32bits(float32(b.u(smallRealBits)) - smallRealBias)
}

func (b *bitStream) array(values *[arrayLength]uint32, width uint) {
	if !b.flag() {
		return
	}
	for i, mask := 0, b.u(arrayLength); mask != 0; i, mask = i+1, mask>>1 {
		if mask&1 != 0 {
			values[i] = b.u(width)
		}
	}
}

func (b *bitStream) stepOverEntity() {
	if removed := b.flag(); removed || !b.flag() {
		return
	}
	for _, width := range entityWidths[:b.upTo(len(entityWidths))] {
		if changed := b.flag(); changed && b.flag() {
			b.field(width)
		}
	}
}
