package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"wishdir/game/config"
	"wishdir/levels"
)

const traces = "../../movement/testdata/"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

type outcome struct {
	launch      *Launch
	status      int
	out, errors string
}

// run carries out the command line args, with data as its data folder.
func run(t *testing.T, data string, args ...string) outcome { return runWith(t, "", data, args...) }

// runWith is run with input on standard input.
func runWith(t *testing.T, input, data string, args ...string) outcome {
	text, err := os.ReadFile("../../config.toml")
	must(t, err)
	var out, errors strings.Builder
	env := Env{Version: "1.2.3", Out: &out, Errors: &errors, In: strings.NewReader(input)}
	env.Defaults, err = config.Defaults(text)
	must(t, err)
	env.Catalog, err = levels.BuiltIn()
	must(t, err)
	launch, status := Run(env, append(args, "--data", data))
	return outcome{launch, status, out.String(), errors.String()}
}

// ends checks that o has status, opens no window, and says each of texts on standard error.
func (o outcome) ends(t *testing.T, what any, status int, texts ...string) {
	t.Helper()
	if o.status != status {
		t.Errorf("%v: status %d, want %d: %s", what, o.status, status, o.errors)
	}
	if o.launch != nil {
		t.Errorf("%v: it opens a window, with %+v", what, o.launch)
	}
	expect(t, what, o.errors, texts...)
}

// expect checks that text, which what printed, holds each of parts.
func expect(t *testing.T, what any, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%v: no %q in:\n%s", what, part, text)
		}
	}
}

// succeed returns the output of a command line that must end well, with no window.
func succeed(t *testing.T, args ...string) string {
	t.Helper()
	o := run(t, t.TempDir(), args...)
	if o.status != 0 || o.launch != nil {
		t.Fatalf("%v: %+v", args, o)
	}
	return o.out
}

func file(t *testing.T, name, text string) string {
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, []byte(text), 0o644))
	return path
}

func TestMistakesAreNamed(t *testing.T) {
	for _, c := range []struct {
		args   []string
		status int
		want   string
	}{
		{[]string{"--ruleset", "doom"}, 2, "use one of quake,"},
		{[]string{"--drill", "bunnyhop"}, 1, `did you mean "bunny-hop"?`},
		{[]string{"drils"}, 2, `did you mean "drills"?`},
		{[]string{"simm", "run.json"}, 2, `did you mean "sim"?`},
		{[]string{"--drill", "double-jump"}, 1, `did you mean "double-jump-promode" or "double-jump-cpm"?`},
		{[]string{"sim", "../../game/testdata/format1-quakeworld-final.wishdir"}, 1, "this is a replay, not a trace"},
		{[]string{"coach", "../../levels/gaps.toml"}, 1, "this is not a trace"},
		{[]string{"import", "../../config.toml"}, 1, "not a game's config"},
		{[]string{"import", file(t, "a.cfg", "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR")}, 1, "not a text file"},
		{[]string{"--colour"}, 2, "colour"},
		{[]string{"sim"}, 2, "one trace file"},
		{[]string{"sim", "--json", "x"}, 2, "sim does not take --json"},
		{[]string{"sim", "missing.json"}, 1, "missing.json: "},
		{[]string{"https://example.org/#run=AAAA"}, 1, "the link: the replay is damaged"},
		{[]string{file(t, "cut.wishdir", "WISHDIR")}, 1, "cut short"},
		{[]string{"check", file(t, "a.toml", "[[solid]]\nbox = 3"), file(t, "b.toml", "[mouse]\ndpi = 0")}, 1, "b.toml: line 2: mouse.dpi"},
		{[]string{"check", file(t, "mine.toml", "sensitivity=2")}, 1, "it belongs under [mouse]"},
		{[]string{"check", file(t, "mine.toml", "[keys]\nforward = [\"R\"]")}, 0, "restart has lost its key"},
		{[]string{"import", "--dry-run", file(t, "a.cfg", "bind r +jump")}, 0, "restart has lost its key"},
		{[]string{"import", "--dry-run", file(t, "a.cfg", "cl_iDrive 1")}, 0, "last one wins"},
	} {
		run(t, t.TempDir(), c.args...).ends(t, c.args, c.status, c.want)
	}
}
