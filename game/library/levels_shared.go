package library

import (
	"fmt"
	"hash/fnv"
	"regexp"
	"slices"
	"strings"

	"wishdir/game"
	"wishdir/game/intake"
	"wishdir/levels"
	"wishdir/movement/slow"
)

// sharedFileName matches the file of a level that came in a link. Such a level has the ID that it
// had before it was kept, whatever its text says. So its results are already its own, and it can
// never take the place of another level.
var sharedFileName = regexp.MustCompile(`^shared-[0-9a-f]{16}\.toml$`)

// ParseShared is [ParseLevel] for the level in a link. It returns one level for each
// of the file's rulesets, which can be played without being kept.
func ParseShared(file intake.File, monitor slow.Monitor) ([]*levels.File, error) {
	parsed, err := levels.Parse(file.Name, file.Data, monitor)
	giveSharedIDs(parsed)
	return parsed, err
}

func giveSharedIDs(parsed []*levels.File) {
	for i, level := range parsed {
		parsed[i] = level.WithID(game.SharedID(level))
	}
}

// Holding returns the player's file that has the very levels shared, which came in a link, or nil.
// It may be the one from which the link was made.
func (lib *Levels) Holding(shared []*levels.File) *LevelFile {
	same := func(own, sent *levels.File) bool {
		// A link may have put a title before the text.
		return own.Identity() == sent.Identity() && (own.Source == sent.Source || own.Title == sent.Title && strings.HasSuffix(sent.Source, own.Source))
	}
	for _, file := range lib.Files() {
		if slices.EqualFunc(file.Levels, shared, same) {
			return file
		}
	}
	return nil
}

// Superseded returns the file that holds shared, which came in a link, as it was sent before with other words or medals, or nil.
func (lib *Levels) Superseded(shared []*levels.File) *LevelFile {
	isDropped := func(old *levels.File) bool {
		return !slices.ContainsFunc(shared, func(sent *levels.File) bool { return sent.Identity() == old.Identity() })
	}
	for _, file := range lib.Files() {
		if file.stored && file.Levels != nil && sharedFileName.MatchString(file.FileName()) && !slices.ContainsFunc(file.Levels, isDropped) {
			return file
		}
	}
	return nil
}

// Keep adds shared, which [ParseShared] returned, to the player's levels, unless they have it. It takes the place of
// the file that it supersedes.
func (lib *Levels) Keep(shared []*levels.File) {
	if lib.Holding(shared) != nil {
		return
	}
	text := []byte(shared[0].Source)
	sum := fnv.New64a()
	sum.Write(text)
	var name string
	// The name is taken if the player has edited an earlier copy.
	for n := sum.Sum64(); name == "" || lib.files[name] != nil; n++ {
		name = fmt.Sprintf("%s/shared-%016x.toml", LevelsFolder, n)
	}
	if old := lib.Superseded(shared); old != nil {
		name = old.Name
	}
	lib.list(&LevelFile{File: intake.File{Source: lib.storedSource(name), Kind: intake.Level, Data: text}, stored: true, parsed: shared}, true)
}
