package demofile

import (
	"bytes"
	"compress/gzip"
	"io"
	"slices"
)

const (
	unpackingShare = 0.4 // of the whole of reading
	unpackingChunk = 32 << 10
)

var errPacking = damaged("its gzip packing is broken")

func isGzip(data []byte) bool { return bytes.HasPrefix(data, []byte("\x1f\x8b\x08")) }

// unpack returns what the gzipped bytes packed hold. At a fault in the packing it also returns what
// came before.
func unpack(packed []byte, p *pacer) ([]byte, error) {
	p.begin(len(packed), unpackingShare)
	var data []byte
	stream, err := gzip.NewReader(&pacedBytes{packed, p})
	for err == nil {
		if len(data) == cap(data) {
			data = slices.Grow(data, min(len(data), MaxBytes-len(data))+unpackingChunk)
		}
		var n int
		n, err = stream.Read(data[len(data):min(cap(data), len(data)+unpackingChunk)])
		if data = data[:len(data)+n]; len(data) > MaxBytes {
			return nil, errTooBig
		}
		if p.spend(n) != nil {
			break
		}
	}
	switch {
	case p.stopped != nil:
		return nil, p.stopped
	case err == io.EOF:
		return data, nil
	case err == io.ErrUnexpectedEOF:
		return data, errCutShort
	}
	return data, errPacking
}

// unpackHead returns as much of the start of the gzipped bytes packed as it can, up to headBytes.
func unpackHead(packed []byte) []byte {
	stream, err := gzip.NewReader(bytes.NewReader(packed[:min(len(packed), 2*headBytes)]))
	if err != nil {
		return nil
	}
	head := make([]byte, headBytes)
	n, _ := io.ReadFull(stream, head) // a head is expected to stop short
	return head[:n]
}

// pacedBytes counts the work on packed bytes, which can be long even when nothing comes of them.
type pacedBytes struct {
	rest  []byte
	pacer *pacer
}

func (b *pacedBytes) Read(into []byte) (int, error) {
	if len(b.rest) == 0 {
		return 0, io.EOF
	}
	n := copy(into, b.rest)
	b.rest = b.rest[n:]
	return n, b.pacer.pass(n, codedWork)
}
