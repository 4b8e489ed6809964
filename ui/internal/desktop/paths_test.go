package desktop

import (
	"slices"
	"testing"
	"unicode/utf16"
)

func TestWindowsPaths(t *testing.T) {
	for answer, want := range map[string][]string{
		"C:\\Jörg\\a.cfg\x00\x00\x00":            {`C:\Jörg\a.cfg`},
		"C:\\q 3\x00a.cfg\x00b.cfg\x00\x00stale": {`C:\q 3\a.cfg`, `C:\q 3\b.cfg`},
		"D:\\\x00a.cfg\x00b.cfg\x00\x00":         {`D:\a.cfg`, `D:\b.cfg`},
	} {
		if got := windowsPaths(utf16.Encode([]rune(answer))); !slices.Equal(got, want) {
			t.Errorf("%q gives %q", answer, got)
		}
	}
}
