package replay

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"strings"
)

// The limits and names of replay files and links. docs/dev/storage.md has the layout.
const (
	Extension    = ".wishdir"
	MaxFileBytes = 2 << 20
	// MaxLinkLength is the longest link that is worth pasting anywhere.
	MaxLinkLength = 16000
	// LinkKey is the name of a run in a link's fragment.
	LinkKey = "run="

	magic        = "WISHDIR\x00"
	newestFormat = wetFormat
	mostUnpacked = 4 << 20
)

var errDamaged = errors.New("the replay is damaged or cut short")

// IsReplay reports whether data begins as a replay file does.
func IsReplay(data []byte) bool { return bytes.HasPrefix(data, []byte(magic)) }

// Marshal returns the run as a file.
func (r *Run) Marshal() []byte { return append([]byte(magic), r.pack()...) }

// Link returns the run as the fragment of a link, without the "#". It reports
// false if that would be longer than [MaxLinkLength].
func (r *Run) Link() (string, bool) {
	fragment := LinkKey + base64.RawURLEncoding.EncodeToString(r.pack())
	return fragment, len(fragment) <= MaxLinkLength
}

func (r *Run) pack() []byte {
	packed := bytes.NewBuffer([]byte{formatFor(r.Start)})
	// Neither a valid level nor a write to memory can fail.
	squeezer, _ := flate.NewWriter(packed, flate.DefaultCompression)
	squeezer.Write(r.encode())
	squeezer.Close()
	return binary.LittleEndian.AppendUint32(packed.Bytes(), crc32.ChecksumIEEE(packed.Bytes()))
}

// Unmarshal reads a replay file.
func Unmarshal(data []byte) (*Run, error) {
	switch {
	case len(data) > MaxFileBytes:
		return nil, fmt.Errorf("the replay is too large: the limit is %d MiB", MaxFileBytes>>20)
	case len(data) > 0 && strings.HasPrefix(magic, string(data)):
		return nil, errDamaged
	case !IsReplay(data):
		return nil, errors.New("this is not a wishdir replay")
	}
	return unpack(data[len(magic):])
}

// ParseLink reads the run from a link, or from just its fragment.
func ParseLink(link string) (*Run, error) {
	if _, fragment, ok := strings.Cut(link, "#"); ok {
		link = fragment
	}
	text, ok := strings.CutPrefix(strings.TrimSpace(link), LinkKey)
	if !ok {
		return nil, errors.New("the link holds no run")
	}
	if len(text) > 2*MaxLinkLength {
		return nil, fmt.Errorf("the link is too long: the limit is %d characters", MaxLinkLength)
	}
	// Mail wraps long lines, and a sentence may end right after a link.
	text = strings.TrimRight(strings.Join(strings.Fields(text), ""), ".,)>=")
	data, err := base64.RawURLEncoding.DecodeString(text)
	if err != nil {
		return nil, errDamaged
	}
	return unpack(data)
}

func unpack(data []byte) (*Run, error) {
	const sumBytes = 4
	if len(data) <= sumBytes {
		return nil, errDamaged
	}
	body, sum := data[:len(data)-sumBytes], binary.LittleEndian.Uint32(data[len(data)-sumBytes:])
	if body[0] > newestFormat {
		return nil, &NewerError{int(body[0])}
	}
	if body[0] < dryFormat || crc32.ChecksumIEEE(body) != sum {
		return nil, errDamaged
	}
	payload, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(body[1:])), mostUnpacked+1))
	if err != nil {
		return nil, errDamaged
	}
	if len(payload) > mostUnpacked {
		return nil, fmt.Errorf("the replay is too large: it unpacks to more than %d MiB", mostUnpacked>>20)
	}
	return decode(payload, body[0])
}

// A NewerError says that a replay is in the format of a later release.
type NewerError struct{ Format int }

func (e *NewerError) Error() string {
	return fmt.Sprintf("the replay is in format %d, from a newer wishdir; this one reads up to %d", e.Format, newestFormat)
}
