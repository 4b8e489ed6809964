package intake

import "testing"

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
