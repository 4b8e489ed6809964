package gametest

import (
	"embed"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/movement"
)

//go:embed testdata
var levelFiles embed.FS

// Edited parses the level called name in testdata. edits are pairs of a text and what replaces it.
func Edited(t *testing.T, name string, edits ...string) *levels.Level {
	t.Helper()
	data, err := levelFiles.ReadFile("testdata/" + name + ".toml")
	Must(t, err)
	for i := 0; i < len(edits); i += 2 {
		if !strings.Contains(string(data), edits[i]) {
			t.Fatalf("%s has no %q", name, edits[i])
		}
	}
	parsed, err := levels.Parse(name+".toml", []byte(strings.NewReplacer(edits...).Replace(string(data))), nil)
	Must(t, err)
	return parsed[0].Ready()
}

// IntoAGap are the edits that end the floor of wall-trial where its wall was.
var IntoAGap = []string{"3000,60000]", "3000,1000]", "[-3000,1000,3000,1100]\ntop=300", "[-3000,50000,3000,60000]"}

var builtIn = sync.OnceValues(levels.BuiltIn)

// Catalog returns a new catalog of the built-in levels. All tests share those, so none may be changed.
func Catalog(t testing.TB) *levels.Catalog {
	t.Helper()
	catalog, err := builtIn()
	Must(t, err)
	return new(*catalog)
}

// BuiltIn returns the built-in level with id, and a new catalog that has it.
func BuiltIn(t testing.TB, id string) (*levels.Level, *levels.Catalog) {
	t.Helper()
	catalog := Catalog(t)
	level, err := catalog.Find(id)
	Must(t, err)
	return level.Ready(), catalog
}

// ParseLevel returns the first level of text, the contents of a level's file.
func ParseLevel(t testing.TB, text string) *levels.Level {
	t.Helper()
	parsed, err := levels.Parse("x.toml", []byte(text), nil)
	Must(t, err)
	return parsed[0].Ready()
}

// Runway returns open ground with a straight route to the north.
func Runway(t testing.TB) *levels.Level {
	return ParseLevel(t, "solid = [{box = [-1e5, -1e5, 1e5, 1e5]}]\nroute = [{to = [[0, 9e4]]}]\nphysics = {fix_dud_jump = true}")
}

// AddLevels parses text, and puts its levels among the player's own in catalog, in place of any with the same IDs.
func AddLevels(catalog *levels.Catalog, name string, text []byte) ([]*levels.File, error) {
	parsed, err := levels.Parse(name, text, nil)
	others := slices.DeleteFunc(slices.Clone(catalog.Own()), func(old *levels.File) bool {
		return slices.ContainsFunc(parsed, func(added *levels.File) bool { return added.ID == old.ID })
	})
	catalog.SetOwn(append(others, parsed...))
	return parsed, err
}

// Standard returns level's rules, with ruleset's for whatever it leaves open.
func Standard(level *levels.Level, ruleset movement.Ruleset) movement.Rules {
	return level.Standard(ruleset)
}

// ReadTrace reads the trace in the file at path.
func ReadTrace(t testing.TB, path string) *replay.Trace {
	data, err := os.ReadFile(path)
	Must(t, err)
	trace, err := replay.ParseTrace(path, data)
	Must(t, err)
	return trace
}
