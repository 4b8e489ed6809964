package intake

import (
	"os"
	"strings"

	"wishdir/game/replay"
	"wishdir/levels"
)

// A Link is what an address asks for. Exactly one of its fields is set.
type Link struct {
	Run   *replay.Run
	Level string // an ID
	Bench bool
	// LevelFile is a whole level, which has yet to be parsed.
	LevelFile *File
}

// IsLink reports whether word, from the command line, is a link and not a file.
func IsLink(word string) bool {
	_, err := os.Stat(word)
	return err != nil && strings.Contains(word, "#")
}

const (
	levelKey      = "drill="
	benchFragment = "bench"
)

// LevelLink returns the fragment that opens the catalog's level with id.
func LevelLink(id string) string { return levelKey + id }

// ParseLink reads the link that [FragmentIn] finds in text.
func ParseLink(text string) (Link, error) {
	link := FragmentIn(text)
	if id, ok := strings.CutPrefix(link, levelKey); ok && id != "" {
		return Link{Level: strings.ToLower(id)}, nil
	}
	if encoded, ok := strings.CutPrefix(link, levelTextKey); ok {
		file, err := unpackLevel(encoded)
		return Link{LevelFile: file}, err
	}
	if link == benchFragment {
		return Link{Bench: true}, nil
	}
	run, err := replay.ParseLink(link)
	return Link{Run: run}, err
}

// AddressOf returns the fragment that opens level again, or "" if catalog does not have it.
func AddressOf(level *levels.File, catalog *levels.Catalog) string {
	if _, err := catalog.Find(level.ID); err != nil || level.IsRetired() {
		return ""
	}
	return LevelLink(level.ID)
}
