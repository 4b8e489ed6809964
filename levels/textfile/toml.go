package textfile

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"
)

const mostFaults = 8 // more than this are not listed

// A document is a TOML file that is being read, and the faults found so far.
type document struct {
	name   string
	lines  []string
	tables []*Table
	faults []error
}

// ParseTOML returns the top table of data, the TOML file called name. Read its keys with the methods of [Table],
// and then call [Table.Finish].
func ParseTOML(name string, data []byte) (*Table, error) {
	if err := CheckText(name, data); err != nil {
		return nil, err
	}
	text := Decode(data)
	doc := &document{name: name, lines: strings.Split(text, "\n")}
	if line, fault := tooCostly(text); line > 0 {
		return nil, fmt.Errorf("%s: line %d: %s", name, line, fault)
	}
	var values map[string]any
	if _, err := toml.Decode(text, &values); err != nil {
		return nil, doc.syntaxError(err)
	}
	return doc.table("", values), nil
}

var (
	decimalComma = regexp.MustCompile(`^\s*([\w.]+)\s*=\s*([-+]?\d+),(\d+)\s*(#.*)?$`)
	bareDecimal  = regexp.MustCompile(`^\s*([\w.]+)\s*=\s*([-+]?)(\.\d+)\s*(#.*)?$`)
	bareWord     = regexp.MustCompile(`^\s*([\w.]+)\s*=\s*(\[?)\s*([A-Za-z][\w-]*)\s*(\]?)\s*(#.*)?$`)
)

// syntaxError rewords err to name the line and, for the usual slips, how to write it.
func (d *document) syntaxError(err error) error {
	parseErr, ok := errors.AsType[toml.ParseError](err)
	if !ok {
		return fmt.Errorf("%s: %s", d.name, Plain(err.Error(), 200))
	}
	number := min(max(parseErr.Position.Line, 1), len(d.lines))
	line, message := d.lines[number-1], parseErr.Message
	if m := decimalComma.FindStringSubmatch(line); m != nil {
		message = fmt.Sprintf("%s has a decimal comma: write %s.%s", m[1], m[2], m[3])
	} else if m := bareDecimal.FindStringSubmatch(line); m != nil {
		message = fmt.Sprintf("%s needs a digit before the point: write %s0%s", m[1], m[2], m[3])
	} else if m := bareWord.FindStringSubmatch(line); m != nil && isYesOrNo(m[3]) {
		message = fmt.Sprintf("%s: write true or false, in small letters, not %s", m[1], m[3])
	} else if m != nil {
		message = fmt.Sprintf("%s: text needs quotes: write %s%q%s", m[1], m[2], m[3], m[4])
	} else if strings.ContainsAny(line, "“”‘’") {
		message = `curly quotes do not count as quotes: write "`
	} else if strings.ContainsRune(line, '\u00A0') {
		message = "the line holds a no-break space: type an ordinary one"
	}
	return fmt.Errorf("%s: line %d: %s", d.name, number, Plain(message, 200))
}

func isYesOrNo(word string) bool {
	return strings.Contains(" true false yes no on off ", " "+strings.ToLower(word)+" ")
}

func (d *document) fail(path, message string) {
	if len(d.faults) == mostFaults {
		return
	}
	place := d.name
	if line := d.lineOf(path); line > 0 {
		place += ": line " + strconv.Itoa(line)
	}
	if path != "" {
		place += ": " + Plain(path, 80)
	}
	d.faults = append(d.faults, fmt.Errorf("%s: %s", place, Plain(message, 400)))
}

// lineOf returns the line on which path, such as "solid[3].top", is written, or else that of its nearest parent,
// or 0. The parser keeps no positions, so this goes by the look of the lines.
func (d *document) lineOf(path string) int {
	var table string
	seen := map[string]int{}
	found, longest := 0, 0
	for i, line := range d.lines {
		line, _, _ = strings.Cut(strings.ToLower(line), "#")
		line = strings.TrimSpace(line)
		name := strings.Trim(line, "[] ")
		here := ""
		if key, _, ok := strings.Cut(line, "="); ok {
			here = join(table, strings.Trim(key, "\"' \t"))
		} else if strings.HasPrefix(line, "[") && name != "" && name[0] >= 'a' {
			table = name
			if list, inner, ok := strings.Cut(name, "."); ok && seen[list] > 0 {
				table = fmt.Sprintf("%s[%d].%s", list, seen[list], inner) // inside the list's latest table
			}
			if strings.HasPrefix(line, "[[") {
				seen[table]++
				table = fmt.Sprintf("%s[%d]", table, seen[table])
			}
			here = table
		}
		if here == path+"[1]" {
			return i + 1 // a whole list is where it begins
		}
		if rest, ok := strings.CutPrefix(path, here); ok && len(here) > longest && (rest == "" || rest[0] == '.' || rest[0] == '[') {
			found, longest = i+1, len(here)
		}
	}
	return found
}

func join(table, key string) string {
	if table == "" || key == "" {
		return table + key
	}
	return table + "." + key
}
