package intake

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"strconv"
	"strings"

	"wishdir/game/replay"
	"wishdir/levels"
)

// A link can carry a whole level. docs/reference/formats.md has the layout.
const (
	levelTextKey    = "level="
	levelLinkFormat = 1
	// linkName stands for a link where a message would name a file.
	linkName = "the link"
)

var errDamagedLevel = errors.New("the level is damaged or cut short: ask for the link again, and copy all of it")

// ShareLevel returns the fragment of a link that holds a level's file. It may take
// a while, calling pause often.
func ShareLevel(level *levels.Level, pause func()) (string, error) {
	text := textWithTitle(level, pause)
	if len(text) > levels.MaxFileBytes {
		return "", fmt.Errorf("this level is over %d MiB as UTF-8, which is too much for a link", levels.MaxFileBytes>>20)
	}
	fragment := packLevel(text)
	if len(fragment) > replay.MaxLinkLength {
		return "", fmt.Errorf("this level would make a link of %d characters, and the limit is %d", len(fragment), replay.MaxLinkLength)
	}
	return fragment, nil
}

// textWithTitle returns a level's text, with its title added if that came from the name of
// its file, which a link does not have.
func textWithTitle(level *levels.Level, pause func()) []byte {
	hasTitle := func(text []byte) bool {
		parsed, err := levels.ParsePausing(linkName, text, pause)
		return err == nil && parsed[0].Title == level.Title
	}
	plain := []byte(level.Source)
	if added := []byte("title = " + strconv.QuoteToGraphic(level.Title) + "\n" + level.Source); !hasTitle(plain) && hasTitle(added) {
		return added
	}
	return plain
}

func packLevel(text []byte) string {
	packed := bytes.NewBuffer([]byte{levelLinkFormat})
	// Neither a valid level of compression nor a write to memory can fail.
	squeezer, _ := flate.NewWriter(packed, flate.DefaultCompression)
	squeezer.Write(text)
	squeezer.Close()
	data := binary.LittleEndian.AppendUint32(packed.Bytes(), crc32.ChecksumIEEE(packed.Bytes()))
	return levelTextKey + base64.RawURLEncoding.EncodeToString(data)
}

// unpackLevel reads what follows the key.
func unpackLevel(encoded string) (*File, error) {
	// Mail wraps long lines, and a sentence may end right after a link.
	encoded = strings.TrimRight(strings.Join(strings.Fields(encoded), ""), ".,)>=")
	if len(levelTextKey)+len(encoded) > replay.MaxLinkLength {
		return nil, fmt.Errorf("the link is too long: the limit is %d characters", replay.MaxLinkLength)
	}
	data, err := base64.RawURLEncoding.DecodeString(encoded)
	if err != nil || len(data) <= crc32.Size {
		return nil, errDamagedLevel
	}
	body, sum := data[:len(data)-crc32.Size], binary.LittleEndian.Uint32(data[len(data)-crc32.Size:])
	if body[0] > levelLinkFormat {
		return nil, fmt.Errorf("the level's link is in format %d, from a newer wishdir; this one reads up to %d", body[0], levelLinkFormat)
	}
	if body[0] != levelLinkFormat || crc32.ChecksumIEEE(body) != sum {
		return nil, errDamagedLevel
	}
	text, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(body[1:])), levels.MaxFileBytes+1))
	if err != nil {
		return nil, errDamagedLevel
	}
	if len(text) > levels.MaxFileBytes {
		return nil, fmt.Errorf("the level is too large: it unpacks to more than %d MiB", levels.MaxFileBytes>>20)
	}
	return &File{Source: Bytes(linkName, text), Kind: Level, Data: text}, nil
}
