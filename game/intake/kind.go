// Package intake says what a file or a link is, and reads it within the limit of
// its kind, for the window and for every sub-command alike.
package intake

import (
	"bytes"
	"path"
	"regexp"
	"slices"
	"strings"

	"wishdir/game/config"
	"wishdir/game/config/quakecfg"
	"wishdir/game/demo"
	"wishdir/game/progress"
	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/levels/archive"
	"wishdir/levels/maps"
	"wishdir/levels/textfile"
)

// A Kind is what a file holds.
type Kind uint8

// The kinds. Where a file could be taken for two, it is the earlier.
const (
	Unknown Kind = iota
	Replay
	Progress
	Demo
	Map
	Archive  // of maps, demos or both
	Routes   // KTX's races on the map of the same name
	Entities // in place of those of the map of the same name
	Trace
	Level
	Settings
	GameConfig
)

// kinds is the one table of what a file is. A file is known first by a signature, then by its
// name, and last by what its text looks like, as a pipe must be.
var kinds = [...]struct {
	title     string
	limit     int // bytes
	signature func(head []byte) bool
	named     func(name string) bool
	// looks tells kinds with the same extension apart, too.
	looks func(name string, data []byte) bool
}{
	Unknown:    {title: "not a kind of file that wishdir knows", limit: headBytes},
	Replay:     {title: "a replay", limit: replay.MaxFileBytes, signature: replay.IsReplay, named: endsIn(replay.Extension)},
	Progress:   {title: "exported progress", limit: progress.MaxImportBytes, signature: progress.IsExport},
	Demo:       {title: "a demo", limit: demo.MaxBytes, signature: demo.HasSignature, named: demo.HasExtension},
	Map:        {title: "a map", limit: maps.MaxMapBytes, signature: maps.HasSignature, named: maps.HasExtension},
	Archive:    {title: "an archive", limit: archive.MaxBytes, signature: archive.HasSignature, named: archive.HasExtension},
	Routes:     {title: "a file of race routes", limit: maps.MaxRouteBytes, named: endsIn(maps.RouteExtension)},
	Entities:   {title: "a file of a map's entities", limit: maps.MaxEntityBytes, named: endsIn(maps.EntityExtension)},
	Trace:      {title: "a trace", limit: replay.MaxTraceBytes, named: endsIn(".json", ".gz"), looks: looksLikeTrace},
	Level:      {title: "a level", limit: levels.MaxFileBytes, named: endsIn(".toml"), looks: looksLikeLevel},
	Settings:   {title: "a file of settings", limit: config.MaxFileBytes, named: endsIn(".toml"), looks: looksLikeTOML},
	GameConfig: {title: "a game's config", limit: quakecfg.MaxScriptBytes, named: endsIn(".cfg"), looks: looksLikeScript},
}

func endsIn(extensions ...string) func(name string) bool {
	return func(name string) bool { return slices.Contains(extensions, strings.ToLower(path.Ext(name))) }
}

// headBytes is how much of a file's start tells its kind.
const headBytes = 1 << 20

// String names the kind in a sentence, as in "this is a replay".
func (k Kind) String() string { return kinds[k].title }

// GoesWithMap reports whether a file of this kind belongs to the map that has its name.
func (k Kind) GoesWithMap() bool { return k == Routes || k == Entities }

// Limit returns the most bytes that a file of this kind may have.
func (k Kind) Limit() int { return kinds[k].limit }

// LargestLimit is the size past which a file can be refused whatever it is.
func LargestLimit() (limit int) {
	for _, kind := range kinds {
		limit = max(limit, kind.limit)
	}
	return limit
}

// identify returns the kind of the file called name, which begins with head.
func identify(name string, head []byte) Kind {
	var named, all []Kind
	for i, kind := range kinds {
		if kind.signature != nil && kind.signature(head) {
			return Kind(i)
		}
		if kind.named != nil && kind.named(name) {
			named = append(named, Kind(i))
		}
		all = append(all, Kind(i))
	}
	candidates, otherwise := all, Unknown
	switch {
	case len(named) == 0:
	case kinds[named[0]].signature == nil:
		candidates, otherwise = named, named[len(named)-1]
	case bytes.IndexByte(head, 0) < 0: // text, in place of the signature that its name calls for
		otherwise = named[0]
	default:
		return named[0] // whose reader says what is wrong with it
	}
	for _, kind := range candidates {
		if looks := kinds[kind].looks; looks != nil && looks(name, head) {
			return kind
		}
	}
	return otherwise
}

var (
	jsonStart = regexp.MustCompile(`^\s*\{`)
	// TOML is known by its first line that is not a comment, or by having none.
	tomlStart = regexp.MustCompile(`^(\s*#.*\n)*\s*(\[|[\w."'-]+[ \t]*=|#.*\s*$)`)
	// "bind = sizeup" binds the equals key.
	bindStart   = regexp.MustCompile(`(?i)^(\s*#.*\n)*\s*bind\b`)
	consoleLine = regexp.MustCompile(`(?im)^\s*(bind|unbindall|seta?|alias|exec|sensitivity|m_yaw|cl_\w+)\b`)
)

func looksLikeTrace(_ string, data []byte) bool {
	const gzipMagic = "\x1F\x8B"
	return bytes.HasPrefix(data, []byte(gzipMagic)) || jsonStart.MatchString(textfile.Decode(data))
}

func looksLikeTOML(name string, data []byte) bool {
	text := textfile.Decode(data)
	return strings.EqualFold(path.Ext(name), ".toml") || tomlStart.MatchString(text) && !bindStart.MatchString(text)
}

func looksLikeLevel(name string, data []byte) bool {
	return looksLikeTOML(name, data) && levels.LooksLikeLevel(name, data)
}

func looksLikeScript(_ string, data []byte) bool {
	return consoleLine.MatchString(textfile.Decode(data))
}
