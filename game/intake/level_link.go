package intake

import (
	"errors"
	"fmt"

	"wishdir/game/replay"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/movement/slow"
)

// A link can carry a whole level. docs/reference/formats.md has the layout.
const (
	levelTextKey    = "level="
	levelLinkFormat = 1
	// linkName stands for a link where a message would name a file.
	linkName = "the link"
)

var levelEnvelope = store.Envelope{Oldest: levelLinkFormat, Newest: levelLinkFormat, MostBytes: levels.MaxFileBytes}

var errDamagedLevel = errors.New("the level is damaged or cut short: ask for the link again, and copy all of it")

// ShareLevel returns the fragment of a link that holds level's file.
func ShareLevel(level *levels.File, monitor slow.Monitor) (string, error) {
	text := textWithTitle(level, monitor)
	if len(text) > levels.MaxFileBytes {
		return "", fmt.Errorf("this level is over %d MiB as UTF-8, which is too much for a link", levels.MaxFileBytes>>20)
	}
	fragment := levelTextKey + levelEnvelope.SealLink(store.Contents{Format: levelLinkFormat, Payload: text})
	if len(fragment) > replay.MaxLinkLength {
		return "", fmt.Errorf("this level would make a link of %d characters, and the limit is %d", len(fragment), replay.MaxLinkLength)
	}
	return fragment, nil
}

// textWithTitle returns level's text, with its title added if that came from the name of its file,
// which a link does not have.
func textWithTitle(level *levels.File, monitor slow.Monitor) []byte {
	hasTitle := func(text []byte) bool {
		parsed, err := levels.Parse(linkName, text, monitor)
		return err == nil && parsed[0].Title == level.Title
	}
	plain := []byte(level.Source)
	if added := []byte(level.TextWithTitle(level.Title)); !hasTitle(plain) && hasTitle(added) {
		return added
	}
	return plain
}

// unpackLevel reads encoded, which is what follows the key.
func unpackLevel(encoded string) (*File, error) {
	if len(levelTextKey)+len(encoded) > replay.MaxLinkLength {
		return nil, fmt.Errorf("the link is too long: the limit is %d characters", replay.MaxLinkLength)
	}
	c, err := levelEnvelope.OpenLink(encoded)
	switch _, newer := errors.AsType[*store.NewerError](err); {
	case newer:
		return nil, fmt.Errorf("the level's link is %w", err)
	case errors.Is(err, store.ErrTooLarge):
		return nil, fmt.Errorf("the level is too large: it unpacks to more than %d MiB", levels.MaxFileBytes>>20)
	case err != nil:
		return nil, errDamagedLevel
	}
	return &File{Source: Bytes(linkName, c.Payload), Kind: Level, Data: c.Payload}, nil
}
