package levels

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"wishdir/levels/maps"
	"wishdir/levels/textfile"
	"wishdir/movement"
)

// A MapLevel is a level on a map, to be written as a file.
type MapLevel struct {
	ID, Title string
	About     string // may be ""
	Map       MapRef
	Rulesets  []movement.Ruleset
	Gravity   float64 // 0 for the ruleset's own
	Spots     []Spot  // the start, and as many others as a file may have
	// More is the rest of the file, such as its gates and its drill.
	More string
}

// Text returns the file. Its numbers read back exactly.
func (m *MapLevel) Text() string {
	var b strings.Builder
	names := make([]string, len(m.Rulesets))
	for i, ruleset := range m.Rulesets {
		names[i] = strconv.Quote(ruleset.String())
	}
	fmt.Fprintf(&b, "format = %d\nid = %s\ntitle = %s\nruleset = [%s]\n", format, quote(m.ID, 48), quote(m.Title, 40), strings.Join(names, ", "))
	writeIf(&b, m.About != "", "about = "+quote(m.About, longestAbout)+"\n")
	mapName := cmp.Or(strings.TrimSpace(textfile.Plain(m.Map.Name, maps.LongestName)), "unnamed")
	fmt.Fprintf(&b, "\n[map]\nname = %s\nhash = \"%016x\"\n", strconv.Quote(mapName), m.Map.Hash)
	writeIf(&b, m.Map.NoDoors, "no_doors = true\n")
	writeIf(&b, m.Map.Timed, "timed = true\n")
	writeIf(&b, m.Gravity != 0, "\n[physics]\ngravity = "+decimal(m.Gravity)+"\n")
	for i, s := range m.Spots[:min(len(m.Spots), 1+mostSpots)] {
		writeIf(&b, i == 0, "\n[start]\n")
		writeIf(&b, i > 0, "\n[[spot]]\n")
		writeIf(&b, s.Name != "", "name = "+quote(s.Name, 24)+"\n")
		fmt.Fprintf(&b, "at = [%s, %s]\nz = %s\nyaw = %s\n", decimal(s.Feet.X), decimal(s.Feet.Y), decimal(s.Feet.Z), decimal(movement.WrapAngle(s.Yaw)))
		writeIf(&b, s.Speed > 0, "speed = "+decimal(min(s.Speed, MaxSpeed))+"\n")
		writeIf(&b, s.Airborne, "airborne = true\n")
	}
	writeIf(&b, m.More != "", "\n"+m.More)
	return b.String()
}

func writeIf(b *strings.Builder, applies bool, text string) {
	if applies {
		b.WriteString(text)
	}
}

// quote returns a TOML string. Plain text has nothing that Go escapes in another way.
func quote(text string, letters int) string { return strconv.Quote(textfile.Plain(text, letters)) }

func decimal(x float64) string { return strconv.FormatFloat(x+0, 'f', -1, 64) }
