package gametest

import (
	"embed"
	"strings"
	"testing"

	"wishdir/levels"
)

//go:embed testdata
var levelFiles embed.FS

// Edited parses a level in testdata, with each text replaced by the one after it.
func Edited(t *testing.T, name string, edits ...string) *levels.Level {
	t.Helper()
	data, err := levelFiles.ReadFile("testdata/" + name + ".toml")
	must(t, err)
	for i := 0; i < len(edits); i += 2 {
		if !strings.Contains(string(data), edits[i]) {
			t.Fatalf("%s has no %q", name, edits[i])
		}
	}
	parsed, err := levels.Parse(name+".toml", []byte(strings.NewReplacer(edits...).Replace(string(data))), nil)
	must(t, err)
	return parsed[0].Ready()
}

// IntoAGap ends the floor of wall-trial where its wall was.
var IntoAGap = []string{"3000,60000]", "3000,1000]", "[-3000,1000,3000,1100]\ntop=300", "[-3000,50000,3000,60000]"}
