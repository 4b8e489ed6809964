package maps

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"wishdir/levels/textfile"
	"wishdir/movement"
)

// RouteExtension ends the name of a file of routes, and MaxRouteBytes is the size of the largest that is read.
const RouteExtension, MaxRouteBytes = ".route", 256 << 10

// LongestExitName is the most letters by which a teleporter can be marked, and MostMarked how many of a kind can be.
const LongestExitName, MostMarked = 64, 64

// ParseRoutes reads data, the .route file of KTX called name. As on a server, one fault voids it all. The error names the
// file and the line.
func ParseRoutes(name string, data []byte) ([]Route, error) {
	if err := errors.Join(textfile.CheckSize(name, data, MaxRouteBytes), textfile.CheckText(name, data)); err != nil {
		return nil, err
	}
	var r routeReader
	for i, line := range strings.Split(textfile.Decode(data), "\n") {
		if err := r.follow(wordsOf(line)); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", name, i+1, err)
		}
	}
	switch {
	case r.open != nil:
		return nil, fmt.Errorf("%s: it is cut short: the last route has no race_route_add_end", name)
	case len(r.routes) == 0:
		return nil, fmt.Errorf("%s: it has no route: each begins with race_route_add_start", name)
	}
	for i := range r.routes {
		r.routes[i].Marked = r.marked
	}
	return r.routes, nil
}

// routeWord matches a comment, a word in quotes or a plain word.
var routeWord = regexp.MustCompile(`//.*|"[^"]*"?|(?:[^\s\pZ"/]|/[^\s\pZ"/])+|/`)

func wordsOf(line string) (words []string) {
	for _, word := range routeWord.FindAllString(line, -1) {
		if !strings.HasPrefix(word, "//") {
			words = append(words, strings.Trim(word, `"`))
		}
	}
	return words
}

// A routeReader follows the instructions of a .route file.
type routeReader struct {
	routes []Route
	marked MarkedTeleporters

	open      *Route         // nil between routes
	positions []movement.Vec // of its nodes, from the start on
}

// routeInstructions says of each how many words follow it, whether it belongs inside a route, and what it does.
var routeInstructions = map[string]struct {
	words  int
	inside bool
	follow func(r *routeReader, words []string) error
}{
	"race_route_add_start":            {0, false, (*routeReader).begin},
	"race_add_route_node":             {5, true, (*routeReader).addNode},
	"race_set_node_size":              {3, true, (*routeReader).sizeNode},
	"race_set_route_name":             {2, true, (*routeReader).setName},
	"race_set_route_timeout":          {1, true, (*routeReader).setTimeout},
	"race_set_route_weapon_mode":      {1, true, (*routeReader).setWeapons},
	"race_set_route_falsestart_mode":  {1, true, (*routeReader).checkFalseStart},
	"race_route_add_end":              {0, true, (*routeReader).end},
	"race_set_teleport_flags_by_name": {2, false, (*routeReader).markTeleporter},
}

func (r *routeReader) follow(words []string) error {
	if len(words) == 0 {
		return nil
	}
	name := strings.ToLower(words[0])
	switch instruction, known := routeInstructions[name]; {
	case !known:
		return fmt.Errorf("%q is not an instruction; %s", textfile.Plain(name, 40), textfile.Suggest(name, slices.Sorted(maps.Keys(routeInstructions))))
	case len(words)-1 != instruction.words:
		return fmt.Errorf("%s must be followed by %d words, not %d", name, instruction.words, len(words)-1)
	case instruction.inside && r.open == nil:
		return fmt.Errorf("%s belongs inside a route, after race_route_add_start", name)
	case !instruction.inside && r.open != nil:
		return fmt.Errorf("%s belongs outside a route: end this one first, with race_route_add_end", name)
	default:
		return instruction.follow(r, words[1:])
	}
}

func (r *routeReader) begin([]string) error {
	if len(r.routes) == MostRoutes {
		return fmt.Errorf("a map can have only %d routes", MostRoutes)
	}
	r.open, r.positions = &Route{Timeout: UsualTimeout, Weapons: true}, nil
	return nil
}

