package library

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/movement"
)

// Results and replays name the level of a whole map by its ID, fingerprint and identity, so a map
// must always give the same ID and the same start. The ID is map-NAME-HASH-WAY-RULESET, where WAY
// is left out for the map as it is.
const (
	idPrefix   = "map-"
	noDoorsWay = "nodoors"
	// longestInID leaves room for the rest in the 48 letters of an ID.
	longestInID = 19
)

// id returns the ID, up to its ruleset, of the level that plays the map in way, which may be "".
func (r *record) id(way string) string {
	name := strings.ToLower(strings.ReplaceAll(plainName(r.Name), "-", "_"))
	return strings.TrimSuffix(fmt.Sprintf("%s%s-%016x-%s", idPrefix, name[:min(len(name), longestInID)], uint64(r.Hash), way), "-")
}

// A MapID is what the ID of a whole map's level says.
type MapID struct {
	// Ref has the name, which may be cut short, the hash and the doors.
	Ref levels.MapRef
	// Way tells the map's races, and the map without doors, from each other. It is "" for the map as it is.
	Way     string
	Ruleset movement.Ruleset
}

// IsRoute reports whether id is that of a KTX race.
func (id MapID) IsRoute() bool {
	return id.Ruleset == movement.QuakeWorld && id.Way != "" && !id.Ref.NoDoors
}

// ParseMapID reads id, if it is that of a whole map's level, whether or not the player has the map. It reports false
// for any other ID.
func ParseMapID(id string) (parsed MapID, ok bool) {
	rest, ok := strings.CutPrefix(id, idPrefix)
	parts := strings.Split(rest, "-")
	if len(parts) == 4 {
		parsed.Way = parts[2]
	}
	if !ok || len(parts) != 3 && parsed.Way == "" || len(parts[1]) != 16 || parts[0] != plainName(parts[0]) {
		return MapID{}, false
	}
	hash, hashErr := strconv.ParseUint(parts[1], 16, 64)
	ruleset, err := movement.ParseRuleset(parts[len(parts)-1])
	parsed.Ref, parsed.Ruleset = levels.MapRef{Name: parts[0], Hash: hash, NoDoors: parsed.Way == noDoorsWay}, ruleset
	return parsed, hashErr == nil && err == nil
}

// WayOf returns the [MapID.Way] of level, which stands for a whole map.
func WayOf(level *levels.File) string {
	id, _ := ParseMapID(level.ID)
	return id.Way
}

// plainName returns name in letters that are safe in a file's name, on any system.
func plainName(name string) string {
	plain := strings.Map(func(r rune) rune {
		if r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' || r >= '0' && r <= '9' || r == '-' {
			return r
		}
		return '_'
	}, name)
	const longest = maps.LongestName - 17 // so that a file's name is not cut short of its hash
	return cmp.Or(plain[:min(len(plain), longest)], "map")
}
