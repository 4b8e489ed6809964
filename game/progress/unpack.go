package progress

import (
	"encoding/binary"
	"errors"
	"math"
	"slices"
	"strings"
	"time"

	"wishdir/game/store"
)

// mostPacked bounds the memory that one pack can ask for.
const mostPacked = 1 << 16

// contents are what a stored file holds.
type contents struct {
	entries []*Entry
	past    history
	// partial says that the file holds more than the entries do, such as a column
	// from a later release. It must never be replaced.
	partial bool
}

// An unpacker reads what a packer wrote. After a fault it gives zeros.
type unpacker struct {
	rest   []byte
	failed bool
}

func (u *unpacker) fail() { u.rest, u.failed = nil, true }

// below reads a count that is less than limit.
func (u *unpacker) below(limit int) int {
	n, size := binary.Uvarint(u.rest)
	if size <= 0 || n >= uint64(limit) {
		u.fail()
		return 0
	}
	u.rest = u.rest[size:]
	return int(n)
}

func (u *unpacker) signed() int64 {
	n, size := binary.Varint(u.rest)
	if size <= 0 {
		u.fail()
		return 0
	}
	u.rest = u.rest[size:]
	return n
}

func (u *unpacker) take(size int) []byte {
	if size > len(u.rest) {
		u.fail()
		return make([]byte, size)
	}
	taken := u.rest[:size]
	u.rest = u.rest[size:]
	return taken
}

func (u *unpacker) bits64() uint64 { return binary.LittleEndian.Uint64(u.take(8)) }
func (u *unpacker) text() string   { return string(u.take(u.below(len(u.rest)))) }

// unpack reads a pack. The entries have yet to be mended.
func unpack(data []byte) (contents, error) {
	opened, err := packEnvelope.Open(data)
	if _, newer := errors.AsType[*store.NewerError](err); newer {
		return contents{}, errNewer
	} else if err != nil {
		return contents{}, errDamaged
	}
	u := &unpacker{rest: opened.Payload}
	c := contents{past: history(opened.Flags[0]), entries: make([]*Entry, u.below(mostPacked))}
	for i := range c.entries {
		c.entries[i] = &Entry{}
	}
	u.ids(c.entries)
	u.times(c.entries)
	u.versions(c.entries)
	for n := u.below(len(u.rest) + 1); n > 0 && !u.failed; n-- {
		whole := u.column(c.entries)
		c.partial = c.partial || !whole
	}
	if u.failed || len(u.rest) > 0 {
		return contents{}, errDamaged
	}
	return c, nil
}

func (u *unpacker) ids(entries []*Entry) {
	var last uint64
	for _, e := range entries {
		switch u.below(textID + 1) {
		case nextID:
			last++
		case otherID:
			last = u.bits64()
		case textID:
			e.ID = u.text()
			continue
		}
		e.ID = formatID(last)
	}
}

func (u *unpacker) times(entries []*Entry) {
	var last int64
	for _, e := range entries {
		last += u.signed()
		e.When = time.UnixMilli(last).UTC()
	}
	for _, e := range entries {
		e.When = e.When.Add(time.Duration(u.below(int(time.Millisecond))))
	}
}

func (u *unpacker) versions(entries []*Entry) {
	var versions []Version
	for _, e := range entries {
		n := u.below(len(versions) + 1)
		if n == len(versions) {
			versions = append(versions, Version{u.text(), u.bits64(), u.bits64()})
		}
		e.Level, e.Print, e.Identity = versions[n].Level, versions[n].Print, versions[n].Identity
	}
}

// column reads a column into entries, and reports whether they could take all of it.
func (u *unpacker) column(entries []*Entry) (whole bool) {
	name := u.text()
	cause, isCause := strings.CutPrefix(name, lostPrefix)
	known := slices.IndexFunc(columns, func(c column) bool { return c.name == name })
	whole = true
	for _, c := range u.cells(len(entries)) {
		switch e := entries[c.row]; {
		case isCause && e.Lost == nil:
			e.Lost = map[string]float64{cause: c.value}
		case isCause:
			e.Lost[cause] = c.value
		case known >= 0 && columns[known].allows(c.value):
			columns[known].set(e, c.value)
		default:
			whole = false
		}
	}
	return whole
}

func (u *unpacker) cells(rows int) []cell {
	cells, next := make([]cell, u.below(rows+1)), 0
	for i := range cells {
		cells[i].row = next + u.below(rows-next)
		if u.failed {
			return nil
		}
		next = cells[i].row + 1
	}
	scale := u.below(len(scales) + 1)
	for i := range cells {
		if scale == len(scales) {
			cells[i].value = math.Float64frombits(u.bits64())
		} else {
			cells[i].value = float64(u.signed()) / scales[scale]
		}
	}
	return cells
}
