package textfile

import (
	"fmt"
	"regexp"
	"strings"
)

// The TOML parser spells out the whole path of every key, so its cost is their
// number times their depth times the length of their names. No level needs more than these.
const (
	mostKeys    = 60_000
	deepestNest = 12 // of brackets or dotted keys
	longestName = 100
)

var stringOrComment = regexp.MustCompile(`(?s)""".*?"""|'''.*?'''|"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|#[^\n]*`)

// tooCostly returns the line on which text becomes too costly to parse, and why. The line is 0 if it never does.
func tooCostly(text string) (line int, fault string) {
	bare := stringOrComment.ReplaceAllStringFunc(text, func(s string) string {
		if s[0] == '#' {
			return ""
		}
		return strings.Repeat("_", len(s)) + strings.Repeat("\n", strings.Count(s, "\n"))
	})
	line = 1
	var keys, brackets, dots, letters int
	for _, b := range []byte(bare) {
		if letters > longestName && (b == '=' || b == '.' || b == ']') {
			return line, fmt.Sprintf("a name is longer than %d letters", longestName)
		}
		switch b {
		case ' ', '\t':
			continue
		case '\n':
			line, dots = line+1, 0
		case ',':
			dots = 0
		case '.':
			dots++
		case '=':
			keys += 1 + dots
		case '[', '{':
			brackets++
		case ']', '}':
			brackets = max(0, brackets-1)
			keys += max(0, dots-1) // a [dotted.table.name]: a number has only one dot
		default:
			letters++
			continue
		}
		letters = 0
		switch {
		case brackets+dots > deepestNest:
			return line, fmt.Sprintf("lists or tables are nested more than %d deep", deepestNest)
		case keys > mostKeys:
			return line, fmt.Sprintf("there are more than %d keys", mostKeys)
		}
	}
	return 0, ""
}
