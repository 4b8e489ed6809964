package intake

import (
	"errors"
	"math"
	"net/url"
	"regexp"
	"strings"

	"wishdir/game/replay"
	"wishdir/game/store"
)

const linkKeys = `(` + replay.LinkKey + `|` + levelTextKey + `|` + levelKey + `|` + setKey + `|` + practiceKey + `|` + benchFragment + `\b)`

var (
	escapes = regexp.MustCompile(`(%[[:xdigit:]]{2})+`)
	// A key follows a link's "#", or else begins a fragment that is given alone.
	keyInLink, keyAlone = regexp.MustCompile(`#\s*` + linkKeys), regexp.MustCompile(`^\W*` + linkKeys)
	leadingID           = regexp.MustCompile(`^\w+([-.]+\w+)*`)
	// leadingLine matches base64 after any white space, and the marks with which mail quotes a line.
	leadingLine = regexp.MustCompile(`^(?:\s*\n[>\s]*|[\s\p{Zs}]*)([\w-]+)`)
)

// FragmentIn returns the fragment of the first link in text, or "" if there is none. It leaves out what
// a link picks up in chat and mail: the words and marks round it, and the breaks where it was wrapped.
func FragmentIn(text string) string {
	text = escapes.ReplaceAllStringFunc(text, func(escaped string) string {
		plain, _ := url.PathUnescape(escaped) // the pattern matches only sound escapes
		return plain
	})
	at := keyInLink.FindStringSubmatchIndex(text)
	if at == nil {
		at = keyAlone.FindStringSubmatchIndex(text)
	}
	if at == nil {
		return ""
	}
	switch key, rest := text[at[2]:at[3]], text[at[3]:]; key {
	case benchFragment:
		return key
	case levelKey, setKey, practiceKey:
		return key + leadingID.FindString(rest)
	default:
		return key + leadingEnvelope(rest)
	}
}

// leadingEnvelope returns the envelope that text begins with. A wrapped line looks like a word that
// follows the link, so lines are added until the checksum holds. If it never does, the link is
// damaged, too long or of a later format, and enough is returned to tell which.
func leadingEnvelope(text string) string {
	const (
		mostMarks = 2 // "_" and "-" are letters of base64, and also a dash or emphasis in chat
		group     = 4 // letters of base64, which decode together
	)
	joined := ""
	for len(joined) <= 2*replay.MaxLinkLength+group {
		line := leadingLine.FindStringSubmatch(text)
		if line == nil {
			break
		}
		joined, text = joined+line[1], text[len(line[0]):]
		least := max(len(strings.TrimRight(joined, "_-")), len(joined)-mostMarks)
		for end := len(joined); end >= least; end-- {
			if isWhole(joined[:end]) {
				return joined[:end]
			}
		}
	}
	return joined[:len(joined)/group*group]
}

// isWhole reports whether encoded is an envelope, of any format, with the right checksum. It unpacks nothing.
func isWhole(encoded string) bool {
	_, err := store.Envelope{Newest: math.MaxUint8}.OpenLink(encoded)
	return !errors.Is(err, store.ErrDamaged)
}
