package intake

import (
	"fmt"
	"os"
	"strings"
	"time"

	"wishdir/game/replay"
	"wishdir/levels"
)

// A Link is what an address asks for. Its fields are for one thing at a time.
type Link struct {
	Run   *replay.Run
	Level string // an ID
	Bench bool
	// SetBegan goes with Level, and is when a set of attempts at it began. It is zero if there is no set.
	SetBegan time.Time
	// Today asks for today's practice, and Playing for the part of it that is under way too.
	Today, Playing bool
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
	setKey        = "set="
	practiceKey   = "practice="
	benchFragment = "bench"

	// The fragments of today's practice, and of the part of it that is being played.
	TodayLink, PartLink = practiceKey + "today", practiceKey + "part"
)

// LevelLink returns the fragment that opens the catalog's level with id.
func LevelLink(id string) string { return levelKey + id }

// SetLink returns the fragment that carries on with the set that began at the catalog's level with id.
func SetLink(id string, began time.Time) string {
	return fmt.Sprintf("%s%d-%s", setKey, began.UnixMilli(), id)
}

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
	var millis int64
	var id string
	if _, err := fmt.Sscanf(link, setKey+"%d-%s", &millis, &id); err == nil {
		return Link{Level: strings.ToLower(id), SetBegan: time.UnixMilli(millis)}, nil
	}
	if link == TodayLink || link == PartLink {
		return Link{Today: true, Playing: link == PartLink}, nil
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
