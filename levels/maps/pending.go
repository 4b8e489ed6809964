package maps

import (
	"errors"
	"io"

	"wishdir/movement"
)

var errPending = errors.New("maps cannot be read yet")

// Recognises reports whether a file, known by its name and its first bytes, is a map or an archive of them. It may be of a kind that is refused.
func Recognises(name string, head []byte) bool { return false }

// A File is a loose map, or an archive of them.
type File struct{}

// Open reads only a file's list of maps, which has at least one. Errors do not name the file.
func Open(name string, r io.ReaderAt, size int64) (*File, error) { return nil, errPending }

// Names returns those of its maps, sorted, as [Map.Name] would be.
func (f *File) Names() []string { return nil }

// Read returns the .bsp with a name, in any letter case.
func (f *File) Read(name string) ([]byte, error) { return nil, errPending }

// HashOf returns what [Map.Hash] would be.
func HashOf(data []byte) uint64 { return 0 }

// Parse reads a .bsp, and calls pause often. Errors do not name the file.
func Parse(name string, data []byte, pause func()) (*Map, error) { return nil, errPending }

// Rulesets lists those of the map's own game.
func (m *Map) Rulesets() []movement.Ruleset { return nil }

// Stage fails only for a ruleset of the other game.
func (m *Map) Stage(ruleset movement.Ruleset, doors bool) (*Stage, error) { return nil, errPending }

// Has reports whether any trigger has an effect of a kind.
func (s *Stage) Has(kind movement.EffectKind) bool { return false }

// Notes are sentences on what the map has that does not work here.
func (s *Stage) Notes() []string { return nil }
