package intake

import (
	"os"
	"testing"

	"wishdir/game/gametest"
	"wishdir/levels/maps/maptest"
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
		{"a.dm_71", "", Demo},
		{"a.qwz", "packed", Demo},
		{"a.mvd.gz", "\x1F\x8B\x08\x00", Demo},
		{"a.qwd", "\x00\nalias a b", Demo},
		{"a.ZIP", "cut", Archive},
		{"a.bsp", "cut", Map},
		{"a.dem", floor, Level},
		{"a.pk3", "{}", Trace},
		{"a.wishdir", "bind w +forward", GameConfig},
	} {
		if file, err := Bytes(c.name, []byte(c.text)).Read(Unknown); file.Kind != c.want || (err != nil) != (c.want == Unknown) {
			t.Errorf("%s holding %q is %s (%v), want %s", c.name, c.text, file.Kind, err, c.want)
		}
	}
}

func demoFile(t *testing.T, name string) []byte {
	data, err := os.ReadFile("../demo/testdata/" + name)
	gametest.Must(t, err)
	return data
}

func TestASignatureWinsOverAnyExtension(t *testing.T) {
	hall := maptest.Sample(maptest.BSP29)
	for kind, files := range map[Kind][][]byte{
		Replay:   {[]byte("WISHDIR\x00\x01")},
		Progress: {[]byte(`{"kind": "wishdir progress"}`)},
		Demo:     {demoFile(t, "late.qwd"), demoFile(t, "server.mvd"), demoFile(t, "slow.dem"), demoFile(t, "timed.dm_68")},
		Map:      {hall, maptest.Sample(maptest.IBSP)},
		Archive:  {maptest.Pak(members{"a.bsp": hall}), maptest.Pk3(members{"a.qwd": demoFile(t, "late.qwd")})},
	} {
		for _, data := range files {
			for _, extension := range []string{".wishdir", ".qwd", ".mvd.gz", ".dem", ".dm_68", ".qwz", ".bsp", ".pak", ".pk3", ".zip", ".json", ".toml", ".cfg"} {
				gametest.Equal(t, kind.String()+" called a"+extension, identify("a"+extension, data), kind)
			}
		}
	}
}
