package intake

import (
	"io"
	"strings"
	"testing"

	"wishdir/game/store"
)

const floor = "[[solid]]\nbox = [-99, -99, 99, 99]\n"

func TestKinds(t *testing.T) {
	for _, c := range []struct {
		name, text string
		want       Kind
	}{
		{"a.wishdir", "cut", Replay},
		{"a.toml", "WISHDIR\x00\x01", Replay},
		{"a.json", `{"kind": "wishdir progress"}`, Progress},
		{"a.json", "", Trace},
		{"a.JSON.GZ", "\x1F\x8B", Trace},
		{"-", "\x1F\x8B", Trace},
		{"-", "\uFEFF\r\n {}", Trace},
		{"a.toml", floor, Level},
		{"a.toml", "", Level},
		{"a.toml", "[[solid", Level},
		{"level.txt", "# mine\r\n\r\n" + floor, Level},
		{"-", "title = \"\"\"\nset out\"\"\"", Level},
		{"-", `ruleset = "cpm"`, Settings},
		{"a.toml", "[mouse]\nsensitivity = 2", Settings},
		{"config", "# nothing yet\n", Settings},
		{"AUTOEXEC.CFG", floor, GameConfig},
		{"-", "// generated\nunbindall\n", GameConfig},
		{"config.cfg.bak", `bind = "sizeup"`, GameConfig},
		{"notes.txt", "Dear diary", Unknown},
		{"notes.txt", "", Unknown},
	} {
		if file, err := Bytes(c.name, []byte(c.text)).Read(Unknown); file.Kind != c.want || (err != nil) != (c.want == Unknown) {
			t.Errorf("%s holding %q is %s (%v), want %s", c.name, c.text, file.Kind, err, c.want)
		}
	}
}

type endless struct{ read int }

func (e *endless) Read(buffer []byte) (int, error) {
	e.read += len(buffer)
	return copy(buffer, strings.Repeat(" ", len(buffer))), nil
}

func TestEachKindStopsAtItsOwnLimit(t *testing.T) {
	for start, kind := range map[string]Kind{"WISHDIR\x00": Replay, floor: Level, "[mouse]": Settings, "bind w +forward": GameConfig} {
		rest := &endless{}
		_, err := Stream("pipe", io.MultiReader(strings.NewReader(start), rest)).Read(Unknown)
		if err == nil || !strings.Contains(err.Error(), "pipe: the file is too large") || rest.read > max(kind.Limit(), headBytes) {
			t.Errorf("%s: %v, after %d bytes", kind, err, rest.read)
		}
	}
	large := "{" + strings.Repeat(" ", store.MaxBytes) + "}"
	if file, err := Stream("pipe", strings.NewReader(large)).Read(Unknown); err != nil || string(file.Data) != large {
		t.Errorf("a trace of over 16 MiB: %v", err)
	}
}

func TestLinks(t *testing.T) {
	for text, want := range map[string]Link{"https://example.org/#drill=Bunny%2Dhop": {Level: "bunny-hop"}, "bench": {Bench: true}} {
		if got, err := ParseLink(text); got != want || err != nil {
			t.Errorf("%s: %+v, %v", text, got, err)
		}
	}
	for _, text := range []string{"#drill=", "#run=AAAA", "#other"} {
		if _, err := ParseLink(text); err == nil {
			t.Errorf("%s is taken for a link", text)
		}
	}
}
