package demofile

import (
	"regexp"
	"strconv"
	"strings"

	"wishdir/movement"
)

// switchKeys are the keys of a QuakeWorld server's list that, unless they are 0, change the physics in
// ways that no setting covers.
var switchKeys = [...]string{"pm_airstep", "pm_pground", "pm_rampjump", "pm_slidefix", "pm_bunnyspeedcap", "sv_safestrafe"}

// Switches are some of a QuakeWorld server's optional changes to the physics.
type Switches uint8

// Keys returns the names of s on the server.
func (s Switches) Keys() (keys []string) {
	for i, key := range switchKeys {
		if s&(1<<i) != 0 {
			keys = append(keys, key)
		}
	}
	return keys
}

// A server is what a QuakeWorld server's list says of its physics.
type server struct {
	isOld    bool // it has id's rules
	ktJump   float32
	switches Switches
}

// usualServer is one whose list is empty.
var usualServer = server{ktJump: 1}

// take amends the list with key's value. An empty value takes the key off it.
func (s *server) take(key, value string) {
	const firstOfToday = 2.40
	number, isNumber := leadingNumber(value)
	switch key = strings.ToLower(key); key {
	case "*version": // later servers give their own names
		s.isOld = isNumber && number < firstOfToday
	case "pm_ktjump":
		if s.ktJump = float32(min(max(number, 0), 1)); value == "" {
			s.ktJump = usualServer.ktJump
		}
	}
	for i := range switchKeys {
		if key == switchKeys[i] {
			if s.switches &^= 1 << i; number != 0 {
				s.switches |= 1 << i
			}
		}
	}
}

var numberStart = regexp.MustCompile(`^-?(\d+\.?\d*|\.\d+)`)

// leadingNumber returns the number that text begins with, or 0 and false.
func leadingNumber(text string) (float64, bool) {
	number, err := strconv.ParseFloat(numberStart.FindString(text), 64)
	return number, err == nil
}

// console takes the server's whole list, if command gives it.
func (q *quakeWorldReader) console(command []byte) {
	if list, ok := strings.CutPrefix(string(command), `fullserverinfo "`); ok {
		list, _, _ = strings.Cut(list, `"`)
		q.server = usualServer
		for key, value := range entries(list) {
			q.serverKey(key, value)
		}
	}
}

// serverKey takes one entry of the server's list.
func (q *quakeWorldReader) serverKey(key, value string) {
	if strings.EqualFold(key, "map") {
		q.nameMap(value)
	}
	q.server.take(key, value)
}

// applyServer gives the present level the physics of the server, under which someone has just moved.
func (q *quakeWorldReader) applyServer() {
	level := q.level()
	level.Switches |= q.server.switches
	if q.server.isOld {
		set(&level.Rules, movement.ServerRules, 0)
	} else {
		set(&level.Rules, movement.ServerRules, 1)
		set(&level.Rules, movement.KTJump, q.server.ktJump)
	}
}
