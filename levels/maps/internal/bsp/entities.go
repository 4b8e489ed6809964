package bsp

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"wishdir/movement"
)

const (
	// MostEntityBytes bounds the text of a map's entities.
	MostEntityBytes = 8 << 20

	mostEntities = 50_000
	longestValue = 1024 // the games' own limit; the rest is cut off
)

// An Entity is its keys, in lower case, and their values.
type Entity map[string]string

var errManyEntities = fmt.Errorf("it has over %d entities", mostEntities)

func (r *reader) readEntities() {
	text, _, _ := bytes.Cut(r.lump(0, 1, "entities").data, []byte{0})
	if len(text) > MostEntityBytes {
		r.tooIntricate("its entities take over %d MiB", MostEntityBytes>>20)
		return
	}
	var err error
	if r.Entities, err = ParseEntities(string(text)); err == errManyEntities {
		r.tooIntricate("%w", err)
	} else if err != nil {
		r.fail("%w", err)
	}
}

// ParseEntities reads text, which must hold at least one.
func ParseEntities(text string) (entities []Entity, err error) {
	var open Entity
	var key *string
	for rest := text; rest != ""; {
		first := rest[0]
		switch rest = rest[1:]; {
		case first <= ' ':
		case first == '/' && strings.HasPrefix(rest, "/"):
			_, rest, _ = strings.Cut(rest, "\n")
		case first == '{' && open == nil && len(entities) < mostEntities:
			open = Entity{}
		case first == '}' && open != nil && key == nil:
			entities, open = append(entities, open), nil
		case first == '"' && open != nil:
			var word string
			if word, rest, _ = strings.Cut(rest, `"`); key == nil {
				key = &word
			} else {
				open[strings.ToLower(strings.TrimSpace(*key))], key = word[:min(len(word), longestValue)], nil
			}
		case open == nil && len(entities) == mostEntities:
			return nil, errManyEntities
		case open == nil && len(entities) > 0: // some editors leave a mark after the last
			rest = ""
		default:
			return nil, fmt.Errorf("entity %d is not a list of quoted keys and values", len(entities)+1)
		}
	}
	if open != nil || len(entities) == 0 {
		return nil, errors.New("its entities are missing or cut short")
	}
	return entities, nil
}

// ReplaceEntities returns a copy of data, a .bsp, whose entities are text. It returns data itself if that is too short to be one.
func ReplaceEntities(data []byte, text string) []byte {
	table := 4 // where the list of lumps begins, with that of the entities
	if bytes.HasPrefix(data, []byte("IBSP")) {
		table = 8
	}
	if len(data) < table+8 {
		return data
	}
	replaced := slices.Concat(data, []byte(text), []byte{0})
	binary.LittleEndian.PutUint32(replaced[table:], uint32(len(data)))
	binary.LittleEndian.PutUint32(replaced[table+4:], uint32(len(text)+1))
	return replaced
}

// Class returns the entity's classname, in lower case.
func (e Entity) Class() string { return strings.ToLower(e["classname"]) }

// Has reports whether the entity has key.
func (e Entity) Has(key string) bool {
	_, has := e[key]
	return has
}

// Number returns the value of key, rounded to 32 bits as in the games. It is 0 if that is missing or no number.
func (e Entity) Number(key string) float64 { return e.Vec(key).X }

// Flag reports whether bit is set in the entity's spawnflags.
func (e Entity) Flag(bit int) bool { return int(e.Number("spawnflags"))&bit != 0 }

// Vec returns the first three numbers in the value of key, each read as [Entity.Number] does.
func (e Entity) Vec(key string) movement.Vec {
	const largest = 1 << 24
	var numbers [3]float64
	for i, word := range strings.Fields(e[key][:min(len(e[key]), 200)]) {
		// The games read as far as a number goes, and maps have the likes of "90," and "1.5f".
		word = word[:len(word)-len(strings.TrimLeft(word, "+-.0123456789eE"))]
		if x, err := strconv.ParseFloat(word, 32); i < len(numbers) && err == nil && math.Abs(x) <= largest {
			numbers[i] = x
		}
	}
	return movement.Vec{X: numbers[0], Y: numbers[1], Z: numbers[2]}
}

// Angles returns the way that the entity faces, in degrees.
func (e Entity) Angles() (pitch, yaw, roll float64) {
	if e.Has("angles") {
		angles := e.Vec("angles")
		return angles.X, angles.Y, angles.Z
	}
	return 0, e.Number("angle"), 0
}

// ModelOf returns the model of e, or nil unless that is one of the file's own other than the world.
func (f *File) ModelOf(e Entity) *Model {
	digits, isOwn := strings.CutPrefix(e["model"], "*")
	if index, err := strconv.Atoi(digits); isOwn && err == nil && index > 0 && index < len(f.Models) {
		return &f.Models[index]
	}
	return nil
}
