package replay

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"wishdir/game/store"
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
	mostUnpacked = 4 << 20
)

var envelope = store.Envelope{Oldest: dryFormat, Newest: newestFormat, MostBytes: mostUnpacked}

var errDamaged = errors.New("the replay is damaged or cut short")

// IsReplay reports whether data begins as a replay file does.
func IsReplay(data []byte) bool { return bytes.HasPrefix(data, []byte(magic)) }

// Marshal returns the run as a file.
func (r *Run) Marshal() []byte { return append([]byte(magic), envelope.Seal(r.contents())...) }

// Link returns the run as the fragment of a link, without the "#". It reports
// false if that would be longer than [MaxLinkLength].
func (r *Run) Link() (string, bool) {
	fragment := LinkKey + envelope.SealLink(r.contents())
	return fragment, len(fragment) <= MaxLinkLength
}

func (r *Run) contents() store.Contents {
	return store.Contents{Format: r.format(), Payload: r.encode()}
}

// Unmarshal reads data, which is a replay file.
func Unmarshal(data []byte) (*Run, error) {
	switch {
	case len(data) > MaxFileBytes:
		return nil, fmt.Errorf("the replay is too large: the limit is %d MiB", MaxFileBytes>>20)
	case len(data) > 0 && strings.HasPrefix(magic, string(data)):
		return nil, errDamaged
	case !IsReplay(data):
		return nil, errors.New("this is not a wishdir replay")
	}
	return unpack(envelope.Open(data[len(magic):]))
}

// ParseLink reads the run from link, which may be just the fragment.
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
	return unpack(envelope.OpenLink(text))
}

// unpack reads the run in c. If err says that its envelope did not open, it rewords that for a replay.
func unpack(c store.Contents, err error) (*Run, error) {
	switch _, newer := errors.AsType[*store.NewerError](err); {
	case newer:
		return nil, fmt.Errorf("the replay is %w", err)
	case errors.Is(err, store.ErrTooLarge):
		return nil, fmt.Errorf("the replay is too large: it unpacks to more than %d MiB", mostUnpacked>>20)
	case err != nil:
		return nil, errDamaged
	}
	return decode(c.Payload, c.Format)
}
