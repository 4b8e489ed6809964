package demofile_test

import (
	"fmt"
	"strings"
	"testing"

	"wishdir/game/demo/internal/demofile"
)

func TestNamesArePlainText(t *testing.T) {
	long := strings.Repeat("n", 31)
	for _, c := range []struct {
		kind
		written, want string
	}{
		{defrag, "^1Red^7 Ranger^", "Red Ranger^"},
		{defrag, "a\x1b[2J\n\x7f\xe2\x80\xaeb", "a[2Jb"},
		{defrag, long + "nnnn", long + "…"},
		{qwd, "\xd2anger\x90\x8a\x1b\xff", "Ranger"},
		{mvd, "\xd2anger\x90\x8a\x1b\xff", "Ranger"},
		{mvd, long + "n", long + "n"},
	} {
		d := play(c.ruleset, 2)
		d.Name = c.written
		same(t, "a name in "+c.name, read(t, c.name, c.write(d)).Players[0].Name, c.want)
	}
}

func TestMapsArePlainText(t *testing.T) {
	eachKind(t, func(t *testing.T, k kind) {
		d := play(k.ruleset, 2)
		d.Map = "../../ya\x1b\nrd"
		same(t, "the map", read(t, k.name, k.write(d)).Levels[0].Map, "yard")
	})
}

func TestChatAndAddressesStayOut(t *testing.T) {
	eachKind(t, func(t *testing.T, k kind) {
		data := k.demo(3)
		if k.format != demofile.Quake3 && !(strings.Contains(string(data), chat) && strings.Contains(string(data), address)) {
			t.Fatal("the demo has nothing to keep out")
		}
		for length := range len(data) + 1 {
			f, err := demofile.Read(k.name, data[:length], nil)
			if all := fmt.Sprint(f, err); strings.Contains(all, chat[:7]) || strings.Contains(all, address[:7]) {
				t.Fatalf("%d bytes give %s", length, all)
			}
		}
	})
}
