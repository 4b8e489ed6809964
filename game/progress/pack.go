package progress

import (
	"encoding/binary"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"time"

	"wishdir/game/store"
)

const (
	packMagic  = "\x89WDP"
	packFormat = 2
	lostPrefix = "lost." // begins the name of a cause's column
)

// A history says what a pack has been through. Append-only: packs store the bits.
type history uint8

const (
	imported history = 1 << iota
	// thinned marks a pack from which an earlier release left attempts out.
	thinned
)

// The forms of an ID.
const (
	nextID  = iota // one more than the last number
	otherID        // a number in eight bytes
	textID
)

// scales turn a column's values into whole numbers. A column for which none does
// is marked with len(scales), and holds float64 bits.
var scales = [...]float64{1, 10, 100, 1000}

// packEnvelope has a pack's history as its flags.
var packEnvelope = store.Envelope{Prefix: packMagic, Oldest: packFormat, Newest: packFormat, FlagBytes: 1, MostBytes: store.MaxBytes}

func formatID(n uint64) string { return fmt.Sprintf("%016x", n) }

// A packer appends the parts of a pack.
type packer []byte

func (p *packer) count(n int)     { *p = binary.AppendUvarint(*p, uint64(n)) }
func (p *packer) signed(n int64)  { *p = binary.AppendVarint(*p, n) }
func (p *packer) bits64(n uint64) { *p = binary.LittleEndian.AppendUint64(*p, n) }
func (p *packer) text(s string)   { p.count(len(s)); *p = append(*p, s...) }

// pack stores mended entries a field at a time, which compresses well.
func pack(entries []*Entry, past history) []byte {
	var p packer
	p.count(len(entries))
	p.ids(entries)
	p.times(entries)
	p.versions(entries)
	p.numbers(entries)
	return packEnvelope.Seal(store.Contents{Format: packFormat, Flags: []byte{byte(past)}, Payload: p})
}

func (p *packer) ids(entries []*Entry) {
	var last uint64
	for _, e := range entries {
		n, err := strconv.ParseUint(e.ID, 16, 64)
		switch {
		case err != nil || formatID(n) != e.ID:
			p.count(textID)
			p.text(e.ID)
			continue
		case n == last+1:
			p.count(nextID)
		default:
			p.count(otherID)
			p.bits64(n)
		}
		last = n
	}
}

func (p *packer) times(entries []*Entry) {
	var last int64
	for _, e := range entries {
		p.signed(e.When.UnixMilli() - last)
		last = e.When.UnixMilli()
	}
	for _, e := range entries {
		p.count(e.When.Nanosecond() % int(time.Millisecond))
	}
}

// versions writes the version of each of entries. It numbers versions as they come, and spells out each one once.
func (p *packer) versions(entries []*Entry) {
	numbers := map[Version]int{}
	for _, e := range entries {
		if n, ok := numbers[e.Version()]; ok {
			p.count(n)
			continue
		}
		n := len(numbers)
		numbers[e.Version()] = n
		p.count(n)
		p.text(e.Level)
		p.bits64(e.Print)
		p.bits64(e.Identity)
	}
}

// A cell is one entry's value in a column.
type cell struct {
	row   int
	value float64
}

func (p *packer) numbers(entries []*Entry) {
	table := map[string][]cell{}
	for row, e := range entries {
		for _, c := range columns {
			if value, present := c.get(e); present {
				table[c.name] = append(table[c.name], cell{row, value})
			}
		}
		for cause, loss := range e.Lost {
			name := lostPrefix + cause
			table[name] = append(table[name], cell{row, loss})
		}
	}
	p.count(len(table))
	for _, name := range slices.Sorted(maps.Keys(table)) {
		p.text(name)
		p.cells(table[name])
	}
}

func (p *packer) cells(cells []cell) {
	p.count(len(cells))
	next := 0
	for _, c := range cells {
		p.count(c.row - next)
		next = c.row + 1
	}
	scale := 0
	for scale < len(scales) && !areWhole(cells, scales[scale]) {
		scale++
	}
	p.count(scale)
	for _, c := range cells {
		if scale == len(scales) {
			p.bits64(math.Float64bits(c.value))
		} else {
			p.signed(int64(math.Round(c.value * scales[scale])))
		}
	}
}

// areWhole reports whether multiplying the values of cells by scale and rounding them loses nothing.
func areWhole(cells []cell, scale float64) bool {
	return !slices.ContainsFunc(cells, func(c cell) bool {
		whole := math.Round(c.value * scale)
		return math.Abs(whole) > 1<<53 || whole/scale != c.value
	})
}
