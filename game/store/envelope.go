package store

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
	"strings"
	"sync"
)

// An Envelope is the wrapping of replays, links and packs: a prefix, a byte for the format, any
// flags, the payload as DEFLATE, and a little-endian CRC-32 of all those.
type Envelope struct {
	Prefix string
	// Oldest and Newest are the formats that can be read.
	Oldest, Newest byte
	FlagBytes      int
	// MostBytes bounds the payload, once it is unpacked.
	MostBytes int
}

// Contents are what an envelope holds.
type Contents struct {
	Format  byte
	Flags   []byte
	Payload []byte
}

// The faults of an envelope, besides a [*NewerError]. Callers put them in their own words.
var (
	ErrDamaged  = errors.New("it is damaged or cut short")
	ErrTooLarge = errors.New("it unpacks to too much")
)

// A NewerError says that an envelope is in the format of a later release.
type NewerError struct{ Format, Newest byte }

func (e *NewerError) Error() string {
	return fmt.Sprintf("in format %d, from a newer wishdir; this one reads up to %d", e.Format, e.Newest)
}

// compressors are reused, as each takes a megabyte.
var compressors = sync.Pool{New: func() any {
	compressor, _ := flate.NewWriter(nil, flate.DefaultCompression) // only a bad level fails
	return compressor
}}

// Seal wraps c, whose Flags must be FlagBytes long.
func (e Envelope) Seal(c Contents) []byte {
	sealed := bytes.NewBuffer(slices.Concat([]byte(e.Prefix), []byte{c.Format}, c.Flags))
	compressor := compressors.Get().(*flate.Writer)
	defer compressors.Put(compressor)
	// A write to memory cannot fail.
	compressor.Reset(sealed)
	compressor.Write(c.Payload)
	compressor.Close()
	return binary.LittleEndian.AppendUint32(sealed.Bytes(), crc32.ChecksumIEEE(sealed.Bytes()))
}

// Open unwraps data. A later format is told before any damage, since it may have another checksum.
func (e Envelope) Open(data []byte) (Contents, error) {
	formatAt, payloadAt, sumAt := len(e.Prefix), len(e.Prefix)+1+e.FlagBytes, len(data)-crc32.Size
	if sumAt < payloadAt || !bytes.HasPrefix(data, []byte(e.Prefix)) {
		return Contents{}, ErrDamaged
	}
	format := data[formatAt]
	if format > e.Newest {
		return Contents{}, &NewerError{format, e.Newest}
	}
	if format < e.Oldest || crc32.ChecksumIEEE(data[:sumAt]) != binary.LittleEndian.Uint32(data[sumAt:]) {
		return Contents{}, ErrDamaged
	}
	payload, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(data[payloadAt:sumAt])), int64(e.MostBytes)+1))
	switch {
	case err != nil:
		return Contents{}, ErrDamaged
	case len(payload) > e.MostBytes:
		return Contents{}, ErrTooLarge
	}
	return Contents{format, data[formatAt+1 : payloadAt], payload}, nil
}

// SealLink is [Envelope.Seal] as the text of a link.
func (e Envelope) SealLink(c Contents) string { return base64.RawURLEncoding.EncodeToString(e.Seal(c)) }

// OpenLink is [Envelope.Open] for the text of a link, which may have been through [TidyLink].
func (e Envelope) OpenLink(text string) (Contents, error) {
	data, err := base64.RawURLEncoding.DecodeString(TidyLink(text))
	if err != nil {
		return Contents{}, ErrDamaged
	}
	return e.Open(data)
}

// TidyLink takes out of text what a link picks up when it is sent: mail wraps long lines, and a sentence may end
// right after one.
func TidyLink(text string) string {
	return strings.TrimRight(strings.Join(strings.Fields(text), ""), ".,)>=")
}