func (r *routeReader) addNode(words []string) error {
	numbers, err := numbersOf(words)
	if err != nil {
		return err
	} else if len(r.positions) == MostNodes {
		return fmt.Errorf("a route can have only %d nodes", MostNodes)
	}
	position := movement.Vec{X: numbers[0], Y: numbers[1], Z: numbers[2]}
	if r.positions = append(r.positions, position); len(r.positions) == 1 {
		r.open.Start = Start{position, movement.WrapAngle(numbers[4])}
	} else {
		r.open.Nodes = append(r.open.Nodes, nodeAt(position, movement.Vec{}))
	}
	return nil
}

func (r *routeReader) sizeNode(words []string) error {
	size, err := numbersOf(words)
	switch last := len(r.positions) - 1; {
	case last < 0:
		return errors.New("race_set_node_size belongs after the node that it is for")
	case last > 0 && err == nil: // the start's size plays no part
		r.open.Nodes[last-1] = nodeAt(r.positions[last], movement.Vec{X: size[0], Y: size[1], Z: size[2]})
	}
	return err
}

func (r *routeReader) setName(words []string) error {
	const longest = 60
	r.open.Name, r.open.About = textfile.Plain(words[0], longest), textfile.Plain(unescape(words[1]), longest)
	return nil
}

func (r *routeReader) setTimeout(words []string) error {
	seconds, err := numbersOf(words)
	if err == nil && seconds[0] > 0 {
		r.open.Timeout = timeoutOf(seconds[0])
	}
	return err
}

func (r *routeReader) setWeapons(words []string) error {
	mode, err := modeOf(words[0], "raceWeaponNo", "raceWeaponAllowed", "raceWeapon2s")
	r.open.setWeaponMode(neverFire + mode)
	return err
}

// checkFalseStart keeps nothing: in either mode the race is from a standstill.
func (r *routeReader) checkFalseStart(words []string) error {
	_, err := modeOf(words[0], "raceFalseStartNo", "raceFalseStartYes")
	return err
}

func (r *routeReader) end([]string) error {
	if len(r.open.Nodes) == 0 {
		return errors.New("a route needs at least two nodes: a start and a finish")
	}
	r.routes, r.open = append(r.routes, *r.open), nil
	return nil
}

func (r *routeReader) markTeleporter(words []string) error {
	mode, err := modeOf(words[1], "RACEFLAG_TOUCH_RACEFAIL", "RACEFLAG_TOUCH_RACEEND")
	if err != nil {
		return err
	}
	list, exit := [...]*[]string{&r.marked.Failing, &r.marked.Finishing}[mode], words[0]
	if exit == "" || exit != textfile.Plain(exit, LongestExitName) || len(*list) == MostMarked {
		return fmt.Errorf("up to %d teleporters can be marked, each by a name of up to %d plain letters", MostMarked, LongestExitName)
	}
	*list = append(*list, exit)
	return nil
}

// modeOf returns the index of word among modes, in any letter case.
func modeOf(word string, modes ...string) (int, error) {
	if i := slices.IndexFunc(modes, func(mode string) bool { return strings.EqualFold(mode, word) }); i >= 0 {
		return i, nil
	}
	return 0, fmt.Errorf("%q must be one of %s", textfile.Plain(word, 40), strings.Join(modes, ", "))
}

// numbersOf reads each of words as a number of 32 bits, as the server has them. A comma after one is let pass.
func numbersOf(words []string) (numbers []float64, err error) {
	for _, word := range words {
		x, err := strconv.ParseFloat(strings.TrimSuffix(word, ","), 32)
		if err != nil || !(math.Abs(x) <= farthest) {
			return nil, fmt.Errorf("%q must be a number within ±%d", textfile.Plain(word, 40), farthest)
		}
		numbers = append(numbers, x)
	}
	return numbers, nil
}

var routeEscape = regexp.MustCompile(`\\(\\|\d{3})`)

// unescape replaces the escapes in a route's description. Three digits stand for a letter of Quake's font.
func unescape(text string) string {
	return routeEscape.ReplaceAllStringFunc(text, func(escape string) string {
		if len(escape) == 2 {
			return `\`
		}
		letter := (16*(escape[1]-'0') + 8*(escape[2]-'0') + escape[3] - '0') & 0x7F
		return string(rune(max(letter, ' ')))
	})
}
